//! The finished games on this device, and all that is derived from them.
//!
//! A game's page links only [`inbox`] and [`cache`]. The recorder, the lobby and the records page move
//! the inbox into the [`archive`], read a [`Ledger`] from it, and bring the cache up to date.

pub mod archive;
pub mod backup;
pub mod cache;
pub mod calendar;
pub mod code;
mod database;
pub mod device;
pub mod five;
pub mod inbox;
mod ledger;
pub mod matches;
pub mod present;
pub mod recall;
mod record;
mod results;
mod streak;
mod tally;
#[cfg(test)]
mod tests;

pub use ledger::{Ledger, Standing};
pub use record::{Kind, Record, StoredGame};
pub use streak::Streak;
pub use tally::{Mean, Stretch, Tally};
