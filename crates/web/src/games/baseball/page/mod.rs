//! The page of baseball.

mod board;
mod draft;
mod guess_field;
mod help;
mod keys;
mod last_call;
mod messages;
mod moves;
mod reactions;
mod result;
mod scoreboard;
mod umpire;

use oraksil_rules::baseball::{Baseball, SeatView, Turn};
use oraksil_rules::{Summary, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{Help, Screen, Table, Verdict};
use oraksil_web::games;
use oraksil_web::prelude::*;

pub struct Page;

impl Screen for Page {
    type Game = Baseball;
    const CABINET: &'static Cabinet = &games::baseball::CABINET;
    const IS_TIMED: bool = false;

    fn board(table: Table<Baseball>) -> View {
        board::board(table)
    }

    fn help(variant: &Variant) -> Help {
        help::help(variant)
    }

    fn verdict(game: &Baseball, summary: &Summary) -> Verdict {
        result::verdict(game, summary)
    }

    fn boast(game: &Baseball, summary: &Summary) -> String {
        result::boast(game, summary)
    }

    fn moves(view: &SeatView) -> usize {
        view.tries.len() + view.duel.as_ref().map_or(0, |duel| duel.tries().len())
    }

    fn react(before: &SeatView, after: &SeatView) {
        reactions::react(before, after);
    }

    /// While the computer's guess waits for its call, a number would read as advice on that.
    fn can_hint(view: &SeatView) -> bool {
        view.turn == Some(Turn::Guess)
    }
}
