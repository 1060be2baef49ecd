//! The sentences that a review says of one guess. Their counts and words are in its [`Analysis`].

use serde::{Deserialize, Serialize};

use super::{Analysis, Hint};

/// The least skill of a good guess.
pub const GOOD: u8 = 85;
const LUCKY: u8 = 75;
const UNLUCKY: u8 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remarks {
    /// `None` with one answer left, where there is nothing to tell.
    pub outcome: Option<Outcome>,
    /// `None` where it won although the coach would have played a better guess.
    pub choice: Option<Choice>,
}

/// What came of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Hit,
    NoneRuledOut,
    /// It was one of the two answers left, and the other was right.
    CoinToss,
    Lucky,
    Unlucky,
    Narrowed,
}

/// How a guess compares with the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// It is the one answer that was left.
    Found,
    /// One answer was left, and it is another.
    Missed,
    /// It is the coach's own, and none that the coach may advise is better.
    Unbeaten,
    /// It is the coach's own, without a proof.
    NoBetterFound,
    /// It is another, and no worse.
    AsGood,
    /// The coach's is no quicker, but wins more often in the tries left.
    LessSafe,
    /// It takes so many thousandths of a guess longer on average.
    Slower(u32),
}

impl Remarks {
    pub(crate) fn of(analysis: &Analysis, guess: &str, is_hit: bool) -> Self {
        let Hint { left, best, optimal, .. } = &analysis.before;
        let outcome = (left.count > 1).then_some(match analysis.luck {
            _ if is_hit => Outcome::Hit,
            _ if analysis.after.count == left.count => Outcome::NoneRuledOut,
            _ if left.count == 2 && !left.lacks(guess) => Outcome::CoinToss,
            LUCKY.. => Outcome::Lucky,
            ..=UNLUCKY => Outcome::Unlucky,
            _ => Outcome::Narrowed,
        });
        let choice = match analysis.expected.saturating_sub(analysis.expected_best) {
            _ if left.count == 1 && is_hit => Choice::Found,
            _ if left.count == 1 => Choice::Missed,
            _ if best == guess && *optimal => Choice::Unbeaten,
            _ if best == guess => Choice::NoBetterFound,
            _ if analysis.skill == 100 => Choice::AsGood,
            0 => Choice::LessSafe,
            cost => Choice::Slower(cost),
        };
        Self { outcome, choice: (!is_hit || analysis.skill == 100).then_some(choice) }
    }
}
