//! What a game's page and the programs that it starts tell each other.

use oraksil_rules::Replay;

use crate::browser::message::{self, Message};

/// The loader reads it as `GAME-later`.
pub const LATER: &str = "later";
const HINT: &str = "hint";

message::notice! {
    /// The game that the address names cannot be had, and the page should say why.
    CannotOpen = "cannot-open", to LATER
}

#[derive(Clone, Copy)]
pub enum Dialog {
    Menu,
    Settings,
    Help,
}

/// Opens a dialog about the game that is on the table.
pub struct DialogWanted(pub Dialog, pub Replay);

impl Message for DialogWanted {
    const TOPIC: &'static str = "dialog";
    const PROGRAM: Option<&'static str> = Some(LATER);

    fn write(&self) -> String {
        numbered(self.0 as usize, &self.1)
    }

    fn read(text: &str) -> Option<Self> {
        let (number, replay) = read_numbered(text)?;
        Some(Self(*[Dialog::Menu, Dialog::Settings, Dialog::Help].get(number)?, replay))
    }
}

message::notice! {
    /// Only has a program started.
    Begin = "begin"
}

/// The fragment of the game on the table, whenever that is saved or its stage changes. A ghost
/// keeps pace by it.
pub struct OnTable(pub String);

impl Message for OnTable {
    const TOPIC: &'static str = "table";

    fn write(&self) -> String {
        self.0.clone()
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }
}

/// A finished game, for the result sheet.
pub struct Ending {
    pub replay: Replay,
    /// It is a daily that this player had finished before.
    pub is_practice: bool,
    /// It has just ended, and is not being looked at again.
    pub is_fresh: bool,
}

impl Message for Ending {
    const TOPIC: &'static str = "ending";
    const PROGRAM: Option<&'static str> = Some(LATER);

    fn write(&self) -> String {
        numbered(usize::from(self.is_practice) + 2 * usize::from(self.is_fresh), &self.replay)
    }

    fn read(text: &str) -> Option<Self> {
        let (number, replay) = read_numbered(text)?;
        Some(Self { replay, is_practice: number & 1 != 0, is_fresh: number & 2 != 0 })
    }
}

message::notice! {
    /// The result sheet has been filled in, with room for a daily's ending.
    SheetShown = "sheet"
}

message::notice! {
    /// From the result sheet.
    PlayAgain = "again"
}

message::notice! {
    /// From the result sheet.
    SameAgain = "same-again"
}

pub struct HintWanted {
    /// How many moves have been made.
    pub moves: usize,
    pub replay: Replay,
}

impl Message for HintWanted {
    const TOPIC: &'static str = "hint";
    const PROGRAM: Option<&'static str> = Some(HINT);

    fn write(&self) -> String {
        numbered(self.moves, &self.replay)
    }

    fn read(text: &str) -> Option<Self> {
        read_numbered(text).map(|(moves, replay)| Self { moves, replay })
    }
}

/// A hint lasts until its moves are made. This is how many have been, or `None` once it is not the
/// player's turn in that game.
pub struct MovesMade(pub Option<usize>);

impl Message for MovesMade {
    const TOPIC: &'static str = "moves";
    const PROGRAM: Option<&'static str> = Some(HINT);

    fn write(&self) -> String {
        self.0.map(|moves| moves.to_string()).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self(text.parse().ok()))
    }
}

fn numbered(number: usize, replay: &Replay) -> String {
    format!("{number}#{}", replay.to_fragment())
}

fn read_numbered(text: &str) -> Option<(usize, Replay)> {
    Some((text.split('#').next()?.parse().ok()?, Replay::from_link(text).ok()?))
}
