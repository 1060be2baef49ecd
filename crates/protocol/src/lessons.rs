//! A club's lessons, and their reports.

use serde::{Deserialize, Serialize};

use crate::results::Outcome;
use crate::rooms::Plan;
use crate::tickets::Challenge;

/// All of it may be left for later, when the class is coming in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct NewLesson {
    pub title: Option<String>,
    /// Races, in order.
    pub games: Vec<Plan>,
    /// 2 to 6, or 0 for none.
    pub teams: u8,
}

/// The lesson that a club is holding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OpenLesson {
    pub id: i64,
    pub title: Option<String>,
    /// Its room's six digits.
    pub code: String,
    /// How many games are over.
    pub played: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LessonInfo {
    pub id: i64,
    pub title: Option<String>,
    pub began: i64,
    /// Those that were played, in order.
    pub games: Vec<Challenge>,
    pub teams: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Lessons {
    /// Newest first.
    pub lessons: Vec<LessonInfo>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Report {
    #[serde(flatten)]
    pub info: LessonInfo,
    /// The word that most pupils missed is first.
    pub words: Vec<MissedWord>,
    /// By name.
    pub pupils: Vec<PupilReport>,
    /// One more game with the words that were missed, if any were.
    pub again: Option<Plan>,
}

/// A pair of a deck that was missed, by the class or by one pupil.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MissedWord {
    pub front: String,
    pub back: String,
    /// How many pupils missed it, in any game.
    pub pupils: u32,
    /// The fronts of the pairs that it was taken for, the commonest first.
    pub taken_for: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PupilReport {
    pub name: String,
    /// From 0.
    pub team: Option<u8>,
    pub points: u32,
    /// One for each of the lesson's games. Null for one that they did not play.
    pub games: Vec<Option<GameReport>>,
    pub words: Vec<MissedWord>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameReport {
    pub outcome: Outcome,
    /// In the mode's measure.
    pub score: Option<u32>,
    pub points: u32,
}
