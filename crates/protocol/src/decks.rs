//! The decks that a club keeps for its members.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewClubDeck {
    pub title: String,
    /// A deck's whole link, or its fragment.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClubDeck {
    pub id: i64,
    pub title: String,
    pub game: String,
    /// Relative to the arcade. It also serves as the `content` of a round or a room.
    pub link: String,
    pub changed: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClubDecks {
    /// Newest first.
    pub decks: Vec<ClubDeck>,
}
