//! The page of pairs.

mod cards;
mod fit;
mod gentle;
mod help;
mod quiz;
mod reactions;
mod result;
mod scores;
mod study;

use oraksil_rules::pairs::{Change, MATCH, Pairs, QUIZ, SeatView, VERSUS};
use oraksil_rules::{Millis, Phase, Seed, Summary, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{Help, Screen, Stage, Table, Verdict};
use oraksil_web::games;
use oraksil_web::prelude::*;
use oraksil_web::ui::status;

/// Fine enough to begin a card's turn on time.
const WATCH_TICK: Millis = 25;

pub struct Page;

impl Screen for Page {
    type Game = Pairs;
    const CABINET: &'static Cabinet = &games::pairs::CABINET;
    const IS_TIMED: bool = true;
    const IS_TALL: bool = true;

    fn board(table: Table<Pairs>) -> View {
        // The last announcement may name a face.
        ui::effect(move || {
            if table.stage() == Stage::Paused && table.is_live() {
                status::clear();
            }
        });
        let field = if table.view().question.is_some() { quiz::quiz } else { cards::cards };
        let ways = if table.variant().mode().is_gentle() { gentle::sizes } else { study::ways };
        (scores::scores(table), field(table, ways(table)), table.controls()).into()
    }

    fn help(variant: &Variant) -> Help {
        help::help(variant)
    }

    fn verdict(game: &Pairs, summary: &Summary) -> Verdict {
        result::verdict(game, summary)
    }

    fn boast(game: &Pairs, summary: &Summary) -> String {
        result::boast(game, summary)
    }

    fn moves(view: &SeatView) -> usize {
        2 * view.turns as usize + usize::from(matches!(view.last_change.1, Change::Turned(_)))
    }

    fn react(before: &SeatView, after: &SeatView) {
        reactions::react(before, after);
    }

    fn seed(variant: &Variant, drawn: Seed) -> Seed {
        study::seed(variant, drawn)
    }

    fn finished(game: &Pairs) {
        games::pairs::shelf::note(game);
    }

    /// Between two players a hint would only decide who wins, and in studying it is the answer.
    fn has_hints(variant: &Variant) -> bool {
        ![VERSUS.tag, MATCH.tag, QUIZ.tag].contains(&variant.mode().tag)
    }

    fn tick(view: &SeatView) -> Option<Millis> {
        match view.phase {
            Phase::Watch => Some(WATCH_TICK),
            Phase::Play if view.versus.is_none() && view.clock.is_running() => Some(scores::TENTH),
            _ => None,
        }
    }
}
