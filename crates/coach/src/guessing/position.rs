//! A game under way.

use super::{Riddle, Stored};

#[derive(Clone)]
pub struct Position<P: Riddle> {
    pub(super) riddle: P,
    /// In rising order, never empty, and at most [`MAX_ANSWERS`](super::MAX_ANSWERS).
    pub(super) answers: Vec<P::Guess>,
    pub(crate) guesses: Vec<P::Guess>,
    /// If not, the game takes other guesses too, and a search of these proves nothing.
    pub(super) guesses_are_all: bool,
    pub(crate) context: P::Context,
    /// How many guesses are left: at least one.
    pub(super) tries: usize,
    pub(crate) stored: Option<Stored<P::Guess>>,
    /// In rising order. If given, advice keeps to these while one of them tells anything.
    pub(crate) common: Option<Vec<P::Guess>>,
}

/// Clues that cannot all be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no answer is left after clue {}", .index + 1)]
pub struct Contradiction {
    /// Of the first clue that left no answer, from 0.
    pub index: usize,
}

impl<P: Riddle> Position<P> {
    pub(crate) fn new(
        riddle: P,
        answers: Vec<P::Guess>,
        guesses: Vec<P::Guess>,
        tries: usize,
    ) -> Self {
        let context = P::Context::default();
        let (stored, common) = (None, None);
        Self { riddle, answers, guesses, guesses_are_all: true, context, tries, stored, common }
    }

    /// The answers that fit every clue, in rising order.
    pub fn answers(&self) -> &[P::Guess] {
        &self.answers
    }

    /// All that may be guessed now, the answers included.
    pub fn guesses(&self) -> &[P::Guess] {
        &self.guesses
    }

    pub(crate) fn after(
        mut self,
        clues: impl IntoIterator<Item = (P::Guess, P::Clue)>,
    ) -> Result<Self, Contradiction> {
        for (index, (guess, clue)) in clues.into_iter().enumerate() {
            self.answers = self.fitting(guess, clue);
            if self.answers.is_empty() {
                return Err(Contradiction { index });
            }
            self.context = self.riddle.after(self.context, guess, self.answers.iter().copied());
            // Past the game's last try, advice goes on as if there were no limit.
            self.tries = if self.tries > 1 { self.tries - 1 } else { usize::MAX };
            self.stored = None;
        }
        Ok(self)
    }

    /// The same in a game that also takes guesses which are not listed.
    pub(crate) fn with_other_guesses(self) -> Self {
        let stored = self.stored.map(|stored| Stored { optimal: false, ..stored });
        Self { guesses_are_all: false, stored, ..self }
    }

    /// Whether advice passes over a guess, however good it is.
    pub(super) fn passes_over(&self, guess: P::Guess) -> bool {
        let is_rare = self.common.as_ref().is_some_and(|own| own.binary_search(&guess).is_err());
        is_rare || P::is_offensive(guess)
    }

    /// The answers that would give this clue.
    pub(super) fn fitting(&self, guess: P::Guess, clue: P::Clue) -> Vec<P::Guess> {
        self.answers.iter().copied().filter(|&answer| P::clue(guess, answer) == clue).collect()
    }
}
