//! What a room's program and a game's board tell each other.

use oraksil_protocol::rooms::{Answer, Own, Phase};
use oraksil_rules::GameId;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::browser::message::{self, Message};

#[derive(Serialize, Deserialize)]
pub enum ToBoard {
    /// Only has the program fetched.
    Prepare,
    Seat(Box<Seating>),
    View(Own),
    Answer(Answer),
    /// At a table: whether the turn is this seat's.
    Turn(bool),
    Help,
    Clear,
    /// Shows the match that the address holds.
    Replay,
}

/// A board, and all that it must know. It comes again at each phase, and after a lost connection.
#[derive(Serialize, Deserialize)]
pub struct Seating {
    pub game: String,
    pub query: String,
    /// Differs from match to match, and from room to room.
    pub id: String,
    pub phase: Phase,
    pub own: Own,
    pub is_own_turn: bool,
    /// Once the match is over.
    pub has_won: bool,
}

impl ToBoard {
    pub fn send(&self, game: GameId) {
        message::send_to(&format!("{}-room", game.name()), self);
    }
}

#[derive(Serialize, Deserialize)]
pub struct MoveMade {
    pub n: u32,
    pub made: Value,
}

macro_rules! in_json {
    ($type:ty = $topic:literal) => {
        impl Message for $type {
            const TOPIC: &'static str = $topic;

            fn write(&self) -> String {
                serde_json::to_string(self).unwrap_or_default()
            }

            fn read(text: &str) -> Option<Self> {
                serde_json::from_str(text).ok()
            }
        }
    };
}

in_json!(ToBoard = "to-board");
in_json!(MoveMade = "move-made");
