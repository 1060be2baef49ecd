//! Clubs and their members.

use serde::{Deserialize, Serialize};

use crate::doors::{ClubDoor, ClubSettings};
use crate::lessons::OpenLesson;
use crate::rounds::RoundView;

/// A club as every member sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Club {
    pub id: i64,
    pub name: String,
    #[serde(default)]
    pub settings: ClubSettings,
    #[serde(default)]
    pub revisions: Revisions,
    /// In order of joining, so the owner is first.
    pub members: Vec<Member>,
    /// The open rounds and the newest one, newest first, without replays.
    pub rounds: Vec<RoundView>,
    /// The one that it is holding.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<OpenLesson>,
}

/// Each grows when that part of the club has changed, which is then to be read again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Revisions {
    /// The newcomers, and the passages of the rounds.
    pub door: i64,
    pub decks: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Member {
    pub id: i64,
    /// No other member's reads the same: a later namesake has a number after it, as in `하늘 (2)`.
    pub name: String,
    pub owner: bool,
}

/// A club, with the reader's own place in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MyClub {
    #[serde(flatten)]
    pub club: Club,
    /// The reader's id among the members.
    pub me: i64,
    /// Whether the reader is the owner.
    pub owner: bool,
    /// The invitation, for the owner alone.
    pub code: Option<String>,
}

/// Where a code leads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Invitation {
    /// The club's id.
    pub club: i64,
    /// The club's name.
    pub name: String,
    /// The member's name, if the code gives a seat back.
    pub seat: Option<String>,
    /// A seat's code works through any.
    #[serde(default)]
    pub door: ClubDoor,
    /// If the club deals names, one that is free. A new player of that name keeps it in the club.
    pub dealt_name: Option<String>,
}
