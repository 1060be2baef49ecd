//! What the reviews of baseball and word share: all but the picture and the ignored clues.

use crate::prelude::*;
use crate::ui::format::{self, thousands};
use oraksil_coach::guessing::{Analysis, Hint, Rating};
use oraksil_rules::Millis;

use super::chart::{Chart, Point};
use super::lesson::{ALL, Card, Grade, Lesson, facts};

const SKILL: Text = Text::new("실력", "Skill");
const LUCK: Text = Text::new("운", "Luck");
const TRIES: Text = Text::new("시도", "Tries");
const LEFT: Text = Text::new("남은 후보", "Answers left");
const OPTIMAL: Text = Text::new("최적의 수", "Optimal");
const BEST_FOUND: Text = Text::new("찾은 최선", "Best found");
const GUESSES: Text = pixel!("한 수씩 보기", "Guess by guess");
const START: Text = Text::new("시작", "Start");
const NOTE: Text = Text::new(
    "실력은 결과와 상관없이 고른 수만 봐요. 최선이면 100이고, 평균 시도가 0.01번 늘 때마다 1씩 줄어요. 운은 단서가 얼마나 잘 나왔는지이고, 50이 보통이에요. '최적'은 더 나은 수가 없다고 증명했을 때만 써요.",
    "Skill judges the choice, whatever came of it: 100 for the best guess, and a point less for each hundredth of a guess that it costs on average. Luck is how well the clue fell; 50 is even. A guess is called optimal only where it is proved that none is better.",
);
const NO_ANALYSIS: Text = Text::new(
    "이 길이의 낱말은 사전이 없어서 남은 후보를 셀 수 없어요.",
    "There is no dictionary for words of this length, so the answers left cannot be counted.",
);

const LUCKY: u8 = 75;
const UNLUCKY: u8 = 25;

/// A guess of either game.
pub struct Guess {
    pub at: Millis,
    pub text: &'static str,
    pub analysis: Option<&'static Analysis>,
    pub picture: Box<dyn Fn() -> View>,
    /// The earlier clues that it goes against, in words.
    pub ignored: Vec<String>,
}

pub fn lesson(
    guesses: Vec<Guess>,
    rating: Option<Rating>,
    is_won: bool,
    answer: &'static str,
) -> Lesson {
    let mut figures = vec![(TRIES, guesses.len().to_string())];
    if let Some(Rating { skill, luck }) = rating {
        figures.extend([(SKILL, skill.to_string()), (LUCK, luck.to_string())]);
    }
    Lesson {
        summary: summary(&guesses, is_won, answer),
        figures,
        chart: chart(&guesses),
        note: NOTE.into(),
        highlights: None,
        title: GUESSES,
        lists: vec![(ALL, (0..guesses.len()).collect())],
        card: Box::new(move |index| guesses[index].card(index, answer)),
    }
}

fn summary(guesses: &[Guess], is_won: bool, answer: &str) -> String {
    let (tries, shown) = (guesses.len(), answer.to_ascii_uppercase());
    let outcome = match guesses.last() {
        Some(last) if last.text == answer && is_won => {
            tr!("{tries}번 만에 맞혔어요.", "Solved in {tries}.")
        }
        Some(last) if last.text == answer => tr!(
            "{tries}번 만에 맞혔지만 승부는 내주었어요.",
            "Solved in {tries}, though the duel was lost."
        ),
        _ => tr!("정답: {shown}.", "The answer was {shown}."),
    };
    // The guess that hit is not held up as the lesson.
    let misses = guesses.iter().zip(1..).filter(|(guess, _)| guess.text != answer);
    let skills = misses.filter_map(|(guess, number)| Some((guess.analysis?.skill, number)));
    let last = guesses.last().and_then(|last| last.analysis).map_or(100, |last| last.skill);
    let advice = match skills.min() {
        None => return outcome,
        Some((100.., _)) if last >= 100 => {
            tr!("모든 수가 코치만큼 좋았어요.", "Every guess was as good as the coach's.")
        }
        Some((skill, _)) if matches!(grade(skill).0, Grade::Best | Grade::Good) => {
            tr!("빗나간 수도 모두 좋았어요.", "Even the misses were sound.")
        }
        Some((_, number)) => {
            tr!("{number}번째 수에서 배울 게 가장 많아요.", "Guess {number} has the most to teach.")
        }
    };
    format!("{outcome} {advice}")
}

fn chart(guesses: &[Guess]) -> Chart {
    let point = |count: u32, name, grade, index| {
        // By its logarithm, or all but the first guess would lie on the floor.
        let height = (f64::from(count.max(1)).log2() * 100.0) as u32;
        Point { height, value: thousands(count), name, grade, index }
    };
    let analyses = || guesses.iter().filter_map(|guess| guess.analysis);
    let start =
        analyses().next().map(|first| point(first.before.left.count, START.into(), None, 0));
    let later = analyses().enumerate().map(|(index, own)| {
        point(own.after.count, (index + 1).to_string(), Some(grade(own.skill).0), index)
    });
    Chart { title: LEFT, points: start.into_iter().chain(later).collect() }
}

fn grade(skill: u8) -> (Grade, Text) {
    match skill {
        100.. => (Grade::Best, Text::new("훌륭해요", "Excellent")),
        85.. => (Grade::Good, Text::new("좋아요", "Good")),
        50.. => (Grade::Slip, Text::new("아쉬워요", "Could be better")),
        _ => (Grade::Mistake, Text::new("손해가 커요", "Costly")),
    }
}

