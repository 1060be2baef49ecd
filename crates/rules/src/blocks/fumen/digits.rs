//! The numbers and comments in a fumen's text, which may have been part of an address.

use super::error::FumenError;
use super::version::Version;

pub(super) const DIGITS: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A comment is printable ASCII, four characters to five digits.
pub(super) const COMMENT_BASE: u32 = 96;

/// What a space among the digits stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    Nothing,
    Plus,
}

pub(super) struct Digits<'a> {
    rest: &'a [u8],
    /// Of the whole text, with every character before the fumen's digits counted as one byte.
    length: usize,
    space: Space,
}

impl<'a> Digits<'a> {
    /// Stands after `v115@`. In an address the letter only chooses a viewer: `m`, `d`, or a capital.
    pub fn open(text: &'a str, version: Version, space: Space) -> Option<Self> {
        text.char_indices().enumerate().find_map(|(before, (at, _))| {
            let from_here = &text.as_bytes()[at..];
            let (_, rest) = from_here.split_first().filter(|(it, _)| b"vmdVMD".contains(it))?;
            let (b'@', rest) = unescape(rest.strip_prefix(version.number)?)? else { return None };
            Some(Self { rest, length: before + from_here.len(), space })
        })
    }

    /// Of the next character.
    pub fn place(&self) -> usize {
        self.length - self.rest.len() + 1
    }

    /// Whether a word ends here, so that what follows may be no part of the fumen.
    pub fn is_at_gap(&self) -> bool {
        let mut rest = self.rest;
        while let Some((b'?', after)) = unescape(rest) {
            rest = after;
        }
        unescape(rest).is_none_or(|(byte, _)| !DIGITS.contains(&byte))
    }

    fn digit(&mut self) -> Result<u32, FumenError> {
        loop {
            let place = self.place();
            // In an address, `&` and `#` end the fumen.
            let next = unescape(self.rest).filter(|(byte, _)| !b"&#".contains(byte));
            let (byte, rest) = next.ok_or(FumenError::CutShort(place - 1))?;
            self.rest = rest;
            let byte = if byte == b' ' && self.space == Space::Plus { b'+' } else { byte };
            if byte != b'?' && !byte.is_ascii_whitespace() {
                let digit = DIGITS.iter().position(|&digit| digit == byte);
                return digit.map(|digit| digit as u32).ok_or(FumenError::BadCharacter(place));
            }
        }
    }

    /// The lowest digit comes first.
    pub fn number(&mut self, digits: u32) -> Result<u32, FumenError> {
        (0..digits).try_fold(0, |number, at| Ok(number | self.digit()? << (6 * at)))
    }

    pub fn comment(&mut self) -> Result<String, FumenError> {
        let mut escaped = vec![0; self.number(2)? as usize];
        for group in escaped.chunks_mut(4) {
            let mut number = self.number(5)?;
            for byte in group {
                *byte = b' ' + (number % COMMENT_BASE) as u8;
                number /= COMMENT_BASE;
            }
        }
        let (mut units, mut rest) = (Vec::new(), &escaped[..]);
        while let Some((unit, after)) = unescape_unit(rest) {
            units.push(unit);
            rest = after;
        }
        Ok(String::from_utf16_lossy(&units))
    }
}

/// The number that a text begins with after `mark`, and what follows it.
fn hex_after<'a>(text: &'a [u8], mark: &[u8], digits: usize) -> Option<(u32, &'a [u8])> {
    let (hex, rest) = text.strip_prefix(mark)?.split_at_checked(digits)?;
    let add = |number, &digit: &u8| Some(number * 16 + char::from(digit).to_digit(16)?);
    Some((hex.iter().try_fold(0, add)?, rest))
}

/// The first byte, which may be written as `%XX`, and what follows it.
fn unescape(text: &[u8]) -> Option<(u8, &[u8])> {
    let escaped = hex_after(text, b"%", 2).map(|(byte, rest)| (byte as u8, rest));
    escaped.or_else(|| text.split_first().map(|(&byte, rest)| (byte, rest)))
}

/// The same for a unit of UTF-16, which JavaScript's `escape` may write as `%uXXXX`.
fn unescape_unit(text: &[u8]) -> Option<(u16, &[u8])> {
    let wide = hex_after(text, b"%u", 4).map(|(unit, rest)| (unit as u16, rest));
    wide.or_else(|| unescape(text).map(|(byte, rest)| (byte.into(), rest)))
}
