//! What a seat and its rivals see of word.

use serde::{Deserialize, Serialize};

use super::marks::best_mark;
use super::{Alphabet, Key, Letter, Mark, Marks, Refusal, Row, Spelling, Word, compose, typed_on};
use crate::{Game, Phase, Views};

/// The player's rows. The answer is not here even when the game is over, nor is the dictionary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatView {
    pub phase: Phase,
    pub alphabet: Alphabet,
    /// The tiles in a row.
    pub length: usize,
    /// The guesses that were taken, oldest first.
    pub rows: Vec<Row>,
    /// The row in progress.
    pub typed: Spelling,
    /// Each of the rows and then the row in progress as text, with jamo composed into syllables.
    pub texts: Vec<String>,
    /// What the maker of a puzzle wrote to go with it.
    pub hint: Option<String>,
    pub is_hard: bool,
    /// Whether a guess need not be in a dictionary.
    pub takes_any_letters: bool,
}

impl SeatView {
    /// Does what a key does to the row in progress, which takes no secret. It marks no guess.
    pub fn press(&mut self, key: Key) -> Result<(), Refusal> {
        self.typed = typed_on(self.typed, key, self.alphabet, self.length)?;
        self.texts.truncate(self.rows.len());
        self.texts.push(compose(&self.typed));
        Ok(())
    }

    /// The best mark that a letter has had.
    pub fn key_mark(&self, letter: Letter) -> Option<Mark> {
        best_mark(&self.rows, letter)
    }

    /// The row, counted from 0, in which this guess was already made.
    pub fn tried_in(&self, guess: Spelling) -> Option<usize> {
        self.rows.iter().position(|row| row.guess == guess)
    }
}

/// The marks of each row, without its letters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RivalView {
    pub phase: Phase,
    /// The tiles in a row.
    pub length: usize,
    /// Oldest first.
    pub marks: Vec<Marks>,
}

impl Views for Word {
    type SeatView = SeatView;
    type RivalView = RivalView;

    fn seat_view(&self) -> SeatView {
        let spellings = self.rows.iter().map(|row| row.guess).chain([self.typed]);
        SeatView {
            phase: self.phase(),
            alphabet: self.alphabet(),
            length: self.length(),
            rows: self.rows.clone(),
            typed: self.typed,
            texts: spellings.map(|spelling| self.text(spelling)).collect(),
            hint: self.hint().map(String::from),
            is_hard: self.hard,
            takes_any_letters: self.takes_any_letters(),
        }
    }

    fn rival_view(&self) -> RivalView {
        let marks = self.rows.iter().map(|row| row.marks).collect();
        RivalView { phase: self.phase(), length: self.length(), marks }
    }
}
