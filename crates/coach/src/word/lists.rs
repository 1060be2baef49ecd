//! The words that a search knows.

use oraksil_rules::word::{Alphabet, Dictionary, Row, Spelling, TRIES};

use super::hard::Demand;
use super::{Letters, is_offensive, openings};
use crate::guessing::{Contradiction, MAX_ANSWERS, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLists {
    #[error("there are no answers")]
    NoAnswers,
    #[error("there are {0} answers, and a search takes at most {MAX_ANSWERS}")]
    TooManyAnswers(usize),
    #[error("the words are not all of one alphabet and length")]
    Mixed,
}

/// Answers, and guesses that include them. All are of one alphabet and length.
#[derive(Clone, Debug)]
pub struct Lists {
    answers: Vec<Spelling>,
    guesses: Vec<Spelling>,
    /// Whether they are a game's own, for which there are openings.
    is_dictionary: bool,
}

impl Lists {
    pub fn of(dictionary: &Dictionary) -> Self {
        let (answers, guesses) = (dictionary.answers().to_vec(), dictionary.guesses().to_vec());
        Self { answers, guesses, is_dictionary: true }
    }

    /// In any order and with any repeats. The answers may be guessed too.
    pub fn new(answers: &[Spelling], guesses: &[Spelling]) -> Result<Self, BadLists> {
        let sorted = |mut words: Vec<Spelling>| {
            words.sort_unstable();
            words.dedup();
            words
        };
        let (answers, guesses) = (sorted(answers.to_vec()), sorted([guesses, answers].concat()));
        let sample = answers.first().ok_or(BadLists::NoAnswers)?;
        let alphabet = sample.first().ok_or(BadLists::NoAnswers)?.alphabet();
        let fits = |word: &Spelling| {
            word.len() == sample.len() && word.iter().all(|letter| letter.alphabet() == alphabet)
        };
        if !guesses.iter().all(fits) {
            return Err(BadLists::Mixed);
        }
        if answers.len() > MAX_ANSWERS {
            return Err(BadLists::TooManyAnswers(answers.len()));
        }
        Ok(Self { answers, guesses, is_dictionary: false })
    }

    /// A friend may have chosen any word of the dictionary that is not offensive, or this one.
    pub(super) fn of_puzzle(dictionary: &Dictionary, answer: Spelling) -> Self {
        let guesses = including(dictionary.guesses(), answer);
        let mut answers = guesses.clone();
        answers.retain(|&word| word == answer || !is_offensive(word));
        Self { answers, guesses, is_dictionary: false }
    }

    /// The game's own lists, with one more answer if a friend has chosen a rare word.
    pub(super) fn with_answer(dictionary: &Dictionary, answer: Spelling) -> Self {
        let answers = including(dictionary.answers(), answer);
        let is_dictionary = answers.len() == dictionary.answers().len();
        Self { answers, guesses: including(dictionary.guesses(), answer), is_dictionary }
    }

    /// The same answers, and no other guesses.
    pub(super) fn answers_only(&self) -> Self {
        Self { answers: self.answers.clone(), guesses: self.answers.clone(), is_dictionary: false }
    }

    /// In alphabetical order.
    pub fn answers(&self) -> &[Spelling] {
        &self.answers
    }

    /// In alphabetical order.
    pub fn guesses(&self) -> &[Spelling] {
        &self.guesses
    }

    pub fn alphabet(&self) -> Alphabet {
        self.answers[0][0].alphabet()
    }

    pub fn length(&self) -> usize {
        self.answers[0].len()
    }

    /// The game after these rows. Their guesses need not be in the lists, nor obey hard mode.
    pub fn position(&self, hard: bool, rows: &[Row]) -> Result<Position<Letters>, Contradiction> {
        let riddle = Letters { length: self.length(), hard };
        let start = Position::new(riddle, self.answers.clone(), self.guesses.clone(), TRIES);
        let mut position = start.after(rows.iter().map(|row| (row.guess, row.marks)))?;
        for demand in rows.iter().filter(|_| hard).map(|&row| Demand::of(row)) {
            position.guesses.retain(|&guess| demand.is_met_by(guess));
        }
        if self.is_dictionary && rows.is_empty() {
            position.stored = openings::find(self, hard);
        }
        Ok(position)
    }
}

fn including(sorted: &[Spelling], word: Spelling) -> Vec<Spelling> {
    let mut words = sorted.to_vec();
    if let Err(at) = words.binary_search(&word) {
        words.insert(at, word);
    }
    words
}
