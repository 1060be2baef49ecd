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
const SPLITS: &str = "ㅐ = ㅏㅣ, ㅝ = ㅜㅓ, ㄲ = ㄱㄱ";

pub fn board(table: Table<Word>) -> View {
    let shaker = Shaker::new(table);
    let typing = Typing::new(table, shaker);
    let parts = (rows::rows(table, shaker), jamo_tip(table), table.cover());
    let mut field = ui::div("field-of-play", parts);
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
    let surplus = move || table.view().rows.last().map(messages::surplus).unwrap_or_default();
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

/// How a Korean word fills a row. It lies over the empty rows until the first guess.
fn jamo_tip(table: Table<Word>) -> Option<View> {
    let view = table.view();
    let length = view.length;
    let example =
        if length == 5 { "사과 = ㅅㅏㄱㅗㅏ" } else { "과일 = ㄱㅗㅏㅇㅣㄹ" };
    let words = move || match table.view().rows.is_empty() {
        true => tr!(
            "자모 {length}개로 된 낱말을 넣으세요.\n예: {example}\n{SPLITS}",
            "Type a word of {length} jamo.\nExample: {example}\n{SPLITS}"
        ),
        false => String::new(),
    };
    (view.alphabet == Alphabet::Korean).then(|| ui::div("jamo-tip", ui::live(words)).into())
}
