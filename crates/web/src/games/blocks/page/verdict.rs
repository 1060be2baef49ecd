//! What is said of a finished game.

use oraksil_rules::blocks::{Goal, SeatView};
use oraksil_rules::{Measure, Phase, Summary};
use oraksil_web::frame::Verdict;
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

use super::figures::Figure;
use super::is_free;

fn headline(view: &SeatView, summary: &Summary) -> Text {
    match (summary.phase, view.goal) {
        _ if is_free(view) => pixel!("연습 끝", "Practice over"),
        (Phase::Won, _) if view.versus.is_some() => pixel!("이겼어요!", "You won!"),
        (Phase::Won, Goal::Time(_)) => pixel!("시간 끝!", "Time's up!"),
        (Phase::Won, _) => pixel!("완주!", "Finished!"),
        _ if view.mode.is_gentle() => pixel!("높이 쌓았어요!", "What a tower!"),
        _ => pixel!("게임 끝", "Game over"),
    }
}

/// The score, or how far the game came without one.
fn outcome(view: &SeatView, summary: &Summary) -> String {
    match (view.mode.measure, summary.score) {
        (Some(measure), Some(score)) => format::score(measure, score),
        (Some(Measure::Millis), None) => {
            let left = view.rows_left.unwrap_or(0);
            let s = format::plural(left);
            tr!("{left}줄 남았어요", "{left} row{s} to go")
        }
        _ if view.mode.is_gentle() => {
            let rows = view.stats.rows;
            let s = format::plural(rows);
            tr!("{rows}줄 지웠어요", "{rows} row{s} cleared")
        }
        _ => {
            let pieces = view.stats.pieces;
            let s = format::plural(pieces);
            tr!("블록 {pieces}개", "{pieces} piece{s}")
        }
    }
}

fn figures(view: &SeatView, summary: &Summary) -> Vec<(Text, String)> {
    if view.mode.is_gentle() {
        return Vec::new();
    }
    let figure = |figure: Figure| (figure.name(), figure.value(view, summary.millis));
    [Figure::Pace, Figure::Keys, Figure::Faults].into_iter().map(figure).collect()
}

pub fn verdict(view: &SeatView, summary: &Summary) -> Verdict {
    Verdict {
        headline: headline(view, summary).into(),
        detail: outcome(view, summary),
        figures: figures(view, summary),
        ..Verdict::default()
    }
}

pub fn boast(view: &SeatView, summary: &Summary) -> String {
    let add = |line, (name, value): (Text, String)| format!("{line} · {} {value}", name.get());
    // The pace of a game that came to nothing is nothing to tell.
    let figures = figures(view, summary).into_iter().filter(|_| summary.score.is_some());
    figures.fold(format!("🧱 {}", outcome(view, summary)), add)
}
