//! The words for what the coach has found in baseball and word. Nothing is decided here.

use oraksil_coach::guessing::{Analysis, Choice, Outcome, Point};

use super::particle::{HAD_IT_BEEN, SUBJECT, TOPIC, quoted};
use crate::tr;
use crate::ui::format::{self, thousands};

/// Differences between two guesses, in thousandths of a guess.
const SLIGHT: u32 = 10;
const WORTH_A_FIGURE: u32 = 300;

/// Of an index from 0.
pub fn nth(index: usize) -> String {
    format::ordinal(index + 1)
}

/// `1, 2, 3`, `1, 2 and 3`
pub fn list(mut items: Vec<String>) -> String {
    let (last, others) = (items.pop().unwrap_or_default(), items.join(", "));
    if items.is_empty() { last } else { tr!("{others}, {last}", "{others} and {last}") }
}

/// As the subject of a sentence: `두 번째 수 ‘태양’은`, `Guess 2, CRANE,`
pub fn played(index: usize, guess: &str) -> String {
    let (at, guess) = (nth(index), guess.to_ascii_uppercase());
    let named = TOPIC.after(&guess).map(|_| format!(" {}", TOPIC.on_guess(&guess)));
    let named = named.unwrap_or_else(|| format!("({guess})는"));
    tr!("{at} 수{named}", "Guess {at}, {guess},")
}

/// `slip` is the sentence that says which clue the guess went against.
pub fn takeaway(
    point: Point,
    index: usize,
    guess: &str,
    analysis: Option<&Analysis>,
    slip: Option<&str>,
) -> Option<String> {
    let guess = played(index, guess);
    let had = analysis.map_or(String::new(), |own| thousands(own.before.left.count));
    let left = analysis.map_or(String::new(), |own| thousands(own.after.count));
    let best = analysis.map_or(String::new(), |own| own.before.best.to_ascii_uppercase());
    let (instead, other) = (HAD_IT_BEEN.on_guess(&best), TOPIC.on_guess(&best));
    let at_worst = |own, coach| {
        let [own, most] = [own, coach].map(thousands);
        let narrowed = match coach {
            1 => tr!("하나로 좁혀졌을 거예요", "only 1"),
            _ => tr!("많아야 {most}개만 남았을 거예요", "at most {most}"),
        };
        tr!(
            "{guess} 후보 {had}개 중 {own}개까지 남길 수 있지만, {instead} {narrowed}.",
            "{guess} could leave {own} of {had} answers, and {best} {narrowed}."
        )
    };
    Some(match point {
        Point::Repeated => tr!(
            "입력하기 전에 지난 수를 훑어보세요. {guess} 이미 해 본 수였어요.",
            "Look over your earlier tries first. {guess} had been tried already."
        ),
        Point::AgainstAClue => {
            let slip = slip?;
            tr!(
                "입력하기 전에 앞의 단서와 맞춰 보세요. {slip}",
                "Check a guess against the clues first. {slip}"
            )
        }
        Point::Probe { own, coach } => {
            let figures = at_worst(own, coach);
            tr!(
                "후보를 하나씩 찍지 말고 한꺼번에 가려내 보세요. {figures}",
                "Test several answers together, not one by one. {figures}"
            )
        }
        Point::Narrower { own, coach } => {
            let figures = at_worst(own, coach);
            tr!(
                "후보를 더 많이 걸러 내는 수를 골라 보세요. {figures}",
                "Choose a guess that rules out more. {figures}"
            )
        }
        Point::MoreClues { own, coach } => tr!(
            "후보를 더 잘게 나누는 수를 골라 보세요. {guess} 후보를 {own}갈래로 나누지만, {other} {coach}갈래로 나눠요.",
            "Choose a guess that tells more answers apart. {guess} split them {own} ways, and {best} splits them {coach} ways."
        ),
        Point::Better => tr!(
            "{guess} 아쉬운 수였어요. {instead} 더 유리했을 거예요.",
            "{guess} was the one to improve. {best} would have served you better."
        ),
        Point::Unlisted => tr!(
            "단서에 맞는 낱말이 여럿이면 가장 흔한 것부터 넣어 보세요. {guess} 단서에는 맞지만 정답 후보가 아니었어요.",
            "When several words fit, try the plainest first. {guess} fitted the clues but is not one of our answers."
        ),
        Point::Lucky => tr!("{had}분의 1 확률을 뚫었어요.", "That was 1 chance in {had}."),
        Point::Sound => tr!(
            "빗나간 수도 모두 좋았어요. 특히 {guess} 후보를 {had}개에서 {left}개로 줄였어요.",
            "Every miss was sound. {guess} cut {had} answers to {left}."
        ),
        Point::Sharpest => tr!(
            "{guess} 후보를 {had}개에서 {left}개로 줄여서 가장 큰 몫을 했어요.",
            "{guess} did the most: it cut {had} answers to {left}."
        ),
        Point::Consistent => tr!(
            "단서와 어긋난 수가 하나도 없었어요. 지금처럼만 하세요.",
            "Keep playing this way: no guess went against a clue."
        ),
    })
}

