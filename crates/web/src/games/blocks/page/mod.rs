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

use oraksil_rules::blocks::{Blocks, FINESSE, SeatView};
use oraksil_rules::{Millis, Replay, Summary, Variant, Views};
use oraksil_web::browser;
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{Help, Screen, Table, Verdict};
use oraksil_web::games::blocks::parts::messages::SettingsOpened;
use oraksil_web::games::{self};
use oraksil_web::prelude::*;

pub struct Page;

impl Screen for Page {
    type Game = Blocks;
    const CABINET: &'static Cabinet = &games::blocks::CABINET;
    const IS_TIMED: bool = true;
    const IS_TALL: bool = true;
    const IS_FAST: bool = true;
    const PAUSES_ON_BLUR: bool = true;

    fn board(table: Table<Blocks>) -> View {
        board::board(table)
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
        browser::message::send(&SettingsOpened);
        ui::div("own-settings", ()).into()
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
    view.mode.measure.is_none()
}
