//! A finished game in words: on the result sheet, and to share.

use oraksil_rules::baseball::{Baseball, MAX_CORRECTIONS, MAX_TRIES};
use oraksil_rules::{Game, Phase, Summary};
use oraksil_web::frame::Verdict;
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

use super::scoreboard;

const HOME_RUN: Text = pixel!("홈런!!!", "Home run!!!");
const THREE_OUTS: Text = pixel!("쓰리아웃!!", "Three outs!!");
const BEATEN: Text = pixel!("컴퓨터 승리", "Computer wins");

pub fn verdict(game: &Baseball, summary: &Summary) -> Verdict {
    let (tries, time) = (game.tries().len(), format::minutes(summary.millis));
    let (headline, story) = match game.duel() {
        _ if game.phase() == Phase::Won => {
            (HOME_RUN, tr!("{tries}번 만에 맞혔어요({time}). ", "On try {tries}, in {time}. "))
        }
        Some(duel) if duel.is_forfeited() => (
            BEATEN,
            tr!(
                "판정을 {MAX_CORRECTIONS}번 넘게 고쳤어요. ",
                "More than {MAX_CORRECTIONS} calls were corrected. "
            ),
        ),
        Some(duel) if duel.home_run().is_some() => {
            (BEATEN, tr!("컴퓨터가 먼저 맞혔어요. ", "It found your number first. "))
        }
        _ => (THREE_OUTS, String::new()),
    };
    let detail = match game.duel() {
        Some(_) => tr!("{story}컴퓨터의 숫자: ", "{story}The computer's number: "),
        None => tr!("{story}정답: ", "{story}The answer: "),
    };
    Verdict {
        headline: headline.into(),
        detail,
        answer: game.answer().map(|secret| secret.to_string()),
        ..Verdict::default()
    }
}

pub fn boast(game: &Baseball, summary: &Summary) -> String {
    let tries = summary.score.map_or_else(|| "X".into(), |tries| tries.to_string());
    let mut text = format!("⚾ {tries}/{MAX_TRIES}");
    for tried in game.tries() {
        text.push('\n');
        text.extend(scoreboard::lamps(*tried).map(scoreboard::Lamp::emoji));
    }
    text
}
