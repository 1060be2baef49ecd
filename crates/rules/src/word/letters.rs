//! Letters, and words as rows of them.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::spelled::as_text;

const LATIN: u8 = 26;
/// The basic jamo: the consonants, then the vowels.
const JAMO: [char; 24] = [
    'ㄱ', 'ㄴ', 'ㄷ', 'ㄹ', 'ㅁ', 'ㅂ', 'ㅅ', 'ㅇ', 'ㅈ', 'ㅊ', 'ㅋ', 'ㅌ', 'ㅍ', 'ㅎ', 'ㅏ', 'ㅑ',
    'ㅓ', 'ㅕ', 'ㅗ', 'ㅛ', 'ㅜ', 'ㅠ', 'ㅡ', 'ㅣ',
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Alphabet {
    /// `a` to `z`.
    English,
    /// The 24 basic jamo.
    Korean,
}

impl Alphabet {
    /// In alphabetical order.
    pub fn letters(self) -> impl Iterator<Item = Letter> {
        match self {
            Self::English => 0..LATIN,
            Self::Korean => LATIN..Letter::COUNT as u8,
        }
        .map(Letter)
    }
}

/// What one tile holds: an English letter or a basic jamo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    /// Of both alphabets together.
    pub const COUNT: usize = LATIN as usize + JAMO.len();

    /// An English letter in either case, or a basic jamo. [`split`](super::split) takes the rest
    /// of Hangul too.
    pub fn from_char(symbol: char) -> Option<Self> {
        if symbol.is_ascii_alphabetic() {
            return Some(Self(symbol.to_ascii_lowercase() as u8 - b'a'));
        }
        JAMO.iter().position(|&jamo| jamo == symbol).map(|at| Self(LATIN + at as u8))
    }

    /// English is lower-case.
    pub fn to_char(self) -> char {
        match self.0.checked_sub(LATIN) {
            Some(at) => JAMO[usize::from(at)],
            None => char::from(b'a' + self.0),
        }
    }

    pub fn alphabet(self) -> Alphabet {
        if self.0 < LATIN { Alphabet::English } else { Alphabet::Korean }
    }

    /// Below [`COUNT`](Self::COUNT).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Up to eight letters: a guess, an answer or a row in progress. It reads as a slice of them, and
/// spellings of one length sort alphabetically.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spelling {
    /// The default letter from `length` on, so that equal spellings are equal values.
    letters: [Letter; Self::MAX],
    length: u8,
}

impl Spelling {
    pub const MAX: usize = 8;

    /// `None` if there are too many.
    pub fn new(letters: &[Letter]) -> Option<Self> {
        letters.iter().try_fold(Self::default(), |spelling, &letter| spelling.with(letter))
    }

    /// From English in either case or Hangul in any form. `None` if the text holds anything else,
    /// or too much.
    pub fn parse(text: &str) -> Option<Self> {
        Self::new(&super::split_text(text).ok()?)
    }

    /// One letter longer. `None` if it is full.
    pub fn with(mut self, letter: Letter) -> Option<Self> {
        *self.letters.get_mut(usize::from(self.length))? = letter;
        self.length += 1;
        Some(self)
    }

    pub fn count(&self, letter: Letter) -> usize {
        self.iter().filter(|&&own| own == letter).count()
    }

    /// A letter a byte, the first one lowest.
    pub fn bytes(self) -> u64 {
        let [a, b, c, d, e, f, g, h] = self.letters;
        u64::from_le_bytes([a.0, b.0, c.0, d.0, e.0, f.0, g.0, h.0])
    }
}

as_text!(Letter, |letter| letter.to_char().into(), |text| Letter::from_char(text.parse().ok()?));
as_text!(Spelling, |word| word.iter().map(|letter| letter.to_char()).collect(), Spelling::parse);

impl Deref for Spelling {
    type Target = [Letter];

    #[inline]
    fn deref(&self) -> &[Letter] {
        &self.letters[..self.length.into()]
    }
}
