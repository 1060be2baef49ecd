//! A program that uses every public item of version 0.1.0 (commit `cfabdbd`), with a file for each
//! public module. A line here is never changed or removed: if one stops compiling, the change that
//! did it has broken other people's programs.
#![allow(dead_code, reason = "it is compiled, and never run")]
#![allow(clippy::type_complexity, reason = "each signature is spelled out as it was released")]

#[macro_use]
#[path = "../../../../rules/tests/rules/released/checks.rs"]
mod checks;

mod any;
mod baseball;
mod blocks;
mod guessing;
mod pairs;
mod sequence;
mod traits;
mod word;
