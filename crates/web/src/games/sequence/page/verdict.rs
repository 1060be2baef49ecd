//! What is said of a finished game.

use oraksil_rules::sequence::SeatView;
use oraksil_web::frame::Verdict;
use oraksil_web::prelude::*;

use super::board::number;

const GAME_OVER: Text = pixel!("게임 끝", "Game over");
const SPAN: Text = Text::new("가장 긴 순서", "Longest span");

pub fn verdict(view: &SeatView) -> Verdict {
    let score = view.points;
    Verdict {
        headline: GAME_OVER.into(),
        detail: tr!("{score}점이에요. 눌러야 했던 칸: ", "{score} points. The pad that was due: "),
        answer: view.slip.map(|slip| number(slip.due)),
        figures: vec![(SPAN, view.span().to_string())],
        ..Verdict::default()
    }
}

/// A light for each stage that was cleared, and a dark one for the stage that was not.
pub fn boast(view: &SeatView) -> String {
    let (score, lights) = (view.points, "🟧".repeat(view.span()));
    tr!("{lights}⬛ {score}점", "{lights}⬛ {score} points")
}
