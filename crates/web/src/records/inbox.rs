//! Finished games on their way to the database. `localStorage` writes at once, and each game has a
//! name of its own there, so neither a closed tab nor a second one loses any.

use oraksil_rules::{Game, Replay, Summary};

use super::{StoredGame, cache};
use crate::browser::message::{self, Message};
use crate::browser::{clock, store};

const PREFIX: &str = "inbox:";

/// A game that has just ended, for the program that empties the inbox for a game's page.
pub struct Finished(String);

impl Finished {
    pub fn game(&self) -> Option<StoredGame> {
        StoredGame::parse(&self.0)
    }
}

impl Message for Finished {
    const TOPIC: &'static str = "finished";
    const PROGRAM: Option<&'static str> = Some("recorder");

    fn write(&self) -> String {
        self.0.clone()
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }
}

/// Puts a game that has just ended in the inbox, and calls the recorder.
pub fn post<G: Game>(replay: &Replay, summary: &Summary) {
    // Practice comes after the daily that counts, even if the clock was put back in between.
    let time = match cache::finished_at::<G>(&replay.setup) {
        Some(first) => clock::wall().max(first + 1),
        None => cache::note_finished::<G>(&replay.setup, clock::wall()),
    };
    post_at(replay, summary, time);
}

/// The same for a game that is no daily, and ended at that time.
pub fn post_at(replay: &Replay, summary: &Summary, time: u64) {
    let entry = StoredGame::write(replay, summary, time);
    // The recorder is handed the entry too, and only it can tell whether nothing is being saved.
    store::try_set(&[PREFIX, clock::random_seed().as_str()].concat(), &entry);
    message::send(&Finished(entry));
}

/// Each text with its name in the store.
pub(super) fn waiting() -> Vec<(String, String)> {
    let read = |name: String| store::get(&name).map(|text| (name, text));
    store::names(PREFIX).into_iter().filter_map(read).collect()
}
