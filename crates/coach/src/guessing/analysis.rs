//! What a review says of one guess in either game. All of it is plain data for a page to word.

use oraksil_rules::{Event, Input, Millis, Replay};
use serde::{Deserialize, Serialize};

use super::advice::{Advice, Comparison, Effort};
use super::{Position, Riddle};

/// Answers are listed when there are no more than this.
pub const LISTED: usize = 12;

/// The answers that fit the clues at some point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Left {
    pub count: u32,
    /// All of them, in order; none if there are more than [`LISTED`].
    pub listed: Vec<String>,
}

/// A guess to make, as a hint gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub left: Left,
    pub best: String,
    /// Whether it is proved that no guess is better. If not, it is the best found.
    pub optimal: bool,
    /// Whether it is one of the answers left.
    pub can_win: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The position before the guess, and its best guess: the player's own if none is better.
    pub before: Hint,
    /// After a winning guess, that one answer.
    pub after: Left,
    /// The guesses still needed on average, this one included, in thousandths: with the player's
    /// guess and with the best. Estimates where many answers are left.
    pub expected: u32,
    pub expected_best: u32,
    /// How good the choice was, whatever came of it: 100 for a best guess, and a point less for
    /// each hundredth of a guess that it costs, down to 0 for a wasted one.
    pub skill: u8,
    /// How well it came off: the percentage of the answers with which it would have left more,
    /// counting half of those with which it would have left as many. So 50 is even.
    pub luck: u8,
}

impl Left {
    /// Whether that guess is known to be none of them, which it can be only where they are listed.
    pub(crate) fn lacks(&self, guess: &str) -> bool {
        !self.listed.is_empty() && self.listed.iter().all(|own| own != guess)
    }
}

/// The skill and the luck of a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub skill: u8,
    pub luck: u8,
}

impl Rating {
    /// The means over the guesses. Naming the one answer left is no choice, and does not count.
    pub(crate) fn of<'a>(analyses: impl Iterator<Item = &'a Analysis>) -> Option<Self> {
        let choices: Vec<_> =
            analyses.filter(|own| own.before.left.count > 1 || own.skill < 100).collect();
        let mean = |figure: fn(&Analysis) -> u8| {
            let sum: usize = choices.iter().map(|&own| usize::from(figure(own))).sum();
            (sum + choices.len() / 2).checked_div(choices.len()).map(|mean| mean as u8)
        };
        Some(Self { skill: mean(|own| own.skill)?, luck: mean(|own| own.luck)? })
    }
}

/// A position of a game, and what the player did in it.
pub(crate) struct Turn<P: Riddle> {
    pub position: Position<P>,
    pub guess: P::Guess,
    pub clue: P::Clue,
}

/// When the inputs that are guesses were made.
pub(crate) fn times<I: Input>(replay: &Replay, is_guess: impl Fn(I) -> bool) -> Vec<Millis> {
    let is_guess =
        |event| matches!(event, Event::Input(code) if I::from_code(code).is_some_and(&is_guess));
    replay.events().iter().filter(|&&(_, event)| is_guess(event)).map(|&(at, _)| at).collect()
}

/// Analyses the turns of a game within one effort for all of them together. Each analysis comes
/// with the advice that it puts into text.
pub(crate) fn analyse<P: Riddle>(
    turns: &[Turn<P>],
    effort: Effort,
    text: &dyn Fn(P::Guess) -> String,
) -> Vec<(Analysis, Advice<P::Guess>)> {
    // With a handful of answers, or far too many, little effort does all that much could.
    let weight = |turn: &Turn<P>| match turn.position.answers.len() {
        ..=2 => 0,
        3..=5 => 2,
        6..=400 => 8,
        _ if turn.position.stored.is_some() => 0,
        _ => 4,
    };
    let weights = turns.iter().map(weight).sum::<u64>().max(1);
    let effort = |turn| Effort(effort.0 * weight(turn) / weights);
    turns.iter().map(|turn| turn.analyse(effort(turn), text)).collect()
}

impl<P: Riddle> Turn<P> {
    fn analyse(
        &self,
        effort: Effort,
        text: &dyn Fn(P::Guess) -> String,
    ) -> (Analysis, Advice<P::Guess>) {
        let position = &self.position;
        let comparison = position.compare(self.guess, effort);
        let Comparison { advice, played } = comparison;
        let fitting = position.fitting(self.guess, self.clue);
        // Near the last try a wasted guess costs less than a whole one, since the game is cut short.
        let is_wasted = fitting.len() == position.answers.len() && !fitting.contains(&self.guess);
        let analysis = Analysis {
            before: position.hint_of(advice, text),
            after: left(&fitting, text),
            expected: played.thousandths(),
            expected_best: advice.outlook.thousandths(),
            skill: if is_wasted { 0 } else { skill(comparison, position.answers.len()) },
            luck: self.luck(),
        };
        (analysis, advice)
    }

    fn luck(&self) -> u8 {
        let answers = &self.position.answers;
        let sizes = self.position.sizes(self.guess);
        let win = P::code(P::clue(self.guess, self.guess));
        let to_find = |code: usize| if code == win { 0 } else { sizes[code] };
        let own = to_find(P::code(self.clue));
        let halves = |code: usize| {
            sizes[code] * (usize::from(to_find(code) > own) + usize::from(to_find(code) >= own))
        };
        (50 * (0..sizes.len()).map(halves).sum::<usize>() / answers.len()) as u8
    }
}

fn skill<G>(Comparison { advice, played }: Comparison<G>, answers: usize) -> u8 {
    let behind = played.thousandths().saturating_sub(advice.outlook.thousandths()).div_ceil(10);
    let by_guesses = 100usize.saturating_sub(behind as usize);
    // Late in a game a guess can cost wins rather than guesses.
    let by_wins = 100 * (answers - played.lost) / (answers - advice.outlook.lost).max(1);
    by_guesses.min(by_wins) as u8
}

fn left<G: Copy>(answers: &[G], text: &dyn Fn(G) -> String) -> Left {
    let listed = answers.iter().filter(|_| answers.len() <= LISTED);
    Left { count: answers.len() as u32, listed: listed.map(|&answer| text(answer)).collect() }
}

impl<P: Riddle> Position<P> {
    pub(crate) fn hint(&self, text: &dyn Fn(P::Guess) -> String) -> Hint {
        self.hint_of(self.advise(Effort::PAGE), text)
    }

    /// For the code of each clue, how many answers would give it.
    pub(super) fn sizes(&self, guess: P::Guess) -> Vec<usize> {
        let mut sizes = vec![0; self.riddle.shape().codes];
        for &answer in &self.answers {
            sizes[P::code(P::clue(guess, answer))] += 1;
        }
        sizes
    }

    pub(crate) fn hint_of(
        &self,
        advice: Advice<P::Guess>,
        text: &dyn Fn(P::Guess) -> String,
    ) -> Hint {
        let Advice { best, optimal, .. } = advice;
        let can_win = self.answers.binary_search(&best).is_ok();
        Hint { left: left(&self.answers, text), best: text(best), optimal, can_win }
    }
}
