//! The coach: solvers for the games of Oraksil, and a review of any replay.
//!
//! It runs native and in wasm. A review is plain data without sentences; a page words it.

pub mod any;
pub mod baseball;
pub mod blocks;
pub mod guessing;
pub mod pairs;
pub mod sequence;
pub mod word;
