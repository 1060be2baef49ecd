//! The words for what the coach has found in baseball and word. Nothing is decided here. The Korean
//! puts no particle after a guess, since which one is right would depend on how it is read.

use oraksil_coach::guessing::{Analysis, Choice, Outcome, Point};

use crate::tr;
use crate::ui::format::{self, thousands};

/// Of an index from 0.
pub fn nth(index: usize) -> String {
    format::ordinal(index + 1)
}

/// `ignored` is the first clue that the guess went against.
pub fn takeaway(
    point: Point,
    index: u8,
    guess: &str,
    analysis: Option<&Analysis>,
    ignored: Option<u8>,
) -> Option<String> {
    let (at, guess) = (nth(index.into()), guess.to_ascii_uppercase());
    let had = analysis.map_or(String::new(), |own| thousands(own.before.left.count));
    let best = analysis.map_or(String::new(), |own| own.before.best.to_ascii_uppercase());
    Some(match point {
        Point::Repeated => tr!(
            "{at} 수({guess})는 이미 해 본 수였으니, 내기 전에 지난 수를 훑어보세요.",
            "Look over your earlier tries first: guess {at}, {guess}, had been tried already."
        ),
        Point::AgainstAClue => {
            let clue = nth(ignored?.into());
            tr!(
                "{at} 수({guess})는 {clue} 단서와 어긋났으니, 내기 전에 앞의 단서와 맞춰 보세요.",
                "Check a guess against the clues first: guess {at}, {guess}, went against what guess {clue} had shown."
            )
        }
        Point::Probe { own, coach } => {
            let [own, coach] = [own, coach].map(thousands);
            tr!(
                "비슷한 후보는 하나씩 찍기보다 한꺼번에 가려내는 게 좋아서, {at} 수({guess})는 후보 {had}개 중 {own}개까지 남기지만 {best} 쪽은 많아야 {coach}개만 남겨요.",
                "Test similar answers together, not one by one: of {had}, guess {at}, {guess}, could leave {own}, and {best} at most {coach}."
            )
        }
        Point::Narrower { own, coach } => {
            let [own, coach] = [own, coach].map(thousands);
            tr!(
                "{at} 수({guess})는 후보 {had}개 중 {own}개까지 남기지만 {best} 쪽은 많아야 {coach}개이니, 어떤 단서가 나와도 후보가 줄어드는 수를 골라 보세요.",
                "Choose a guess that helps whatever the clue: of {had} answers, guess {at}, {guess}, could leave {own}, and {best} at most {coach}."
            )
        }
        Point::MoreClues { own, coach } => tr!(
            "{at} 수({guess})는 후보를 {own}갈래로 나누지만 {best} 쪽은 {coach}갈래로 나누니, 후보를 더 잘게 나누는 수를 골라 보세요.",
            "Choose a guess that tells more answers apart: guess {at}, {guess}, split them {own} ways, and {best} splits them {coach} ways."
        ),
        Point::Better => tr!(
            "{at} 수({guess})가 가장 아쉬웠으니, 코치가 고른 {best} 쪽과 견주어 보세요.",
            "Guess {at}, {guess}, cost the most, so compare it with the coach's {best}."
        ),
        Point::Unlisted => tr!(
            "{at} 수({guess})는 단서에 맞지만 정답 후보는 아니었으니, 맞는 낱말이 여럿이면 가장 흔한 것부터 내 보세요.",
            "When several words fit, try the plainest first: guess {at}, {guess}, fitted the clues but is not one of our answers."
        ),
        Point::Lucky => tr!(
            "{at} 수({guess})는 후보 {had}개 가운데서 운 좋게 맞힌 것이니, 다음에는 후보부터 줄여 보세요.",
            "Do not count on this luck: guess {at}, {guess}, hit with {had} answers still left."
        ),
        Point::Sound => {
            let left = thousands(analysis?.after.count);
            tr!(
                "빗나간 수도 모두 좋았고 특히 {at} 수({guess})가 후보를 {had}개에서 {left}개로 줄였으니, 지금처럼만 하세요.",
                "Keep playing this way: every miss was sound, and guess {at}, {guess}, cut {had} answers to {left}."
            )
        }
        Point::Consistent => tr!(
            "단서와 어긋난 수가 하나도 없었으니, 지금처럼만 하세요.",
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
    match choice {
        Choice::Found => {
            tr!("하나 남은 후보를 정확히 찾았어요.", "One answer was left, and you found it.")
        }
        Choice::Missed if has_list => tr!(
            "정답 후보는 {best} 하나만 남아 있었어요.",
            "Of our answers, only {best} still fitted."
        ),
        Choice::Missed => {
            tr!("답은 이미 {best} 하나뿐이었어요.", "Only {best} still fitted the clues.")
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
        Choice::LessSafe => tr!(
            "{best} 쪽이 남은 기회 안에 맞힐 가능성이 더 높았어요.",
            "{best} had a better chance of winning in the tries left."
        ),
        Choice::Slower(..10) => tr!(
            "코치가 보기에는 {best} 쪽이 아주 조금 더 빨라요.",
            "The coach expects {best} to be very slightly quicker."
        ),
        Choice::Slower(cost) => {
            let cost = format::ratio(cost.into(), 1000);
            tr!(
                "코치가 보기에는 {best} 쪽이 평균 {cost}번쯤 빨라요.",
                "The coach expects {best} to be about {cost} guesses quicker."
            )
        }
    }
}
