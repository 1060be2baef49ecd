//! Word's options, and how its guesses and clues are written.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use clap::{Args, ValueEnum, value_parser};
use oraksil_coach::guessing::{Contradiction, Position};
use oraksil_coach::word::{Letters, Lists};
use oraksil_rules::word::{
    Alphabet, Dictionary, EDITION, JAMO, KOREAN, Mark, Marks, Row, Spelling, WORDS, compose,
    normalized, split_text,
};
use oraksil_rules::{GameId, Variant};

use super::list::List;
use super::{Common, Solver, halves, solve};
use crate::site;

#[derive(Args)]
pub struct Options {
    /// A guess with its marks, such as crane:bygbb: g correct, y present, b absent
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
    /// The dictionary [default: that of the guesses, or en]
    #[arg(long, value_name = "LANGUAGE")]
    words: Option<Language>,
    /// How many jamo a Korean word has: 5 or 6 [default: as many as the guesses, or 6]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(5..=6))]
    jamo: Option<u8>,
    /// The edition of the word lists: 1, or 2 as in a new game
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=2))]
    edition: u32,
    /// Hard mode: correct letters stay, and found letters are used again
    #[arg(long)]
    hard: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
enum Language {
    En,
    Ko,
}

/// What all the words of one game have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    language: Language,
    length: usize,
}

struct Word {
    kind: Kind,
    hard: bool,
    lists: Lists,
    dictionary: Option<Dictionary>,
    /// Two Korean words can have the same jamo, so those of the files keep their own writing.
    written: BTreeMap<Spelling, String>,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { clues, common, hard, .. } = options;
    let answers = common.answers.as_deref().map(List::open).transpose()?;
    let guesses = common.guesses.as_deref().map(List::open).transpose()?;
    let kind = kind(options, answers.as_ref().or(guesses.as_ref()))?;
    let dictionary = kind.dictionary(options.edition)?;

    let mut written = BTreeMap::new();
    let mut read = |list: List| -> Result<Vec<Spelling>> {
        let words = list.parse(|line| kind.read(line))?;
        let texts = list.lines().map(|line| normalized(line).to_ascii_lowercase());
        written.extend(words.iter().copied().zip(texts));
        Ok(words)
    };
    let (guesses, answers) = (guesses.map(&mut read).transpose()?, answers.map(read).transpose()?);
    let lists = match (answers, guesses, &dictionary) {
        (None, None, Some(own)) => Lists::of(own),
        (None, Some(guesses), Some(own)) => Lists::new(own.answers(), &guesses)?,
        (Some(answers), None, Some(own)) => Lists::new(&answers, own.guesses())?,
        (Some(answers), guesses, _) => Lists::new(&answers, &guesses.unwrap_or_default())?,
        (None, _, None) => {
            bail!("the game has no answers of that length. Give some with --answers")
        }
    };
    solve(&Word { kind, hard: *hard, lists, dictionary, written }, clues, common).map(drop)
}

/// From the options; else from a file; else from the first guess that was typed.
fn kind(options: &Options, file: Option<&List>) -> Result<Kind> {
    let (words, jamo) = (options.words, options.jamo.map(usize::from));
    ensure!(words != Some(Language::En) || jamo.is_none(), "--jamo goes with --words ko");
    let listed = file.and_then(|file| file.usual(Kind::of));
    let typed = options.clues.first().map(|clue| halves(clue).0);
    let typed = typed.or(options.common.first.as_deref()).and_then(Kind::of);
    let language = (words.or(jamo.map(|_| Language::Ko)))
        .or(listed.or(typed).map(|kind| kind.language))
        .unwrap_or(Language::En);
    let usual = match language {
        Language::En => 5,
        Language::Ko if typed == Some(Kind { language, length: 5 }) => 5,
        Language::Ko => 6,
    };
    Ok(Kind { language, length: jamo.or(listed.map(|kind| kind.length)).unwrap_or(usual) })
}

impl Kind {
    fn of(text: &str) -> Option<Self> {
        let word = Spelling::parse(text)?;
        let is_english = word.first()?.alphabet() == Alphabet::English;
        let language = if is_english { Language::En } else { Language::Ko };
        Some(Self { language, length: word.len() })
    }

    fn unit(self) -> &'static str {
        if self.language == Language::En { "letters" } else { "jamo" }
    }

    fn read(self, text: &str) -> Result<Spelling> {
        let letters = split_text(text)
            .map_err(|symbol| anyhow!("{symbol:?} is neither an English letter nor Hangul"))?;
        let (alphabet, name) = match self.language {
            Language::En => (Alphabet::English, "English"),
            Language::Ko => (Alphabet::Korean, "Korean"),
        };
        ensure!(letters.iter().all(|own| own.alphabet() == alphabet), "the word is not {name}");
        let (found, wanted, unit) = (letters.len(), self.length, self.unit());
        let word = Spelling::new(&letters).filter(|_| found == wanted);
        word.ok_or_else(|| anyhow!("the word needs {wanted} {unit}, and has {found}"))
    }

    fn dictionary(self, edition: u32) -> Result<Option<Dictionary>> {
        let english = Variant::new(GameId::Word, "classic")?.with(&EDITION, edition)?;
        let variant = match (self.language, self.length) {
            (Language::En, 5) => english,
            (Language::Ko, 5 | 6) => {
                english.with(&WORDS, KOREAN)?.with(&JAMO, self.length as u32)?
            }
            _ => return Ok(None),
        };
        Ok(Some(Dictionary::unpack(site::dictionary(&variant))?))
    }
}

impl Solver for Word {
    type Riddle = Letters;

    fn clue_form(&self) -> String {
        let guess = match (self.kind.language, self.kind.length) {
            (Language::En, 5) => "crane".into(),
            (Language::Ko, 6) => "한글".into(),
            _ => self.text(self.lists.answers()[0]),
        };
        let marks = &"bygbbbbb"[..self.kind.length];
        format!("a guess with its marks, such as {guess}:{marks} (g correct, y present, b absent)")
    }

    fn read_guess(&self, text: &str) -> Result<Spelling> {
        self.kind.read(text)
    }

    /// In either case, or as the squares of a shared result.
    fn read_clue(&self, text: &str) -> Result<Marks> {
        let mark = |symbol: char| match symbol.to_ascii_lowercase() {
            'g' | '🟩' | '🟧' => Ok(Mark::Correct),
            'y' | '🟨' | '🟦' => Ok(Mark::Present),
            'b' | '⬛' | '⬜' => Ok(Mark::Absent),
            _ => Err(anyhow!("{symbol:?} is no mark")),
        };
        let symbols = text.chars().filter(|&symbol| symbol != '\u{fe0f}');
        let marks = symbols.map(mark).collect::<Result<Vec<_>>>()?;
        let (found, wanted) = (marks.len(), self.kind.length);
        let marks = Marks::new(&marks).filter(|_| found == wanted);
        marks.ok_or_else(|| anyhow!("it needs {wanted} marks, and has {found}"))
    }

    fn text(&self, guess: Spelling) -> String {
        match (self.written.get(&guess), &self.dictionary) {
            (Some(text), _) => text.clone(),
            (None, Some(dictionary)) => dictionary.text(guess),
            (None, None) => compose(&guess),
        }
    }

    fn position(&self, clues: &[(Spelling, Marks)]) -> Result<Position<Letters>, Contradiction> {
        let rows: Vec<_> = clues.iter().map(|&(guess, marks)| Row { guess, marks }).collect();
        self.lists.position(self.hard, &rows)
    }
}
