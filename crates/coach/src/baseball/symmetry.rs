//! Guesses that are the same but for the names of digits and places: a search needs one of them.

use oraksil_rules::baseball::{Number, Renaming};

/// Few positions are still symmetric after more guesses than this.
const MAX_GUESSES: usize = 3;
const ALL_DIGITS: u16 = (1 << 10) - 1;

/// The renamings that change nothing about a position. The default knows of none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// All guesses so far, while some exchange of places keeps them; else `None`.
    guesses: Option<[Option<Number>; MAX_GUESSES]>,
    /// A bit for each digit that no guess has had. They are interchangeable.
    untried: u16,
    /// A bit for each digit that no answer has. So are they.
    absent: u16,
}

impl Symmetry {
    pub const START: Self =
        Self { guesses: Some([None; MAX_GUESSES]), untried: ALL_DIGITS, absent: 0 };

    pub fn after(self, guess: Number, left: impl Iterator<Item = Number>) -> Self {
        let absent = left.fold(ALL_DIGITS, |absent, answer| absent & !answer.digit_set());
        let guesses = self.guesses.and_then(|mut guesses| {
            *guesses.iter_mut().find(|slot| slot.is_none())? = Some(guess);
            exchanges(guess.length(), guesses).next().map(|_| guesses)
        });
        // A digit alone has nothing to change with, and forgetting it lets more positions meet.
        let several = |digits: u16| if digits.count_ones() > 1 { digits } else { 0 };
        let untried = self.untried & !guess.digit_set() & !absent;
        Self { guesses, untried: several(untried), absent: several(absent) }
    }

    /// Whether a guess is the least of those that are the same as it.
    pub fn admits(self, length: usize) -> impl Fn(Number) -> bool {
        let exchanges: Vec<_> =
            self.guesses.into_iter().flat_map(|guesses| exchanges(length, guesses)).collect();
        move |guess| {
            let own = value(guess.digits());
            self.least(guess.digits()) == own
                && exchanges.iter().all(|exchange| self.least(exchange.digits(guess)) >= own)
        }
    }

    /// The value of the digits, with each interchangeable one replaced by the least still free.
    fn least(self, digits: impl Iterator<Item = u8>) -> u32 {
        let mut classes = [(self.untried, self.untried), (self.absent, self.absent)];
        value(digits.map(|digit| {
            let class = classes.iter_mut().find(|(members, _)| members >> digit & 1 == 1);
            class.map_or(digit, |(_, free)| {
                let least = free.trailing_zeros() as u8;
                *free &= *free - 1;
                least
            })
        }))
    }
}

fn value(digits: impl Iterator<Item = u8>) -> u32 {
    digits.fold(0, |value, digit| value * 10 + u32::from(digit))
}

/// The renamings that move some place and turn each guess into itself.
fn exchanges(
    length: usize,
    guesses: [Option<Number>; MAX_GUESSES],
) -> impl Iterator<Item = Renaming> {
    Renaming::of_places(length).skip(1).filter_map(move |renaming| {
        guesses.into_iter().flatten().try_fold(renaming, |renaming, own| renaming.turning(own, own))
    })
}
