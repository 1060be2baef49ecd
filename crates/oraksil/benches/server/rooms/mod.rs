//! Rooms under load. All seats are played by one thread, whose own cost is printed too.

mod class;
mod crowd;
mod failover;
mod lesson;
mod seats;
mod updates;
mod versus;

pub use class::run as class;
pub use failover::run as failover;
pub use lesson::run as lesson;
pub use seats::{nodes, run as seats};
pub use updates::run as updates;
pub use versus::run as versus;
