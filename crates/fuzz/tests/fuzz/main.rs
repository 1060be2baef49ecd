//! A fuzz target for each of our own parsers. Each is a test that runs a short, fixed series of
//! cases on stable Rust. `./x fuzz` runs them for minutes, with new cases each time.
//!
//! A target must not panic, and checks what it can of whatever is read. Where a format has a
//! checksum, its target changes the bytes below it and then makes it right.
#![allow(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod fuzzer;
mod samples;

mod blocks;
mod bot;
mod challenges;
mod links;
mod pairs;
mod records;
mod rooms;
mod stored;
mod word;
mod workbooks;