impl Guess {
    fn card(&self, index: usize, answer: &str) -> Card {
        let (number, is_hit) = (index + 1, self.text == answer);
        let (grade, tag) = match self.analysis {
            Some(analysis) if is_hit && analysis.skill < 85 => {
                (Grade::Good, Text::new("행운의 정답", "A lucky hit"))
            }
            Some(analysis) => grade(analysis.skill),
            None if is_hit => (Grade::Good, Text::new("정답", "Solved")),
            None => (Grade::Plain, Text::new("시도", "A try")),
        };
        let sentence = match self.analysis {
            Some(own) if is_hit && own.skill < 100 => lucky_hit(own),
            Some(own) => format!("{} {}", self.choice(own), outcome(own, is_hit)),
            None if is_hit => tr!("정답을 맞혔어요.", "That was the answer."),
            None => NO_ANALYSIS.into(),
        };
        let ignored = (!self.ignored.is_empty()).then(|| {
            let lead = match grade {
                Grade::Best | Grade::Good => {
                    tr!(
                        "답일 수는 없지만 단서를 얻기 좋은 수예요.",
                        "A probe: it could not be the answer."
                    )
                }
                _ => tr!("놓친 단서가 있어요.", "A clue was overlooked."),
            };
            View::from(html::p().class("aside").attr("data-ignored", "").children((
                html::b().children(lead),
                " ",
                self.ignored.join(" "),
            )))
        });
        Card {
            title: tr!("{number}번째 수", "Guess {number}"),
            grade,
            tag,
            at: self.at,
            picture: (self.picture)(),
            sentence,
            details: (ignored, self.analysis.map(details)).into(),
            tools: View::new(),
        }
    }

    fn choice(&self, analysis: &Analysis) -> String {
        let Hint { left, best, optimal, .. } = &analysis.before;
        let (is_best, best) = (best == self.text, best.to_ascii_uppercase());
        let cost = analysis.expected.saturating_sub(analysis.expected_best);
        match (left.count, is_best) {
            (1, true) => {
                tr!("하나 남은 답을 정확히 찾았어요.", "One answer was left, and you found it.")
            }
            (1, false) => {
                tr!("답은 이미 {best} 하나뿐이었어요.", "Only {best} still fitted the clues.")
            }
            (_, true) if *optimal => {
                tr!("이보다 나은 수는 없어요.", "No guess is better than this one.")
            }
            (_, true) => {
                tr!("코치도 더 나은 수를 찾지 못했어요.", "The coach found no better guess.")
            }
            _ if analysis.skill == 100 => {
                tr!("코치의 수만큼 좋아요.", "As good as the coach's own guess.")
            }
            _ if cost == 0 => tr!(
                "{best} 쪽이 남은 기회 안에 맞힐 가능성이 더 높았어요.",
                "{best} had a better chance of winning in the tries left."
            ),
            _ => {
                let cost = format::ratio(cost.max(10).into(), 1000);
                tr!(
                    "코치의 수는 {best}. 그랬다면 시도가 평균 {cost}번 줄어요.",
                    "{best} would have saved about {cost} guesses on average."
                )
            }
        }
    }
}

fn lucky_hit(Analysis { before, .. }: &Analysis) -> String {
    let (had, best) = (thousands(before.left.count), before.best.to_ascii_uppercase());
    tr!(
        "후보 {had}개 가운데 정답을 골랐어요! 운에 덜 기대는 수도 있었어요: {best}",
        "Of {had} answers, you hit the one! {best} would have left less to luck."
    )
}

fn outcome(analysis: &Analysis, is_hit: bool) -> String {
    let (before, after) = (analysis.before.left.count, analysis.after.count);
    let (had, left) = (thousands(before), thousands(after));
    match analysis.luck {
        _ if before == 1 => String::new(),
        _ if is_hit => {
            tr!("후보 {had}개 가운데 정답을 골랐어요!", "And of {had} answers, it was the one!")
        }
        _ if after == before => tr!("후보는 줄지 않았어요.", "It ruled nothing out."),
        LUCKY.. => tr!("운이 따라서 {left}개만 남았어요.", "A lucky clue left only {left}."),
        ..=UNLUCKY => tr!("운이 따르지 않아 {left}개가 남았어요.", "An unlucky clue left {left}."),
        _ => tr!("후보는 {left}개로 줄었어요.", "Its clue left {left}."),
    }
}

fn details(analysis: &Analysis) -> View {
    let Analysis { before, after, skill, luck, .. } = analysis;
    let counts = format!("{} → {}", thousands(before.left.count), thousands(after.count));
    let counts = html::b().attr("data-left", after.count.to_string()).children(counts);
    let best = html::b().attr("data-best", "").attr("translate", "no");
    let mut lines = vec![
        (LEFT, (counts, answers(analysis)).into()),
        (
            if before.optimal { OPTIMAL } else { BEST_FOUND },
            best.children(before.best.clone()).into(),
        ),
        (SKILL, meter(*skill)),
    ];
    if before.left.count > 1 {
        lines.push((LUCK, meter(*luck)));
    }
    facts(lines)
}

/// Those before the guess if they are few, with what it ruled out struck through; else those after.
fn answers(Analysis { before, after, .. }: &Analysis) -> Option<View> {
    let listed = [&before.left.listed, &after.listed].into_iter().find(|list| !list.is_empty())?;
    let answer = |answer: &String| {
        let word: View = match after.listed.contains(answer) {
            true => ui::span("", answer.clone()).into(),
            false => html::del().children(answer.clone()).into(),
        };
        View::from((word, " "))
    };
    let answers: Vec<_> = listed.iter().map(answer).collect();
    Some(ui::span("answers", answers).attr("translate", "no").into())
}

fn meter(percent: u8) -> View {
    let bar = ui::span("meter", ()).var("--percent", &format!("{percent}%"));
    (html::b().class("percent").children(percent.to_string()), bar).into()
}
