//! The review of a game: each placement against the best that the search finds.

use oraksil_rules::blocks::{Piece, Position, Stroke};
use oraksil_rules::{Millis, PlaybackError, Replay};
use serde::{Deserialize, Serialize};

use super::record::{Locked, Record};
use super::search::Search;
use super::{Aim, Choice, Reason, WIDE, defeats};

/// Of a longer game, only the last so many placements are reviewed.
pub const MAX_MOVES: usize = 2000;
/// What topping out costs.
pub const MAX_COST: u32 = 1000;

/// Less than this is within the search's own uncertainty, so no better placement is shown.
const NOTICEABLE: u32 = 50;
/// A placement is marked only if it cost about as much as a hole.
const COSTLY: u32 = 100;
const MOST_MARKS: usize = 5;
/// One slip often spoils the next placements too, so marks keep this far apart.
const MARK_GAP: usize = 3;
/// So many placements get the wide search. In a longer game a narrow one picks them out.
const WIDE_MOVES: usize = 120;
const NARROW: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub aim: Aim,
    /// Oldest first. In practice, those that were taken back are among them.
    pub moves: Vec<Move>,
    /// How many placements came before those.
    pub skipped: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// When the piece entered.
    pub entered_at: Millis,
    /// When it locked.
    pub at: Millis,
    /// The well, the hold and the queue as it entered: to draw, and to take over from.
    pub position: Position,
    pub played: Choice,
    /// How much worse it is than the best found, up to [`MAX_COST`]. A hole is about 200.
    pub cost: u32,
    /// Where the cost is noticeable.
    pub better: Option<Better>,
    /// Whether it is one of the few that cost most. In versus, of those that lost a round.
    pub marked: bool,
    /// Where it took more presses than it needs.
    pub finesse: Option<Finesse>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Better {
    pub choice: Choice,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finesse {
    /// Where those presses put it. In the drill, that try was given back.
    pub piece: Piece,
    pub presses: u32,
    pub faults: u32,
    pub shortest: Vec<Stroke>,
}

pub fn review(replay: &Replay) -> Result<Review, PlaybackError> {
    Ok(review_of(replay, &Record::of(replay)?))
}

pub(super) fn review_of(replay: &Replay, record: &Record) -> Review {
    let &Record { aim, ref locked, skipped, ref defeats, .. } = record;
    if replay.setup.variant.mode().needs_a_room() {
        return Review { aim, moves: defeats::moves(locked, defeats), skipped };
    }
    let mut search = Search::new();
    let is_long = locked.len() > WIDE_MOVES;
    let width = if is_long { NARROW } else { WIDE };
    let mut moves: Vec<Move> = locked.iter().map(|own| judge(&mut search, own, width)).collect();
    let mut suspects = costliest(&moves);
    if is_long {
        suspects.truncate(WIDE_MOVES);
        for &at in &suspects {
            moves[at] = judge(&mut search, &locked[at], WIDE);
        }
    }
    mark(&mut moves, &suspects, MOST_MARKS);
    Review { aim, moves, skipped }
}

fn judge(search: &mut Search, locked: &Locked, width: usize) -> Move {
    judged(locked, compare(search, locked, width))
}

/// With its cost and the better placement, if there is one.
pub(super) fn judged(locked: &Locked, compared: Option<(u32, Better)>) -> Move {
    let Locked { entry, at, choice, keys, .. } = locked;
    let (cost, better) = compared.unzip();
    let cost = cost.unwrap_or(0);
    let finesse = keys.shortest.clone().filter(|_| keys.faults > 0).map(|shortest| Finesse {
        piece: keys.piece,
        presses: keys.presses,
        faults: keys.faults,
        shortest,
    });
    Move {
        entered_at: entry.at,
        at: *at,
        position: entry.position.clone(),
        played: *choice,
        cost,
        better: better.filter(|_| cost >= NOTICEABLE),
        marked: false,
        finesse,
    }
}

/// `None` if the placement is the best found. Otherwise both get a search of their own, so that
/// neither gains by having had more of the beam.
fn compare(search: &mut Search, locked: &Locked, width: usize) -> Option<(u32, Better)> {
    let (view, own) = (&locked.entry.view, locked.choice);
    let choice = search.best(view, width)?.first;
    if choice.piece.footprint() == own.piece.footprint() && choice.clear == own.clear {
        return None;
    }
    let (played, better) = (search.after(view, own, width), search.after(view, choice, width));
    let cost = u32::try_from(better.value - played.value).ok()?.min(MAX_COST);
    Some((cost, Better { choice, reason: Reason::of(view, &played, &better) }))
}

/// A cost that shows only some pieces later teaches less than one that can be seen in the well.
fn lesson(own: &Move) -> u32 {
    let is_hidden = own.better.is_some_and(|better| better.reason == Reason::NextPieces);
    if is_hidden { own.cost / 2 } else { own.cost }
}

/// The indices of the moves, from the costliest; of equals, from the earliest.
fn costliest(moves: &[Move]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..moves.len()).collect();
    order.sort_unstable_by_key(|&at| (MAX_COST - lesson(&moves[at]), at));
    order
}

/// Only what the wide search has seen is marked.
pub(super) fn mark(moves: &mut [Move], seen: &[usize], most: usize) {
    let mut marks: Vec<usize> = Vec::new();
    for at in costliest(moves).into_iter().filter(|at| seen.contains(at)) {
        let is_apart = marks.iter().all(|mark| mark.abs_diff(at) >= MARK_GAP);
        if lesson(&moves[at]) >= COSTLY && is_apart && marks.len() < most {
            moves[at].marked = true;
            marks.push(at);
        }
    }
}
