//! The pages in a real Chromium, against the built binary. A missing browser fails them.
#![allow(clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod driver;
mod host;

mod baseball;
mod blocks;
mod frame;
mod offline;
mod pairs;
mod pairs_maker;
mod sequence;
mod word;
