//! What a page sends to a room.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Plan, SeatId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// The first frame. It takes a seat, or returns to it.
    Hello {
        token: String,
    },
    /// A browser cannot see a socket's own pings, so a page asks for a `pong`.
    Ping,
    /// In a duel: what the other must find. With none, it is drawn.
    Secret {
        secret: Option<String>,
    },
    /// The seat's n-th move of this match, from 1.
    Move {
        n: u32,
        #[serde(rename = "move")]
        made: Value,
        /// If it is given, the move is dropped in any other match.
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<u32>,
    },
    React {
        reaction: Reaction,
    },
    /// Gives up a seat to watch, or takes one again.
    Watch {
        watching: bool,
    },
    Leave,

    // These are the host's.
    Plan(Plan),
    Start,
    End,
    AddComputer {
        level: u8,
    },
    Remove {
        seat: SeatId,
    },
    Lock {
        locked: bool,
    },
    /// From the next match of versus on, that seat takes one row in so many: 1, 2 or 4.
    Handicap {
        seat: SeatId,
        handicap: u32,
    },
    /// Adds a race to the end of a lesson. There, a `plan` puts one before all that are to come.
    Queue(Plan),
    /// Takes out a lesson's game that is still to come, counted from the lesson's first as 0.
    Unqueue {
        at: usize,
    },
    /// Before a lesson's first game: 2 to 6, or 0 for none.
    Teams {
        teams: u8,
    },
}

/// A move of a game that runs in the page: the inputs since its last move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    /// How many the page had made before these. If the room has another count, they are refused.
    pub after: usize,
    /// Each input's time and its code, as in a replay. With no code, all keys are let go.
    pub inputs: Vec<(u32, Option<u64>)>,
    /// The game's time at the page.
    pub to: u32,
    /// The player's handling, which counts only before the first input.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub preferences: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Hello,
    GoodLuck,
    Wow,
    SoClose,
    WellPlayed,
    OneMore,
}
