//! A program that uses every public item of version 0.1.0 (commit `cfabdbd`), with a file for each
//! public module. A line here is never changed or removed: if one stops compiling, the change that
//! did it has broken other people's programs.
#![allow(dead_code, reason = "it is compiled, and never run")]
#![allow(clippy::type_complexity, reason = "each signature is spelled out as it was released")]

#[macro_use]
mod checks;

mod baseball;
mod blocks;
mod book;
mod link;
mod pairs;
mod root;
mod sequence;
mod sheet;
mod traits;
mod word;
