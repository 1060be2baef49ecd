use std::fmt::Debug;

use oraksil_coach::blocks::{
    Aim, Better, Choice, Finesse, MAX_COST, MAX_MOVES, Move, Movement, Placement, Reason, Review,
    WIDE, best, hint, perft, perft_estimate, placements, review,
};
use oraksil_rules as rules;
use oraksil_rules::{Millis, PlaybackError, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::checks::is;

fn use_the_free_items() {
    const _: u32 = MAX_COST;
    const _: usize = MAX_MOVES;
    const _: usize = WIDE;
    let _: fn(&rules::blocks::Blocks, usize) -> Option<Choice> = best;
    let _: fn(&rules::blocks::Blocks) -> Option<Choice> = hint;
    let _: fn(&[rules::blocks::Kind]) -> u64 = perft;
    let _: fn(&[rules::blocks::Kind]) -> u64 = perft_estimate;
    #[cfg(feature = "parallel")]
    fn call_perft_parallel(
        queue: &[rules::blocks::Kind],
        progress: impl Fn(usize, usize) + Sync,
    ) -> u64 {
        oraksil_coach::blocks::perft_parallel(queue, progress)
    }
    let _: fn(&rules::blocks::Well, rules::blocks::Piece, Movement) -> Vec<Placement> = placements;
    let _: fn(&Replay) -> Result<Review, PlaybackError> = review;
}

fn use_aim() {
    implements!(Aim: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    numbered!(Aim: Rows = 0, Points = 1, Garbage = 2);
}

fn use_better() {
    implements!(Better: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Better { choice, reason }: Better| {
        let _: Choice = choice;
        let _: Reason = reason;
    };
}

fn use_choice() {
    implements!(Choice: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Choice { piece, held, clear }: Choice| {
        let _: rules::blocks::Piece = piece;
        let _: bool = held;
        let _: rules::blocks::Clear = clear;
    };
}

fn use_finesse() {
    implements!(Finesse: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Finesse { piece, presses, faults, shortest }: Finesse| {
        let _: rules::blocks::Piece = piece;
        let _: u32 = presses;
        let _: u32 = faults;
        let _: Vec<rules::blocks::Stroke> = shortest;
    };
}

fn use_move() {
    implements!(Move: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Move { entered_at, at, position, played, cost, better, marked, finesse }: Move| {
        let _: Millis = entered_at;
        let _: Millis = at;
        let _: rules::blocks::Position = position;
        let _: Choice = played;
        let _: u32 = cost;
        let _: Option<Better> = better;
        let _: bool = marked;
        let _: Option<Finesse> = finesse;
    };
}

fn use_movement() {
    implements!(Movement: Copy + Debug + Eq + Send + Sync);
    let _ = |Movement { turns, sinking }: Movement| {
        let _: &'static [rules::blocks::Turn] = turns;
        let _: bool = sinking;
    };
    let _: Movement = Movement::FREE;
    let _: Movement = Movement::QUARTER_TURNS;
}

fn use_placement() {
    implements!(Placement: Copy + Debug + Eq + Send + Sync);
    let _ = |Placement { piece, spin }: Placement| {
        let _: rules::blocks::Piece = piece;
        let _: Option<rules::blocks::Spin> = spin;
    };
}

fn use_reason() {
    implements!(Reason: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |it: Reason| match it {
        Reason::ToppedOut
        | Reason::MissedRepair
        | Reason::BuriedHole
        | Reason::MissedSetup
        | Reason::DeepShaft
        | Reason::TooHigh
        | Reason::Bumpy
        | Reason::NextPieces => {}
        Reason::MissedFinish { pieces } => is::<u32>(pieces),
        Reason::MissedSpin { rows } => is::<u32>(rows),
        Reason::MissedClear { rows } => is::<u32>(rows),
        Reason::CoveredWell { column } => is::<u32>(column),
        Reason::LeftHole { cells } => is::<u32>(cells),
        Reason::WastedRows { rows } => is::<u32>(rows),
    };
}

fn use_review() {
    implements!(Review: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |Review { aim, moves, skipped }: Review| {
        let _: Aim = aim;
        let _: Vec<Move> = moves;
        let _: usize = skipped;
    };
}
