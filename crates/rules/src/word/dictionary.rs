//! The words of one language and length, and the file that carries them to a page.
//!
//! The file is sealed like a link. It holds the alphabet, the length, and the arithmetic-coded
//! replies to the questions of [`interview`], which packing and unpacking both go through.

use std::cell::RefCell;
use std::sync::Arc;

use super::coder::{Decoder, Odds};
use super::hangul::{Reading, compose_as};
use super::{Alphabet, Letter, Spelling};
use crate::{SetupError, link};

/// Bounds the time and the memory that any bytes can take.
const MAX_WORDS: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dictionary {
    alphabet: Alphabet,
    length: usize,
    /// These three are in alphabetical order.
    guesses: Vec<Spelling>,
    answers: Vec<Spelling>,
    other_readings: Vec<Spelling>,
}

impl Dictionary {
    /// Reads one of the [`packed_dictionaries`](super::packed_dictionaries).
    pub fn unpack(bytes: &[u8]) -> Result<Self, SetupError> {
        let read = || {
            let [alphabet, length, replies @ ..] = link::open(bytes).ok()? else { return None };
            let alphabet = *[Alphabet::English, Alphabet::Korean].get(usize::from(*alphabet))?;
            let mut decoder = Decoder::new(replies)?;
            interview(alphabet, (*length).into(), |odds, _| decoder.read(odds))
        };
        read().ok_or(SetupError::BadDictionary)
    }

    /// Like [`unpack`](Self::unpack), which takes far longer than playing a whole game again. A
    /// backup holds thousands of games, so each thread remembers what it has unpacked.
    pub(super) fn shared(bytes: &[u8]) -> Result<Arc<Self>, SetupError> {
        thread_local! {
            static UNPACKED: RefCell<Vec<(Vec<u8>, Arc<Dictionary>)>> = const { RefCell::new(Vec::new()) };
        }
        UNPACKED.with_borrow_mut(|unpacked| {
            if let Some((_, known)) = unpacked.iter().find(|(packed, _)| packed == bytes) {
                return Ok(known.clone());
            }
            let dictionary = Arc::new(Self::unpack(bytes)?);
            unpacked.push((bytes.to_vec(), dictionary.clone()));
            Ok(dictionary)
        })
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Of every word, in letters.
    pub fn length(&self) -> usize {
        self.length
    }

    /// In alphabetical order, the answers among them.
    pub fn guesses(&self) -> &[Spelling] {
        &self.guesses
    }

    /// In alphabetical order, and never empty.
    pub fn answers(&self) -> &[Spelling] {
        &self.answers
    }

    pub fn contains(&self, guess: Spelling) -> bool {
        self.guesses.binary_search(&guess).is_ok()
    }

    /// A word as the lists write it; other letters as [`compose`](super::compose) does.
    pub fn text(&self, spelling: Spelling) -> String {
        let is_other = self.other_readings.binary_search(&spelling).is_ok();
        compose_as(&spelling, if is_other { Reading::Other } else { Reading::Usual })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    /// Does any word begin with these letters and then that one?
    GoesOn(Spelling, Letter),
    IsAnswer(Spelling),
    /// Is the word written in the [other](Reading::Other) reading?
    ReadsOtherwise(Spelling),
}

/// Builds a dictionary from yes-or-no questions: its trie level by level, then what each word is.
pub(super) fn interview(
    alphabet: Alphabet,
    length: usize,
    mut ask: impl FnMut(&mut Odds, Question) -> Option<bool>,
) -> Option<Dictionary> {
    let letters: Vec<Letter> = alphabet.letters().collect();
    let mut guesses = vec![Spelling::default()];
    for _ in 0..length {
        guesses = lengthen(&guesses, &letters, &mut ask)?;
    }
    let (mut answers, mut other_readings) = (Vec::new(), Vec::new());
    // Both by a letter: few answers end in s, and each doubled consonant has its own habits.
    let mut answer_odds = [Odds::UNTRIED; Letter::COUNT];
    let mut reading_odds = answer_odds;
    for &word in &guesses {
        if ask(&mut answer_odds[word.last()?.index()], Question::IsAnswer(word))? {
            answers.push(word);
        }
        if let Some(pair) = word[1..].windows(2).find(|pair| pair[0] == pair[1])
            && ask(&mut reading_odds[pair[0].index()], Question::ReadsOtherwise(word))?
        {
            other_readings.push(word);
        }
    }
    (!answers.is_empty()).then_some(Dictionary {
        alphabet,
        length,
        guesses,
        answers,
        other_readings,
    })
}

/// The beginnings of words that are one letter longer than these.
fn lengthen(
    beginnings: &[Spelling],
    letters: &[Letter],
    ask: &mut impl FnMut(&mut Odds, Question) -> Option<bool>,
) -> Option<Vec<Spelling>> {
    /// A beginning that went on with earlier letters is likelier to go on with later ones too.
    const MAX_BRANCHES: usize = 3;
    let mut odds = vec![[[Odds::UNTRIED; MAX_BRANCHES + 1]; Letter::COUNT]; Letter::COUNT];
    let mut longer = Vec::new();
    for &beginning in beginnings {
        let odds = &mut odds[beginning.last().map_or(0, |last| last.index())];
        let mut branches = 0;
        for &letter in letters {
            if ask(&mut odds[letter.index()][branches], Question::GoesOn(beginning, letter))? {
                longer.push(beginning.with(letter)?);
                branches = MAX_BRANCHES.min(branches + 1);
            }
        }
        if longer.len() > MAX_WORDS {
            return None;
        }
    }
    Some(longer)
}
