//! What a guess tells about the answer, and what hard mode then asks of the next one.

use serde::{Deserialize, Serialize};

use super::{Letter, Spelling};
use crate::spelled::as_text;

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Present => "present",
            Self::Correct => "correct",
        }
    }
}

/// The marks of one guess, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    number: u16,
    length: u8,
}

impl Marks {
    /// `None` if there are more than a word has letters.
    pub fn new(marks: &[Mark]) -> Option<Self> {
        (marks.len() <= Spelling::MAX).then(|| Self {
            number: marks.iter().fold(0, |number, &mark| number * 3 + mark as u16),
            length: marks.len() as u8,
        })
    }

    /// The marks as digits in base 3, so below 3 to the power of their count: an index for tables.
    pub fn number(self) -> u16 {
        self.number
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> {
        (0..self.length).rev().map(move |place| match self.number / 3u16.pow(place.into()) % 3 {
            0 => Mark::Absent,
            1 => Mark::Present,
            _ => Mark::Correct,
        })
    }

    /// As `bygbb`: `g` is correct, `y` present and `b` absent.
    pub fn text(self) -> String {
        self.iter().map(|mark| COLOURS[mark as usize].0).collect()
    }

    pub fn all_correct(self) -> bool {
        self.number + 1 == 3u16.pow(self.length.into())
    }
}

const COLOURS: [(char, Mark); 3] =
    [('b', Mark::Absent), ('y', Mark::Present), ('g', Mark::Correct)];

as_text!(Marks, |marks| marks.text(), |text| {
    let mark = |colour| Some(COLOURS.iter().find(|own| own.0 == colour)?.1);
    Marks::new(&text.chars().map(mark).collect::<Option<Vec<_>>>()?)
});

const EACH_BYTE: u64 = u64::MAX / 0xff;
const TOP_BITS: u64 = EACH_BYTE << 7;

/// The top bit of each byte in which the two are equal. Their bytes are letters, so below 128.
#[inline]
fn equal_bytes(one: u64, other: u64) -> u64 {
    (TOP_BITS - (one ^ other)) & TOP_BITS
}

/// Marks a guess against an answer of its length. Correct letters come first; then, left to right,
/// a letter is present while the answer has an unmarked copy of it.
#[inline]
pub fn score(guess: Spelling, answer: Spelling) -> Marks {
    let length = guess.len() as u8;
    let (guess, answer) = (guess.bytes(), answer.bytes());
    // The bytes past the end are equal too, so they are never unmarked copies.
    let correct = equal_bytes(guess, answer);
    let mut unmarked = correct ^ TOP_BITS;
    let mut number = 0;
    for at in 0..length {
        let is_correct = correct >> (8 * at + 7) & 1;
        let letter = guess >> (8 * at) & 0xff;
        // No branches, which solvers would mispredict millions of times.
        let copies =
            equal_bytes(letter * EACH_BYTE, answer) & unmarked & is_correct.wrapping_sub(1);
        unmarked ^= copies & copies.wrapping_neg();
        number = number * 3 + 2 * is_correct as u16 + u16::from(copies != 0);
    }
    Marks { number, length }
}

/// A guess that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub guess: Spelling,
    pub marks: Marks,
}

/// A letter that is grey in a row although the answer has it: it was guessed too many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surplus {
    pub letter: Letter,
    /// The answer has exactly this many.
    pub copies: usize,
}

/// What a guess must do in hard mode, and did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum IgnoredHint {
    /// `position` counts from 0.
    #[error("letter {} must be {}", .position + 1, .letter.to_char())]
    Place { letter: Letter, position: usize },
    #[error("the guess must have at least {count} of {}", .letter.to_char())]
    Count { letter: Letter, count: usize },
}

impl Row {
    pub fn new(guess: Spelling, answer: Spelling) -> Self {
        Self { guess, marks: score(guess, answer) }
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Letter, Mark)> {
        self.guess.iter().copied().zip(self.marks.iter())
    }

    /// How many copies of a letter this row shows the answer to have, at the least.
    pub fn found(&self, letter: Letter) -> usize {
        self.tiles().filter(|&(own, mark)| own == letter && mark != Mark::Absent).count()
    }

    /// Each such letter once, from the left.
    pub fn surplus(&self) -> impl Iterator<Item = Surplus> {
        self.guess.iter().enumerate().filter_map(|(at, &letter)| {
            let copies = self.found(letter);
            let is_first = !self.guess[..at].contains(&letter);
            (is_first && (1..self.guess.count(letter)).contains(&copies))
                .then_some(Surplus { letter, copies })
        })
    }

    fn ignored_by(&self, guess: Spelling) -> Option<IgnoredHint> {
        let moved = self.tiles().enumerate().find_map(|(position, (letter, mark))| {
            (mark == Mark::Correct && guess.get(position) != Some(&letter))
                .then_some(IgnoredHint::Place { letter, position })
        });
        moved.or_else(|| {
            self.guess.iter().find_map(|&letter| {
                let count = self.found(letter);
                (guess.count(letter) < count).then_some(IgnoredHint::Count { letter, count })
            })
        })
    }
}

pub(super) fn best_mark(rows: &[Row], letter: Letter) -> Option<Mark> {
    let tiles = rows.iter().flat_map(Row::tiles);
    tiles.filter(|&(own, _)| own == letter).map(|(_, mark)| mark).max()
}

/// The rule of hard mode: correct letters stay in place, and each letter is used as many times as
/// it was found. Gives a hint of these rows that the guess ignores, from the latest row that has
/// one, since that knows most.
pub fn ignored_hint(rows: &[Row], guess: Spelling) -> Option<IgnoredHint> {
    rows.iter().rev().find_map(|row| row.ignored_by(guess))
}
