//! Rooms driven as a server would drive them, with a clock that the tests turn.
#![allow(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod page;
#[path = "../../../rules/tests/rules/blocks/player.rs"]
mod player;
mod rig;

mod challenges;
mod computers;
mod lessons;
mod matches;
mod members;
mod simulation;
mod stored;
mod versus;
