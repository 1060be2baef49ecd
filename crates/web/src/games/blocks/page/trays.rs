//! The held piece and the pieces to come.

use oraksil_rules::blocks::{Blocks, Cell, PREVIEW};
use oraksil_web::frame::Table;
use oraksil_web::games::blocks::parts::canvas::{Tile, canvas};
use oraksil_web::games::blocks::parts::letters;
use oraksil_web::prelude::*;

const HOLD: Text = Text::new("보관", "Hold");
const NEXT: Text = Text::new("다음", "Next");

pub fn hold(table: Table<Blocks>, is_hidden: ReadSignal<bool>) -> View {
    let held = ui::select(move || {
        let view = table.view();
        view.hold.filter(|_| !is_hidden.get()).map(|kind| (kind, view.can_hold))
    });
    let picture = canvas(4, 2, move |pen| {
        if let Some((kind, can_hold)) = held.get() {
            let tile = if can_hold { Tile::of(kind) } else { Tile::Filled(Cell::Garbage) };
            pen.preview(tile, kind, 0.0);
        }
    });
    tray(HOLD, "data-hold", picture, move || letters(held.get().map(|held| held.0).as_slice()))
}

pub fn queue(table: Table<Blocks>, is_hidden: ReadSignal<bool>) -> View {
    const ROWS: i8 = 3 * PREVIEW as i8 - 1;
    let coming = ui::select(move || (!is_hidden.get()).then(|| table.view().preview));
    let picture = canvas(4, ROWS, move |pen| {
        for (at, kind) in (0..).zip(coming.get().into_iter().flatten()) {
            pen.preview(Tile::of(kind), kind, f64::from(ROWS - 2 - 3 * at));
        }
    });
    tray(NEXT, "data-next", picture, move || letters(coming.get().as_slice().as_flattened()))
}

/// Pieces under a name, with their letters in `mark`.
fn tray(
    name: Text,
    mark: &'static str,
    picture: View,
    letters: impl Fn() -> String + 'static,
) -> View {
    let letters = ui::select(letters);
    let pieces = ui::div("pieces", picture)
        .attr("role", "img")
        .live_attr("aria-label", move || Some(format!("{} {}", name.get(), letters.get_clone())))
        .live_attr(mark, move || Some(letters.get_clone()));
    ui::div("tray card", (ui::span("", name).attr("aria-hidden", "true"), pieces)).into()
}
