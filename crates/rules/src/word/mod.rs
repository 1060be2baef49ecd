//! Word: find the hidden word in six tries, from the marks that each guess gets.
//!
//! A game needs the dictionary that its variant names. Korean is typed and marked by jamo.
//!
//! ```
//! use oraksil_rules::word::{Key, Puzzle, Word, packed_dictionaries, split_text};
//! use oraksil_rules::{GameId, Run, Seed, Setup, Variant};
//!
//! let puzzle = Puzzle::new("crane", "a bird")?;
//! let variant = Variant::new(GameId::Word, "custom")?.with_content(puzzle.to_bytes())?;
//! let mut dictionaries = packed_dictionaries().into_iter();
//! let (_, words) = dictionaries.find(|own| Some(own.0) == variant.dictionary()).expect("English");
//! let mut run = Run::<Word>::new(Setup::new(variant, Seed::new("")?)?, &words)?;
//!
//! let letters = split_text("react").expect("only letters");
//! for key in letters.into_iter().map(Key::Letter).chain([Key::Submit]) {
//!     run.input(run.now() + 200, key).expect("it is a word");
//! }
//! let marks: Vec<_> = run.game().rows()[0].marks.iter().map(|mark| mark.name()).collect();
//! assert_eq!(marks, ["present", "present", "correct", "present", "absent"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coder;
mod dictionary;
mod hangul;
mod letters;
mod lists;
mod marks;
mod puzzle;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use dictionary::Dictionary;
pub use hangul::{compose, normalized, split, split_text};
pub use letters::{Alphabet, Letter, Spelling};
pub use lists::packed_dictionaries;
pub use marks::{IgnoredHint, Mark, Marks, Row, Surplus, ignored_hint, score};
pub use puzzle::{Puzzle, PuzzleError};
pub use view::{RivalView, SeatView};

use crate::game::SPARE_EVENTS;
use crate::{
    Date, Editions, Game, GameId, Input, Measure, Millis, Mode, Phase, Rng, Rulebook, Setting,
    Setup, SetupError, Values, Variant,
};

pub const TRIES: usize = 6;

pub const WORDS: Setting = Setting::new(0, "words", 0, Values::Named(&["en", "ko"]));
/// The value of [`WORDS`] for Korean.
pub const KOREAN: u32 = 1;
pub const JAMO: Setting =
    Setting::new(1, "jamo", 6, Values::Among(&[6, 5])).only_with(&WORDS, KOREAN);
/// A guess may not [ignore a hint](ignored_hint).
pub const HARD: Setting = Setting::new(2, "hard", 0, Values::Flag);
/// Any letters are a guess.
pub const RELAXED: Setting = Setting::new(3, "relaxed", 0, Values::Flag);
/// Of the word lists. Changed lists are a new edition, so that no replay changes. Not for menus.
pub const EDITION: Setting = Setting::new(4, "edition", 1, Values::Among(&[1, 2]));
/// The date of the first daily of the second edition.
pub const SECOND_EDITION_FROM: Date = Date::first_of(2027, 2);

const CLASSIC: Mode = Mode::new(0, "classic", Some(Measure::Tries))
    .with_options(&[WORDS, JAMO, HARD, RELAXED, EDITION]);
const DAILY: Mode =
    Mode::new(1, "daily", Some(Measure::Tries)).with_options(&[WORDS, HARD, EDITION]);
/// Plays a [`Puzzle`].
pub const CUSTOM: Mode =
    Mode::new(2, "custom", None).with_options(&[HARD, RELAXED, EDITION]).with_content('p');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Letter(Letter),
    Erase,
    Submit,
}

/// The letters in the order of their codes. The commonest of both languages come first, where a
/// code takes no byte of its own.
const CODED: &str = "eartosㅣㅏㅇㄱㅓbcdfghijklmnpquvwxyzㄴㄷㄹㅁㅂㅅㅈㅊㅋㅌㅍㅎㅑㅕㅗㅛㅜㅠㅡ";

impl Input for Key {
    fn code(self) -> u64 {
        match self {
            Self::Submit => 0,
            Self::Erase => 1,
            Self::Letter(letter) => {
                2 + CODED.chars().take_while(|&coded| coded != letter.to_char()).count() as u64
            }
        }
    }

