//! A finished game in words: on the result sheet, and to share.

use oraksil_rules::word::{TRIES, Word};
use oraksil_rules::{Game, Phase, Summary};
use oraksil_web::frame::Verdict;
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

use super::meaning::meaning;
use super::palette;

// Players know these two in English, whatever their language.
const WON: Text = pixel!("You Won", "You Won");
const LOST: Text = pixel!("You Lost", "You Lost");
const MAKE_ONE: Text = Text::new("나도 문제 만들기", "Make a puzzle of your own");

pub fn verdict(game: &Word, summary: &Summary) -> Verdict {
    let (tries, time) = (game.rows().len(), format::minutes(summary.millis));
    let (headline, detail) = match game.phase() {
        Phase::Won => {
            (WON, tr!("{tries}번 만에 맞혔어요. 정답: ", "{tries}/{TRIES} in {time}. The word: "))
        }
        _ => (LOST, tr!("아쉬워요. 정답: ", "The word was ")),
    };
    Verdict {
        headline: headline.into(),
        detail,
        answer: Some(game.answer_text()),
        ..Verdict::default()
    }
}

pub fn footnote(game: &Word) -> View {
    let maker = || View::from(ui::link("make-one", || "word/?mode=custom".into(), MAKE_ONE));
    (meaning(game.answer_text()), game.is_made().then(maker)).into()
}

pub fn boast(game: &Word, summary: &Summary) -> String {
    let tries = summary.score.map_or_else(|| "X".into(), |tries| tries.to_string());
    let mut text = format!("{tries}/{TRIES} · {}", format::minutes(summary.millis));
    for row in game.rows() {
        text.push('\n');
        text.extend(row.marks.iter().map(palette::square));
    }
    text
}
