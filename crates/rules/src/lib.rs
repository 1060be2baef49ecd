//! The games of Oraksil. A game is a pure function of its [`Setup`] and its timed inputs; the two
//! together are a [`Replay`]. Nothing here reads a clock, a file or the system's randomness.
//!
//! A [`Run`] plays a game and records it. Its replay travels in a [`link`], and whoever gets the link
//! plays it again to learn the result, or watches it with a [`Playback`].
//!
//! ```
//! use oraksil_rules::baseball::{Baseball, Move, Number};
//! use oraksil_rules::{GameId, Replay, Run, Seed, Setup, Variant};
//!
//! let setup = Setup::new(Variant::new(GameId::Baseball, "classic")?, Seed::new("our class")?)?;
//! let mut run = Run::<Baseball>::new(setup, &[])?;
//! run.input(2500, Move::Guess(Number::parse("0123", 4)?)).expect("a guess is due");
//!
//! let link = format!("https://example.org/baseball/#{}", run.replay().to_fragment());
//! let summary = Replay::from_link(&link)?.verify(&[])?;
//! assert_eq!((summary.outcome(), summary.millis), ("unfinished", 2500));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(clippy::float_arithmetic)]

mod base64url;
mod date;
mod editions;
mod game;
mod games;
pub mod link;
mod playback;
mod replay;
mod rng;
mod rulebook;
mod run;
mod setup;
mod spelled;
mod view;

pub mod baseball;
pub mod blocks;
pub mod pairs;
pub mod sequence;
pub mod word;

pub use date::Date;
pub use editions::Editions;
pub use game::{Game, Input, MAX_MILLIS, Millis, Phase};
pub use games::GameId;
pub use playback::{Audit, Playback, PlaybackError, Summary};
pub use replay::{Event, Replay};
pub use rng::Rng;
pub use rulebook::{Measure, Mode, Rulebook, Setting, Values};
pub use run::{Refused, Run};
pub use setup::{Choices, Seed, Setup, SetupError, Variant};
pub use view::Views;
