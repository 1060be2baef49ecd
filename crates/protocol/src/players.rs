//! Players, and the names and codes that they send.

use serde::{Deserialize, Serialize};

use crate::doors::Arrival;

/// The name of a player, a member or a club.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Named {
    pub name: String,
}

/// A code, as it was dealt or typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Coded {
    pub code: String,
}

/// Asks for the teacher of `oraksil class`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClassClaim {
    /// From the address that the command opened.
    pub code: String,
    /// What to call the teacher, if there is none yet.
    pub name: String,
}

/// A code that works once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Pass {
    pub code: String,
    pub expires: i64,
}

/// A player, with the token of one device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Identity {
    pub id: i64,
    pub name: String,
    /// Shown this once: the server keeps only its hash.
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Me {
    pub id: i64,
    pub name: String,
    /// Newest first.
    pub clubs: Vec<OwnClub>,
    /// The clubs whose owners have yet to answer the player.
    #[serde(default)]
    pub waiting: Vec<Arrival>,
    /// Whether the player has made a recovery code.
    #[serde(default)]
    pub recovery: bool,
}

/// A club that the player is in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OwnClub {
    pub id: i64,
    pub name: String,
    pub owner: bool,
}
