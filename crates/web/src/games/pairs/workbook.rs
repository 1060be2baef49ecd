//! The program that reads a workbook for the maker. `js/worker.js` runs it away from the page, and
//! its answer is a `Result` in postcard's bytes.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn read(file: &[u8]) -> Vec<u8> {
    postcard::to_allocvec(&oraksil_workbook::read(file)).unwrap_or_default()
}

fn main() {}
