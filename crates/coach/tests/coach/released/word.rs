use std::error::Error;
use std::fmt::Debug;

use oraksil_coach::guessing;
use oraksil_coach::word::{
    BadLists, Guess, Ignored, Known, Letters, Lists, Review, Tile, hint, is_offensive, review,
};
use oraksil_rules as rules;
use oraksil_rules::{Millis, PlaybackError, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::checks::is;

fn use_the_free_items() {
    let _: fn(&rules::word::Word) -> Option<guessing::Hint> = hint;
    let _: fn(rules::word::Spelling) -> bool = is_offensive;
    let _: fn(&Replay, &[u8]) -> Result<Review, PlaybackError> = review;
}

fn use_bad_lists() {
    implements!(BadLists: Copy + Eq + Error + Send + Sync);
    let _ = |it: BadLists| match it {
        BadLists::NoAnswers | BadLists::Mixed => {}
        BadLists::TooManyAnswers(a) => is::<usize>(a),
    };
}

fn use_guess() {
    implements!(Guess: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Guess { millis, text, tiles, analysis, ignored }: Guess| {
        let _: Millis = millis;
        let _: String = text;
        let _: Vec<(char, Tile)> = tiles;
        let _: Option<guessing::Analysis> = analysis;
        let _: Vec<Ignored> = ignored;
    };
}

fn use_ignored() {
    implements!(Ignored: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Ignored { index, letter, known }: Ignored| {
        let _: u8 = index;
        let _: char = letter;
        let _: Known = known;
    };
}

fn use_known() {
    implements!(Known: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |it: Known| match it {
        Known::At(a) => is::<u8>(a),
        Known::NotAt(a) => is::<u8>(a),
        Known::AtLeast(a) => is::<u8>(a),
        Known::AtMost(a) => is::<u8>(a),
    };
}

fn use_letters() {
    implements!(Letters: Copy + Debug + Send + Sync + guessing::Riddle<Guess = rules::word::Spelling, Clue = rules::word::Marks>);
}

fn use_lists() {
    implements!(Lists: Clone + Debug + Send + Sync);
    let _: fn(&rules::word::Dictionary) -> Lists = Lists::of;
    let _: fn(&[rules::word::Spelling], &[rules::word::Spelling]) -> Result<Lists, BadLists> =
        Lists::new;
    let _: fn(&Lists) -> &[rules::word::Spelling] = Lists::answers;
    let _: fn(&Lists) -> &[rules::word::Spelling] = Lists::guesses;
    let _: fn(&Lists) -> rules::word::Alphabet = Lists::alphabet;
    let _: fn(&Lists) -> usize = Lists::length;
    let _: fn(
        &Lists,
        bool,
        &[rules::word::Row],
    ) -> Result<guessing::Position<Letters>, guessing::Contradiction> = Lists::position;
}

fn use_review() {
    implements!(Review: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Review { guesses, rating }: Review| {
        let _: Vec<Guess> = guesses;
        let _: Option<guessing::Rating> = rating;
    };
}

fn use_tile() {
    implements!(Tile: Copy + Debug + DeserializeOwned + Eq + From<rules::word::Mark> + Send + Serialize + Sync);
    numbered!(Tile: Absent = 0, Present = 1, Correct = 2);
}
