//! Rooms as a node runs them: each in a task of its own, stored before it answers, and reached from
//! other nodes over NATS. What a room does is in the crate `oraksil-room`.

mod doors;
mod errands;
mod guests;
mod limits;
mod link;
mod local;
mod node;
mod pipe;
mod relay;
mod store;
mod task;

pub use doors::Rooms;
pub use guests::greet;
pub use limits::{Gauges, RoomLimits};
pub use link::{Down, Guest, Link};
