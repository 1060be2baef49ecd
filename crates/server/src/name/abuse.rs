//! Finding abuse in a nickname. To refuse a child's real name is worse than to miss an insult, which
//! a teacher can still rename. So a word that ordinary names contain counts only by itself.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

/// A word, as its letters and how often each is repeated.
type Runs = Vec<(char, usize)>;

static ANYWHERE: LazyLock<Vec<Runs>> = LazyLock::new(|| list(include_str!("anywhere.txt")));
static BY_ITSELF: LazyLock<Vec<Runs>> = LazyLock::new(|| list(include_str!("by-itself.txt")));
/// They hold a word of the first list, and mean no harm.
const HARMLESS: [&str; 6] = ["시발점", "시발역", "강간호", "scunthorpe", "snigger", "therapist"];

/// `seen` is a name without the characters that cannot be seen, but with its spaces.
pub fn is_in(seen: impl Iterator<Item = char>) -> bool {
    let name: String = seen.nfkc().collect();
    // A digit may part two letters or stand for one.
    let lettered = name.split_whitespace().filter(|part| part.chars().any(char::is_alphabetic));
    let disguised: String = Vec::from_iter(lettered).join(" ").chars().map(unmask).collect();
    [name, disguised].iter().flat_map(|name| words(name)).any(|word| is_abusive(&word))
}

fn is_abusive(word: &str) -> bool {
    let word = runs(&HARMLESS.iter().fold(word.to_owned(), |word, own| word.replace(own, " ")));
    ANYWHERE.iter().any(|own| word.windows(own.len()).any(|part| spells(part, own)))
        || BY_ITSELF.iter().any(|own| spells(&word, own))
}

/// A letter may be drawn out, but not left out: "Niger" does not spell what has two g.
fn spells(written: &[(char, usize)], listed: &Runs) -> bool {
    written.len() == listed.len()
        && written.iter().zip(listed).all(|(own, other)| own.0 == other.0 && own.1 >= other.1)
}

/// In small letters. A capital begins a word, and letters that stand alone are joined into one.
fn words(name: &str) -> Vec<String> {
    let mut parted = String::new();
    for (before, letter) in " ".chars().chain(name.chars()).zip(name.chars()) {
        let is_new_script = before.is_alphabetic() && before.is_ascii() != letter.is_ascii();
        if is_new_script || before.is_lowercase() && letter.is_uppercase() {
            parted.push(' ');
        }
        parted.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    let parted = parted.to_lowercase();
    let words: Vec<_> = parted.split_whitespace().collect();
    let is_a_letter = |word: &&str| word.chars().count() == 1;
    let joined = words.chunk_by(|one, next| is_a_letter(one) && is_a_letter(next));
    // As it was typed too, since capitals can also be strewn through a word.
    let typed = name.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase);
    joined.map(<[_]>::concat).chain(typed).collect()
}

fn unmask(letter: char) -> char {
    match letter {
        '0' => 'o',
        '1' | '!' => 'i',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        _ => letter,
    }
}

fn runs(word: &str) -> Runs {
    let letters: Vec<_> = word.chars().collect();
    letters.chunk_by(char::eq).map(|run| (run[0], run.len())).collect()
}

fn list(file: &str) -> Vec<Runs> {
    let words = file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    words.map(|word| runs(&word.nfkc().collect::<String>())).collect()
}
