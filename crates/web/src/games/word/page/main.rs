//! The page of word.

mod board;
mod help;
mod keyboard;
mod layout;
mod messages;
mod palette;
mod reactions;
mod result;
mod rows;
mod typing;

use oraksil_rules::word::Word;
use oraksil_rules::{Game, Millis, Summary, Variant, Views};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{self, Help, Screen, Table, Verdict};
use oraksil_web::games;
use oraksil_web::prelude::*;

struct Page;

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

    fn boast(game: &Word, summary: &Summary) -> String {
        result::boast(game, summary)
    }

    fn moves(game: &Word) -> usize {
        game.seat_view().rows.len()
    }

    fn react(before: &Word, after: &Word) {
        reactions::react(&before.seat_view(), &after.seat_view());
    }

    /// The coach has no words to advise for a made puzzle of a length that has no dictionary.
    fn has_hints(variant: &Variant) -> bool {
        Word::dictionary(variant).is_some()
    }

    fn tick(_: &Word) -> Option<Millis> {
        Some(1000)
    }

    fn settings() -> View {
        palette::settings()
    }
}

fn main() {
    frame::open::<Page>();
}
