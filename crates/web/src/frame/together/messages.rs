//! What a room's program and a game's board tell each other.

use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::{Answer, Entrant, Orders, Own, Phase, SeatId};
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
    Orders(Orders),
    /// At a table: whether the turn is this seat's.
    Turn(bool),
    Help,
    Clear,
    /// Answered with [`Filed`]. The room's program cannot read a match's link, and is the lighter.
    File(Played),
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
    pub can_pause: bool,
    /// Once the match is over.
    pub has_won: bool,
}

/// In versus the game's program draws the rivals too, from their inputs.
#[derive(Serialize, Deserialize)]
pub enum ToRivals {
    /// This member's seat, and every seat of the match with its game so far. It follows
    /// [`ToBoard::Seat`], and has no seats once the match is over.
    Seats(SeatId, Vec<(Entrant, Option<Value>)>),
    Inputs(Vec<(SeatId, Value)>),
    /// Those whose connection is lost.
    Away(Vec<SeatId>),
}

/// A match that is over, and how this seat did.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub game: String,
    pub link: String,
    pub seat: SeatId,
    pub rank: u32,
    pub is_rank_shared: bool,
    pub outcome: Outcome,
    pub score: Option<u32>,
    pub millis: u32,
    pub counts: bool,
}

pub struct Filed {
    /// False when a reload has told of the match again.
    pub is_new: bool,
    /// Of the seat's own replay.
    pub fragment: Option<String>,
}

impl Message for Filed {
    const TOPIC: &'static str = "filed";

    fn write(&self) -> String {
        [if self.is_new { "+" } else { "=" }, self.fragment.as_deref().unwrap_or_default()].concat()
    }

    fn read(text: &str) -> Option<Self> {
        let (mark, fragment) = text.split_at_checked(1)?;
        Some(Self {
            is_new: mark == "+",
            fragment: (!fragment.is_empty()).then(|| fragment.into()),
        })
    }
}

fn program(game: GameId) -> String {
    format!("{}-room", game.name())
}

impl ToBoard {
    pub fn send(&self, game: GameId) {
        message::send_to(&program(game), self);
    }
}

impl ToRivals {
    pub fn send(&self, game: GameId) {
        message::send_to(&program(game), self);
    }
}

/// Opens a dialog with the QR code of a room's link.
pub struct ShowQr(pub String);

impl Message for ShowQr {
    const TOPIC: &'static str = "show-qr";
    const PROGRAM: Option<&'static str> = Some("room-qr");

    fn write(&self) -> String {
        self.0.clone()
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }
}

/// The seat has stopped its clock, or started it again.
pub struct Paused(pub bool);

impl Message for Paused {
    const TOPIC: &'static str = "paused";

    fn write(&self) -> String {
        if self.0 { "1" } else { "" }.into()
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self(!text.is_empty()))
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
in_json!(ToRivals = "to-rivals");
in_json!(MoveMade = "move-made");
