//! The review of versus. The search that attacks judges each placement, and looks hardest at those
//! that led to a knock-out.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use oraksil_rules::Millis;

use super::record::Locked;
use super::review::{self, MAX_COST, Move};
use super::search::{LOST, Line};
use super::versus::Search;
use super::{Better, Choice, Placement, Reason};

/// A round is lost within so many pieces of its end.
const LAST_PIECES: usize = 30;
const MARKS_A_ROUND: usize = 3;
/// The wells that are judged for one of those placements, and for any other.
const WIDE: u32 = 300;
const NARROW: u32 = 30;
/// The wells of a whole review. A match with very many pieces shares them out.
const ALL_WELLS: u32 = 15_000;
/// One row of attack, in the unit in which a hole costs about 200.
const ROW: f32 = 60.0;

pub(super) fn moves(locked: &VecDeque<Locked>, defeats: &[RangeInclusive<Millis>]) -> Vec<Move> {
    let judged = |own: &Locked, wells| review::judged(own, compare(own, wells));
    let wells = (ALL_WELLS / locked.len().max(1) as u32).min(NARROW);
    let mut moves: Vec<_> = locked.iter().map(|own| judged(own, wells)).collect();
    for round in defeats {
        let within = (0..locked.len()).rev().filter(|&at| round.contains(&locked[at].at));
        let last: Vec<_> = within.take(LAST_PIECES).collect();
        let wells = (ALL_WELLS / (LAST_PIECES * defeats.len()) as u32).clamp(NARROW, WIDE);
        last.iter().for_each(|&at| moves[at] = judged(&locked[at], wells));
        review::mark(&mut moves, &last, MARKS_A_ROUND);
    }
    moves
}

/// `None` if the placement is the best found. Otherwise both get a search of their own.
fn compare(locked: &Locked, wells: u32) -> Option<(u32, Better)> {
    let (view, own) = (&locked.entry.view, locked.choice);
    let mut search = Search::new(locked.entry.outlook.as_ref()?);
    search.think(wells);
    let Placement { piece, spin } = search.best()?;
    let (mut well, mut streak) = (view.well.clone(), view.streak);
    let rows = well.lock(piece).count_ones();
    let clear = streak.extend(rows, spin, well.height() == 0);
    if piece.footprint() == own.piece.footprint() && clear == own.clear {
        return None;
    }
    let choice = Choice { piece, held: piece.kind != view.piece.kind, clear };
    let [played, better] = [own, choice].map(|first| {
        let worth =
            search.appraise(Placement { piece: first.piece, spin: first.clear.spin }, wells);
        Line { first, value: worth.map_or(LOST, |rows| (rows * ROW) as i32), finish: None }
    });
    let cost = u32::try_from(better.value - played.value).ok()?.min(MAX_COST);
    Some((cost, Better { choice, reason: Reason::of(view, &played, &better) }))
}
