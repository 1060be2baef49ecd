//! What a club's room says of itself, besides all that any room says.

use serde::{Deserialize, Serialize};

use super::{Plan, SeatId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubRoom {
    pub club: i64,
    #[serde(rename = "for")]
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Lesson(Lesson),
    /// One member's attempt at the sealed round of that id.
    Round(i64),
}

/// Races in a row, with their points summed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub id: i64,
    /// Without their decks and puzzles.
    pub games: Vec<Plan>,
    /// How many of those are over.
    pub played: usize,
    /// The points of each team. There are none if everyone plays alone.
    pub teams: Vec<u32>,
    /// In order of arrival.
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub seat: SeatId,
    /// From 0.
    pub team: Option<u8>,
    pub points: u32,
    /// The part of those that the last game gave, if they played it.
    pub gained: Option<u32>,
}

impl Lesson {
    pub const MOST_GAMES: usize = 20;
    /// As many as there can be, in Korean and in English.
    pub const TEAMS: [(&str, &str); 6] = [
        ("분홍 팀", "Pink team"),
        ("파랑 팀", "Blue team"),
        ("노랑 팀", "Yellow team"),
        ("초록 팀", "Green team"),
        ("주황 팀", "Orange team"),
        ("보라 팀", "Purple team"),
    ];
}
