//! From Hangul to basic jamo, and back.

use super::Letter;

const FIRST_SYLLABLE: u32 = 0xac00;
/// The conjoining jamo, of which decomposed text (NFD) is made. Finals count from 1.
const FIRST_INITIAL: u32 = 0x1100;
const FIRST_VOWEL: u32 = 0x1161;
const NO_FINAL: u32 = 0x11a7;

// In Unicode's order, which numbers the syllables.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
const VOWEL_COUNT: u32 = 21;
/// With none as one of them.
const FINAL_COUNT: u32 = 28;

/// Each compound jamo, followed by its two parts. The first part may be a compound itself.
const COMPOUNDS: &str = "ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ \
    ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ \
    ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ ㅘㅗㅏ ㅙㅘㅣ ㅚㅗㅣ ㅝㅜㅓ ㅞㅝㅣ ㅟㅜㅣ ㅢㅡㅣ";

fn compounds() -> impl Iterator<Item = [char; 3]> {
    let mut jamo = COMPOUNDS.chars().filter(|&symbol| symbol != ' ');
    std::iter::from_fn(move || Some([jamo.next()?, jamo.next()?, jamo.next()?]))
}

fn joined(first: char, second: char) -> Option<char> {
    compounds().find(|compound| compound[1..] == [first, second]).map(|[whole, ..]| whole)
}

fn position(table: &str, jamo: char) -> Option<u32> {
    table.chars().position(|own| own == jamo).map(|at| at as u32)
}

/// The jamo of `table` that `symbol` stands for, if `first` stands for its first.
fn counted_from(first: u32, table: &str, symbol: char) -> Option<char> {
    table.chars().nth(u32::from(symbol).checked_sub(first)? as usize)
}

fn is_vowel(jamo: char) -> bool {
    ('ㅏ'..='ㅣ').contains(&jamo)
}

/// The tiles that one character fills: one for an English letter, and the basic jamo of a syllable
/// or of any modern jamo (ㄲ, ㅐ, ㄳ). `None` for anything else.
pub fn split(symbol: char) -> Option<Vec<Letter>> {
    let mut letters = Vec::new();
    split_into(&mut letters, symbol).map(|()| letters)
}

/// The tiles of a whole text, or its first character that has none.
pub fn split_text(text: &str) -> Result<Vec<Letter>, char> {
    let mut letters = Vec::new();
    for symbol in text.chars() {
        split_into(&mut letters, symbol).ok_or(symbol)?;
    }
    Ok(letters)
}

fn split_into(letters: &mut Vec<Letter>, symbol: char) -> Option<()> {
    if let Some(letter) = Letter::from_char(symbol) {
        letters.push(letter);
        Some(())
    } else if let Some(number) = syllable_number(symbol) {
        let (head, last) = (number / FINAL_COUNT, number % FINAL_COUNT);
        split_into(letters, INITIALS.chars().nth((head / VOWEL_COUNT) as usize)?)?;
        split_into(letters, VOWELS.chars().nth((head % VOWEL_COUNT) as usize)?)?;
        last.checked_sub(1)
            .map_or(Some(()), |at| split_into(letters, FINALS.chars().nth(at as usize)?))
    } else if let Some([_, first, second]) = compounds().find(|&[whole, ..]| whole == symbol) {
        split_into(letters, first)?;
        split_into(letters, second)
    } else {
        let jamo = counted_from(FIRST_INITIAL, INITIALS, symbol)
            .or_else(|| counted_from(FIRST_VOWEL, VOWELS, symbol))
            .or_else(|| counted_from(NO_FINAL + 1, FINALS, symbol))?;
        split_into(letters, jamo)
    }
}

fn syllable_number(symbol: char) -> Option<u32> {
    ('가'..='힣').contains(&symbol).then(|| u32::from(symbol) - FIRST_SYLLABLE)
}

fn open_syllable(initial: char, vowel: char) -> Option<char> {
    let head = position(INITIALS, initial)? * VOWEL_COUNT + position(VOWELS, vowel)?;
    char::from_u32(FIRST_SYLLABLE + head * FINAL_COUNT)
}

