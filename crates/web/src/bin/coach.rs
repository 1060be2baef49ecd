//! The coach's program, which `js/worker.js` runs away from the page. Each answer is a `Result` in
//! postcard's bytes, for `oraksil_web::coach` to read.

use oraksil_coach::any::{self, Declined};
use oraksil_rules::Replay;
use wasm_bindgen::prelude::*;

fn replay(link: &str) -> Result<Replay, Declined> {
    Replay::from_link(link).map_err(|_| Declined::Damaged)
}

#[wasm_bindgen]
pub fn report(link: &str, dictionary: &[u8]) -> Vec<u8> {
    let report = replay(link).and_then(|replay| any::explain(&replay, dictionary));
    postcard::to_allocvec(&report).unwrap_or_default()
}

#[wasm_bindgen]
pub fn hint(link: &str, dictionary: &[u8]) -> Vec<u8> {
    let hint = replay(link).and_then(|replay| any::hint_in_steps(&replay, dictionary));
    postcard::to_allocvec(&hint).unwrap_or_default()
}

#[wasm_bindgen]
pub fn skill(link: &str, dictionary: &[u8]) -> Vec<u8> {
    let skill = replay(link).and_then(|replay| oraksil_coach::skill::of(&replay, dictionary));
    postcard::to_allocvec(&skill).unwrap_or_default()
}

fn main() {}
