use std::fmt::Debug;

use oraksil_coach::sequence::{Press, Review, Slip, Stage, hint, review};
use oraksil_rules as rules;
use oraksil_rules::{Millis, PlaybackError, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn use_the_free_items() {
    let _: fn(&rules::sequence::Sequence) -> Option<rules::sequence::Pad> = hint;
    let _: fn(&Replay) -> Result<Review, PlaybackError> = review;
}

fn use_press() {
    implements!(Press: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Press { pad, took }: Press| {
        let _: u8 = pad;
        let _: Millis = took;
    };
}

fn use_review() {
    implements!(Review: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Review { is_reverse, span, stages }: Review| {
        let _: bool = is_reverse;
        let _: usize = span;
        let _: Vec<Stage> = stages;
    };
}

fn use_slip() {
    implements!(Slip: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    numbered!(Slip: Doubled = 0, WrongWay = 1, Skipped = 2, Swapped = 3, Neighbour = 4, OutOfOrder = 5, Stray = 6);
    let _: fn(&[u8], usize, u8, bool) -> Option<Slip> = Slip::of;
}

fn use_stage() {
    implements!(Stage: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Stage { at, due, presses, slip }: Stage| {
        let _: Millis = at;
        let _: Vec<u8> = due;
        let _: Vec<Press> = presses;
        let _: Option<Slip> = slip;
    };
    let _: fn(&Stage) -> bool = Stage::is_cleared;
    let _: fn(&Stage) -> Option<Millis> = Stage::pace;
}
