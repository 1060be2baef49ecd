use std::fmt;

use crate::browser::address;

/// A club's round. In the address of a game it reads `round=CLUB.ROUND`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundId {
    pub club: u64,
    pub round: u64,
}

impl RoundId {
    pub const PARAM: &str = "round";

    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('.').map(|number| number.parse().ok());
        Some(Self { club: numbers.next()??, round: numbers.next()?? })
    }

    /// The round that this page's game is played for.
    pub fn here() -> Option<Self> {
        Self::parse(&address::param(Self::PARAM)?)
    }

    /// Within the site.
    pub fn club_page(self) -> String {
        format!("club/?id={}", self.club)
    }

    /// Within the API.
    pub fn path(self) -> String {
        format!("clubs/{}/rounds/{}", self.club, self.round)
    }
}

impl fmt::Display for RoundId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.club, self.round)
    }
}
