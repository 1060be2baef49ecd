//! Which letters a key stands for, on the screen and on a physical keyboard.

use oraksil_rules::word::{Alphabet, Letter, split};

const QWERTY: &str = "qwertyuiop asdfghjkl zxcvbnm";
/// The two-set layout, key for key as [`QWERTY`].
const TWO_SET: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ";
/// Shift changes only the top row.
const TWO_SET_SHIFTED: &str = "ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖ";
/// Greek, the first script in Unicode after Latin.
const FIRST_NON_LATIN: char = '\u{370}';

/// The three rows of the on-screen board.
pub fn rows(alphabet: Alphabet) -> impl Iterator<Item = &'static str> {
    if alphabet == Alphabet::Korean { TWO_SET } else { QWERTY }.split(' ')
}

/// A press of a physical key, as its event names it.
pub struct Stroke<'a> {
    /// What the system's layout makes of it.
    pub key: &'a str,
    /// Its position, named after QWERTY.
    pub code: &'a str,
    pub is_shifted: bool,
}

impl Stroke<'_> {
    /// Whether it is the key of that name, such as `Enter`.
    pub fn is(&self, name: &str) -> bool {
        self.key == name || self.is_withheld() && self.code.ends_with(name)
    }

    /// The tiles that it fills: none, one, or the two of ㄲ and ㅐ.
    pub fn letters(&self, alphabet: Alphabet) -> Vec<Letter> {
        let symbol = match alphabet {
            Alphabet::Korean => self.jamo_by_position().or(self.symbol()),
            Alphabet::English if self.is_latin() => self.symbol(),
            Alphabet::English => self.position().and_then(|at| QWERTY.chars().nth(at)),
        };
        let letters = symbol.and_then(split);
        letters.filter(|letters| letters[0].alphabet() == alphabet).unwrap_or_default()
    }

    /// An input method has taken the key, and tells only its position.
    fn is_withheld(&self) -> bool {
        matches!(self.key, "Process" | "Unidentified" | "")
    }

    fn is_latin(&self) -> bool {
        !self.is_withheld() && self.symbol().is_none_or(|symbol| symbol < FIRST_NON_LATIN)
    }

    /// `None` for a key with a name, such as `Tab`.
    fn symbol(&self) -> Option<char> {
        let mut symbols = self.key.chars();
        symbols.next().filter(|_| symbols.next().is_none())
    }

    fn position(&self) -> Option<usize> {
        let [b'K', b'e', b'y', name] = self.code.as_bytes() else { return None };
        QWERTY.bytes().position(|letter| letter == name.to_ascii_lowercase())
    }

    fn jamo_by_position(&self) -> Option<char> {
        let at = self.position()?;
        TWO_SET_SHIFTED.chars().nth(at).filter(|_| self.is_shifted).or(TWO_SET.chars().nth(at))
    }
}

#[cfg(test)]
mod tests {
    use Alphabet::{English, Korean};

    use super::*;

    #[test]
    fn every_letter_has_one_key() {
        for alphabet in [English, Korean] {
            let mut keys: Vec<_> =
                rows(alphabet).flat_map(str::chars).filter_map(Letter::from_char).collect();
            keys.sort_unstable();
            assert_eq!(keys, alphabet.letters().collect::<Vec<_>>());
        }
    }

    #[test]
    fn english_follows_the_layout_and_korean_the_position() {
        let cases = [
            ("QWERTY", "E", "KeyE", true, "e", "ㄷㄷ"),
            ("Caps Lock", "R", "KeyR", false, "r", "ㄱ"),
            ("AZERTY", "a", "KeyQ", false, "a", "ㅂ"),
            ("AZERTY", "m", "Semicolon", false, "m", ""),
            ("AZERTY", ",", "KeyM", false, "", "ㅡ"),
            ("Dvorak", "'", "KeyQ", false, "", "ㅂ"),
            ("Korean on Windows", "Process", "KeyO", false, "o", "ㅏㅣ"),
            ("Korean on Windows", "Process", "KeyP", true, "p", "ㅕㅣ"),
            ("Korean on a Mac", "ㅁ", "KeyA", true, "a", "ㅁ"),
            ("Russian", "ф", "KeyA", false, "a", "ㅁ"),
            ("no position", "ㅔ", "", false, "", "ㅓㅣ"),
            ("no letter", "Tab", "Tab", false, "", ""),
        ];
        for (case, key, code, is_shifted, english, korean) in cases {
            let stroke = Stroke { key, code, is_shifted };
            let typed = [English, Korean].map(|alphabet| {
                stroke.letters(alphabet).into_iter().map(Letter::to_char).collect::<String>()
            });
            assert_eq!(typed, [english, korean], "{case}: {key}");
        }
    }
}
