//! The search for versus. It attacks, digs and minds the garbage that waits.
//!
//! It has no clock and no threads: the caller gives it work in slices, and asks when time is up.
//!
//! ```
//! use oraksil_coach::blocks::versus::{Outlook, Search};
//! use oraksil_rules::blocks::{Cell, Kind, Well};
//!
//! // Four rows lack only their last column, and an I is in play.
//! let mut well = Well::default();
//! for at in 0..36 {
//!     well.set(at % 9, at / 9, Some(Cell::Garbage));
//! }
//! let mut search = Search::new(&Outlook::new(well.clone(), vec![Kind::I, Kind::S, Kind::O]));
//! search.think(100);
//! let best = search.best().expect("the well has room");
//! assert_eq!(well.lock(best.piece).count_ones(), 4);
//!
//! // What it found below that placement is kept for the next piece.
//! search.play(best)?;
//! search.reveal(Kind::T);
//! # Ok::<(), oraksil_coach::blocks::versus::Unplayable>(())
//! ```

mod columns;
mod features;
mod judge;
mod learning;
mod outlook;
mod search;
mod situation;
mod slots;
mod tree;
mod tuner;

pub use judge::{BadWeights, Judge};
pub use outlook::{Incoming, Outlook};
pub use search::{Search, Unplayable};
pub use tuner::{Progress, Tuner};
