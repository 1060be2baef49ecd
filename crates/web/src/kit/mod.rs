//! The parts of a game's look and wording that its review shares.

pub mod blocks;
pub mod command;
pub mod faces;
