//! Why one placement is worse than another, in terms that a page can put into words.

use oraksil_rules::blocks::Clear;
use serde::{Deserialize, Serialize};

use super::Aim;
use super::search::{LOST, Line, reward};
use super::shape::{Shape, holes, open_shaft};
use super::stack::Stack;
use super::view::View;

/// The smallest difference between two stacks that is worth naming.
const VISIBLE: i32 = 12;
/// A finish that is further off than this many pieces is no reason that a player can see.
const NEAR_FINISH: usize = 3;

/// Each compares the placement that was made with the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It left no room for the pieces in view.
    ToppedOut,
    /// The better one reaches the goal in this many pieces, itself included.
    MissedFinish {
        pieces: u32,
    },
    /// The better one is a T-spin that clears so many rows.
    MissedSpin {
        rows: u32,
    },
    /// The better one clears so many rows, which is more.
    MissedClear {
        rows: u32,
    },
    /// It put a roof on the shaft that was open for an I.
    CoveredWell {
        column: u32,
    },
    /// It covered so many empty cells.
    LeftHole {
        cells: u32,
    },
    /// The better one fills or uncovers a hole that was there.
    MissedRepair,
    /// It put more on top of a hole that was there.
    BuriedHole,
    /// It cleared so many rows plainly, where they could have waited for a quad or a T-spin.
    WastedRows {
        rows: u32,
    },
    /// The better one keeps a quad or a T-spin ready, or makes one ready.
    MissedSetup,
    /// It left one more narrow shaft, which few pieces fit.
    DeepShaft,
    TooHigh,
    Bumpy,
    /// The stacks look as good, but the pieces in view fit the other better.
    NextPieces,
}

impl Reason {
    pub(super) fn of(view: &View, played: &Line, better: &Line) -> Self {
        if played.value < LOST / 2 {
            return Self::ToppedOut;
        }
        if let Some(pieces) = better.finish.filter(|&pieces| pieces <= NEAR_FINISH)
            && view.aim != Aim::Points
            && played.finish.is_none_or(|own| own > pieces)
        {
            return Self::MissedFinish { pieces: pieces as u32 };
        }
        let before = Stack::of(&view.well);
        let [after, instead] = [played, better].map(|line| before.with(line.first.piece));
        let [own, other] = [after, instead].map(|stack| Shape::of(&stack, view.aim));
        let (own_clear, other_clear) = (played.first.clear, better.first.clear);
        let [own_reward, other_reward] = [own_clear, other_clear].map(|own| reward(view.aim, &own));

        // The weights choose among the reasons, but each is offered only where it is plainly true.
        let missed = missed_clear(view.aim, &own_clear, &other_clear);
        let roofed =
            new_roof(&before, &after).filter(|_| hole_count(&after) > hole_count(&instead));
        let repair = (hole_count(&instead) < hole_count(&before).min(hole_count(&after)))
            .then_some(Self::MissedRepair);
        let is_over_hole =
            |(x, _): (i8, i8)| holes(&after)[x as usize].min(holes(&before)[x as usize]) > 0;
        let buried =
            played.first.piece.cells().into_iter().any(is_over_hole).then_some(Self::BuriedHole);
        let wasted = (other_clear.rows == 0).then_some(Self::WastedRows { rows: own_clear.rows });
        let high = (after.height > instead.height).then_some(Self::TooHigh);
        // A clear that was missed is the cause of what it would have taken away.
        let gaps = [
            (own.holes - other.holes, roofed.or(missed).or(repair)),
            (own.cover - other.cover, roofed.or(missed).or(buried)),
            (other_reward - own_reward.max(0), missed),
            (-own_reward, wasted),
            (own.setup - other.setup, (own_clear.rows == 0).then_some(Self::MissedSetup)),
            (own.shafts - other.shafts, Some(Self::DeepShaft)),
            (own.height - other.height, missed.or(high)),
            (own.bumps - other.bumps, Some(Self::Bumpy)),
        ];
        let named = gaps.into_iter().filter_map(|(gap, reason)| Some((gap, reason?)));
        let widest = named.filter(|&(gap, _)| gap >= VISIBLE).max_by_key(|&(gap, _)| gap);
        widest.map_or(Self::NextPieces, |(_, reason)| reason)
    }
}

fn missed_clear(aim: Aim, own: &Clear, other: &Clear) -> Option<Reason> {
    let rows = other.rows;
    if aim == Aim::Points && rows > 0 && other.spin.is_some() && own.spin.is_none() {
        return Some(Reason::MissedSpin { rows });
    }
    (rows > own.rows).then_some(Reason::MissedClear { rows })
}

fn new_roof(before: &Stack, after: &Stack) -> Option<Reason> {
    let cells = hole_count(after).checked_sub(hole_count(before)).filter(|&cells| cells > 0)?;
    Some(match open_shaft(before).filter(|&x| holes(after)[x] > holes(before)[x] + 1) {
        Some(column) => Reason::CoveredWell { column: column as u32 },
        None => Reason::LeftHole { cells },
    })
}

pub(super) fn hole_count(stack: &Stack) -> u32 {
    holes(stack).iter().sum()
}
