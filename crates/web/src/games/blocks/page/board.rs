//! The cabinet: the well, with the hold and the figures on its left and the queue on its right.

use oraksil_rules::blocks::{Blocks, Cell, PREVIEW};
use oraksil_web::browser::{self, window};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::games::blocks::parts::canvas::{Tile, canvas};
use oraksil_web::games::blocks::parts::options::options;
use oraksil_web::games::blocks::parts::{BUTTONS, letters, well};
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::Icon;
use web_sys::HtmlElement;

use crate::practice::{self, Brush};
use crate::{callout, drill, figures, input, is_free};

const HOLD: Text = Text::new("보관", "Hold");
const NEXT: Text = Text::new("다음", "Next");
const WELL: Text = Text::new("블록 판", "The well");
const KEYPAD: Icon = Icon("M9 3h6v6h6v6h-6v6H9v-6H3V9h6z");

/// The least room that the cabinet needs, in cells: two rows are kept free over the rim.
const ACROSS: f64 = 17.0;
const DOWN: f64 = 22.6;
/// A stack this high turns the rim red.
const DANGER: i8 = 17;

pub fn board(table: Table<Blocks>) -> View {
    let brush = Brush::new(table);
    // The settings are another program's, and reach this one through the store.
    ui::dialog::on_change(|_| options().read_again());
    let left = (hold(table), practice::tools(table, brush), drill::hint(table));
    let left = ui::div("side", (left, figures::figures(table), callout::callout(table)));
    let right = ui::div("side", (queue(table), table.controls(), buttons_switch(table)));
    let cabinet = ui::div("cabinet", (left, well(table, brush), right, table.cover()));
    let mut field = ui::div("field-of-play", cabinet).flag("data-painting", move || brush.is_up());
    let element = field.element();
    ui::on_resize(&element.clone(), {
        let element = element.clone();
        move || fit(&element)
    });
    if !table.is_live() {
        return field.into();
    }
    (field, input::attach(table, &element, brush)).into()
}

/// Makes a cell a whole number of the screen's pixels, and tells the style how wide the sides are.
fn fit(field: &HtmlElement) {
    let (width, height) = (f64::from(field.client_width()), f64::from(field.client_height()));
    let density = window().device_pixel_ratio();
    let cell = (width / ACROSS).min(height / DOWN);
    let side = (width - 11.0 * cell) / 2.0 - 2.0;
    let set = |name, length: f64| {
        let (pixels, per_mille) = ((length * density) as u32, (density * 1000.0) as u32);
        let _ = field.style().set_property(name, &format!("calc({pixels}000px / {per_mille})"));
    };
    set("--cell", cell);
    set("--small", (cell * 0.7).min((side - 10.0) / 4.0));
    set("--room", side);
    let size = match side {
        140.0.. if cell >= 24.0 => "roomy",
        96.0.. => "compact",
        _ => "compact narrow",
    };
    browser::set_attribute(field, "class", Some(&format!("field-of-play {size}")));
}

/// Practice has nothing to hide before its start: its position is what one came to see.
fn is_hidden(table: Table<Blocks>) -> bool {
    table.is_covered() && !(table.stage() == Stage::Ready && is_free(&table.game()))
}

fn well(table: Table<Blocks>, brush: Brush) -> View {
    let text = move || match table.game() {
        game if table.stage() == Stage::Ready => game.well().text(None),
        game => game.well_text(),
    };
    let count = ui::select(move || table.game().countdown().filter(|_| !table.is_covered()));
    let count = ui::dynamic(move || {
        count.get().map(|count| View::from(ui::span("count", count.to_string()))).into()
    });
    let picture = well::picture(move || (!is_hidden(table)).then(|| table.game()));
    let mut cells = ui::div("cells", (picture, brush.cursor()));
    brush.attach(table, &cells.element());
    ui::div("well", (cells, count))
        .attr("role", "img")
        .attr("aria-label", WELL)
        .live_attr("data-well", move || Some(text()))
        .flag("data-danger", move || table.game().well().height() >= DANGER)
        .into()
}

fn hold(table: Table<Blocks>) -> View {
    let held = ui::select(move || {
        let game = table.game();
        game.hold().filter(|_| !is_hidden(table)).map(|kind| (kind, game.can_hold()))
    });
    let picture = canvas(4, 2, move |pen| {
        if let Some((kind, can_hold)) = held.get() {
            let tile = if can_hold { Tile::of(kind) } else { Tile::Filled(Cell::Garbage) };
            pen.preview(tile, kind, 0.0);
        }
    });
    tray(HOLD, "data-hold", picture, move || letters(held.get().map(|held| held.0).as_slice()))
}

fn queue(table: Table<Blocks>) -> View {
    const ROWS: i8 = 3 * PREVIEW as i8 - 1;
    let coming =
        ui::select(move || if is_hidden(table) { vec![] } else { table.game().preview().to_vec() });
    let picture = canvas(4, ROWS, move |pen| {
        for (at, kind) in (0..).zip(coming.get_clone()) {
            pen.preview(Tile::of(kind), kind, f64::from(ROWS - 2 - 3 * at));
        }
    });
    tray(NEXT, "data-next", picture, move || letters(&coming.get_clone()))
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

fn buttons_switch(table: Table<Blocks>) -> Option<View> {
    let shown = options().buttons;
    table.is_live().then(|| {
        let button = ui::button("button", ui::labelled(KEYPAD, BUTTONS))
            .title(BUTTONS)
            .attr("data-action", "buttons")
            .state("aria-pressed", move || shown.get())
            .on_click(move || shown.set(!shown.get()));
        ui::div("controls", button).into()
    })
}
