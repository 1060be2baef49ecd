//! Versus: clears attack, attacks wait in a [`Meter`] and rise as garbage, and the last seat
//! standing takes the [`Round`].
//!
//! Time is a plain count here. Live play counts milliseconds, and a match between bots counts pieces.
//! A live game is [`Blocks`](super::Blocks) in the [`VERSUS`](super::VERSUS) mode, which has a
//! [`Fight`] and takes [`Order`]s. A [`Seat`] plays piece for piece.
//!
//! ```
//! use oraksil_rules::Rng;
//! use oraksil_rules::blocks::versus::{Handicap, Meter, RIPE_AFTER_MILLIS};
//! use oraksil_rules::blocks::{Clear, Well};
//!
//! let mut meter = Meter::new(Rng::new("a", "holes"), RIPE_AFTER_MILLIS, Handicap::None);
//! let mut well = Well::default();
//! meter.receive(4, 1000);
//!
//! // A double cancels one row, and the others rise under the next piece that clears nothing.
//! let double = Clear { rows: 2, ..Clear::default() };
//! assert_eq!(meter.settle(&double, 1200, &mut well)?.sent, 0);
//! assert_eq!(meter.settle(&Clear::default(), 1500, &mut well)?.risen, 3);
//! # Ok::<(), oraksil_rules::blocks::Overflow>(())
//! ```

mod attack;
mod fight;
mod meter;
mod order;
mod rounds;
mod seat;

pub use attack::attack;
pub use fight::{BETWEEN_ROUNDS, Bout, Fight, VersusView};
pub use meter::{
    Exchange, Handicap, MOST_RISING, Meter, RIPE_AFTER_MILLIS, RIPE_AFTER_PIECES, Waiting,
};
pub use order::{Fault, Order};
pub use rounds::{Match, Outcome, Round};
pub use seat::{Locked, Out, Seat};
