//! The gentle game: four pads, three lives, a goal, and a pace that follows the player.

use crate::{Millis, Mode, Setting, Values};

/// How many stages win the game.
pub const STARS: Setting = Setting::new(0, "stars", 5, Values::Among(&[5, 8, 12]));
/// The sequence grows, and a wrong pad costs a life and shows the stage again.
pub const GENTLE: Mode = Mode::new(4, "gentle", None).with_options(&[STARS]);
pub const GENTLE_PADS: u8 = 4;
pub const LIVES: usize = 3;

pub(super) const FIRST_BEAT: Millis = 1200;
const FASTEST: Millis = 700;
const SLOWEST: Millis = 1800;
const QUICKER: Millis = 100;
const SLOWER: Millis = 300;
/// A player who takes longer than this for a pad is not hurried.
const AT_EASE: Millis = 2000;
/// How long the pad that was due is shown after a slip.
pub(super) const CORRECTION: Millis = 1500;
/// The same pad again within this time is a finger that bounced, unless it was due.
pub(super) const BOUNCE: Millis = 400;

/// How a gentle game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gentle {
    pub lives: usize,
    /// The stage that wins.
    pub goal: usize,
}

/// The beat after a stage of so many pads was repeated in that time.
pub(super) fn after_clear(beat: Millis, pads: usize, took: Millis) -> Millis {
    if took > AT_EASE * pads as Millis { beat } else { (beat - QUICKER).max(FASTEST) }
}

pub(super) fn after_slip(beat: Millis) -> Millis {
    (beat + SLOWER).min(SLOWEST)
}
