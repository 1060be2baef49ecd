//! What every game is.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use crate::{Editions, Rulebook, Setting, Setup, SetupError, Variant};

/// Game time: whole milliseconds since the start, not counting pauses.
pub type Millis = u32;

/// A game's clock stops here, after 24 hours.
pub const MAX_MILLIS: Millis = 24 * 60 * 60 * 1000;

/// What [`Game::most_events`] allows any game, for its pauses and its player's second thoughts.
pub(crate) const SPARE_EVENTS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A preview, a mismatch, flashes or a countdown: moves are ignored.
    Watch,
    Play,
    Won,
    Lost,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// Something a player does, with the number that stands for it in a replay.
///
/// A code's meaning is frozen once released. Codes below 13 take no byte of their own, so give
/// them to the inputs that are made most often.
pub trait Input: Copy + Debug + PartialEq {
    /// Below 2^60.
    fn code(self) -> u64;
    fn from_code(code: u64) -> Option<Self>;
}

/// The rules and the state of one game. [`Run`](crate::Run) and [`Playback`](crate::Playback)
/// drive it: they keep time from running backwards and send nothing after the end.
///
/// Pages clone the state at every change, so keep anything large behind an `Rc`.
pub trait Game: Clone + Debug + PartialEq + 'static {
    const RULEBOOK: &'static Rulebook;
    /// Whether playing a seed gives its secret away, so that only a first attempt is a fair one.
    const IS_PUZZLE: bool = true;
    /// The options that leave a seed's secret as it is. A daily counts once, however they are set.
    const SAME_SECRET: &'static [Setting] = &[];
    /// For a game whose dictionaries have more than one edition.
    const EDITIONS: Option<Editions> = None;
    /// What a Korean spreadsheet calls the game.
    const KOREAN_NAME: &'static str = Self::RULEBOOK.game.name();
    type Input: Input;
    /// Why an input was not taken.
    type Refusal: Copy + Debug + PartialEq + std::error::Error;

    /// The name of the dictionary that `new` needs for this variant.
    fn dictionary(_variant: &Variant) -> Option<&'static str> {
        None
    }

    /// All that [`dictionary`](Self::dictionary) can name, each with the bytes that `new` takes.
    fn dictionaries() -> Vec<(&'static str, Vec<u8>)> {
        Vec::new()
    }

    /// The game at millisecond 0. `dictionary` is empty for a variant that names none.
    fn new(setup: &Setup, dictionary: &[u8]) -> Result<Self, SetupError>;

    /// When something next happens with no input. A timer that would change nothing is no
    /// deadline: that keeps idle pages idle, and long waits in a replay free.
    fn deadline(&self) -> Option<Millis>;

    /// Does what is due at `now`, which is the deadline.
    fn expire(&mut self, now: Millis);

    /// Takes an input, or refuses it and changes nothing.
    fn apply(&mut self, now: Millis, input: Self::Input) -> Result<(), Self::Refusal>;

    /// A pause: lets go of every held key.
    fn release(&mut self, _now: Millis) {}

    /// The input to make on going on after a pause, if the game cannot be taken up as it stands.
    fn resumption(&self) -> Option<Self::Input> {
        None
    }

    /// Whether an input has given the player an edge, after which the game sets no record.
    fn is_aided(&self) -> bool {
        false
    }

    fn phase(&self) -> Phase;

    /// In the mode's [`Measure`](crate::Measure). Tries and times exist only once won.
    fn score(&self) -> Option<u32>;

    /// More inputs, pauses and hints than any person needs to get this far. A longer replay was
    /// padded: it still plays, but a server does not store it.
    fn most_events(&self) -> usize {
        SPARE_EVENTS
    }

    /// Passes every deadline up to and including `to`. Returns the time reached: `to`, or the
    /// deadline that ended the game.
    fn advance(&mut self, to: Millis) -> Millis {
        while let Some(due) = self.deadline().filter(|&due| due <= to && !self.phase().is_over()) {
            self.expire(due);
            if self.phase().is_over() {
                return due;
            }
        }
        to
    }
}
