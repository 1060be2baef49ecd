//! Finished games on their way to the database. `localStorage` writes at once, and each game has a
//! name of its own there, so neither a closed tab nor a second one loses any.

use oraksil_rules::{Replay, Summary};

use super::{Entry, cache};
use crate::browser::{self, clock, store};

const PREFIX: &str = "inbox:";
/// The program that empties the inbox for a game's page.
pub const CLERK: &str = "clerk";

/// Puts a game that has just ended in the inbox, and calls the clerk.
pub fn post(replay: &Replay, summary: &Summary) {
    // Practice comes after the daily that counts, even if the clock was put back in between.
    let time = match cache::finished_at(&replay.setup) {
        Some(first) => clock::wall().max(first + 1),
        None => cache::note_finished(&replay.setup, clock::wall()),
    };
    let entry = Entry::write(replay, summary, time);
    // The clerk is handed the entry too, and only it can tell whether nothing is being saved.
    store::try_set(&[PREFIX, clock::random_seed().as_str()].concat(), &entry);
    browser::ask(CLERK, &entry);
}

/// Each text with its name in the store.
pub(super) fn waiting() -> Vec<(String, String)> {
    let read = |name: String| store::get(&name).map(|text| (name, text));
    store::names(PREFIX).into_iter().filter_map(read).collect()
}
