//! One test program for the whole crate: a module for each game.
#![allow(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod baseball;
mod blocks;
mod offensive;
mod pairs;
mod released;
mod replays;
mod search;
mod sequence;
mod skill;
mod truth;
mod word;
