//! The six rows of tiles.

use oraksil_rules::word::{Alphabet, Spelling, TRIES, Word};
use oraksil_web::browser;
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;

use crate::messages;

pub fn rows(table: Table<Word>) -> View {
    let game = table.game();
    ui::div(
        if game.alphabet() == Alphabet::Korean { "rows jamo" } else { "rows" },
        (0..TRIES).map(|index| row(table, index)).collect::<Vec<_>>(),
    )
    .var("--length", &game.length().to_string())
    .attr("translate", "no")
    .into()
}

/// Shakes a row, from the start even if it is shaking already.
pub fn shake(index: usize) {
    if let Some(row) = browser::find(&format!("[data-row='{index}']")) {
        browser::set_attribute(&row, "data-shake", None);
        // Asking for a size makes the browser notice that the last shake is gone.
        row.client_width();
        browser::set_attribute(&row, "data-shake", Some(""));
    }
}

fn letters(game: &Word, index: usize) -> Spelling {
    match game.rows().get(index) {
        Some(row) => row.guess,
        None if index == game.rows().len() => game.typed(),
        None => Spelling::default(),
    }
}

fn row(table: Table<Word>, index: usize) -> View {
    let game = table.game();
    let tiles = (0..game.length()).map(|place| tile(table, index, place)).collect::<Vec<_>>();
    let reading = (game.alphabet() == Alphabet::Korean).then(|| {
        let syllables = ui::live(move || table.game().text(letters(&table.game(), index)));
        View::from(ui::span("reading", syllables).attr("data-reading", ""))
    });
    let is_won = move || table.game().rows().get(index).is_some_and(|row| row.marks.all_correct());
    // To a screen reader a row is one picture, which is quicker to hear than its tiles.
    ui::div("row", (ui::div("tiles", tiles), reading))
        .attr("data-row", index.to_string())
        .attr("role", "img")
        .live_attr("aria-label", move || Some(label(&table.game(), index)))
        .flag("data-won", is_won)
        .into()
}

fn label(game: &Word, index: usize) -> String {
    let (number, typed) = (index + 1, letters(game, index));
    let content = match game.rows().get(index) {
        Some(row) => messages::marked(game, row),
        None if typed.is_empty() => tr!("비어 있음", "empty"),
        None => messages::spelled(&typed),
    };
    tr!("{number}번째 줄, {content}", "Row {number}, {content}")
}

fn tile(table: Table<Word>, index: usize, place: usize) -> View {
    let letter = move || letters(&table.game(), index).get(place).map(|letter| letter.to_char());
    let mark = move || table.game().rows().get(index)?.marks.iter().nth(place);
    ui::div("tile", ui::live(move || letter().map(String::from).unwrap_or_default()))
        .attr("data-tile", "")
        .var("--place", &place.to_string())
        .flag("data-filled", move || letter().is_some())
        .live_attr("data-mark", move || Some(mark()?.name().into()))
        .into()
}
