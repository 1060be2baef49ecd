//! Baseball: advice, whole strategies and the review of a game.
//!
//! ```
//! use oraksil_coach::baseball::position;
//! use oraksil_coach::guessing::Effort;
//! use oraksil_rules::baseball::{Clue, Number, Try};
//!
//! let tried = Try { guess: Number::parse("0123", 4)?, clue: Clue { strikes: 2, balls: 2 } };
//! let position = position(4, &[tried])?;
//! assert_eq!(position.answers().len(), 6);
//! assert!(position.advise(Effort::PAGE).optimal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod deduction;
mod detective;
mod notes;
mod places;
mod review;
mod symmetry;

use oraksil_rules::baseball::{self as rules, Clue, MAX_TRIES, Number, Try};

use crate::guessing::{Contradiction, LANES, Position, Riddle, Shape, Stored};
pub use book::book;
pub use deduction::{Claim, Deduction, Miss, Reason, Rest};
pub use notes::{Note, Notes, explain, hint_in_steps};
pub use review::{Guess, Ignored, Review, hint, review};
use symmetry::Symmetry;

/// With fewer answers, working out the symmetry costs more than it saves.
const SYMMETRY_FROM: usize = 24;
const IN_ORDER: [u8; 10] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/// Baseball with so many digits, as the search sees it.
#[derive(Clone, Copy, Debug)]
pub struct Digits {
    length: usize,
    /// Whether all numbers take part. Only then is a renamed guess sure to be a guess.
    has_all: bool,
}

impl Riddle for Digits {
    type Guess = Number;
    type Clue = Clue;
    type Context = Symmetry;

    #[inline]
    fn clue(guess: Number, answer: Number) -> Clue {
        answer.score(guess)
    }

    #[inline]
    fn code(clue: Clue) -> usize {
        clue.index()
    }

    fn symbols(guess: Number) -> impl Iterator<Item = u8> {
        guess.digits()
    }

    fn codes(places: &[[u8; LANES]], answer: &[u8]) -> [u16; LANES] {
        let mut codes = [0u8; LANES];
        for (at, guessed) in places.iter().enumerate() {
            for (place, &digit) in answer.iter().enumerate() {
                let clue = Clue { strikes: (place == at).into(), balls: (place != at).into() };
                let worth = clue.index() as u8;
                for (code, &own) in codes.iter_mut().zip(guessed) {
                    *code = code.wrapping_add(if own == digit { worth } else { 0 });
                }
            }
        }
        codes.map(u16::from)
    }

    fn shape(&self) -> Shape {
        let steepness = match self.length {
            3 => 135,
            4 => 100,
            _ => 88,
        };
        Shape { codes: Clue::INDICES, clues: Clue::all(self.length).count(), steepness }
    }

    fn after(
        &self,
        symmetry: Symmetry,
        guess: Number,
        left: impl ExactSizeIterator<Item = Number>,
    ) -> Symmetry {
        let pays = self.has_all && left.len() >= SYMMETRY_FROM;
        if pays { symmetry.after(guess, left) } else { Symmetry::default() }
    }

    fn admits(&self, symmetry: Symmetry) -> impl Fn(Number) -> bool {
        symmetry.admits(self.length)
    }

    /// Numbers that could be the secret split the others about as well as any, and may win.
    fn promising(answers: &[Number], guesses: &[Number], count: usize) -> Vec<Number> {
        let (fitting, others): (Vec<_>, Vec<_>) =
            guesses.iter().partition(|guess| answers.binary_search(guess).is_ok());
        let spread = |numbers: Vec<Number>, count: usize| {
            let step = numbers.len().div_ceil(count.max(1)).max(1);
            numbers.into_iter().step_by(step).take(count)
        };
        let mut picked: Vec<_> = spread(fitting, count.div_ceil(2)).collect();
        picked.extend(spread(others, count - picked.len()));
        picked
    }
}

/// The game after these tries. With other than 3, 4 or 5 digits no number is left at all.
pub fn position(digits: usize, tries: &[Try]) -> Result<Position<Digits>, Contradiction> {
    position_for(digits, tries, None)
}

/// The same where only `answers` can be the secret, and only they and `guesses` may be guessed.
/// Numbers of another length than the first answer are left out.
pub fn position_among(
    answers: &[Number],
    guesses: &[Number],
    tries: &[Try],
) -> Result<Position<Digits>, Contradiction> {
    let length = answers.first().ok_or(Contradiction { index: 0 })?.length();
    let sorted = |mut numbers: Vec<Number>| {
        numbers.retain(|number| number.length() == length);
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    };
    let (answers, guesses) = (sorted(answers.to_vec()), sorted([guesses, answers].concat()));
    let start = Position::new(Digits { length, has_all: false }, answers, guesses, MAX_TRIES);
    start.after(tries.iter().map(|tried| (tried.guess, tried.clue)))
}

/// If `played` is the book's guess under other names, it is the one that is stored.
fn position_for(
    digits: usize,
    tries: &[Try],
    played: Option<Number>,
) -> Result<Position<Digits>, Contradiction> {
    let numbers = Number::all(digits);
    if numbers.is_empty() {
        return Err(Contradiction { index: 0 });
    }
    let riddle = Digits { length: digits, has_all: true };
    let mut start = Position::new(riddle, numbers.clone(), numbers, MAX_TRIES);
    start.context = Symmetry::START;
    let mut position = start.after(tries.iter().map(|tried| (tried.guess, tried.clue)))?;
    position.stored = rules::book::look_up(digits, tries).map(|entry| Stored {
        guess: played.filter(|&own| entry.is(own)).unwrap_or_else(|| entry.guess(IN_ORDER)),
        total: entry.total,
        optimal: rules::book::is_optimal(digits),
    });
    Ok(position)
}
