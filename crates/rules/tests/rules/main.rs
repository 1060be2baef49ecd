//! One test program for the whole crate: a module for each game, and one for what they share.
#![allow(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod golden;
mod laws;
mod released;
mod shared;
mod support;
mod views;

mod baseball;
mod blocks;
mod gentle;
mod pairs;
mod sequence;
mod sheet;
mod sheet_exports;
mod study;
mod word;
