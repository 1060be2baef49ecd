use std::fmt::Debug;

use oraksil_coach::baseball::{
    Digits, Guess, Ignored, Review, book, hint, position, position_among, review,
};
use oraksil_coach::guessing;
use oraksil_rules as rules;
use oraksil_rules::{Millis, PlaybackError, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn use_the_free_items() {
    let _: fn(&guessing::Strategy<Digits>) -> String = book;
    let _: fn(&rules::baseball::Baseball) -> Option<guessing::Hint> = hint;
    let _: fn(
        usize,
        &[rules::baseball::Try],
    ) -> Result<guessing::Position<Digits>, guessing::Contradiction> = position;
    let _: fn(
        &[rules::baseball::Number],
        &[rules::baseball::Number],
        &[rules::baseball::Try],
    ) -> Result<guessing::Position<Digits>, guessing::Contradiction> = position_among;
    let _: fn(&Replay, &[u8]) -> Result<Review, PlaybackError> = review;
}

fn use_digits() {
    implements!(Digits: Copy + Debug + Send + Sync + guessing::Riddle<Guess = rules::baseball::Number, Clue = rules::baseball::Clue>);
}

fn use_guess() {
    implements!(Guess: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Guess { millis, text, strikes, balls, analysis, ignored }: Guess| {
        let _: Millis = millis;
        let _: String = text;
        let _: u8 = strikes;
        let _: u8 = balls;
        let _: guessing::Analysis = analysis;
        let _: Vec<Ignored> = ignored;
    };
}

fn use_ignored() {
    implements!(Ignored: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Ignored { index, strikes, balls }: Ignored| {
        let _: u8 = index;
        let _: u8 = strikes;
        let _: u8 = balls;
    };
}

fn use_review() {
    implements!(Review: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Review { guesses, rating }: Review| {
        let _: Vec<Guess> = guesses;
        let _: Option<guessing::Rating> = rating;
    };
}
