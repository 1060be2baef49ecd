//! The puzzles whose secret this player has been shown: by playing, here or on the device that a
//! backup came from, or in a replay or a review. A later attempt at one sets no record.

use std::collections::BTreeSet;

use oraksil_rules::{Rng, Setup};

use super::saved;
use crate::browser::store;

/// A puzzle is a number of ten digits and a space. The latest 5,000 are kept.
const MOST_BYTES: usize = 5000 * 11;

fn name() -> String {
    format!("seen:{}", saved::player())
}

/// The options are left out, since most of them keep the secret. `dictionary` is the variant's.
fn mark(Setup { variant, seed, .. }: &Setup, dictionary: Option<&str>) -> Option<String> {
    let puzzle = [variant.game().name(), dictionary.unwrap_or_default()].concat();
    let number = 1_000_000_000 + Rng::new(seed.as_str(), &puzzle).below(3_000_000_000);
    (variant.game().is_puzzle() && variant.mode().measure.is_some()).then(|| format!("{number} "))
}

pub(super) fn has(setup: &Setup, dictionary: Option<&str>) -> bool {
    let marks = store::get(&name()).unwrap_or_default();
    // A search for a text, and not a character, would add 4 KB to a page.
    mark(setup, dictionary).is_some_and(|mark| marks.split_inclusive(' ').any(|own| own == mark))
}

pub fn note(setup: &Setup, dictionary: Option<&str>) {
    if let Some(mark) = mark(setup, dictionary).filter(|_| !has(setup, dictionary)) {
        keep(&(store::get(&name()).unwrap_or_default() + &mark));
    }
}

/// The same for many games at once, as from a backup.
pub fn note_all(setups: &[Setup]) {
    let marks = store::get(&name()).unwrap_or_default();
    let mut known: BTreeSet<_> = marks.split_inclusive(' ').map(String::from).collect();
    let new = setups.iter().filter_map(|setup| mark(setup, setup.variant.dictionary()));
    let new: String = new.filter(|mark| known.insert(mark.clone())).collect();
    keep(&(marks + &new));
}

fn keep(marks: &str) {
    let latest = marks.get(marks.len().saturating_sub(MOST_BYTES)..);
    store::try_set(&name(), latest.unwrap_or_default());
}
