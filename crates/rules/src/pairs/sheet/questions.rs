//! Cards as `Q:` and `A:` lines. The format is SuperMemo's, and people type it by hand too.

use super::Sheet;
use super::cells::{Record, lines, tidy};
use super::numbers::without_list_numbers;

const QUESTIONS: &str = "q question front 질문 문제 문 앞면";
const ANSWERS: &str = "a answer back 답 정답 답변 뒷면";

enum Label {
    Question,
    Answer,
    /// `A1:`. Below an answer it is a wrong choice; otherwise the cards are merely numbered.
    NumberedAnswer,
}

#[derive(Default)]
struct Card {
    number: usize,
    question: String,
    answer: Option<String>,
    is_labelled: bool,
    /// Whether its first line has both labels, so that the next `Q:` begins another card.
    is_one_line: bool,
}

/// `None` if the text is not of this form.
pub(super) fn records(text: &str) -> Option<Vec<Record>> {
    let unnumbered = without_list_numbers(text);
    let mut cards: Vec<Card> = Vec::new();
    let (mut last_line, mut has_bare_line) = (0, false);
    for (number, line) in lines(unnumbered.as_deref().unwrap_or(text)) {
        let follows = std::mem::replace(&mut last_line, number) + 1 == number;
        let (label, words) = labelled(line).map_or((None, line), |it| (Some(it.0), it.1));
        has_bare_line |= label.is_none();
        let is_taken = cards.last_mut().is_some_and(|card| card.take(&label, words, follows));
        if !is_taken {
            if cards.len() > Sheet::MAX_ROWS {
                break;
            }
            cards.push(Card::new(number, &label, words));
        }
    }
    // In a list of the alphabet, Q and A are cards like the others.
    let whole = cards.iter().filter(|card| card.is_whole()).count();
    let is_of_form = whole >= 2 && whole * 2 >= cards.len() || whole == 1 && !has_bare_line;
    is_of_form.then(|| cards.into_iter().map(Card::record).collect())
}

impl Card {
    fn new(number: usize, label: &Option<Label>, words: &str) -> Self {
        let is_one_line = matches!(label, Some(Label::Question)) && on_one_line(words).is_some();
        let card = Self { number, is_labelled: label.is_some(), is_one_line, ..Self::default() };
        match label {
            None | Some(Label::Question) => Self { question: words.to_owned(), ..card },
            Some(_) => Self { answer: Some(words.to_owned()), ..card },
        }
    }

    /// Adds a line, unless it begins another card. Either side may have several lines.
    fn take(&mut self, label: &Option<Label>, words: &str, follows: bool) -> bool {
        let is_open = self.answer.is_none();
        let side = match label {
            _ if !self.is_labelled => return false,
            Some(Label::NumberedAnswer) if !is_open => return follows,
            Some(Label::Answer | Label::NumberedAnswer) if is_open || follows => {
                self.answer.get_or_insert_default()
            }
            Some(Label::Question) if is_open && follows && !self.is_one_line => &mut self.question,
            None if follows => self.answer.as_mut().unwrap_or(&mut self.question),
            _ => return false,
        };
        side.extend([" ", words]);
        true
    }

    fn sides(&self) -> (&str, &str) {
        match &self.answer {
            Some(answer) => (&self.question, answer),
            None if self.is_one_line => on_one_line(&self.question).unwrap_or_default(),
            None => (&self.question, ""),
        }
    }

    fn is_whole(&self) -> bool {
        let (question, answer) = self.sides();
        self.is_labelled && !question.is_empty() && !answer.is_empty()
    }

    fn record(self) -> Record {
        Record::new(self.number, <[&str; 2]>::from(self.sides()).map(tidy))
    }
}

/// The two sides of `cat A: 고양이`.
fn on_one_line(text: &str) -> Option<(&str, &str)> {
    const GAPS: [char; 6] = [' ', '\t', ',', ';', '|', '/'];
    text.match_indices(GAPS).find_map(|(at, gap)| {
        let rest = &text[at + gap.len()..];
        let (Label::Answer | Label::NumberedAnswer, answer) = labelled(rest)? else { return None };
        // "Vitamin A. What does it do?" is one question.
        let has_colon = rest[..rest.len() - answer.len()].contains([':', '：']);
        has_colon.then(|| (text[..at].trim_end_matches(GAPS), answer))
    })
}

/// The label of a line that begins as `Q:`, `a2:`, `Q. ` or `**Answer:**`, and what follows it.
fn labelled(line: &str) -> Option<(Label, &str)> {
    const LONGEST: usize = 16;
    let (bold, line) = line.strip_prefix("**").map_or(("", line), |line| ("**", line));
    let (end, mark) = line.char_indices().take(LONGEST).find(|(_, it)| ":：.".contains(*it))?;
    let rest = &line[end + mark.len_utf8()..];
    let rest = rest.strip_prefix(bold).unwrap_or(rest);
    if mark == '.' && !rest.starts_with(char::is_whitespace) {
        return None;
    }
    let label = line[..end].trim_end_matches(['*', ' ']);
    let name = label.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
    let is_among = |names: &str| names.split(' ').any(|own| own.eq_ignore_ascii_case(name));
    let label = match (is_among(QUESTIONS), is_among(ANSWERS)) {
        (true, _) => Label::Question,
        (_, true) if name == label => Label::Answer,
        (_, true) => Label::NumberedAnswer,
        _ => return None,
    };
    Some((label, rest.trim_start()))
}
