//! What a player knows when a piece is in play, and what the mode asks for.

use oraksil_rules::blocks::{
    Blocks, DIG, Goal, Kind, MARATHON, PRACTICE, Piece, Streak, ULTRA, VERSUS, Well,
};
use serde::{Deserialize, Serialize};

use super::Movement;

/// What placements are judged by, besides a stack that is safe and easy to build on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Any clear is as good as another: sprint, daily, classic and the drill.
    Rows,
    /// Quads and T-spins: marathon, ultra, practice and versus.
    Points,
    /// Rows of garbage: dig.
    Garbage,
}

impl Aim {
    pub(super) fn of(game: &Blocks) -> Self {
        match *game.mode() {
            MARATHON | ULTRA | PRACTICE | VERSUS => Self::Points,
            DIG => Self::Garbage,
            _ => Self::Rows,
        }
    }
}

#[derive(Clone)]
pub(super) struct View {
    pub aim: Aim,
    pub movement: Movement,
    pub well: Well,
    pub streak: Streak,
    /// The piece in play, where it stands.
    pub piece: Piece,
    pub can_hold: bool,
    /// Each placement chooses between the spare and the next of `queue`, and leaves the other as
    /// the spare. That is the held piece, or with an empty hold the piece in play.
    pub spare: Kind,
    pub queue: Vec<Kind>,
    /// The rows that end the game; in dig, those of garbage.
    pub rows_left: Option<u32>,
    /// How many of the lowest rows are garbage.
    pub garbage: u32,
    /// How many more pieces there is time for, where that is known.
    pub pieces_left: Option<usize>,
}

impl View {
    pub fn of(game: &Blocks) -> Option<Self> {
        /// The most rows of garbage that dig keeps in the well.
        const GARBAGE_ROWS: u32 = 10;
        let piece = game.piece()?;
        let mut queue = game.preview().to_vec();
        if game.hold().is_some() {
            queue.insert(0, piece.kind);
        }
        let garbage = game.rows_left().filter(|_| matches!(game.goal(), Goal::Garbage(_)));
        Some(Self {
            aim: Aim::of(game),
            movement: Movement { sinking: game.is_sinking(), ..Movement::FREE },
            well: game.well().clone(),
            streak: game.streak(),
            piece,
            can_hold: game.can_hold(),
            spare: game.hold().unwrap_or(piece.kind),
            queue,
            rows_left: game.rows_left(),
            garbage: garbage.unwrap_or(0).min(GARBAGE_ROWS),
            pieces_left: None,
        })
    }
}
