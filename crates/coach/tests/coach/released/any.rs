use std::fmt::Debug;

use oraksil_coach::any::{Declined, Hint, Report, Review, hint, report};
use oraksil_coach::{baseball, blocks, guessing, pairs, sequence, word};
use oraksil_rules::{PlaybackError, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::checks::is;

fn use_the_free_items() {
    let _: fn(&Replay, &[u8]) -> Result<Hint, Declined> = hint;
    let _: fn(&Replay, &[u8]) -> Result<Report, Declined> = report;
}

fn use_declined() {
    implements!(Declined: Copy + Debug + DeserializeOwned + Eq + From<PlaybackError> + Send + Serialize + Sync);
    numbered!(Declined: Unfinished = 0, NothingToAdvise = 1, Damaged = 2, Newer = 3, AgainstTheRules = 4, BadDictionary = 5);
}

fn use_hint() {
    implements!(Hint: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |it: Hint| match it {
        Hint::Guess(a) => is::<guessing::Hint>(a),
        Hint::Cards { places, columns } => is::<(Vec<u8>, usize)>((places, columns)),
        Hint::Pad(a) => is::<u8>(a),
        Hint::Placement(a) => is::<blocks::Choice>(a),
    };
}

fn use_report() {
    implements!(Report: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Report { is_won, score, review }: Report| {
        let _: bool = is_won;
        let _: Option<u32> = score;
        let _: Review = review;
    };
}

fn use_review() {
    implements!(Review: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |it: Review| match it {
        Review::Baseball { review, answer } => is::<(baseball::Review, String)>((review, answer)),
        Review::Pairs(a) => is::<pairs::Review>(a),
        Review::Sequence(a) => is::<sequence::Review>(a),
        Review::Word { review, answer } => is::<(word::Review, String)>((review, answer)),
        Review::Blocks(a) => is::<blocks::Review>(a),
    };
}
