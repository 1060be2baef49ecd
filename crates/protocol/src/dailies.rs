//! A club's table of the daily five.

use serde::{Deserialize, Serialize};

use crate::results::Measure;

/// One day's dailies and its week's points, as one member may see them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Dailies {
    pub date: String,
    pub games: Vec<DailyGame>,
    /// Every member, with the most points first.
    pub rows: Vec<DailyRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyGame {
    pub game: String,
    pub measure: Measure,
    /// Whether the reader can still play it, and so is told only who has.
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyRow {
    /// From 1, and shared by equal points. Null without a point.
    pub rank: Option<u32>,
    pub member: i64,
    pub name: String,
    /// From Monday to the date.
    pub points: u32,
    /// One for each of the games, which is null if the member has not played it.
    pub results: Vec<Option<DailyResult>>,
}

/// In a hidden game it has 1 point, and all else is null.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyResult {
    pub points: u32,
    /// Null for a lost game.
    pub score: Option<u32>,
    /// In the club, from 1, and shared by equal scores. Null without a score.
    pub place: Option<u32>,
    /// The mode and its options, by which a game with several dictionaries tells which it was.
    pub query: Option<String>,
    /// Relative to the arcade. Null while the reader can still play that very daily.
    pub replay: Option<String>,
}
