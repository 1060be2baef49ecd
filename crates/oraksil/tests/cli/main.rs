//! The binary's commands, and its server as any client sees it.
#![allow(clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod archive;
mod bot;
#[cfg(target_os = "linux")]
mod bounds;
mod export;
mod manual;
mod meanings;
#[cfg(target_os = "linux")]
mod output;
mod perft;
mod preview;
mod release;
mod serve;
mod solve;
mod styles;
mod verify;
