//! What the source itself must hold: arrows point one way, by each crate's table of layers.
#![allow(clippy::unwrap_used)]

mod korean;
mod modules;
mod server;
mod web;
