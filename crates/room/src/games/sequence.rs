//! Sequence: a race, with the same pads for all.

use oraksil_protocol::rooms::{MatchKind, Sketch};
use oraksil_rules::sequence::{Pad, RivalView, SeatView, Sequence};
use oraksil_rules::{Millis, Rng, Variant, Views};

use super::{RoomGame, pick, tally};
use crate::referee::InPage;

/// The longest sequence that a computer is sure of.
const SPAN: [usize; 5] = [2, 4, 6, 8, usize::MAX];
/// Of a hundred presses past that, how many are a guess.
const GUESSED: u32 = 20;
const STAGES_DRAWN: usize = 16;
/// The game has no end, so a class is asked for so many stages each.
const CLASS_GOAL: u32 = 7;

impl RoomGame for Sequence {
    type Referee = InPage;
    /// This stage's flashes.
    type Mind = Vec<Pad>;
    const PACE: [Millis; 5] = [1000, 800, 650, 500, 350];

    fn fit(variant: Variant, kind: MatchKind) -> Option<Variant> {
        (kind == MatchKind::Race && variant.mode().measure.is_some()).then_some(variant)
    }

    fn progress(view: &RivalView) -> i64 {
        view.points.into()
    }

    fn sketch(view: &RivalView) -> Sketch {
        Sketch { count: Some(view.points), ..tally(view.stage - 1, STAGES_DRAWN) }
    }

    /// In stages.
    fn headway(&self) -> (u32, u32) {
        ((self.stage() as u32 - 1).min(CLASS_GOAL), CLASS_GOAL)
    }

    fn allows(pad: Pad) -> bool {
        pad != Pad::SHOW_AGAIN
    }

    fn observe(flashes: &mut Vec<Pad>, view: &SeatView, _: usize, _: &mut Rng) {
        if let Some(pad) = view.lit {
            flashes.truncate(view.progress - 1);
            flashes.push(pad);
        }
    }

    fn decide(&self, flashes: &Vec<Pad>, level: usize, rng: &mut Rng) -> Vec<Pad> {
        let view = self.seat_view();
        let at = if view.is_reverse { view.span() - view.progress } else { view.progress };
        let is_sure = view.stage <= SPAN[level] || rng.below(100) >= GUESSED;
        let remembered = flashes.get(at).copied().filter(|_| is_sure);
        remembered.or_else(|| pick(&Pad::all().collect::<Vec<_>>(), rng)).into_iter().collect()
    }
}
