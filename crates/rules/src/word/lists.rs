//! Packs the lists in `words/`. Pages fetch the result and never call this, so the lists are not in
//! their programs.

use std::collections::BTreeMap;

use super::coder::Encoder;
use super::dictionary::{Question, interview};
use super::{Alphabet, Spelling, compose};
use crate::link;

macro_rules! lists {
    ($($name:literal),*) => {
        [$((
            $name,
            include_str!(concat!("../../words/", $name, "-guesses.txt")),
            include_str!(concat!("../../words/", $name, "-answers.txt")),
        )),*]
    };
}

/// The name of a dictionary, if there is one for such words.
pub(super) fn name(alphabet: Alphabet, length: usize, edition: u32) -> Option<&'static str> {
    let editions = match (alphabet, length) {
        (Alphabet::English, 5) => ["en5-1", "en5-2"],
        (Alphabet::Korean, 6) => ["ko6-1", "ko6-2"],
        (Alphabet::Korean, 5) => ["ko5-1", "ko5-2"],
        _ => return None,
    };
    editions.get(edition.checked_sub(1)? as usize).copied()
}

/// Every dictionary, by the name that [`Game::dictionary`](crate::Game::dictionary) gives, as the
/// bytes that [`Game::new`](crate::Game::new) takes. They are compressed already.
pub fn packed_dictionaries() -> Vec<(&'static str, Vec<u8>)> {
    let lists = lists!["en5-1", "ko6-1", "ko5-1", "en5-2", "ko6-2", "ko5-2"];
    lists.into_iter().map(|(name, guesses, answers)| (name, pack(guesses, answers))).collect()
}

struct ListedWord {
    text: &'static str,
    is_answer: bool,
}

/// The questions of the interview whose reply is yes, in the order in which it asks them.
fn truths(words: &BTreeMap<Spelling, ListedWord>, length: usize) -> Vec<Question> {
    let mut truths = Vec::new();
    for at in 0..length {
        truths.extend(
            words
                .keys()
                .filter_map(|word| Some(Question::GoesOn(Spelling::new(&word[..at])?, word[at]))),
        );
    }
    truths.dedup();
    for (&word, listed) in words {
        truths.extend(listed.is_answer.then_some(Question::IsAnswer(word)));
        let reads_otherwise = !listed.text.is_ascii() && compose(&word) != listed.text;
        truths.extend(reads_otherwise.then_some(Question::ReadsOtherwise(word)));
    }
    truths
}

fn pack(guesses: &'static str, answers: &'static str) -> Vec<u8> {
    // Of two words that split alike the later stays, and so an answer if one of them is.
    let mut words = BTreeMap::new();
    for (list, is_answer) in [(guesses, false), (answers, true)] {
        for text in list.lines() {
            let word = Spelling::parse(text).expect("the lists hold only words");
            words.insert(word, ListedWord { text, is_answer });
        }
    }
    let sample = words.keys().next().expect("no list is empty");
    let (alphabet, length) = (sample[0].alphabet(), sample.len());

    let mut truths = truths(&words, length).into_iter().peekable();
    let mut encoder = Encoder::new(vec![alphabet as u8, length as u8]);
    let packed = interview(alphabet, length, |odds, question| {
        let yes = truths.next_if_eq(&question).is_some();
        encoder.write(odds, yes);
        Some(yes)
    });
    assert!(packed.is_some() && truths.next().is_none(), "a list does not fit the format");
    link::seal(&encoder.finish())
}
