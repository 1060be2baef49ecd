//! Finished games.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Claim {
    pub ticket: String,
    /// The game's link, whole or from its `#`.
    pub replay: String,
}

/// What the server found by playing the game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Checked {
    pub outcome: Outcome,
    /// Null for a lost game of a mode that scores only wins. It is then on no board.
    pub score: Option<u32>,
    pub millis: u32,
    /// Relative to the arcade.
    pub replay: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    /// In a round, of a member who has a ticket and no result.
    Unfinished,
}

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Tries,
    Millis,
    Points,
    Stages,
}

/// A replay that was too long to stand in a page of rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct StoredReplay {
    /// Relative to the arcade.
    pub replay: String,
}
