//! Advice that keeps to common words, which are the answers of the game's dictionary.

use oraksil_rules::word::{Dictionary, Row, Spelling, Word, score};
use serde::{Deserialize, Serialize};

use super::review::{position, shown};
use super::{Letters, Lists};
use crate::guessing::{Advice, Effort, Position};

/// A hint and a review spend the same on the first guess, so that they agree on it.
pub const OPENING: Effort = Effort(1_500_000);
/// A proof seldom takes more than this many times the least that it could.
const PROOF: u64 = 3;

/// The best guess of the whole dictionary, rare words included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Optimum {
    /// The advised word itself if none is better.
    pub word: String,
    /// If not, it is the best found.
    pub is_proved: bool,
}

pub struct Vocabulary<'a> {
    game: &'a Word,
    dictionary: &'a Dictionary,
    common: Lists,
    all: Lists,
}

impl<'a> Vocabulary<'a> {
    /// `None` in a made puzzle of a length that has no dictionary.
    pub fn of(game: &'a Word) -> Option<Self> {
        let dictionary = game.words()?;
        let all = Lists::with_answer(dictionary, game.answer());
        Some(Self { game, dictionary, common: all.answers_only(), all })
    }

    pub fn is_answer(&self, word: Spelling) -> bool {
        self.all.answers().binary_search(&word).is_ok()
    }

    /// The rare word of a made puzzle is advised only once it is the last answer left.
    pub fn position(&self, rows: &[Row]) -> Option<Position<Letters>> {
        let mut position = self.common.position(self.game.is_hard(), rows).ok()?;
        position.common = Some(self.dictionary.answers().to_vec());
        Some(position)
    }

    /// How many words of the dictionary fit the clues: at the start, and after each row.
    pub fn fitting(&self) -> Vec<u32> {
        let mut words = self.all.guesses().to_vec();
        let mut counts = vec![words.len() as u32];
        for row in self.game.rows() {
            words.retain(|&word| score(row.guess, word) == row.marks);
            counts.push(words.len() as u32);
        }
        counts
    }

    /// Takes what it spends out of `spare`. `None` if that is too little to look at every word.
    pub fn optimum(
        &self,
        rows: &[Row],
        common: &Position<Letters>,
        advice: Advice<Spelling>,
        spare: &mut Effort,
    ) -> Option<Optimum> {
        let best = if common.is_settled_by(advice) {
            advice
        } else {
            let all = position(self.game, &self.all, rows)?;
            let least = if all.stored.is_some() { 0 } else { all.least_for_proof().0 };
            let effort = Some(spare.0.min(PROOF * least)).filter(|&effort| effort >= least)?;
            spare.0 -= effort;
            all.advise_against(advice.best, Effort(effort))
        };
        Some(Optimum { word: shown(self.game, best.best), is_proved: best.optimal })
    }
}
