use std::fmt::Debug;

use oraksil_coach::pairs::{
    Card, Review, Round, Seen, Tally, Turn, Verdict, average_turns, hint, review,
};
use oraksil_rules as rules;
use oraksil_rules::{Millis, PlaybackError, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::checks::is;

fn use_the_free_items() {
    let _: fn(usize) -> f64 = average_turns;
    let _: fn(&rules::pairs::Pairs) -> Option<[rules::pairs::Place; 2]> = hint;
    let _: fn(&Replay) -> Result<Review, PlaybackError> = review;
}

fn use_card() {
    implements!(Card: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Card { place, face, text, seen }: Card| {
        let _: u8 = place;
        let _: u8 = face;
        let _: Option<String> = text;
        let _: Seen = seen;
    };
}

fn use_review() {
    implements!(Review: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Review { has_preview, turns, rounds }: Review| {
        let _: bool = has_preview;
        let _: Vec<Turn> = turns;
        let _: Vec<Round> = rounds;
    };
    let _: fn(&Review) -> Tally = Review::tally;
}

fn use_round() {
    implements!(Round: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Round { columns, rows, is_cleared, tally }: Round| {
        let _: usize = columns;
        let _: usize = rows;
        let _: bool = is_cleared;
        let _: Tally = tally;
    };
}

fn use_seen() {
    implements!(Seen: Copy + Debug + DeserializeOwned + Ord + Send + Serialize + Sync);
    let _ = |it: Seen| match it {
        Seen::Never | Seen::InPreview => {}
        Seen::InTurn(a) => is::<usize>(a),
    };
}

fn use_tally() {
    implements!(Tally: Copy + Debug + Default + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Tally { pairs, turns, perfect_turns, average_thousandths }: Tally| {
        let _: u32 = pairs;
        let _: u32 = turns;
        let _: u32 = perfect_turns;
        let _: u32 = average_thousandths;
    };
}

fn use_turn() {
    implements!(Turn: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Turn { at, took, round, player, first, second, partner, verdict }: Turn| {
        let _: Millis = at;
        let _: Millis = took;
        let _: usize = round;
        let _: Option<usize> = player;
        let _: Card = first;
        let _: Card = second;
        let _: Card = partner;
        let _: Verdict = verdict;
    };
}

fn use_verdict() {
    implements!(Verdict: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    numbered!(Verdict: Remembered = 0, RememberedPreview = 1, Lucky = 2, LastPair = 3, Forgot = 4, ForgotPreview = 5, Explored = 6, Repeated = 7);
    let _: fn(Verdict) -> bool = Verdict::is_match;
}
