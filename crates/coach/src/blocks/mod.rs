//! Blocks: a move generator, a search over the pieces in view, and the review that is made of them.
//!
//! ```
//! use oraksil_coach::blocks::{hint, perft, review};
//! use oraksil_rules::blocks::{Action, Blocks, Cell, Kind, Position, Well};
//! use oraksil_rules::{GameId, Run, Seed, Setup, Variant};
//!
//! // In an empty well an O has nine places.
//! assert_eq!(perft(&[Kind::O]), 9);
//!
//! // Four rows lack only their last column, and an I is in play.
//! let mut well = Well::default();
//! for at in 0..36 {
//!     well.set(at % 9, at / 9, Some(Cell::Garbage));
//! }
//! let position = Position::new(well, None, vec![Kind::I]).expect("a short queue");
//! let variant = Variant::new(GameId::Blocks, "practice")?.with_content(position.to_bytes())?;
//! let mut run = Run::<Blocks>::new(Setup::new(variant, Seed::new("a")?)?, &[])?;
//! assert_eq!(hint(run.game()).map(|choice| choice.clear.rows), Some(4));
//!
//! // It is dropped flat instead, and the review has the better move.
//! run.input(500, Action::HardDrop).expect("a piece is in play");
//! let better = review(run.replay())?.moves[0].better.as_ref().map(|own| own.choice.clear.rows);
//! assert_eq!(better, Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod defeats;
mod habits;
mod hands;
mod lanes;
mod moves;
mod perft;
mod reach;
mod reason;
mod record;
mod review;
mod search;
mod shape;
mod skill;
mod stack;
mod timing;
mod view;

pub mod versus;

pub use habits::{Habit, Hesitation, Loss, Waste};
pub use moves::{Placement, placements};
#[cfg(feature = "parallel")]
pub use perft::perft_parallel;
pub use perft::{perft, perft_estimate};
pub use reach::Movement;
pub use reason::Reason;
pub use review::{Better, Finesse, MAX_COST, MAX_MOVES, Move, Review, review};
pub use search::{Choice, WIDE, best, hint};
pub(crate) use skill::skill;
pub use timing::{Stretch, Timing, explain};
pub use view::Aim;
