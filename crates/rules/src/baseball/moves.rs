//! Baseball's inputs, their codes, and why one is refused.

use serde::{Deserialize, Serialize};

use super::{Clue, Number};
use crate::Input;

/// What the player has marked on a key. It changes nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    #[default]
    Blank,
    Out,
    Maybe,
    Sure,
}

impl Note {
    pub const ALL: [Self; 4] = [Self::Blank, Self::Out, Self::Maybe, Self::Sure];

    /// The one after it, for a key that goes round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Guess(Number),
    Note {
        digit: u8,
        note: Note,
    },
    /// The computer's guess at the player's number. [`choose`](super::choose) makes one.
    ComputerGuess(Number),
    /// The player's clue for that guess.
    Answer(Clue),
    /// Another clue for one of the computer's tries, counted from 0.
    Correct {
        index: u8,
        clue: Clue,
    },
}

/// A code is a move's content times this, plus its kind.
const KINDS: u64 = 8;
const CLUES: u64 = Clue::INDICES as u64;

impl Input for Move {
    fn code(self) -> u64 {
        let (kind, content) = match self {
            Self::Guess(number) => (0, number.code()),
            Self::Note { digit, note } => (1, u64::from(digit) * 4 + note as u64),
            Self::ComputerGuess(number) => (2, number.code()),
            Self::Answer(clue) => (3, clue.index() as u64),
            Self::Correct { index, clue } => (4, u64::from(index) * CLUES + clue.index() as u64),
        };
        content * KINDS + kind
    }

    fn from_code(code: u64) -> Option<Self> {
        let content = code / KINDS;
        let clue = Clue::from_index((content % CLUES) as usize);
        Some(match code % KINDS {
            0 => Self::Guess(Number::from_code(content)?),
            1 => Self::Note {
                digit: (content / 4).try_into().ok()?,
                note: Note::ALL[(content % 4) as usize],
            },
            2 => Self::ComputerGuess(Number::from_code(content)?),
            3 if content < CLUES => Self::Answer(clue),
            4 => Self::Correct { index: (content / CLUES).try_into().ok()?, clue },
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("the guess has another length than the secret")]
    WrongLength,
    #[error("it is not the turn for that")]
    OutOfTurn,
    #[error("no guess can get that clue")]
    ImpossibleClue,
    #[error("there is no such key or try")]
    OutOfRange,
}
