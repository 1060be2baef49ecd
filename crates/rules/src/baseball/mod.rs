//! Baseball: find a number of different digits from the strikes and balls of each guess.
//!
//! ```
//! use oraksil_rules::baseball::{Baseball, Clue, Move, Number};
//! use oraksil_rules::{Game, GameId, Phase, Run, Seed, Setup, Variant};
//!
//! let (secret, guess) = (Number::parse("5061", 4)?, Number::parse("5610", 4)?);
//! assert_eq!(secret.score(guess), Clue { strikes: 1, balls: 3 });
//!
//! // A player who always guesses the first number that fits every clue.
//! let setup = Setup::new(Variant::new(GameId::Baseball, "classic")?, Seed::new("a")?)?;
//! let mut run = Run::<Baseball>::new(setup, &[])?;
//! while run.game().phase() == Phase::Play {
//!     let fitting = Number::all(4).into_iter().find(|number| number.fits(run.game().tries()));
//!     let guess = Move::Guess(fitting.expect("the secret fits"));
//!     run.input(run.now() + 1000, guess).expect("a guess is due");
//! }
//! assert_eq!(run.game().phase(), Phase::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod book;
mod computer;
mod duel;
mod moves;
mod number;
mod renaming;
mod view;

use serde::{Deserialize, Serialize};

pub use computer::{Level, choose};
pub use duel::{Duel, MAX_CORRECTIONS};
pub use moves::{Move, Note, Refusal};
pub use number::{BadGuess, Clue, Number, Try};
pub use renaming::Renaming;
pub use view::{RivalView, SeatView};

use crate::{
    Game, GameId, Measure, Millis, Mode, Phase, Rulebook, Setting, Setup, SetupError, Values,
};

pub const MAX_TRIES: usize = 10;

pub const DIGITS: Setting = Setting::new(0, "digits", 4, Values::Among(&[3, 4, 5]));
pub const LEVEL: Setting = Setting::new(1, "level", 1, Values::Named(&["easy", "normal", "hard"]));
const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

const CLASSIC: Mode = Mode::new(0, "classic", Some(Measure::Tries)).with_options(&[DIGITS]);
const DAILY: Mode = Mode::new(1, "daily", Some(Measure::Tries));
/// Player and computer take turns at each other's number, the player first. The first home run wins.
pub const DUEL: Mode = Mode::new(2, "duel", Some(Measure::Tries)).with_options(&[DIGITS, LEVEL]);

/// The move that the game waits for. Notes, and in a duel corrections, are taken at any turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Turn {
    /// [`Move::Guess`]: the only turn outside a duel.
    Guess,
    /// [`Move::ComputerGuess`].
    Computer,
    /// [`Move::Answer`], to this guess.
    Answer(Number),
    /// [`Move::Correct`]: the clues cannot all be true.
    Correct,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Baseball {
    secret: Number,
    tries: Vec<Try>,
    notes: [Note; 10],
    duel: Option<Duel>,
}

impl Baseball {
    /// How many digits a number has.
    pub fn length(&self) -> usize {
        self.secret.length()
    }

    /// The secret, once the game is over.
    pub fn answer(&self) -> Option<Number> {
        self.phase().is_over().then_some(self.secret)
    }

    /// For a referee, who must know it before the end. A board draws a [`SeatView`].
    pub fn secret(&self) -> Number {
        self.secret
    }

    /// The player's tries, oldest first.
    pub fn tries(&self) -> &[Try] {
        &self.tries
    }

    pub fn tries_left(&self) -> usize {
        MAX_TRIES - self.tries.len()
    }

    /// By digit.
    pub fn notes(&self) -> &[Note; 10] {
        &self.notes
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        let turn = self.duel.as_ref().map_or(Turn::Guess, |duel| match duel.asked() {
            _ if duel.is_contradicted() => Turn::Correct,
            Some(guess) => Turn::Answer(guess),
            None if duel.tries().len() < self.tries.len() => Turn::Computer,
            None => Turn::Guess,
        });
        (!self.phase().is_over()).then_some(turn)
    }
}

impl Game for Baseball {
    const RULEBOOK: &'static Rulebook = &Rulebook {
        game: GameId::Baseball,
        version: 1,
        modes: &[CLASSIC, DAILY, DUEL],
        preferences: &[],
    };
    const KOREAN_NAME: &'static str = "숫자 야구";
    type Input = Move;
    type Refusal = Refusal;

    fn new(setup: &Setup, _dictionary: &[u8]) -> Result<Self, SetupError> {
        let length = setup.variant.get(&DIGITS) as usize;
        let level = LEVELS[setup.variant.get(&LEVEL) as usize];
        let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        setup.rng("secret").shuffle(&mut digits);
        Ok(Self {
            secret: Number::new(&digits[..length]).map_err(|_| SetupError::BadValue(&DIGITS))?,
            tries: Vec::new(),
            notes: [Note::Blank; 10],
            duel: (*setup.variant.mode() == DUEL).then(|| Duel::new(level, length)),
        })
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _now: Millis) {}

    fn apply(&mut self, _now: Millis, input: Move) -> Result<(), Refusal> {
        match (input, self.turn(), &mut self.duel) {
            (Move::Guess(guess) | Move::ComputerGuess(guess), ..)
                if guess.length() != self.secret.length() =>
            {
                return Err(Refusal::WrongLength);
            }
            (Move::Guess(guess), Some(Turn::Guess), _) => {
                self.tries.push(Try { guess, clue: self.secret.score(guess) });
            }
            (Move::Note { digit, note }, ..) => {
                *self.notes.get_mut(usize::from(digit)).ok_or(Refusal::OutOfRange)? = note;
            }
            (Move::ComputerGuess(guess), Some(Turn::Computer), Some(duel)) => duel.ask(guess),
            (Move::Answer(clue), Some(Turn::Answer(_)), Some(duel)) => duel.answer(clue)?,
            (Move::Correct { index, clue }, _, Some(duel)) => duel.correct(index.into(), clue)?,
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    fn phase(&self) -> Phase {
        if self.tries.last().is_some_and(Try::is_home_run) {
            Phase::Won
        } else if self.tries_left() == 0 || self.duel.as_ref().is_some_and(Duel::is_lost) {
            Phase::Lost
        } else {
            Phase::Play
        }
    }

    fn score(&self) -> Option<u32> {
        (self.phase() == Phase::Won).then_some(self.tries.len() as u32)
    }
}
