//! How the computer guesses in a duel. Replays hold its guesses and not its reasons, so nothing
//! here is frozen.

use super::{Clue, Number, Try, book};
use crate::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Minds only the last two clues, though it never repeats a guess.
    Easy,
    /// Takes any number that fits every clue.
    Normal,
    /// Plays by the [`book`], with the digits named at random. Where that has no entry, it takes
    /// the fitting number that leaves the fewest on average.
    Hard,
}

const EASY_MEMORY: usize = 2;
/// The most scorings that one hard choice makes: a few milliseconds.
const HARD_BUDGET: usize = 1 << 19;

/// The computer's next guess, from its own tries alone. `None` if their clues leave no number.
pub fn choose(level: Level, length: usize, tries: &[Try], rng: &mut Rng) -> Option<Number> {
    let forgotten = if level == Level::Easy { tries.len().saturating_sub(EASY_MEMORY) } else { 0 };
    let mut numbers = Number::all(length);
    if !numbers.iter().any(|number| number.fits(tries)) {
        return None;
    }
    if level == Level::Hard
        && let Some(entry) = book::look_up(length, tries)
    {
        let mut order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut order);
        return Some(entry.guess(order));
    }
    let (forgotten, minded) = tries.split_at(forgotten);
    numbers.retain(|&number| {
        number.fits(minded) && forgotten.iter().all(|tried| tried.guess != number)
    });
    rng.shuffle(&mut numbers);
    let weighed = if level == Level::Hard { HARD_BUDGET / numbers.len().max(1) } else { 1 };
    numbers.iter().copied().take(weighed).min_by_key(|&guess| left_in_all(guess, &numbers))
}

/// How many of the secrets a guess leaves, summed over all of them.
fn left_in_all(guess: Number, secrets: &[Number]) -> u32 {
    let mut groups = [0u32; Clue::INDICES];
    for secret in secrets {
        groups[secret.score(guess).index()] += 1;
    }
    groups.iter().map(|size| size * size).sum()
}
