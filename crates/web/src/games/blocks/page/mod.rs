//! The page of blocks.

mod board;
mod callout;
mod drill;
mod figures;
mod fit;
mod help;
mod input;
mod practice;
mod sounds;
mod take_over;
mod trays;
mod verdict;
pub mod versus;

use oraksil_rules::blocks::{Blocks, FINESSE, SeatView};
use oraksil_rules::{Millis, Replay, Summary, Variant, Views};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::own_settings;
use oraksil_web::frame::{Help, Screen, Table, Verdict};
use oraksil_web::games::{self};
use oraksil_web::prelude::*;

/// The first program never shows versus, and is the lighter for leaving it out.
pub struct Page<const HAS_VERSUS: bool>;

impl<const HAS_VERSUS: bool> Screen for Page<HAS_VERSUS> {
    type Game = Blocks;
    const CABINET: &'static Cabinet = &games::blocks::CABINET;
    const IS_TIMED: bool = true;
    const IS_TALL: bool = true;
    const IS_FAST: bool = true;
    const PAUSES_ON_BLUR: bool = true;

    fn board(table: Table<Blocks>) -> View {
        let is_versus = HAS_VERSUS && table.view().versus.is_some();
        board::board(table, is_versus.then(|| versus::own(table)).into())
    }

    fn help(_: &Variant) -> Help {
        help::help()
    }

    fn verdict(game: &Blocks, summary: &Summary) -> Verdict {
        verdict::verdict(&game.seat_view(), summary)
    }

    fn boast(game: &Blocks, summary: &Summary) -> String {
        verdict::boast(&game.seat_view(), summary)
    }

    fn moves(view: &SeatView) -> usize {
        view.stats.pieces as usize
    }

    fn react(before: &SeatView, after: &SeatView) {
        sounds::play(before, after);
        callout::announce(before, after);
        board::jolt(before, after);
        if HAS_VERSUS {
            versus::react(before, after);
        }
    }

    fn tick(view: &SeatView) -> Option<Millis> {
        figures::tick(view)
    }

    /// The drill is about keys, and any place will do.
    fn has_hints(variant: &Variant) -> bool {
        variant.mode().tag != FINESSE.tag
    }

    fn can_hint(view: &SeatView) -> bool {
        view.piece.is_some()
    }

    fn settings() -> View {
        own_settings::place(Self::CABINET.game).into()
    }

    fn viewer_tools(table: Table<Blocks>, replay: &Replay) -> View {
        take_over::button(table, replay)
    }

    /// A position is practised over and over, with the same pieces to come.
    fn repeats(replay: &Replay) -> Option<Variant> {
        practice::built(replay)
    }
}

/// Practice and the drill, which have no clock and no goal.
fn is_free(view: &SeatView) -> bool {
    view.mode.measure.is_none() && view.versus.is_none() && view.rows_left.is_none()
}

/// Whether the stack is near the top, or will be with the rows that wait.
pub fn is_in_danger(view: &SeatView) -> bool {
    const DANGER: u32 = 17;
    let waiting = view.versus.map_or(0, |versus| versus.ripe + versus.unripe);
    view.well.height() as u32 + waiting >= DANGER
}
