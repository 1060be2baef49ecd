//! The binary's commands, and its server as any client sees it.
#![allow(clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod archive;
mod export;
mod manual;
mod perft;
mod serve;
mod solve;
mod verify;
