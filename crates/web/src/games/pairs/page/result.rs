//! A finished game in words: on the result sheet, and to share.

use oraksil_rules::pairs::{Pairs, Versus};
use oraksil_rules::{Measure, Phase, Summary, Views};
use oraksil_web::frame::Verdict;
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

use super::scores::{self, FOUND, PLAYERS, TURNS, WRONG};
use super::study;

const WELL_DONE: Text = pixel!("축하합니다.", "Well done.");
const ALL_FOUND: Text = pixel!("다 찾았어요!", "All found!");
const TIME_UP: Text = pixel!("시간 끝", "Time is up");
const DRAW: Text = pixel!("비겼어요", "A draw");
const WINS: [Text; 2] = [pixel!("분홍 승리!", "Pink wins!"), pixel!("파랑 승리!", "Blue wins!")];

pub fn verdict(game: &Pairs, summary: &Summary) -> Verdict {
    let score = summary.score.unwrap_or(0);
    let count = game.seat_view().wrong.map_or((TURNS, game.turns()), |wrong| (WRONG, wrong));
    let mut figures = vec![(count.0, count.1.to_string())];
    let (headline, detail) = match game.versus() {
        Some(versus) => (versus.leader().map_or(DRAW, |winner| WINS[winner]), tally(versus)),
        None if summary.phase == Phase::Lost => {
            figures.push((FOUND, scores::found(&game.seat_view())));
            (TIME_UP, stages_cleared(score))
        }
        None if summary.score.is_none() => (ALL_FOUND, pairs_found(game)),
        None => {
            let seconds = format::seconds(score);
            (WELL_DONE, tr!("{seconds}초 걸렸습니다.", "You took {seconds} seconds."))
        }
    };
    Verdict { headline: headline.into(), detail, figures, answer: None, extra: study::missed(game) }
}

pub fn boast(game: &Pairs, summary: &Summary) -> String {
    let (score, turns) = (summary.score.unwrap_or(0), game.turns());
    match game.versus() {
        Some(versus) => tally(versus),
        None if summary.phase == Phase::Lost => {
            format!("{}⬛ {}", "🟥".repeat(score as usize), format::score(Measure::Stages, score))
        }
        None if summary.score.is_none() => {
            format!("{} {}", "⭐".repeat(game.found()), pairs_found(game))
        }
        None => {
            let time = format::score(Measure::Millis, score);
            match game.seat_view().wrong {
                Some(wrong) => tr!("🃏 {time} · {wrong}번 틀림", "🃏 {time} · {wrong} wrong"),
                None => tr!("🃏 {time} · {turns}번 뒤집기", "🃏 {time} · {turns} turns"),
            }
        }
    }
}

fn tally(Versus { found: [first, second], .. }: Versus) -> String {
    format!("{} {first} : {second} {}", PLAYERS[0].get(), PLAYERS[1].get())
}

/// A gentle game has no time to tell.
fn pairs_found(game: &Pairs) -> String {
    let pairs = game.found();
    tr!("동물 {pairs}쌍을 찾았어요.", "You found {pairs} pairs of animals.")
}

fn stages_cleared(stages: u32) -> String {
    let s = format::plural(stages);
    match stages {
        0 => tr!("첫 단계를 넘지 못했어요.", "No stage cleared this time."),
        _ => tr!("{stages}단계까지 깼어요.", "You cleared {stages} stage{s}."),
    }
}
