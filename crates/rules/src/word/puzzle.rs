//! A word that one person sets for another.

use super::hangul::normalized;
use super::{Alphabet, Spelling, split_text};
use crate::{Rng, SetupError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("`{0}` is neither an English letter nor Hangul")]
    NotALetter(char),
    #[error("the word mixes English and Hangul")]
    MixedAlphabets,
    #[error("the word has {0} letters or jamo, and needs at least {min}", min = Puzzle::MIN_LETTERS)]
    TooShort(usize),
    #[error("the word has {0} letters or jamo, and may have {max}", max = Puzzle::MAX_LETTERS)]
    TooLong(usize),
    #[error("the hint has {0} characters, and may have {max}", max = Puzzle::MAX_HINT_CHARS)]
    LongHint(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    answer: Spelling,
    text: String,
    hint: String,
}

impl Puzzle {
    pub const MIN_LETTERS: usize = 4;
    pub const MAX_LETTERS: usize = Spelling::MAX;
    pub const MAX_HINT_CHARS: usize = 80;

    /// From what a person typed: English in either case or Hangul in either Unicode form, and a
    /// hint that may be empty. Spaces around them are dropped, and the hint becomes one line.
    pub fn new(word: &str, hint: &str) -> Result<Self, PuzzleError> {
        let mut text = normalized(word.trim());
        text.make_ascii_lowercase();
        let letters = split_text(&text).map_err(PuzzleError::NotALetter)?;
        if letters.windows(2).any(|pair| pair[0].alphabet() != pair[1].alphabet()) {
            return Err(PuzzleError::MixedAlphabets);
        }
        if letters.len() < Self::MIN_LETTERS {
            return Err(PuzzleError::TooShort(letters.len()));
        }
        let answer = Spelling::new(&letters).ok_or(PuzzleError::TooLong(letters.len()))?;
        let line: String =
            hint.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect();
        let hint = normalized(line.trim());
        match hint.chars().count() {
            count if count > Self::MAX_HINT_CHARS => Err(PuzzleError::LongHint(count)),
            _ => Ok(Self { answer, text, hint }),
        }
    }

    pub fn answer(&self) -> Spelling {
        self.answer
    }

    /// The answer as its maker wrote it, composed and in lower case.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn hint(&self) -> Option<&str> {
        Some(self.hint.as_str()).filter(|hint| !hint.is_empty())
    }

    pub fn alphabet(&self) -> Alphabet {
        self.answer[0].alphabet()
    }

    /// The [content](crate::Variant::with_content) of a `custom` game: a salt, then the word and
    /// the hint under a veil. That keeps a glance out, and is no secret from a program.
    pub fn to_bytes(&self) -> Vec<u8> {
        let plain = [self.text.as_bytes(), b"\n", self.hint.as_bytes()].concat();
        // With a salt, words that begin alike do not give links that begin alike.
        let salt = (crate::rng::hash(&[&plain]) % 251) as u8;
        [vec![salt], veil(salt, &plain)].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SetupError> {
        let read = || {
            let (&salt, veiled) = bytes.split_first()?;
            let plain = String::from_utf8(veil(salt, veiled)).ok()?;
            let (word, hint) = plain.split_once('\n')?;
            // One puzzle has one form, and so one key.
            Self::new(word, hint).ok().filter(|puzzle| puzzle.to_bytes() == bytes)
        };
        read().ok_or(SetupError::BadContent)
    }
}

/// Puts the veil on, or takes it off.
fn veil(salt: u8, bytes: &[u8]) -> Vec<u8> {
    let mut rng = Rng::new(char::from(salt).encode_utf8(&mut [0; 2]), "veil");
    bytes.iter().map(|byte| byte ^ rng.below(256) as u8).collect()
}
