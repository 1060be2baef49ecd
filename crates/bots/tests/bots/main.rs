//! The bot, the referee and its program.
#![allow(clippy::unwrap_used, reason = "a helper that cannot go on should fail its test")]

mod bot;
mod messages;
#[cfg(unix)]
mod programs;
mod referee;