    fn from_code(code: u64) -> Option<Self> {
        match code {
            0 => Some(Self::Submit),
            1 => Some(Self::Erase),
            _ => {
                Letter::from_char(CODED.chars().nth((code - 2).try_into().ok()?)?).map(Self::Letter)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("the letter is not of this word's alphabet")]
    OtherAlphabet,
    #[error("the row is full")]
    RowFull,
    #[error("the row is empty")]
    NothingToErase,
    #[error("the guess is too short")]
    TooShort,
    #[error("the guess is not in the dictionary")]
    NotAWord,
    #[error("{0}")]
    Ignored(IgnoredHint),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    answer: Spelling,
    dictionary: Option<Arc<Dictionary>>,
    puzzle: Option<Arc<Puzzle>>,
    hard: bool,
    relaxed: bool,
    rows: Vec<Row>,
    typed: Spelling,
}

impl Word {
    pub fn alphabet(&self) -> Alphabet {
        self.answer[0].alphabet()
    }

    /// The tiles in a row.
    pub fn length(&self) -> usize {
        self.answer.len()
    }

    /// The guesses that were taken, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The row in progress.
    pub fn typed(&self) -> Spelling {
        self.typed
    }

    /// The best mark that a letter has had.
    pub fn key_mark(&self, letter: Letter) -> Option<Mark> {
        marks::best_mark(&self.rows, letter)
    }

    /// To be shown only once the game is over.
    pub fn answer(&self) -> Spelling {
        self.answer
    }

    /// The answer as its list or its maker writes it.
    pub fn answer_text(&self) -> String {
        self.puzzle.as_ref().map_or_else(|| self.text(self.answer), |made| made.text().to_owned())
    }

    /// A guess or the row in progress as text, with jamo composed into syllables.
    pub fn text(&self, spelling: Spelling) -> String {
        match (&self.puzzle, &self.dictionary) {
            // Sooner, the maker's way of writing would give the answer away.
            (Some(made), _) if spelling == self.answer && self.phase().is_over() => {
                made.text().to_owned()
            }
            (_, Some(dictionary)) => dictionary.text(spelling),
            (_, None) => compose(&spelling),
        }
    }

    /// Whether a person chose the answer.
    pub fn is_made(&self) -> bool {
        self.puzzle.is_some()
    }

    /// What the maker of a puzzle wrote to go with it.
    pub fn hint(&self) -> Option<&str> {
        self.puzzle.as_ref()?.hint()
    }

    /// `None` for a made puzzle of a length that has no dictionary.
    pub fn words(&self) -> Option<&Dictionary> {
        self.dictionary.as_deref()
    }

    pub fn is_hard(&self) -> bool {
        self.hard
    }

    /// Whether a guess need not be in a dictionary.
    pub fn takes_any_letters(&self) -> bool {
        self.relaxed || self.dictionary.is_none()
    }

    fn submit(&mut self) -> Result<(), Refusal> {
        let guess = self.typed;
        let is_listed = self.words().is_some_and(|words| words.contains(guess));
        if !(is_listed || self.takes_any_letters() || guess == self.answer) {
            return Err(Refusal::NotAWord);
        }
        if self.hard
            && let Some(hint) = ignored_hint(&self.rows, guess)
        {
            return Err(Refusal::Ignored(hint));
        }
        self.rows.push(Row::new(guess, self.answer));
        self.typed = Spelling::default();
        Ok(())
    }
}

/// The row in progress after a key. Submitting leaves it as it is, and needs it full.
fn typed_on(
    row: Spelling,
    key: Key,
    alphabet: Alphabet,
    length: usize,
) -> Result<Spelling, Refusal> {
    match key {
        Key::Submit if row.len() < length => Err(Refusal::TooShort),
        Key::Submit => Ok(row),
        Key::Erase => {
            let rest = row.split_last().and_then(|(_, rest)| Spelling::new(rest));
            rest.ok_or(Refusal::NothingToErase)
        }
        Key::Letter(letter) if letter.alphabet() != alphabet => Err(Refusal::OtherAlphabet),
        Key::Letter(letter) => {
            row.with(letter).filter(|row| row.len() <= length).ok_or(Refusal::RowFull)
        }
    }
}

fn puzzle_of(variant: &Variant) -> Result<Option<Puzzle>, SetupError> {
    variant.mode().content.map(|_| Puzzle::from_bytes(variant.content())).transpose()
}

/// The alphabet and the length of the answer.
fn shape(variant: &Variant, puzzle: Option<&Puzzle>) -> (Alphabet, usize) {
    match puzzle {
        Some(puzzle) => (puzzle.alphabet(), puzzle.answer().len()),
        None if variant.get(&WORDS) == KOREAN => (Alphabet::Korean, variant.get(&JAMO) as usize),
        None => (Alphabet::English, 5),
    }
}

/// The daily's answer on each date.
pub fn daily_answers(words: &Dictionary) -> impl Fn(Date) -> Spelling {
    // One order, round and round. A new shuffle for each round could repeat a word the next day.
    let mut order = words.answers().to_vec();
    Rng::new("daily", "answers").shuffle(&mut order);
    move |date| order[date.number() as usize % order.len()]
}

fn draw(setup: &Setup, words: &Dictionary) -> Spelling {
    let answers = words.answers();
    match setup.date() {
        Some(date) => daily_answers(words)(date),
        None => answers[setup.rng("answer").below(answers.len() as u32) as usize],
    }
}

impl Game for Word {
    const RULEBOOK: &'static Rulebook = &Rulebook {
        game: GameId::Word,
        version: 1,
        modes: &[CLASSIC, DAILY, CUSTOM],
        preferences: &[],
    };
    const SAME_SECRET: &'static [Setting] = &[HARD];
    const EDITIONS: Option<Editions> =
        Some(Editions { option: &EDITION, first_dailies: &[SECOND_EDITION_FROM] });
    const KOREAN_NAME: &'static str = "낱말 맞히기";
    type Input = Key;
    type Refusal = Refusal;

    fn dictionary(variant: &Variant) -> Option<&'static str> {
        let (alphabet, length) = shape(variant, puzzle_of(variant).ok()?.as_ref());
        lists::name(alphabet, length, variant.get(&EDITION))
    }

