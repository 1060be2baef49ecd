//! Blocks over the Tetris Bot Protocol: the arcade's own bot, and a referee for any two.

pub mod bot;
mod lines;
pub mod messages;
pub mod referee;
