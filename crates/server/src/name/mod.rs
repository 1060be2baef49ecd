//! The names that people give to players, clubs and rounds.

mod abuse;
mod dealt;

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use oraksil_protocol::Limited;
use unicode_normalization::UnicodeNormalization;

pub use dealt::dealt;

use crate::problem::{Because, Code, Result};

/// Of a player. It may end up on a classroom's projector.
pub fn nickname(text: &str) -> Result<String> {
    let name = clean(text, Limited::Nickname, 20)?;
    let seen = name.chars().filter(|&letter| letter.is_whitespace() || !is_blank(letter));
    match abuse::is_in(seen) {
        true => Err(Code::BadName.because("that name could hurt someone: please choose another")),
        false => Ok(name),
    }
}

/// Of a club, a round or a deck.
pub fn title(text: &str) -> Result<String> {
    clean(text, Limited::Title, 40)
}

/// Composed, so that Hangul from any keyboard is counted and compared alike.
pub fn compose(text: &str) -> String {
    text.trim().nfc().collect()
}

/// Equal for names that differ only in case, width, spacing or what cannot be seen.
pub fn as_read(name: &str) -> String {
    name.chars().filter(|&letter| !is_blank(letter)).nfkc().collect::<String>().to_lowercase()
}

fn clean(text: &str, kind: Limited, most: u32) -> Result<String> {
    let refuse = |cause: &str| Err(Code::BadName.because(cause).past(kind, most));
    if text.chars().any(is_control) {
        return refuse("a name may hold no control characters");
    }
    let name = compose(text);
    if !name.chars().any(stands_alone) || name.chars().count() > most as usize {
        return refuse(&format!("a name has 1 to {most} characters, and one that can be seen"));
    }
    Ok(name)
}

/// With the separators of lines, and the overrides of direction that would garble a whole row.
fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners, selectors and accents are part of many names, but are no name by themselves.
fn stands_alone(letter: char) -> bool {
    !is_blank(letter) && !GeneralCategoryGroup::Mark.contains(category(letter))
}

fn is_blank(letter: char) -> bool {
    // Symbols to Unicode, and drawn as nothing: braille's blank, the place of an embedded object,
    // and music's null notehead.
    matches!(letter, '\u{2800}' | '\u{fffc}' | '\u{1d159}')
        || letter.is_whitespace()
        || category(letter) == GeneralCategory::Format
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
}

fn category(letter: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(letter)
}
