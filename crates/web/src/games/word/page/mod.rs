//! The page of word.

mod board;
mod help;
mod keyboard;
mod layout;
mod meaning;
mod messages;
mod palette;
mod reactions;
mod result;
mod rows;
mod typing;

use oraksil_rules::word::{SeatView, Word};
use oraksil_rules::{Game, Millis, Summary, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{Help, Screen, Table, Verdict};
use oraksil_web::games;
use oraksil_web::prelude::*;

pub struct Page;

impl Screen for Page {
    type Game = Word;
    const CABINET: &'static Cabinet = &games::word::CABINET;
    const IS_TIMED: bool = false;

    fn board(table: Table<Word>) -> View {
        palette::apply();
        board::board(table)
    }

    fn help(variant: &Variant) -> Help {
        help::help(variant)
    }

    fn verdict(game: &Word, summary: &Summary) -> Verdict {
        result::verdict(game, summary)
    }

    fn footnote(game: &Word) -> View {
        result::footnote(game)
    }

    fn boast(game: &Word, summary: &Summary) -> String {
        result::boast(game, summary)
    }

    fn moves(view: &SeatView) -> usize {
        view.rows.len()
    }

    fn react(before: &SeatView, after: &SeatView) {
        reactions::react(before, after);
    }

    /// The coach has no words to advise for a made puzzle of a length that has no dictionary.
    fn has_hints(variant: &Variant) -> bool {
        Word::dictionary(variant).is_some()
    }

    fn tick(_: &SeatView) -> Option<Millis> {
        Some(1000)
    }

    fn settings() -> View {
        palette::settings()
    }
}
