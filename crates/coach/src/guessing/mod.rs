//! What baseball and word share: a hidden answer, and guesses whose clues split the answers left.
//!
//! A strategy costs the guesses that it takes, summed over all answers. The search looks for the
//! least cost among the strategies that lose the fewest games.
//!
//! A [`Position`] gives quick advice, or searches for a whole [`Strategy`]:
//!
//! ```
//! use oraksil_coach::baseball::position_among;
//! use oraksil_coach::guessing::Breadth;
//! use oraksil_rules::baseball::Number;
//!
//! let secrets = [Number::parse("012", 3)?, Number::parse("021", 3)?, Number::parse("345", 3)?];
//! let found = position_among(&secrets, &secrets, &[])?.search(None, Breadth::All, &|_| {});
//!
//! // One secret is found at once, and its clue tells the other two apart.
//! assert_eq!((found.tally.total(), found.tally.worst(), found.proved), (5, 2, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod analysis;
mod cost;
mod estimate;
mod memo;
mod position;
mod preference;
mod progress;
mod remarks;
mod search;
mod shortlist;
mod strategy;
mod table;
mod takeaway;
mod threads;

use std::hash::Hash;

pub(crate) use advice::Stored;
pub use advice::{Advice, Effort, Outlook};
pub use analysis::{Analysis, Hint, LISTED, Left, Rating};
pub(crate) use analysis::{Turn, analyse, times};
pub use estimate::Estimate;
pub use position::{Contradiction, Position};
pub use progress::{Report, STEPS};
pub use remarks::{Choice, GOOD, Outcome, Remarks};
pub use shortlist::Breadth;
pub use strategy::{Found, Strategy, Tally};
pub use table::LANES;
pub(crate) use takeaway::Played;
pub use takeaway::{POOR, POOR_OPENING, Point, Takeaway};

/// The search numbers answers in 16 bits.
pub const MAX_ANSWERS: usize = 1 << 16;

/// A guessing game, as the search sees it.
pub trait Riddle: Copy + Sync {
    type Guess: Copy + Ord + Send + Sync;
    type Clue: Copy + PartialEq + Send;
    /// What the guesses so far say about which guesses come into question next. The default rules
    /// none out.
    type Context: Copy + Default + Eq + Hash + Send + Sync;

    /// By the scorer of the rules.
    fn clue(guess: Self::Guess, answer: Self::Guess) -> Self::Clue;

    /// A number below [`Shape::codes`] that no other clue has.
    fn code(clue: Self::Clue) -> usize;

    /// The digits or letters of a guess, as numbers.
    fn symbols(guess: Self::Guess) -> impl Iterator<Item = u8>;

    /// The codes of a block of guesses at once. `places` has their symbols, a row for each place.
    fn codes(places: &[[u8; LANES]], answer: &[u8]) -> [u16; LANES];

    fn shape(&self) -> Shape;

    /// The context once a guess has left these answers.
    fn after(
        &self,
        context: Self::Context,
        guess: Self::Guess,
        left: impl ExactSizeIterator<Item = Self::Guess>,
    ) -> Self::Context;

    /// Whether a guess comes into question. It may be ruled out as forbidden, or as the mirror
    /// image of one that is let in.
    fn admits(&self, context: Self::Context) -> impl Fn(Self::Guess) -> bool;

    /// Whether advice passes over a guess, however good it is. Whole strategies do not.
    fn is_offensive(_: Self::Guess) -> bool {
        false
    }

    /// At most `count` of the guesses, picked without scoring any: for when there is no time to
    /// score them all.
    fn promising(
        answers: &[Self::Guess],
        guesses: &[Self::Guess],
        count: usize,
    ) -> Vec<Self::Guess>;
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// One more than the largest code of a clue.
    pub codes: usize,
    /// No guess can get more different clues than this, the winning one included.
    pub clues: usize,
    /// How fast a game gets longer with more answers, in percent of baseball with four digits.
    /// Only estimates use it.
    pub steepness: u32,
}
