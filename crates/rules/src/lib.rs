//! The games of Oraksil. A game is a pure function of its [`Setup`] and its timed inputs; the two
//! together are a [`Replay`]. Nothing here reads a clock, a file or the system's randomness.
#![deny(clippy::float_arithmetic)]

mod base64url;
mod date;
mod game;
mod games;
pub mod link;
mod playback;
mod replay;
mod rng;
mod rulebook;
mod run;
mod setup;
mod view;

pub mod baseball;
pub mod blocks;
pub mod pairs;
pub mod sequence;
pub mod word;

pub use date::Date;
pub use game::{Game, Input, MAX_MILLIS, Millis, Phase};
pub use games::GameId;
pub use playback::{Audit, Playback, PlaybackError, Summary};
pub use replay::{Event, Replay};
pub use rng::Rng;
pub use rulebook::{Measure, Mode, Rulebook, Setting, Values};
pub use run::{Refused, Run};
pub use setup::{Choices, Seed, Setup, SetupError, Variant};
pub use view::Views;
