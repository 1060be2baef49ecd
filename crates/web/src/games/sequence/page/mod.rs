//! The page of sequence.

mod board;
mod help;
mod sounds;
mod verdict;

use oraksil_rules::sequence::{SeatView, Sequence};
use oraksil_rules::{Phase, Summary, Variant, Views};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{Help, Screen, Table, Verdict};
use oraksil_web::games;
use oraksil_web::prelude::*;

pub struct Page;

impl Screen for Page {
    type Game = Sequence;
    const CABINET: &'static Cabinet = &games::sequence::CABINET;
    const IS_TIMED: bool = true;
    const IS_TALL: bool = true;

    fn board(table: Table<Sequence>) -> View {
        board::board(table)
    }

    fn help(variant: &Variant) -> Help {
        help::help(variant)
    }

    fn verdict(game: &Sequence, _: &Summary) -> Verdict {
        verdict::verdict(&game.seat_view())
    }

    fn boast(game: &Sequence, _: &Summary) -> String {
        verdict::boast(&game.seat_view())
    }

    fn moves(view: &SeatView) -> usize {
        // Each stage before this one took as many flashes, and then presses, as its number.
        let presses = if view.phase == Phase::Watch { 0 } else { view.stage };
        view.stage * view.span() + presses + view.progress
    }

    fn react(before: &SeatView, after: &SeatView) {
        sounds::react(before, after);
    }
}
