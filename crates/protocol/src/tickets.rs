//! Asking for a game that will count.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A mode's options by name, as text, numbers or booleans.
pub type Options = BTreeMap<String, serde_json::Value>;

/// A game, a mode and its options, which stand side by side in a body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Challenge {
    pub game: String,
    pub mode: String,
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, serde_json::Value>))]
    pub options: Options,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TicketRequest {
    /// For a daily: the player's own date. The default is the server's.
    pub date: Option<String>,
    #[serde(flatten)]
    pub challenge: Challenge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Dealt {
    pub ticket: String,
    pub seed: String,
    pub expires: i64,
    /// Whether it is a daily that this player has finished, so that a result would be refused.
    pub played: bool,
}
