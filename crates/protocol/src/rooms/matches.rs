//! A match as its seats and watchers are told of it. No type here has a field for a secret that is
//! still hidden from its reader.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Plan, SeatId};
use crate::Outcome;

/// Someone in a room. Match links hold this, so it can neither gain nor lose a field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub seat: SeatId,
    pub name: String,
    /// From 0 to 63. A page makes an animal and a colour of it.
    pub creature: u8,
    /// A computer's level.
    pub computer: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playing {
    /// The room's count of matches, from 1.
    pub number: u32,
    pub plan: Plan,
    /// In the order of their turns.
    pub seats: Vec<Entrant>,
    /// What is left of setting secrets, or of the countdown.
    pub left: Option<u32>,
    pub course: Course,
    /// For a seat, and at one table for everyone.
    pub own: Option<Own>,
}

/// How the seats stand, as rivals and watchers see it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub v: u64,
    /// The match's clock.
    pub elapsed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Turn>,
    /// Every seat, the leader first.
    pub order: Vec<SeatId>,
    pub seats: Vec<Progress>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: SeatId,
    /// When it passes, on the match's clock.
    pub until: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub seat: SeatId,
    pub outcome: Outcome,
    /// False while a duel waits for this seat's secret.
    pub ready: bool,
    pub sketch: Sketch,
    /// In a race: how far the seat has come, and how far there is to go in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub headway: Option<(u32, u32)>,
    /// In versus, where rivals are drawn from their inputs. A `room` frame has the seat's game so
    /// far, as `r=...`. A `progress` frame has what has come since the last one, as
    /// [`Inputs`](super::Inputs).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Value>,
}

/// A board in small.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    pub columns: u8,
    /// From the top, joined by `/`. A cell is a letter of the game's own, or `.` if it is empty, and
    /// empty cells at the end of a row are left out.
    pub rows: String,
    /// Such as points or pairs, where the cells do not tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// The guess of each row, where those lie open.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guesses: Vec<String>,
}

/// A member's own board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Own {
    /// The seat's last move.
    pub n: u32,
    pub elapsed: u32,
    /// Of a game that the room keeps: the seat's view, as the game's rules write it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Value>,
    /// Of a game that runs in the page: all that the room has of it, as `r=...`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    /// How many inputs that holds, which is the `after` of the next move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
    /// In a duel: what this seat has set for the other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    /// In versus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub orders: Option<Orders>,
}

/// All that a room has told a seat of versus to take as inputs, and has not yet seen it take.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    /// How many came before these.
    pub after: usize,
    /// As in a replay.
    pub codes: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// `match/#m=...`. A match that a restart cut is void, and has none.
    pub replay: Option<String>,
    /// The best first.
    pub standings: Vec<Standing>,
}

impl Ending {
    pub fn is_first_place_shared(&self) -> bool {
        self.standings.get(1).is_some_and(|second| second.rank == 1)
    }

    /// A first place is no win if everyone who stayed shares it.
    pub fn is_won_by(&self, own: &Standing) -> bool {
        let is_shared = self.is_first_place_shared();
        let is_beaten = |other: &Standing| other.rank > 1 && !(is_shared && other.left);
        own.rank == 1 && self.standings.iter().any(is_beaten)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    #[serde(flatten)]
    pub who: Entrant,
    /// From 1. Equals share one.
    pub rank: u32,
    pub outcome: Outcome,
    /// In the mode's measure. At one table it is the pairs that the seat found, and in versus the
    /// rounds that it took.
    pub score: Option<u32>,
    pub millis: u32,
    /// Whether the seat's game may set a record.
    pub counts: bool,
    pub left: bool,
    pub sketch: Sketch,
    /// What the seat had to find.
    pub answer: Option<String>,
}