pub fn outcome(outcome: Outcome, analysis: &Analysis, guess: &str) -> String {
    let (before, after) = (analysis.before.left.count, analysis.after.count);
    let (had, left, s) = (thousands(before), thousands(after), format::plural(after));
    match outcome {
        Outcome::Hit => {
            tr!("후보 {had}개 가운데 정답을 골랐어요!", "Of {had} answers, you hit the one!")
        }
        Outcome::NoneRuledOut => {
            tr!("이 수로는 후보가 줄지 않았어요.", "{guess} ruled out no answer.")
        }
        Outcome::CoinToss => tr!(
            "반반이었는데 아깝게 빗나갔어요. 이제 후보는 하나예요.",
            "A coin toss, and it missed: {guess} left 1 answer."
        ),
        Outcome::Lucky => tr!(
            "운이 따라서 이 수로 후보가 {left}개만 남았어요.",
            "With a lucky clue, {guess} left only {left} answer{s}."
        ),
        Outcome::Unlucky => tr!(
            "운이 따르지 않아 이 수로는 후보가 {left}개 남았어요.",
            "With an unlucky clue, {guess} left {left} answer{s}."
        ),
        Outcome::Narrowed => {
            tr!("이 수로 후보가 {left}개로 줄었어요.", "{guess} left {left} answer{s}.")
        }
    }
}

/// `has_list` is whether the answers and the advice are only some of what may be guessed.
pub fn choice(choice: Choice, analysis: &Analysis, has_list: bool) -> String {
    let best = analysis.before.best.to_ascii_uppercase();
    let (named, better) = (quoted(&best), SUBJECT.on_guess(&best));
    match choice {
        Choice::Found => {
            tr!("하나 남은 후보를 정확히 찾았어요.", "One answer was left, and you found it.")
        }
        Choice::Missed if has_list => tr!(
            "정답 후보는 {named} 하나만 남아 있었어요.",
            "Of our answers, only {best} still fitted."
        ),
        Choice::Missed => {
            tr!("답은 이미 {named} 하나뿐이었어요.", "Only {best} still fitted the clues.")
        }
        Choice::Unbeaten if has_list => tr!(
            "정답으로 나오는 낱말 중에 이보다 나은 수는 없어요.",
            "None of our answers is a better guess."
        ),
        Choice::Unbeaten => tr!("이보다 나은 수는 없어요.", "No guess is better than this one."),
        Choice::NoBetterFound => {
            tr!("코치도 이 수를 골랐을 거예요.", "The coach would play it too.")
        }
        Choice::AsGood => {
            tr!("코치의 수 못지않아요.", "It is no worse than the coach's own guess.")
        }
        Choice::LessSafe => {
            let instead = HAD_IT_BEEN.on_guess(&best);
            tr!(
                "{instead} 남은 기회 안에 맞힐 가능성이 더 높았어요.",
                "{best} had a better chance of winning in the tries left."
            )
        }
        Choice::Slower(..SLIGHT) => tr!(
            "코치가 보기에는 {better} 아주 조금 더 유리했어요.",
            "The coach expects {best} to be very slightly quicker."
        ),
        Choice::Slower(SLIGHT..WORTH_A_FIGURE) => tr!(
            "코치가 보기에는 {better} 조금 더 유리했어요.",
            "The coach expects {best} to be a little quicker."
        ),
        Choice::Slower(cost) => {
            let cost = format::ratio(cost.into(), 1000);
            tr!(
                "코치가 보기에는 {better} 더 유리했어요. 시도를 평균 {cost}번쯤 아낄 수 있거든요.",
                "The coach expects {best} to be about {cost} guesses quicker."
            )
        }
    }
}
