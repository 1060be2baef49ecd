//! The coach: solvers for the games of Oraksil, and a review of any replay.
//!
//! It runs native and in wasm. A review is plain data without sentences; a page words it.
//!
//! [`any`] takes a replay of whatever game. Each game's own module has its hint and its review.
//!
//! ```
//! use oraksil_coach::any::{self, Declined, Review};
//! use oraksil_rules::Replay;
//!
//! let replay = Replay::from_link("sequence/#r=AQIBAAAABmdvbGRlbgABw58C_BH0SHAg")?;
//! let report = any::report(&replay, &[]).expect("a finished game");
//! assert!(!report.is_won && matches!(report.review, Review::Sequence(_)));
//! assert_eq!(any::hint(&replay, &[]), Err(Declined::NothingToAdvise));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod any;
pub mod baseball;
pub mod blocks;
pub mod guessing;
pub mod pairs;
pub mod sequence;
pub mod skill;
pub mod word;
