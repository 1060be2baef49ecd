//! What a room sends to a page.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ClubRoom, Course, Ending, Entrant, Orders, Own, Plan, Playing, Reaction, SeatId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Frame {
    /// All that this member may know: after `hello`, and at each change of phase.
    Room(Box<RoomView>),
    Roster(Roster),
    /// The seats that have changed, ten times a second at most.
    Progress(Course),
    /// The member's own board has changed. After a move it comes before the answer.
    View(Own),
    Answer(Answer),
    /// In versus, at once and to that seat alone.
    Orders(Orders),
    Over(Ending),
    /// In a club's room: after each `room`, and at each change. Read it as a [`ClubRoom`] by itself,
    /// which spares a plain room's page the code.
    #[serde(skip_deserializing)]
    Club(ClubRoom),
    Reaction {
        seat: SeatId,
        reaction: Reaction,
    },
    /// To any request but a move.
    Refused {
        refusal: Refusal,
        detail: String,
    },
    /// The last frame of a socket.
    Closed {
        reason: Closing,
        detail: String,
    },
    Pong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Waiting,
    Setting,
    Countdown,
    Play,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    pub phase: Phase,
    pub you: SeatId,
    pub roster: Roster,
    /// The match that is under way, or has just ended.
    pub playing: Option<Playing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// It grows with each roster and each progress that the room sends.
    pub v: u64,
    pub host: SeatId,
    pub locked: bool,
    pub plan: Plan,
    /// In order of arrival.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    #[serde(flatten)]
    pub who: Entrant,
    pub wins: u32,
    pub away: bool,
    pub watching: bool,
    /// In versus they take one row in so many: 2 or 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub n: u32,
    #[serde(flatten)]
    pub told: Told,
}

/// What became of a move. One that ran in the page and was taken has nothing to tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Told {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Refusal>,
    /// The refusal's cause, in English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// With `against-the-rules`: the game's own refusal, for a page to put in its language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    Malformed,
    HostOnly,
    Watching,
    NotNow,
    OutOfTurn,
    OutOfOrder,
    AgainstTheRules,
    /// Inputs whose times or count the room's own game cannot follow.
    OutOfStep,
    BadPlan,
    BadSecret,
    TooFewSeats,
    Full,
    NoSuchSeat,
    TooMany,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Closing {
    NoRoom,
    NoPlayer,
    NoHello,
    Locked,
    /// The room is a club's, which takes no guests.
    MembersOnly,
    Full,
    Removed,
    Left,
    /// The same player has come by another socket.
    Replaced,
    TooLarge,
    TooMany,
    /// The server is stopping, or cannot serve rooms just now. A page comes back.
    Unavailable,
}

impl Closing {
    pub fn because(self, detail: impl Into<String>) -> Frame {
        Frame::Closed { reason: self, detail: detail.into() }
    }
}
