//! The timer, the rows and the keyboard.

use oraksil_rules::word::{Alphabet, Word};
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

use super::rows::{self, Shaker};
use super::typing::Typing;
use super::{keyboard, messages};

const TIME: Text = Text::new("걸린 시간", "Time");
const HINT: Text = Text::new("힌트", "Hint");
const HARD: Text = Text::new("어렵게", "Hard");
const ANY_LETTERS: Text = Text::new("아무 글자나", "Any letters");
const TWO_TILES: Text = Text::new(
    "ㅐ는 ㅏ+ㅣ, ㄲ은 ㄱ+ㄱ으로 두 칸에 나눠 써요.",
    "ㅐ takes two tiles, ㅏ+ㅣ, and ㄲ is ㄱ+ㄱ.",
);

pub fn board(table: Table<Word>) -> View {
    let shaker = Shaker::new(table);
    let typing = Typing::new(table, shaker);
    let mut field = ui::div("field-of-play", (rows::rows(table, shaker), table.cover()));
    let home = field.element();
    table.on_key(move |event| typing.take_key(event, &home));
    let view = table.view();
    let terms = [(view.is_hard, HARD), (view.takes_any_letters, ANY_LETTERS)];
    let terms = terms.map(|(holds, name)| holds.then(|| View::from(ui::span("", name))).into());
    let timer = ui::div("timer", ui::live(move || format::minutes(table.now())))
        .attr("data-timer", "")
        .attr("role", "timer")
        .attr("aria-label", TIME);
    let hint = view.hint.clone().map(|hint| {
        let words = ui::span("", hint).attr("data-hint", "").attr("dir", "auto");
        View::from(html::p().class("hint").children((html::b().children(HINT), words)))
    });
    let surplus = move || match table.view().rows.last() {
        Some(row) => messages::surplus(row),
        None if table.view().alphabet == Alphabet::Korean => TWO_TILES.into(),
        None => String::new(),
    };
    (
        ui::div(
            "topline compact",
            (ui::div("terms", Vec::<View>::from(terms)), timer, table.controls()),
        ),
        hint,
        field.tabindex("-1").measured(),
        html::p().class("surplus").children(ui::live(surplus)),
        keyboard::keyboard(table, typing),
    )
        .into()
}
