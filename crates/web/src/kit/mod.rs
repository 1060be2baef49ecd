//! The parts of a game's look and wording that its other programs share.

pub mod blocks;
pub mod faces;
