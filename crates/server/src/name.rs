//! The names that people give to players, clubs and rounds.

use unicode_normalization::UnicodeNormalization;

use crate::problem::{Code, Result};

/// Of a player.
pub fn nickname(text: &str) -> Result<String> {
    clean(text, 20)
}

/// Of a club or a round.
pub fn title(text: &str) -> Result<String> {
    clean(text, 40)
}

/// Composed, so that Hangul from any keyboard is counted and compared alike.
pub fn compose(text: &str) -> String {
    text.trim().nfc().collect()
}

fn clean(text: &str, most: usize) -> Result<String> {
    if text.chars().any(is_control) {
        return Err(Code::BadName.because("a name may hold no control characters"));
    }
    let name = compose(text);
    if name.chars().all(is_invisible) || name.chars().count() > most {
        return Err(Code::BadName.because(format!("a name has 1 to {most} characters")));
    }
    Ok(name)
}

/// With the separators of lines, and the overrides of direction that would garble a whole row.
fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners and selectors are part of some scripts and emoji, but are no name by themselves.
fn is_invisible(letter: char) -> bool {
    let is_filler =
        matches!(letter, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    let has_no_width = matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    );
    letter.is_whitespace() || is_filler || has_no_width
}
