//! The six rows of tiles.

use oraksil_rules::word::{Alphabet, SeatView, Spelling, TRIES, Word};
use oraksil_web::browser;
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use web_sys::HtmlElement;

use super::messages;

/// Shakes the row of a guess that misses, and any that it is told to.
#[derive(Clone, Copy)]
pub struct Shaker(Signal<Option<usize>>);

impl Shaker {
    pub fn new(table: Table<Word>) -> Self {
        let (shaker, mut known) = (Self(create_signal(None)), table.view().rows.len());
        ui::effect(move || {
            let rows = &table.view().rows;
            if rows.len() == known + 1 && !rows[known].marks.all_correct() {
                shaker.shake(known);
            }
            known = rows.len();
        });
        shaker
    }

    /// From the start, even if it is shaking already.
    pub fn shake(self, index: usize) {
        self.0.set(Some(index));
    }

    fn attach(self, index: usize, row: HtmlElement) {
        ui::effect(move || {
            if self.0.get() == Some(index) {
                browser::set_attribute(&row, "data-shake", None);
                // Asking for a size makes the browser notice that the last shake is gone.
                row.client_width();
                browser::set_attribute(&row, "data-shake", Some(""));
            }
        });
    }
}

pub fn rows(table: Table<Word>, shaker: Shaker) -> View {
    let view = table.view();
    ui::div(
        if view.alphabet == Alphabet::Korean { "rows jamo" } else { "rows" },
        (0..TRIES).map(|index| row(table, shaker, index)).collect::<Vec<_>>(),
    )
    .var("--length", &view.length.to_string())
    .attr("translate", "no")
    .into()
}

fn letters(view: &SeatView, index: usize) -> Spelling {
    match view.rows.get(index) {
        Some(row) => row.guess,
        None if index == view.rows.len() => view.typed,
        None => Spelling::default(),
    }
}

fn row(table: Table<Word>, shaker: Shaker, index: usize) -> View {
    let view = table.view();
    let tiles = (0..view.length).map(|place| tile(table, index, place)).collect::<Vec<_>>();
    let reading = (view.alphabet == Alphabet::Korean).then(|| {
        let syllables =
            ui::live(move || table.view().texts.get(index).cloned().unwrap_or_default());
        View::from(ui::span("reading", syllables).attr("data-reading", ""))
    });
    let is_won = move || table.view().rows.get(index).is_some_and(|row| row.marks.all_correct());
    let mut row = ui::div("row", (ui::div("tiles", tiles), reading));
    shaker.attach(index, row.element());
    // To a screen reader a row is one picture, which is quicker to hear than its tiles.
    row.attr("data-row", index.to_string())
        .attr("role", "img")
        .live_attr("aria-label", move || Some(label(&table.view(), index)))
        .flag("data-won", is_won)
        .into()
}

fn label(view: &SeatView, index: usize) -> String {
    let (number, typed) = (ui::format::ordinal(index + 1), letters(view, index));
    let content = match view.rows.get(index) {
        Some(row) => messages::marked(&view.texts[index], row),
        None if typed.is_empty() => tr!("비어 있음", "empty"),
        None => messages::spelled(&typed),
    };
    tr!("{number} 줄, {content}", "Row {number}, {content}")
}

fn tile(table: Table<Word>, index: usize, place: usize) -> View {
    let letter = move || letters(&table.view(), index).get(place).map(|letter| letter.to_char());
    let mark = move || table.view().rows.get(index)?.marks.iter().nth(place);
    ui::div("tile", ui::live(move || letter().map(String::from).unwrap_or_default()))
        .attr("data-tile", "")
        .var("--place", &place.to_string())
        .flag("data-filled", move || letter().is_some())
        .live_attr("data-mark", move || Some(mark()?.name().into()))
        .into()
}
