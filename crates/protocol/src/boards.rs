//! The house boards.

use serde::{Deserialize, Serialize};

use crate::results::Measure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Period {
    Today,
    Week,
    All,
}

/// One page of a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Board {
    pub measure: Measure,
    pub rows: Vec<BoardRow>,
    /// Whether there is a next page.
    pub more: bool,
    /// The row of the token's player, on whichever page it is.
    pub me: Option<BoardRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BoardRow {
    /// From 1. Less time breaks a tie, and then the earlier result.
    pub rank: u32,
    pub player: i64,
    pub name: String,
    pub score: u32,
    pub millis: u32,
    pub received: i64,
    /// Relative to the arcade. Null for a current daily that the reader has not played.
    pub replay: Option<String>,
}
