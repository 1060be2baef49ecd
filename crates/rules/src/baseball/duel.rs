//! The computer's side of a duel. The player's number is in the player's head: all that is known
//! of it here is the clues.

use super::{Clue, Level, Move, Number, Refusal, Try};

/// One correction more forfeits the duel. Each costs a pass over all numbers, so without a limit a
/// replay could be made to take minutes.
pub const MAX_CORRECTIONS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    level: Level,
    tries: Vec<Try>,
    asked: Option<Number>,
    fitting: usize,
    /// A bit for each try: some number fits all the clues but this one.
    lone_misfits: u16,
    corrections: usize,
}

impl Duel {
    pub(super) fn new(level: Level, length: usize) -> Self {
        let fitting = (0..length).map(|place| 10 - place).product();
        Self { level, tries: Vec::new(), asked: None, fitting, lone_misfits: 0, corrections: 0 }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The computer's guesses that have been scored, oldest first.
    pub fn tries(&self) -> &[Try] {
        &self.tries
    }

    /// The computer's guess that waits for its clue.
    pub fn asked(&self) -> Option<Number> {
        self.asked
    }

    /// How many numbers fit all the clues.
    pub fn fitting(&self) -> usize {
        self.fitting
    }

    /// Whether the clues cannot all be true.
    pub fn is_contradicted(&self) -> bool {
        self.fitting == 0
    }

    /// Whether the clues contradict each other, and this try's could be the only wrong one. Where
    /// no try is a suspect, several clues are wrong.
    pub fn is_suspect(&self, index: usize) -> bool {
        self.is_contradicted() && index < self.tries.len() && self.lone_misfits >> index & 1 == 1
    }

    /// The player's number, once the computer has hit it. A home run that the other clues rule out
    /// is a contradiction like any other.
    pub fn home_run(&self) -> Option<Number> {
        let hit = self.tries.iter().find(|tried| tried.is_home_run());
        hit.filter(|_| !self.is_contradicted()).map(|tried| tried.guess)
    }

    /// Whether there were more than [`MAX_CORRECTIONS`].
    pub fn is_forfeited(&self) -> bool {
        self.corrections > MAX_CORRECTIONS
    }

    /// Whether the computer has won: by a home run, or by the player's forfeit.
    pub fn is_lost(&self) -> bool {
        self.home_run().is_some() || self.is_forfeited()
    }

    /// The duel as a call or a correction would leave it, so that a page can ask before one that
    /// ends the game. `None` for any other move, and for one that would be refused.
    pub fn after(&self, call: Move) -> Option<Self> {
        let mut duel = self.clone();
        match call {
            Move::Answer(clue) if !self.is_contradicted() => duel.answer(clue).ok()?,
            Move::Correct { index, clue } => duel.correct(index.into(), clue).ok()?,
            _ => return None,
        }
        Some(duel)
    }

    pub(super) fn ask(&mut self, guess: Number) {
        self.asked = Some(guess);
    }

    pub(super) fn answer(&mut self, clue: Clue) -> Result<(), Refusal> {
        let guess = self.asked.ok_or(Refusal::OutOfTurn)?;
        self.tries.push(scored(guess, clue)?);
        self.asked = None;
        self.weigh_clues(guess.length());
        Ok(())
    }

    /// Later tries stay: their clues are true of the number, whatever led to their guesses.
    pub(super) fn correct(&mut self, index: usize, clue: Clue) -> Result<(), Refusal> {
        let tried = self.tries.get_mut(index).ok_or(Refusal::OutOfRange)?;
        *tried = scored(tried.guess, clue)?;
        let length = tried.guess.length();
        self.corrections += 1;
        self.weigh_clues(length);
        Ok(())
    }

    fn weigh_clues(&mut self, length: usize) {
        (self.fitting, self.lone_misfits) = (0, 0);
        for number in Number::all(length) {
            let misfit = |tried: &Try| number.score(tried.guess) != tried.clue;
            match self.tries.iter().position(misfit) {
                None => self.fitting += 1,
                Some(at) if number.fits(&self.tries[at + 1..]) => self.lone_misfits |= 1 << at,
                Some(_) => {}
            }
        }
    }
}

fn scored(guess: Number, clue: Clue) -> Result<Try, Refusal> {
    clue.is_possible(guess.length()).then_some(Try { guess, clue }).ok_or(Refusal::ImpossibleClue)
}
