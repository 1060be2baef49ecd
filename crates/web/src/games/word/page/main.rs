//! The page of word.

mod board;
mod help;
mod keyboard;
mod layout;
mod messages;
mod palette;
mod rows;

use oraksil_rules::word::{Mark, Row, TRIES, Word};
use oraksil_rules::{Game, Millis, Phase, Summary, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{self, Help, Screen, Table, Verdict};
use oraksil_web::games;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::{format, status};

// Players know these two in English, whatever their language.
const WON: Text = pixel!("You Won", "You Won");
const LOST: Text = pixel!("You Lost", "You Lost");
const MAKE_ONE: Text = Text::new("나도 문제 만들기", "Make a puzzle of your own");

/// From one tile's turn to the next, as in the style.
const TURN_STEP: u16 = 90;
const ERASED: &[Note] = &[Note::soft(69, 0, 40)];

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
        let (tries, time) = (game.rows().len(), format::minutes(summary.millis));
        let (headline, detail) = match game.phase() {
            Phase::Won => (
                WON,
                tr!("{tries}번 만에 맞혔어요. 정답: ", "{tries}/{TRIES} in {time}. The word: "),
            ),
            _ => (LOST, tr!("아쉬워요. 정답: ", "The word was ")),
        };
        let maker = || View::from(ui::link("make-one", || "word/?mode=custom".into(), MAKE_ONE));
        Verdict {
            headline: headline.into(),
            detail,
            answer: Some(game.answer_text()),
            extra: game.is_made().then(maker).into(),
            ..Verdict::default()
        }
    }

    fn boast(game: &Word, summary: &Summary) -> String {
        let tries = summary.score.map_or_else(|| "X".into(), |tries| tries.to_string());
        let mut text = format!("{tries}/{TRIES} · {}", format::minutes(summary.millis));
        for row in game.rows() {
            text.push('\n');
            text.extend(row.marks.iter().map(palette::square));
        }
        text
    }

    fn moves(game: &Word) -> usize {
        game.rows().len()
    }

    fn react(before: &Word, after: &Word) {
        let (had, has) = (before.typed(), after.typed());
        if let Some(row) = after.rows().get(before.rows().len()) {
            if !row.marks.all_correct() {
                rows::shake(before.rows().len());
            }
            if !after.phase().is_over() {
                chime(row);
            }
            status::announce(&[messages::marked(after, row), messages::surplus(row)].join(". "));
        } else if has.len() > had.len() {
            sound::play(sound::CLICK);
            status::announce(&messages::spelled(&has[had.len()..]));
        } else if has.len() < had.len() {
            let erased = messages::spelled(&had[has.len()..]);
            sound::play(ERASED);
            status::announce(&tr!("{erased} 지움", "{erased} deleted"));
        }
    }

    fn tick(_: &Word) -> Option<Millis> {
        Some(1000)
    }

    fn settings() -> View {
        palette::settings()
    }
}

/// A note as each tile turns, higher for a better mark.
fn chime(row: &Row) {
    for (mark, at) in row.marks.iter().zip(1..) {
        let pitch = match mark {
            Mark::Absent => 55,
            Mark::Present => 67,
            Mark::Correct => 76,
        };
        sound::play(&[Note::soft(pitch, at * TURN_STEP, 110)]);
    }
}

fn main() {
    frame::open::<Page>();
}
