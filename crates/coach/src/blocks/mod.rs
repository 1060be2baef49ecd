//! Blocks: a move generator, a search over the pieces in view, and the review that is made of them.

mod lanes;
mod moves;
mod perft;
mod reach;
mod reason;
mod record;
mod review;
mod search;
mod shape;
mod stack;
mod view;

pub use moves::{Placement, placements};
#[cfg(feature = "parallel")]
pub use perft::perft_parallel;
pub use perft::{perft, perft_estimate};
pub use reach::Movement;
pub use reason::Reason;
pub use review::{Better, Finesse, MAX_COST, MAX_MOVES, Move, Review, review};
pub use search::{Choice, WIDE, best, hint};
pub use view::Aim;
