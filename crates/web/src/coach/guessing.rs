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
    "실력은 결과와 상관없이 고른 수만 봐요. 최선이면 100이고, 평균 시도가 0.01번 늘 때마다 1씩 줄어요. 기회가 얼마 안 남았을 때는 맞힐 가능성이 낮아진 만큼도 줄어요. 운은 단서가 얼마나 잘 나왔는지이고, 50이 보통이에요. '최적'은 더 나은 수가 없다고 증명했을 때만 써요.",
    "Skill judges the choice, whatever came of it: 100 for the best guess, and a point less for each hundredth of a guess that it costs on average. When tries run short, it also falls with the chance of winning. Luck is how well the clue fell; 50 is even. A guess is called optimal only where it is proved that none is better.",
);
const NO_ANALYSIS: Text = Text::new(
    "이 길이의 낱말은 사전이 없어서 남은 후보를 셀 수 없어요.",
    "There is no dictionary for words of this length, so the answers left cannot be counted.",
);

/// The least skill of a good guess.
const GOOD: u8 = 85;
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
    /// It fits every clue and is no answer. The player cannot see the list, so it is given no skill.
    pub is_unlisted: bool,
}

/// What a game says of its answer.
pub struct Secret {
    pub answer: &'static str,
    /// The sentence that tells it to a player who did not find it.
    pub told: String,
    /// Where the answers are only some of what may be guessed: which the coach counts.
    pub list: Option<Text>,
}

pub fn lesson(guesses: Vec<Guess>, rating: Option<Rating>, secret: Secret) -> Lesson {
    let mut figures = vec![(TRIES, guesses.len().to_string())];
    if let Some(Rating { skill, luck }) = rating {
        figures.extend([(SKILL, skill.to_string()), (LUCK, luck.to_string())]);
    }
    Lesson {
        summary: summary(&guesses, &secret),
        figures,
        chart: chart(&guesses),
        note: match (guesses.iter().any(|guess| guess.analysis.is_some()), secret.list) {
            (false, _) => NO_ANALYSIS.into(),
            (true, Some(list)) => format!("{} {}", list.get(), NOTE.get()),
            (true, None) => NOTE.into(),
        },
        highlights: None,
        title: GUESSES,
        lists: vec![(ALL, (0..guesses.len()).collect())],
        card: Box::new(move |index| guesses[index].card(index, &secret)),
    }
}