fn closed_syllable(open: char, last: char) -> Option<char> {
    syllable_number(open).filter(|number| number % FINAL_COUNT == 0)?;
    char::from_u32(u32::from(open) + 1 + position(FINALS, last)?)
}

/// Adds a character to a text, where `join` may make one of it and the one before.
fn push_joining(text: &mut Vec<char>, next: char, join: fn(char, char) -> Option<char>) {
    match text.last_mut().and_then(|last| Some((join(*last, next)?, last))) {
        Some((both, last)) => *last = both,
        None => text.push(next),
    }
}

/// The text with its decomposed syllables composed (NFC), and all else as it is.
pub fn normalized(text: &str) -> String {
    let mut composed = Vec::new();
    for symbol in text.chars() {
        push_joining(&mut composed, symbol, |before, symbol| {
            if let Some(vowel) = counted_from(FIRST_VOWEL, VOWELS, symbol) {
                return open_syllable(counted_from(FIRST_INITIAL, INITIALS, before)?, vowel);
            }
            closed_syllable(before, counted_from(NO_FINAL + 1, FINALS, symbol)?)
        });
    }
    composed.into_iter().collect()
}

/// Where a consonant that is typed twice before a vowel goes. The tiles cannot tell: 도끼 and 독기
/// have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// ㄱㄱ and ㅅㅅ between two vowels part (학교, 칫솔), and so does ㅂㅂ in a last syllable that
    /// ends in ㅂ (집밥, 입법). All others open the next syllable (오빠, 날씨).
    Usual,
    /// The other way round (토끼, 입병).
    Other,
}

/// The text that the letters spell, with jamo joined into syllables as a two-set keyboard joins
/// them. Jamo that fit no syllable stand alone, so splitting the text gives the letters again.
pub fn compose(letters: &[Letter]) -> String {
    compose_as(letters, Reading::Usual)
}

pub(super) fn compose_as(letters: &[Letter], reading: Reading) -> String {
    let jamo: Vec<char> = letters.iter().map(|letter| letter.to_char()).collect();
    let vowel_at = |at: usize| jamo.get(at).is_some_and(|&jamo| is_vowel(jamo));
    // First the compounds. A consonant before a vowel opens a syllable, and so joins no final.
    let mut parts = Vec::new();
    for (at, &next) in jamo.iter().enumerate() {
        let doubles = |at: usize| vowel_at(at + 2) && opens_doubled(&jamo, at, reading);
        let joins = if is_vowel(next) {
            true
        } else if vowel_at(at + 1) {
            at.checked_sub(1).is_some_and(doubles)
        } else {
            let ends_final = at.checked_sub(2).is_some_and(vowel_at);
            let is_second = at > 0 && jamo[at - 1] == next;
            !doubles(at) && (ends_final || is_second)
        };
        push_joining(&mut parts, next, if joins { joined } else { |_, _| None });
    }
    let mut text = Vec::new();
    for (at, &next) in parts.iter().enumerate() {
        let opens = parts.get(at + 1).is_some_and(|&after| is_vowel(after));
        let join = match (is_vowel(next), opens) {
            (true, _) => open_syllable,
            (false, true) => |_, _| None,
            (false, false) => closed_syllable,
        };
        push_joining(&mut text, next, join);
    }
    text.into_iter().collect()
}

/// Whether the two consonants from `at`, which a vowel follows, are one doubled initial.
fn opens_doubled(jamo: &[char], at: usize, reading: Reading) -> bool {
    let [before @ .., first, second] = &jamo[..at + 2] else { return false };
    if first != second || joined(*first, *second).is_none() {
        return false;
    }
    match before {
        [.., last] if is_vowel(*last) => {
            let parts = matches!(first, 'ㄱ' | 'ㅅ') || matches!(jamo[at..], ['ㅂ', _, _, 'ㅂ']);
            parts == (reading == Reading::Other)
        }
        // They can part only if the first completes a compound final (읽기).
        [.., vowel, last] if is_vowel(*vowel) && reading == Reading::Other => {
            joined(*last, *first).is_none()
        }
        _ => true,
    }
}
