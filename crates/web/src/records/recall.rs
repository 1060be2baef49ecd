//! Fetching a finished daily from the database, for a game's page that has no copy of its own.

use oraksil_rules::Replay;

use crate::browser::message::Message;

/// Holds an empty game of the daily that is wanted.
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
