//! The way into a club: its settings, those who wait, and those who came or went during a round.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClubSettings {
    pub door: ClubDoor,
    pub names: ClubNames,
}

impl ClubSettings {
    /// Whether a lesson's six digits let in someone who is no member. They would get past any other
    /// door, and past dealt names.
    pub fn takes_guests(self) -> bool {
        (self.door, self.names) == (ClubDoor::Open, ClubNames::Own)
    }
}

/// What is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct SettingsChange {
    pub door: Option<ClubDoor>,
    pub names: Option<ClubNames>,
}

/// What a newcomer with the invitation meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum ClubDoor {
    #[default]
    Open,
    Approval,
    Locked,
}

/// Members go by their own names, or by ones that are dealt in a language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum ClubNames {
    #[default]
    Own,
    Ko,
    En,
}

/// Where an invitation has led. A whole club reads as this too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Arrival {
    /// The club's id.
    pub id: i64,
    /// The club's name.
    pub name: String,
    /// For the owner's approval.
    #[serde(default)]
    pub waiting: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Newcomers {
    /// The one who has waited longest is first.
    pub newcomers: Vec<Newcomer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Newcomer {
    pub id: i64,
    /// Their player's own.
    pub name: String,
    pub since: i64,
}

/// The owner's answer. It names whom it is for, so that "all" admits nobody who was not seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Approval {
    pub newcomers: Vec<i64>,
    /// False turns them away.
    pub admit: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Passages {
    /// Oldest first.
    pub passages: Vec<Passage>,
}

/// A member came or went while a round was open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Passage {
    /// Null, as the name is, once their player has been deleted.
    pub member: Option<i64>,
    pub name: Option<String>,
    pub way: Way,
    /// Whether they had begun an attempt in the round by then.
    pub begun: bool,
    pub time: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Joined,
    Left,
    Removed,
    /// Their player was, and their attempts with it.
    Deleted,
}
