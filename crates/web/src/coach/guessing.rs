//! What the reviews of baseball and word share: all but the picture and the game's own facts.

use crate::prelude::*;
use crate::ui::format::thousands;
use oraksil_coach::guessing::{Analysis, GOOD, Rating, Remarks, Takeaway};
use oraksil_rules::Millis;

use super::chart::{Chart, Point};
use super::lesson::{ALL, Card, Grade, Lesson, facts};
use super::sentences::{self, nth};

const SKILL: Text = Text::new("실력", "Skill");
const LUCK: Text = Text::new("운", "Luck");
const TRIES: Text = Text::new("시도", "Tries");
const LEFT: Text = Text::new("남은 후보", "Answers left");
pub const OPTIMAL: Text = Text::new("최적의 수", "Optimal");
pub const BEST_FOUND: Text = Text::new("가장 좋은 수(추정)", "Best found");
const GUESSES: Text = pixel!("한 수씩 보기", "Guess by guess");
const START: Text = Text::new("시작", "Start");
const NOTE: Text = Text::new(
    "실력은 결과와 상관없이 고른 수만 봐요. 코치의 수만큼 좋으면 100이고, 평균 시도가 0.01번 늘 때마다 1씩 줄어요. 후보를 하나도 줄이지 못하는 수는 0이에요. 기회가 얼마 안 남았을 때는 맞힐 가능성이 낮아진 만큼도 줄어요. 운은 단서가 얼마나 잘 나왔는지이고, 50이 보통이에요. '최적'은 더 나은 수가 없다고 증명했을 때만 써요.",
    "Skill judges the choice, whatever came of it: 100 for a guess as good as the coach's, and a point less for each hundredth of a guess that it costs on average. A miss that rules out nothing gets 0. When tries run short, it also falls with the chance of winning. Luck is how well the clue fell; 50 is even. A guess is called optimal only where it is proved that none is better.",
);
const NO_ANALYSIS: Text = Text::new(
    "이 길이의 낱말은 사전이 없어서 남은 후보를 셀 수 없어요.",
    "There is no dictionary for words of this length, so the answers left cannot be counted.",
);

/// A guess of either game.
pub struct Guess {
    pub at: Millis,
    pub text: &'static str,
    pub analysis: Option<&'static Analysis>,
    pub remarks: Option<Remarks>,
    pub picture: Box<dyn Fn() -> View>,
    /// The game's own lines among the facts, which name the coach's guess.
    pub facts: Box<dyn Fn() -> Vec<(Text, View)>>,
    /// What could be worked out from its clue, in words.
    pub deductions: Vec<String>,
    /// The sentence that names it with the first thing that it goes against.
    pub slip: Option<String>,
    /// The earlier clues that it goes against, in words.
    pub ignored: Vec<String>,
    /// It fits the clues so far, and is none of the answers.
    pub only_fits: bool,
    /// The same with few answers left. The player cannot see the list, so it is given no skill.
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

pub fn lesson(
    guesses: Vec<Guess>,
    rating: Option<Rating>,
    takeaway: Option<Takeaway>,
    secret: Secret,
) -> Lesson {
    let mut figures = vec![(TRIES, guesses.len().to_string())];
    if let Some(Rating { skill, luck }) = rating {
        figures.extend([(SKILL, skill.to_string()), (LUCK, luck.to_string())]);
    }
    Lesson {
        summary: summary(&guesses, takeaway, &secret),
        figures,
        chart: chart(&guesses),
        note: match (guesses.iter().any(|guess| guess.analysis.is_some()), secret.list) {
            (false, _) => NO_ANALYSIS.into(),
            (true, Some(list)) => format!("{} {}", list.get(), NOTE.get()),
            (true, None) => NOTE.into(),
        },
        findings: None,
        highlights: None,
        title: GUESSES,
        lists: vec![(ALL, (0..guesses.len()).collect())],
        card: Box::new(move |index| guesses[index].card(index, &secret)),
    }
}

fn summary(
    guesses: &[Guess],
    takeaway: Option<Takeaway>,
    Secret { answer, told, .. }: &Secret,
) -> String {
    let tries = guesses.len();
    let is_won = guesses.last().is_some_and(|last| last.text == *answer);
    let praise = is_won.then(|| match tries {
        1 => tr!("한 번에 맞혔어요!", "First try!"),
        _ => tr!("{tries}번 만에 맞혔어요!", "Solved in {tries}!"),
    });
    let takeaway = takeaway.and_then(|Takeaway { index, point }| {
        let guess = guesses.get(usize::from(index))?;
        sentences::takeaway(point, index.into(), guess.text, guess.analysis, guess.slip.as_deref())
    });
    let lines = [praise, takeaway, (!is_won).then(|| told.clone())];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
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
        let (nth, is_hit) = (nth(index), self.text == secret.answer);
        let (grade, tag) = match self.analysis {
            Some(analysis) if is_hit && analysis.skill < GOOD => {
                (Grade::Good, Text::new("행운의 정답", "A lucky hit"))
            }
            Some(_) if self.is_unlisted => {
                (Grade::Plain, Text::new("후보에 없는 낱말", "Not one of our answers"))
            }
            Some(analysis) => grade(analysis.skill),
            None if is_hit => (Grade::Good, Text::new("정답", "Solved")),
            None => (Grade::Plain, Text::new("시도", "A try")),
        };
        let shown = self.text.to_ascii_uppercase();
        let sentence = match self.analysis.zip(self.remarks) {
            Some((own, Remarks { outcome, choice })) => {
                let only_fits = self.only_fits.then(|| {
                    tr!(
                        "단서에는 모두 맞지만 정답 후보에는 없는 낱말이에요.",
                        "{shown} fits the clues, but is not one of our answers."
                    )
                });
                // What came of the guess stands first, or it would read as said of the coach's.
                let outcome = outcome.map(|outcome| sentences::outcome(outcome, own, &shown));
                let choice =
                    choice.map(|choice| sentences::choice(choice, own, secret.list.is_some()));
                let parts = [only_fits, outcome, choice];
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
        let deductions = (!self.deductions.is_empty()).then(|| {
            let item = |own: &String| View::from(html::li().children(own.clone()));
            let list = html::ul().children(self.deductions.iter().map(item).collect::<Vec<_>>());
            let lead = html::b().children(tr!("여기서 알 수 있는 것", "What you could now tell"));
            View::from(ui::div("aside", (lead, list)).attr("data-deductions", ""))
        });
        let details = self.analysis.map(|own| details(own, (self.facts)(), self.skill()));
        Card {
            title: tr!("{nth} 수", "Guess {nth}"),
            grade,
            tag,
            at: self.at,
            picture: (self.picture)(),
            sentence,
            details: (ignored, deductions, details).into(),
            tools: View::new(),
        }
    }

    fn skill(&self) -> Option<u8> {
        self.analysis.filter(|_| !self.is_unlisted).map(|analysis| analysis.skill)
    }
}

/// A fact that names the coach's guess.
pub fn best(name: Text, guess: &str) -> (Text, View) {
    let best = html::b().attr("data-best", "").attr("translate", "no");
    (name, best.children(guess.to_owned()).into())
}

fn details(analysis: &Analysis, own: Vec<(Text, View)>, skill: Option<u8>) -> View {
    let Analysis { before, after, luck, .. } = analysis;
    let counts = format!("{} → {}", thousands(before.left.count), thousands(after.count));
    let counts = html::b().attr("data-left", after.count.to_string()).children(counts);
    let mut lines = vec![(LEFT, (counts, answers(analysis)).into())];
    lines.extend(own);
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