    fn dictionaries() -> Vec<(&'static str, Vec<u8>)> {
        packed_dictionaries()
    }

    fn new(setup: &Setup, dictionary: &[u8]) -> Result<Self, SetupError> {
        let variant = &setup.variant;
        let puzzle = puzzle_of(variant)?;
        let (alphabet, length) = shape(variant, puzzle.as_ref());
        let name = lists::name(alphabet, length, variant.get(&EDITION));
        let dictionary = name.map(|_| Dictionary::shared(dictionary)).transpose()?;
        let fits = |words: &Dictionary| (words.alphabet(), words.length()) == (alphabet, length);
        let answer = match (&puzzle, &dictionary) {
            (Some(puzzle), words) if words.as_deref().is_none_or(fits) => puzzle.answer(),
            (None, Some(words)) if fits(words) => draw(setup, words),
            _ => return Err(SetupError::BadDictionary),
        };
        Ok(Self {
            answer,
            dictionary,
            puzzle: puzzle.map(Arc::new),
            hard: variant.get(&HARD) == 1,
            relaxed: variant.get(&RELAXED) == 1,
            rows: Vec::new(),
            typed: Spelling::default(),
        })
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _now: Millis) {}

    fn apply(&mut self, _now: Millis, key: Key) -> Result<(), Refusal> {
        self.typed = typed_on(self.typed, key, self.alphabet(), self.length())?;
        if key == Key::Submit { self.submit() } else { Ok(()) }
    }

    fn phase(&self) -> Phase {
        match self.rows.last() {
            Some(row) if row.marks.all_correct() => Phase::Won,
            _ if self.rows.len() >= TRIES => Phase::Lost,
            _ => Phase::Play,
        }
    }

    fn score(&self) -> Option<u32> {
        (self.phase() == Phase::Won).then_some(self.rows.len() as u32)
    }

    /// Room to type and erase 250 rows that are no words.
    fn most_events(&self) -> usize {
        SPARE_EVENTS + 3000
    }
}
