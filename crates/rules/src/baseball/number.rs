//! Numbers of different digits, and how a guess is scored.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::spelled::as_text;

const LENGTHS: RangeInclusive<usize> = 3..=5;
/// The low bits of a number say which digits it has; the digits themselves follow, a nibble each.
const SET_BITS: u32 = 10;
const SET: u32 = (1 << SET_BITS) - 1;

/// Three to five different digits, of which the first may be 0. Numbers of one length sort by value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(u32);

/// Why a text is no guess. The first of these that applies is the one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGuess {
    #[error("a guess is made of the digits 0 to 9 only")]
    NotDigits,
    #[error("a guess has {wanted} digits, not {found}")]
    WrongLength { wanted: usize, found: usize },
    #[error("the digit {0} is there more than once")]
    Repeats(u8),
}

impl Number {
    const EMPTY: Self = Self(0);

    pub fn new(digits: &[u8]) -> Result<Self, BadGuess> {
        let found = digits.len();
        if digits.iter().any(|&digit| digit > 9) {
            return Err(BadGuess::NotDigits);
        }
        if !LENGTHS.contains(&found) {
            let wanted = found.clamp(*LENGTHS.start(), *LENGTHS.end());
            return Err(BadGuess::WrongLength { wanted, found });
        }
        digits.iter().try_fold(Self::EMPTY, |number, &digit| {
            number.followed_by(digit).ok_or(BadGuess::Repeats(digit))
        })
    }

    /// Reads a guess as a person types it: spaces do not count, and full-width digits do.
    pub fn parse(text: &str, length: usize) -> Result<Self, BadGuess> {
        let mut digits = Vec::new();
        for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
            match letter {
                '0'..='9' => digits.push(letter as u8 - b'0'),
                '０'..='９' => digits.push((letter as u32 - '０' as u32) as u8),
                // Spaces that Unicode does not list as such: those of no width, and Hangul's filler.
                '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}' => {}
                _ => return Err(BadGuess::NotDigits),
            }
        }
        if digits.len() != length {
            return Err(BadGuess::WrongLength { wanted: length, found: digits.len() });
        }
        Self::new(&digits)
    }

    /// Every number of a length, in rising order: 720, 5,040 or 30,240. None for other lengths.
    pub fn all(length: usize) -> Vec<Self> {
        if !LENGTHS.contains(&length) {
            return Vec::new();
        }
        let mut numbers = vec![Self::EMPTY];
        for _ in 0..length {
            for start in std::mem::take(&mut numbers) {
                numbers.extend((0..10).filter_map(|digit| start.followed_by(digit)));
            }
        }
        numbers
    }

    #[inline]
    pub fn length(self) -> usize {
        (self.0 & SET).count_ones() as usize
    }

    /// From the left.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..self.length()).rev().map(move |place| (self.0 >> SET_BITS >> (4 * place) & 15) as u8)
    }

    #[inline]
    pub fn has(self, digit: u8) -> bool {
        digit < 10 && self.0 >> digit & 1 == 1
    }

    /// A bit for each digit that it has.
    #[inline]
    pub fn digit_set(self) -> u16 {
        (self.0 & SET) as u16
    }

    /// The clue for a guess of the same length at this secret, which is the same the other way round.
    #[inline]
    pub fn score(self, guess: Self) -> Clue {
        let unlike = (self.0 ^ guess.0) >> SET_BITS;
        let misses = ((unlike | unlike >> 1 | unlike >> 2 | unlike >> 3) & 0x11111).count_ones();
        let strikes = (self.length() as u8).saturating_sub(misses as u8);
        let shared = (self.0 & guess.0 & SET).count_ones() as u8;
        Clue { strikes, balls: shared.saturating_sub(strikes) }
    }

    /// Whether this could be the secret after those tries.
    pub fn fits(self, tries: &[Try]) -> bool {
        tries.iter().all(|tried| self.score(tried.guess) == tried.clue)
    }

    fn followed_by(self, digit: u8) -> Option<Self> {
        let digits = self.0 >> SET_BITS << 4 | u32::from(digit);
        (!self.has(digit)).then_some(Self(digits << SET_BITS | self.0 & SET | 1 << digit))
    }

    /// The digits in decimal, behind a 1 that keeps a leading 0.
    pub(super) fn code(self) -> u64 {
        self.digits().fold(1, |code, digit| code * 10 + u64::from(digit))
    }

    pub(super) fn from_code(code: u64) -> Option<Self> {
        let text = code.to_string();
        let digits = text.strip_prefix('1')?;
        Self::parse(digits, digits.len()).ok()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().try_for_each(|digit| fmt::Write::write_char(out, char::from(b'0' + digit)))
    }
}

as_text!(Number, Number::to_string, |text| Number::parse(text, text.len()).ok());

impl fmt::Debug for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clue {
    /// Digits in their place.
    pub strikes: u8,
    /// Digits of the secret in another place.
    pub balls: u8,
}

impl Clue {
    /// One more than the largest [`index`](Self::index) of a possible clue.
    pub const INDICES: usize = 31;
    pub const OUT: Self = Self { strikes: 0, balls: 0 };

    /// Every clue that a guess of this length can get, by strikes and then by balls.
    pub fn all(length: usize) -> impl Iterator<Item = Self> {
        (0..Self::INDICES).map(Self::from_index).filter(move |clue| clue.is_possible(length))
    }

    /// With all other digits in place, the last one has no other place to be a ball in.
    pub fn is_possible(self, length: usize) -> bool {
        let (strikes, balls) = (usize::from(self.strikes), usize::from(self.balls));
        strikes + balls <= length && (strikes + 1, balls) != (length, 1)
    }

    pub fn is_out(self) -> bool {
        self == Self::OUT
    }

    pub fn is_home_run(self, length: usize) -> bool {
        usize::from(self.strikes) == length
    }

    /// A small number that no other possible clue has, for tables.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.strikes) * 6 + usize::from(self.balls)
    }

    pub(super) fn from_index(index: usize) -> Self {
        Self { strikes: (index / 6) as u8, balls: (index % 6) as u8 }
    }
}

/// A guess and the clue that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub guess: Number,
    pub clue: Clue,
}

impl Try {
    pub fn is_home_run(&self) -> bool {
        self.clue.is_home_run(self.guess.length())
    }
}