fn summary(guesses: &[Guess], Secret { answer, told, .. }: &Secret) -> String {
    let tries = guesses.len();
    let outcome = match guesses.last() {
        Some(last) if last.text == *answer => tr!("{tries}번 만에 맞혔어요.", "Solved in {tries}."),
        _ => told.clone(),
    };
    // The guess that hit is not held up as the lesson.
    let misses = guesses.iter().zip(1..).filter(|(guess, _)| guess.text != *answer);
    let skills = misses.filter_map(|(guess, number)| Some((guess.skill()?, number)));
    let is_flawless = guesses.iter().filter_map(|guess| guess.analysis).all(|own| own.skill >= 100);
    let advice = match skills.min() {
        None => return outcome,
        Some(_) if is_flawless => {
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
    let first = guesses.first().and_then(|first| first.analysis);
    let start = first.map(|first| point(first.before.left.count, START.into(), None, 0));
    let later = guesses.iter().enumerate().filter_map(|(index, guess)| {
        let grade = guess.skill().map_or(Grade::Plain, |skill| grade(skill).0);
        Some(point(guess.analysis?.after.count, (index + 1).to_string(), Some(grade), index))
    });
    Chart { title: LEFT, points: start.into_iter().chain(later).collect() }
}

fn grade(skill: u8) -> (Grade, Text) {
    match skill {
        100.. => (Grade::Best, Text::new("훌륭해요", "Excellent")),
        GOOD.. => (Grade::Good, Text::new("좋아요", "Good")),
        50.. => (Grade::Slip, Text::new("아쉬워요", "Could be better")),
        _ => (Grade::Mistake, Text::new("손해가 커요", "Costly")),
    }
}

impl Guess {
    fn card(&self, index: usize, secret: &Secret) -> Card {
        let (number, is_hit) = (index + 1, self.text == secret.answer);
        let (grade, tag) = match self.analysis {
            Some(analysis) if is_hit && analysis.skill < GOOD => {
                (Grade::Good, Text::new("행운의 정답", "A lucky hit"))
            }
            Some(_) if self.is_unlisted => {
                (Grade::Plain, Text::new("후보에 없는 낱말", "Not on the list"))
            }
            Some(analysis) => grade(analysis.skill),
            None if is_hit => (Grade::Good, Text::new("정답", "Solved")),
            None => (Grade::Plain, Text::new("시도", "A try")),
        };
        let shown = self.text.to_ascii_uppercase();
        let sentence = match self.analysis {
            Some(own) => {
                let unlisted = self.is_unlisted.then(|| {
                    tr!(
                        "모든 단서에 맞는 낱말이지만 코치의 정답 후보에는 없어요.",
                        "{shown} fits every clue, but is not on the coach's list of answers."
                    )
                });
                // What came of the guess stands first, or it would read as said of the coach's.
                let parts =
                    [unlisted, outcome(own, &shown, is_hit), Some(self.choice(own, secret))];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
            }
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
                _ => tr!("답일 수 없는 수였어요.", "It could not be the answer."),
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
            details: (ignored, self.analysis.map(|own| details(own, self.skill()))).into(),
            tools: View::new(),
        }
    }

    fn skill(&self) -> Option<u8> {
        self.analysis.filter(|_| !self.is_unlisted).map(|analysis| analysis.skill)
    }

    fn choice(&self, analysis: &Analysis, secret: &Secret) -> String {
        let Hint { left, best, optimal, .. } = &analysis.before;
        let (is_best, best) = (best == self.text, best.to_ascii_uppercase());
        let cost = analysis.expected.saturating_sub(analysis.expected_best);
        match (left.count, is_best) {
            (1, _) if self.text == secret.answer => {
                tr!("하나 남은 후보를 정확히 찾았어요.", "One answer was left, and you found it.")
            }
            (1, _) if self.is_unlisted => {
                tr!(
                    "후보는 {best} 하나만 남아 있었어요.",
                    "On that list, only {best} still fitted."
                )
            }
            (1, _) if secret.list.is_some() => tr!(
                "코치의 정답 후보는 이미 {best} 하나뿐이었어요.",
                "On the coach's list of answers, only {best} still fitted the clues."
            ),
            (1, _) => {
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
            _ if cost < 10 => tr!(
                "코치의 수는 {best}. 평균으로는 아주 조금 더 빨라요.",
                "On average, {best} is very slightly quicker."
            ),
            _ => {
                let cost = format::ratio(cost.into(), 1000);
                tr!(
                    "코치의 수는 {best}. 그랬다면 시도가 평균 {cost}번쯤 줄어요.",
                    "On average, {best} is about {cost} guesses quicker."
                )
            }
        }
    }
}

/// What came of a guess. With one answer left there is nothing to tell.
fn outcome(analysis: &Analysis, guess: &str, is_hit: bool) -> Option<String> {
    let (before, after) = (analysis.before.left.count, analysis.after.count);
    let (had, left, s) = (thousands(before), thousands(after), format::plural(after));
    Some(match analysis.luck {
        _ if before == 1 => return None,
        _ if is_hit => {
            tr!("후보 {had}개 가운데 정답을 골랐어요!", "Of {had} answers, you hit the one!")
        }
        _ if after == before => {
            tr!("이 수로는 후보가 줄지 않았어요.", "{guess} ruled out no answer.")
        }
        LUCKY.. => tr!(
            "운이 따라서 이 수로 후보가 {left}개만 남았어요.",
            "With a lucky clue, {guess} left only {left} answer{s}."
        ),
        ..=UNLUCKY => tr!(
            "운이 따르지 않아 이 수로는 후보가 {left}개 남았어요.",
            "With an unlucky clue, {guess} left {left} answer{s}."
        ),
        _ => tr!("이 수로 후보가 {left}개로 줄었어요.", "{guess} left {left} answer{s}."),
    })
}

fn details(analysis: &Analysis, skill: Option<u8>) -> View {
    let Analysis { before, after, luck, .. } = analysis;
    let counts = format!("{} → {}", thousands(before.left.count), thousands(after.count));
    let counts = html::b().attr("data-left", after.count.to_string()).children(counts);
    let best = html::b().attr("data-best", "").attr("translate", "no");
    let mut lines = vec![
        (LEFT, (counts, answers(analysis)).into()),
        (
            if before.optimal { OPTIMAL } else { BEST_FOUND },
            best.children(before.best.clone()).into(),
        ),
    ];
    lines.extend(skill.map(|skill| (SKILL, meter(skill))));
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
