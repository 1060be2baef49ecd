//! What a lesson needs to know of a game. Each game fills one in, apart from its cabinet, which
//! every page carries.

use crate::text::Text;

pub struct School {
    /// What a class adds up in a race.
    pub goal: Text,
    pub typed: Option<Typed>,
}

/// How a teacher types what the game's maker would make.
pub struct Typed {
    /// The mode that is offered first.
    pub mode: &'static str,
    pub label: Text,
    pub example: Text,
    /// It is one line, and must not show on a projector.
    pub is_secret: bool,
    /// Tracked.
    pub read: fn(&str) -> Reading,
    /// The text that reads as that content.
    pub write: fn(&[u8]) -> Option<String>,
}

/// The content and what there is to say of it, or else what is wrong.
pub type Reading = Result<(Vec<u8>, String), String>;
