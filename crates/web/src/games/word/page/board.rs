//! The timer, the rows and the keyboard, and the way from a key to the rules.

use oraksil_rules::word::{Key, Letter, Refusal, Word};
use oraksil_web::browser;
use oraksil_web::frame::{Stage, Table};
use oraksil_web::prelude::*;
use oraksil_web::ui::{format, sound, status};
use web_sys::KeyboardEvent;

use crate::layout::Stroke;
use crate::{keyboard, messages, rows};

const TIME: Text = Text::new("걸린 시간", "Time");
const HINT: Text = Text::new("힌트", "Hint");
const HARD: Text = Text::new("어렵게", "Hard");
const ANY_LETTERS: Text = Text::new("아무 글자나", "Any letters");

pub fn board(table: Table<Word>) -> View {
    table.on_key(move |event| take_key(table, event));
    let game = table.game();
    let terms = [(game.is_hard(), HARD), (game.takes_any_letters(), ANY_LETTERS)];
    let terms = terms.map(|(holds, name)| holds.then(|| View::from(ui::span("", name))).into());
    let timer = ui::div("timer", ui::live(move || format::minutes(table.now())))
        .attr("data-timer", "")
        .attr("role", "timer")
        .attr("aria-label", TIME);
    let hint = game.hint().map(|hint| {
        let words = ui::span("", hint.to_owned()).attr("data-hint", "").attr("dir", "auto");
        View::from(html::p().class("hint").children((html::b().children(HINT), words)))
    });
    let surplus = move || table.game().rows().last().map(messages::surplus).unwrap_or_default();
    (
        ui::div(
            "topline compact",
            (ui::div("terms", Vec::<View>::from(terms)), timer, table.controls()),
        ),
        hint,
        ui::div("field-of-play", (rows::rows(table), table.cover())).measured(),
        html::p().class("surplus").children(ui::live(surplus)),
        keyboard::keyboard(table),
    )
        .into()
}

fn take_key(table: Table<Word>, event: &KeyboardEvent) {
    if table.stage().is_over() {
        return;
    }
    let (key, code) = (event.key(), event.code());
    let stroke = Stroke { key: &key, code: &code, is_shifted: event.shift_key() };
    let letters = stroke.letters(table.game().alphabet());
    if stroke.is("Enter") {
        // It belongs to a button that was reached with Tab, and in a pause to the frame.
        if browser::is_aimed_at(event, "a, button") || table.stage() == Stage::Paused {
            return;
        }
        if !event.repeat() {
            press(table, Key::Submit);
        }
    } else if stroke.is("Backspace") || stroke.is("Delete") {
        press(table, Key::Erase);
    } else if letters.is_empty() {
        return;
    } else {
        // Whoever types means the next Enter for the row.
        browser::focus(".board");
        type_letters(table, &letters);
    }
    event.prevent_default();
}

/// Half of ㅐ would spell another word, so a key's tiles go in together or not at all.
fn type_letters(table: Table<Word>, letters: &[Letter]) {
    let game = table.game();
    match game.length() - game.typed().len() {
        room if room > 0 && room < letters.len() => refuse(&game, &messages::no_room(letters)),
        _ => letters.iter().for_each(|&letter| press(table, Key::Letter(letter))),
    }
}

pub fn press(table: Table<Word>, key: Key) {
    let Err(refusal) = table.input(key) else { return };
    let game = table.game();
    let message = messages::refusal(&game, refusal);
    match refusal {
        // One key too many is plain to see, and no mistake.
        Refusal::RowFull | Refusal::NothingToErase => status::announce(&message),
        _ => refuse(&game, &message),
    }
}

fn refuse(game: &Word, message: &str) {
    rows::shake(game.rows().len());
    sound::play(sound::REFUSED);
    status::say(message);
}
