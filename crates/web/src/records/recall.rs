//! What a game's page asks the recorder about games that are filed already.

use oraksil_rules::{Replay, Summary};

use super::StoredGame;
use crate::browser::message::Message;

/// For a page that has no copy of its own. It holds an empty game of the daily that is wanted.
pub struct DailyWanted(pub Replay);

impl Message for DailyWanted {
    const TOPIC: &'static str = "daily-wanted";
    const PROGRAM: Option<&'static str> = Some("recorder");

    fn write(&self) -> String {
        self.0.to_fragment()
    }

    fn read(text: &str) -> Option<Self> {
        Replay::from_link(text).ok().map(Self)
    }
}

/// The attempt that counts.
pub struct DailyFound(pub Replay);

impl Message for DailyFound {
    const TOPIC: &'static str = "daily-found";

    fn write(&self) -> String {
        self.0.to_fragment()
    }

    fn read(text: &str) -> Option<Self> {
        Replay::from_link(text).ok().map(Self)
    }
}

/// A game that was filed before lies on the table again. It holds that game's entry, at no time.
pub struct Revisited(String);

impl Revisited {
    pub fn of(replay: &Replay, summary: &Summary) -> Self {
        Self(StoredGame::write(replay, summary, 0))
    }

    pub fn game(&self) -> Option<StoredGame> {
        StoredGame::parse(&self.0)
    }
}

impl Message for Revisited {
    const TOPIC: &'static str = "revisited";
    const PROGRAM: Option<&'static str> = Some("recorder");

    fn write(&self) -> String {
        self.0.clone()
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }
}
