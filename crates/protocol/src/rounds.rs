//! A club's rounds.

use serde::{Deserialize, Serialize};

use crate::results::{Measure, Outcome};
use crate::tickets::Challenge;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewRound {
    /// Until it closes.
    pub seconds: u32,
    pub title: Option<String>,
    /// The default is a random one.
    pub seed: Option<String>,
    /// The link of a deck, for the mode that plays one.
    pub content: Option<String>,
    /// The secret stays on the server, and each member plays in a room of their own.
    #[serde(default)]
    pub sealed: bool,
    #[serde(flatten)]
    pub challenge: Challenge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Closing {
    /// From now. 0 closes the round at once.
    pub seconds: u32,
}

/// A round without its standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RoundInfo {
    pub id: i64,
    pub title: Option<String>,
    pub game: String,
    pub mode: String,
    /// The mode and its options as the game's page reads them: `mode=sprint&rows=20`.
    pub query: String,
    pub measure: Measure,
    /// Whether only the first attempt counts.
    pub once: bool,
    /// Whether it is played in a room, and not with a ticket.
    #[serde(default)]
    pub sealed: bool,
    pub opened: i64,
    pub closes: i64,
    pub open: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Rounds {
    /// Newest first.
    pub rounds: Vec<RoundInfo>,
}

/// A round with its standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RoundView {
    #[serde(flatten)]
    pub info: RoundInfo,
    /// Best first; then those who lost with no score; then those who have only begun.
    pub rows: Vec<Standing>,
}

/// A member's best attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    /// From 1. Null without a score.
    pub rank: Option<u32>,
    pub member: i64,
    pub name: String,
    pub outcome: Outcome,
    pub score: Option<u32>,
    pub millis: Option<u32>,
    pub attempts: u32,
    pub received: Option<i64>,
    /// Relative to the arcade. Null until the round closes, except for the reader's own.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RoundTicket {
    pub ticket: String,
    pub seed: String,
    /// The fragment of the deck's link, without its `#`.
    pub content: Option<String>,
    pub round: RoundInfo,
}
