//! Refusals and failures, as `application/problem+json` (RFC 9457).

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Problem {
    pub status: u16,
    pub title: String,
    pub code: Code,
    /// The cause, in English.
    pub detail: String,
    /// Seconds after which the same request may succeed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u32>,
    /// With `full`, and with `bad-name` for a name's length.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
}

/// What a client tells problems apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    BadRequest,
    NoPlayer,
    OwnerOnly,
    OtherPlayer,
    Removed,
    Locked,
    NotFound,
    NoTicket,
    #[serde(rename = "wrong-code")]
    WrongPass,
    WrongMethod,
    SlowBody,
    AlreadyPlayed,
    TicketSpent,
    RoundClosed,
    Sealed,
    OwnersSeat,
    Full,
    Changed,
    TooLarge,
    BadName,
    BadVariant,
    BadReplay,
    OtherSetup,
    Unfinished,
    Aided,
    TooFast,
    NotToday,
    TooMany,
    Internal,
    Unavailable,
    /// Never sent. It is how a client reads the code of a later version.
    #[serde(other)]
    Unknown,
}

/// The limit that a request met, so that a page can tell of it in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Limit {
    pub of: Limited,
    pub most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Limited {
    /// Characters in the name of a player or a member.
    Nickname,
    /// Characters in the name of a club, a round or a deck.
    Title,
    Members,
    Newcomers,
    Decks,
    /// KiB in the links of all of a club's decks.
    ShelfKib,
    OwnedClubs,
    JoinedClubs,
    Rounds,
    OpenRounds,
    Attempts,
    Lessons,
    /// Never sent. It is how a client reads the limit of a later version.
    #[serde(other)]
    Unknown,
}
