//! Which writing a text is in. Where that changes, one card often ends and its partner begins.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Script {
    /// Digits and signs.
    None,
    Latin,
    Other,
    Hangul,
}

impl Script {
    pub const COUNT: usize = Self::Hangul as usize + 1;
}

fn of_letter(letter: char) -> Script {
    match letter {
        '가'..='힣' | 'ㄱ'..='ㅣ' | '\u{1100}'..='\u{11ff}' => Script::Hangul,
        'a'..='z' | 'A'..='Z' => Script::Latin,
        ..'\u{370}' | '\u{2000}'..'\u{2c00}' => Script::None,
        _ => Script::Other,
    }
}

pub(super) fn script(text: &str) -> Script {
    text.chars().map(of_letter).max().unwrap_or(Script::None)
}

/// Whether no script is in both. Digits count as one.
pub(super) fn are_unlike(one: &str, other: &str) -> bool {
    let scripts = |text: &str| {
        let telling =
            text.chars().filter(|&it| it.is_ascii_digit() || of_letter(it) != Script::None);
        telling.fold(0u8, |bits, letter| bits | 1 << of_letter(letter) as u8)
    };
    let (one, other) = (scripts(one), scripts(other));
    one != 0 && other != 0 && one & other == 0
}

/// The two sides of the space at which a tidy line changes script, if it does so just once.
pub(super) fn halves(line: &str) -> Option<(&str, &str)> {
    let (mut at, mut last, mut change) = (0, Script::None, None);
    for word in line.split(' ') {
        let own = script(word);
        if own != Script::None {
            if last != Script::None && own != last && change.replace(at).is_some() {
                return None;
            }
            last = own;
        }
        at += word.len() + 1;
    }
    let (front, back) = line.split_at_checked(change?)?;
    Some((front.trim_end(), back))
}
