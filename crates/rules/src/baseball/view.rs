//! What a seat and its rivals see of baseball.

use serde::{Deserialize, Serialize};

use super::{Baseball, Clue, Duel, MAX_TRIES, Note, Number, Try, Turn};
use crate::{Game, Phase, Views};

/// The player's tries and notes. The secret is not here even when the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatView {
    pub phase: Phase,
    /// How many digits a number has.
    pub length: usize,
    /// Oldest first.
    pub tries: Vec<Try>,
    /// By digit.
    pub notes: [Note; 10],
    /// `None` once the game is over.
    pub turn: Option<Turn>,
    /// The computer's side, all of which the player has told it.
    #[serde(skip)]
    pub duel: Option<Duel>,
}

impl SeatView {
    pub fn tries_left(&self) -> usize {
        MAX_TRIES - self.tries.len()
    }

    /// The try, counted from 0, in which this guess was already made.
    pub fn tried_in(&self, guess: Number) -> Option<usize> {
        self.tries.iter().position(|tried| tried.guess == guess)
    }
}

/// The lamps of each try, without its digits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RivalView {
    pub phase: Phase,
    /// How many lamps a try has.
    pub length: usize,
    /// Oldest first.
    pub clues: Vec<Clue>,
}

impl Views for Baseball {
    type SeatView = SeatView;
    type RivalView = RivalView;

    fn seat_view(&self) -> SeatView {
        SeatView {
            phase: self.phase(),
            length: self.length(),
            tries: self.tries.clone(),
            notes: self.notes,
            turn: self.turn(),
            duel: self.duel.clone(),
        }
    }

    fn rival_view(&self) -> RivalView {
        let clues = self.tries.iter().map(|tried| tried.clue).collect();
        RivalView { phase: self.phase(), length: self.length(), clues }
    }
}
