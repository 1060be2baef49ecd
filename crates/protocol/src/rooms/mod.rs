//! Rooms: the bodies that make and find one, and every frame of its socket. `docs/rooms-protocol.md`
//! tells them in order. Lengths of time are milliseconds, unless they say otherwise.

mod club;
mod frames;
mod matches;
mod requests;

use serde::{Deserialize, Serialize};

pub use club::{ClubRoom, Lesson, Pupil, Purpose};
pub use frames::{Answer, Closing, Frame, Member, Phase, Refusal, RoomView, Roster, Told};
pub use matches::{
    Course, Ending, Entrant, Orders, Own, Playing, Progress, Sketch, Standing, Turn,
};
pub use requests::{Inputs, Reaction, Request};

use crate::Challenge;

/// A member's number within a room. It is never given twice.
pub type SeatId = u32;

/// Computers play at levels from 1 to this.
pub const TOP_LEVEL: u8 = 5;

/// The order is that of match links, and never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum MatchKind {
    #[default]
    Race,
    Duel,
    Turns,
    Versus,
}

impl MatchKind {
    pub const ALL: [Self; 4] = [Self::Race, Self::Duel, Self::Turns, Self::Versus];

    /// As in a body or a query.
    pub fn name(self) -> &'static str {
        ["race", "duel", "turns", "versus"][self as usize]
    }

    /// Whether its seats move one after another.
    pub fn has_turns(self) -> bool {
        matches!(self, Self::Duel | Self::Turns)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// What a room plays next. The mode's options stand beside `game` and `mode`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Plan {
    #[serde(rename = "match", default)]
    pub kind: MatchKind,
    /// The link of a deck or a puzzle. A room never sends it back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content: Option<String>,
    /// The seconds that a race may take. The default is 300.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// The seconds of a turn: 30, 60, or 0 for a slow duel with no clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<u32>,
    #[serde(flatten)]
    pub challenge: Challenge,
}

/// A room that is open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OpenRoom {
    /// Six digits.
    pub code: String,
}

/// A slow duel that waits for the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MyTurn {
    pub code: String,
    pub game: String,
    pub rival: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MyTurns {
    pub turns: Vec<MyTurn>,
}
