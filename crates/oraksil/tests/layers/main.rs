//! Arrows point one way. Each file here is one crate's table of layers.
#![allow(clippy::unwrap_used)]

mod modules;
mod server;
mod web;
