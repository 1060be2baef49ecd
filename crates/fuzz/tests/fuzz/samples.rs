//! Sound input, taken from the other tests' tables and fixtures.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use oraksil_rules::word::packed_dictionaries;
use oraksil_rules::{GameId, Variant, link};

pub static DICTIONARIES: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(packed_dictionaries);

/// The packed dictionary that a variant is played with; empty if it needs none.
pub fn dictionary(variant: &Variant) -> &'static [u8] {
    let packed = |name| &DICTIONARIES.iter().find(|(own, _)| *own == name).unwrap().1[..];
    variant.dictionary().map_or(&[], packed)
}

/// By its path in `crates`.
pub fn file(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

/// The cells of one column, from 0, of a table of the tests of `rules`.
pub fn column(table: &str, column: usize) -> Vec<String> {
    let rows = file(&format!("rules/tests/{table}.tsv"));
    rows.lines().skip(1).map(|row| row.split('\t').nth(column).unwrap().to_owned()).collect()
}

pub fn replay_links() -> Vec<String> {
    GameId::ALL.iter().flat_map(|game| column(&format!("golden/{}", game.name()), 0)).collect()
}

/// What links hold below their checksum.
pub fn payloads(prefix: char, links: &[String]) -> Vec<Vec<u8>> {
    links.iter().map(|link| link::from_fragment(prefix, link).unwrap().unwrap()).collect()
}

pub fn bytes(texts: impl IntoIterator<Item = impl Into<String>>) -> Vec<Vec<u8>> {
    texts.into_iter().map(|text| text.into().into_bytes()).collect()
}
