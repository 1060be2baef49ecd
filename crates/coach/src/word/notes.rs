//! The review of word for a person: measured against common words, with each sentence as a fact.

use oraksil_rules::word::Word;
use oraksil_rules::{Playback, PlaybackError, Replay};
use serde::{Deserialize, Serialize};

use super::common::{OPENING, Optimum, Vocabulary};
use super::review::{Ignored, Review, review_of, shown};
use crate::guessing::{Effort, Played, Remarks, Takeaway, Turn, analyse};

/// For all guesses after the first together, and for all their optima.
const LATER_GUESSES: Effort = Effort(7_000_000);
const OPTIMA: Effort = Effort(9_000_000);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// `None` before the first guess.
    pub takeaway: Option<Takeaway>,
    /// One for each guess, or none in a made puzzle of a length that has no dictionary.
    pub guesses: Vec<Note>,
    /// For each guess, what it [ignored](super::Guess::ignored), with each fact only from the first
    /// row that showed it.
    pub objections: Vec<Vec<Ignored>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub remarks: Remarks,
    pub standing: Standing,
    /// How many words of the dictionary fitted the clues before and after it, answers or not.
    pub fitting: [u32; 2],
    /// `None` where too many answers were left to look at every word.
    pub optimum: Option<Optimum>,
}

/// Whether a guess could have been the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// It fitted the clues, and is one of the answers.
    Answer,
    /// It fitted the clues, and is none of the answers.
    Fits,
    AgainstAClue,
}

/// A review whose advice and skill keep to the common words, which are the dictionary's answers.
/// `optimal` in it means that no common word is better. In a made puzzle the maker's word counts
/// as one more answer.
pub fn explain(replay: &Replay, dictionary: &[u8]) -> Result<(Review, Notes), PlaybackError> {
    let game: Word = Playback::outcome(replay, dictionary)?;
    let (rows, vocabulary) = (game.rows(), Vocabulary::of(&game));
    let turn = |at: usize| {
        let position = vocabulary.as_ref()?.position(&rows[..at])?;
        Some(Turn { position, guess: rows[at].guess, clue: rows[at].marks })
    };
    let turns: Vec<_> = (0..rows.len()).filter_map(turn).collect();
    let (first, later) = turns.split_at(turns.len().min(1));
    let (analyses, advice): (Vec<_>, Vec<_>) = [(first, OPENING), (later, LATER_GUESSES)]
        .into_iter()
        .flat_map(|(turns, effort)| analyse(turns, effort, &|word| shown(&game, word)))
        .unzip();
    let review = review_of(replay, &game, analyses);

    let played = |at: usize| Played {
        analysis: review.guesses[at].analysis.as_ref(),
        is_hit: rows[at].marks.all_correct(),
        is_repeat: rows[..at].contains(&rows[at]),
        is_against_a_clue: !review.guesses[at].ignored.is_empty(),
        is_unlisted: review.guesses[at].is_unlisted(),
    };
    let played: Vec<_> = (0..review.guesses.len()).map(played).collect();
    let advised: Vec<_> = advice.iter().map(|advice| advice.best).collect();
    let takeaway = Takeaway::of(&played, &turns, &advised);

    let fitting = vocabulary.as_ref().map(Vocabulary::fitting).unwrap_or_default();
    let mut spare = OPTIMA;
    let note = |(at, own): (usize, &Played)| {
        let vocabulary = vocabulary.as_ref()?;
        Some(Note {
            remarks: Remarks::of(own.analysis?, &review.guesses[at].text, own.is_hit),
            standing: match vocabulary.is_answer(rows[at].guess) {
                _ if own.is_against_a_clue => Standing::AgainstAClue,
                true => Standing::Answer,
                false => Standing::Fits,
            },
            fitting: [fitting[at], fitting[at + 1]],
            optimum: vocabulary.optimum(&rows[..at], &turns[at].position, advice[at], &mut spare),
        })
    };
    // From the end, where a proof costs least.
    let mut guesses: Vec<_> = played.iter().enumerate().rev().filter_map(note).collect();
    guesses.reverse();
    let objections = review.guesses.iter().map(|guess| each_once(&guess.ignored)).collect();
    Ok((review, Notes { takeaway, guesses, objections }))
}

fn each_once(ignored: &[Ignored]) -> Vec<Ignored> {
    let fact = |own: &Ignored| (own.letter, own.known);
    let is_first =
        |own: &&Ignored| ignored.iter().find(|first| fact(first) == fact(own)) == Some(own);
    ignored.iter().filter(is_first).copied().collect()
}
