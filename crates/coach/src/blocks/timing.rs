//! Where the time of a game went: its pace, its longest hesitations and its costliest habits.

use std::cmp::Reverse;

use oraksil_rules::blocks::{Blocks, Goal, WIDTH};
use oraksil_rules::{Game, Measure, Millis, Phase, PlaybackError, Replay};
use serde::{Deserialize, Serialize};

use super::habits::{self, Hesitation, Loss, Stacking};
use super::record::{Locked, Record};
use super::review::review_of;
use super::{Move, Reason, Review};

const MOST_HABITS: usize = 3;
const MOST_HESITATIONS: usize = 3;
const MOST_STRETCHES: Millis = 24;
/// In a shorter stretch the pace would tell of single pieces.
const SHORTEST_STRETCH: Millis = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timing {
    /// From the entry of the first reviewed piece to the lock of the last.
    pub millis: Millis,
    /// That time in up to 24 equal stretches.
    pub pace: Vec<Stretch>,
    /// The longest three, from the longest.
    pub hesitations: Vec<Hesitation>,
    /// The costliest three, from the costliest. Together they never exceed `millis`.
    pub losses: Vec<Loss>,
    /// The index of the costliest placement, where that matters more than time: in a game that
    /// topped out, or has no clock to beat. One that only ended a game that was going badly
    /// teaches little, so it comes last.
    pub placement: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stretch {
    pub from: Millis,
    pub to: Millis,
    /// Hundredths of a piece a second. A piece counts by the share of its time that lies within.
    pub pace: u32,
    /// Of the move that was in play at its middle.
    pub index: usize,
}

/// Like [`review`](super::review), with the timing. Practice, the drill and versus have none, and
/// nor has a game in which no time passed.
pub fn explain(replay: &Replay) -> Result<(Review, Option<Timing>), PlaybackError> {
    let mut record = Record::of(replay)?;
    let review = review_of(replay, &record);
    let timing = Timing::of(replay, &mut record, &review.moves);
    Ok((review, timing))
}

impl Timing {
    /// With no `moves`, nothing is said of placements.
    pub(super) fn of(replay: &Replay, record: &mut Record, moves: &[Move]) -> Option<Self> {
        let (game, locked) = (&record.outcome, &*record.locked.make_contiguous());
        game.mode().measure?;
        let from = locked.first()?.entry.at;
        let millis = Some(locked.last()?.at - from).filter(|&millis| millis > 0)?;
        let stacking = match fewest_pieces(game).filter(|_| record.skipped == 0) {
            Some(fewest) => Stacking::Finished { fewest },
            None => Stacking::Holes(moves.iter().map(made_a_hole).collect()),
        };
        let (mut losses, mut hesitations) =
            habits::find(locked, &replay.setup.preferences, &stacking);
        losses.truncate(MOST_HABITS);
        hesitations.truncate(MOST_HESITATIONS);

        let beat_the_clock = game.mode().pause_forfeits && game.phase() == Phase::Won;
        let marked = (0..moves.len()).filter(|&at| moves[at].marked);
        let tops_out = |own: &Move| own.better.is_some_and(|own| own.reason == Reason::ToppedOut);
        let costliest = marked.min_by_key(|&at| (tops_out(&moves[at]), Reverse(moves[at].cost)));
        let placement = costliest.filter(|_| !beat_the_clock || losses.is_empty());
        Some(Self { millis, pace: pace(locked, from, millis), hesitations, losses, placement })
    }
}

/// Of a sprint that was finished.
fn fewest_pieces(game: &Blocks) -> Option<usize> {
    let Goal::Rows(rows) = game.goal() else { return None };
    let is_finished = game.mode().measure == Some(Measure::Millis) && game.phase() == Phase::Won;
    is_finished.then(|| (rows as usize * WIDTH as usize).div_ceil(4))
}

fn made_a_hole(own: &Move) -> bool {
    let reason = own.better.map(|better| better.reason);
    matches!(reason, Some(Reason::LeftHole { .. } | Reason::CoveredWell { .. }))
}

fn pace(locked: &[Locked], start: Millis, millis: Millis) -> Vec<Stretch> {
    const WHOLE: u64 = 100_000;
    let count = (millis / SHORTEST_STRETCH).clamp(1, MOST_STRETCHES);
    let edge =
        |at: Millis| start + (u64::from(millis) * u64::from(at) / u64::from(count)) as Millis;
    let in_play = |at: Millis| locked.partition_point(|own| own.at <= at);
    // How many pieces were placed by then, with the one in play as a fraction.
    let placed = |at: Millis| {
        let share =
            |own: &Locked| WHOLE * u64::from(at - own.entry.at) / u64::from(own.at - own.entry.at);
        WHOLE * in_play(at) as u64 + locked.get(in_play(at)).map_or(0, share)
    };
    let stretch = |at: Millis| {
        let (from, to) = (edge(at), edge(at + 1));
        // Pieces that locked in the game's first millisecond belong to the first stretch.
        let pieces = placed(to) - if at == 0 { 0 } else { placed(from) };
        let pace = (pieces / u64::from(to - from)) as u32;
        Stretch { from, to, pace, index: in_play(from.midpoint(to)) }
    };
    (0..count).map(stretch).collect()
}
