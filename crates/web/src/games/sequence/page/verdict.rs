//! What is said of a finished game.

use oraksil_rules::sequence::{Gentle, SeatView};
use oraksil_web::frame::Verdict;
use oraksil_web::prelude::*;

use super::board::number;

const GAME_OVER: Text = pixel!("게임 끝", "Game over");
const ALL_STARS: Text = pixel!("다 해냈어요!", "You did it!");
const WELL_TRIED: Text = pixel!("잘했어요", "Good try");
const SPAN: Text = Text::new("가장 긴 순서", "Longest span");

pub fn verdict(view: &SeatView) -> Verdict {
    if let Some(Gentle { goal, .. }) = view.gentle {
        let stars = view.span();
        return Verdict {
            headline: if stars == goal { ALL_STARS } else { WELL_TRIED }.into(),
            detail: tr!("별 {goal}개 중 {stars}개를 모았어요.", "{stars} of {goal} stars."),
            ..Verdict::default()
        };
    }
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
    if let Some(Gentle { goal, .. }) = view.gentle {
        return format!("{} {}/{goal}", "⭐".repeat(view.span()), view.span());
    }
    let (score, lights) = (view.points, "🟧".repeat(view.span()));
    tr!("{lights}⬛ {score}점", "{lights}⬛ {score} points")
}
