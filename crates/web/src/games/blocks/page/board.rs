//! The cabinet: the well, with the hold and the figures on its left and the queue on its right.

use oraksil_rules::blocks::{Blocks, SeatView};
use oraksil_web::browser;
use oraksil_web::frame::{Stage, Table};
use oraksil_web::games::blocks::parts::options::options;
use oraksil_web::games::blocks::parts::{BUTTONS, well};
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::Icon;

use super::fit::fit;
use super::practice::{self, Brush};
use super::{callout, drill, figures, input, is_free, is_in_danger, trays};

const WELL: Text = Text::new("블록 판", "The well");
const KEYPAD: Icon = Icon("M9 3h6v6h6v6h-6v6H9v-6H3V9h6z");

/// `over_the_well` is what versus adds.
pub fn board(table: Table<Blocks>, over_the_well: View) -> View {
    let (brush, is_roomy) = (Brush::new(table), create_signal(false));
    // The settings are another program's, and reach this one through the store.
    ui::dialog::on_change(|_| options().read_again());
    // Practice has nothing to hide before its start: its position is what one came to see.
    let shows_its_start = is_free(&table.view());
    let is_hidden = ui::select(move || {
        table.is_covered() && !(table.stage() == Stage::Ready && shows_its_start)
    });
    let has_buttons = ui::select(move || table.is_live() && !table.stage().is_over());
    let switch = move |if_roomy: bool| {
        ui::when(move || has_buttons.get() && is_roomy.get() == if_roomy, buttons_switch)
    };

    // Where the sides have no room for the paints, those take the place of the thumbs' buttons.
    // They stay there until the brush is put down, since their own size can change that room.
    let has_paints = create_signal(false);
    ui::effect(move || {
        let is_cramped = !is_roomy.get();
        has_paints.set(brush.is_up() && (is_cramped || has_paints.get_untracked()));
    });

    let left = (
        trays::hold(table, is_hidden),
        drill::hint(table),
        figures::figures(table),
        callout::callout(table),
        ui::div("side-buttons", (practice::tools(table, brush), switch(false))),
        ui::when(move || brush.is_up() && !has_paints.get(), move || brush.palette()),
    );
    let right = (trays::queue(table, is_hidden), table.controls(), switch(true));
    let picture = well::picture(move || (!is_hidden.get()).then(|| table.view()));
    let mut cells = ui::div("cells", (picture, brush.cursor()));
    let area = cells.element();
    let well = well(table, (cells, over_the_well).into());
    let cabinet = (ui::div("side", left), well, ui::div("side", right), table.cover());
    let mut field = ui::div("field-of-play", ui::div("cabinet", cabinet))
        .flag("data-over", move || table.stage().is_over())
        .flag("data-steered", move || table.is_live() && table.stage().is_running())
        .flag("data-covered", move || table.is_live() && table.stage() == Stage::Paused)
        .flag("data-painting", move || brush.is_up());

    let (element, resized) = (field.element(), create_signal(()));
    let measured = element.clone();
    ui::on_resize(&element, move || resized.set(()));
    ui::effect(move || {
        resized.track();
        let has_buttons = has_buttons.get();
        if measured.is_connected() {
            is_roomy.set(fit(&measured, has_buttons));
        }
    });
    if !table.is_live() {
        return field.into();
    }
    brush.attach(table, &area);
    let buttons = input::attach(table, &element, &area, brush);
    // Whoever plays gently may not know the keys.
    let is_gentle = table.view().mode.is_gentle();
    let has_thumbs =
        move || (is_gentle || options().buttons.get()) && has_buttons.get() && !has_paints.get();
    let paints = ui::when(move || has_paints.get(), move || brush.thumbs());
    (field, ui::when(has_thumbs, buttons), paints).into()
}

fn well(table: Table<Blocks>, cells: View) -> View {
    let text = move || {
        let view = table.view();
        Some(view.well.text(view.piece.filter(|_| table.stage() != Stage::Ready)))
    };
    let count = ui::select(move || table.view().countdown.filter(|_| !table.is_covered()));
    let count = ui::dynamic(move || {
        count.get().map(|count| View::from(ui::span("count", count.to_string()))).into()
    });
    ui::div("well", (cells, count))
        .attr("role", "img")
        .attr("aria-label", WELL)
        .live_attr("data-well", text)
        .flag("data-danger", move || is_in_danger(&table.view()))
        .flag("data-lost", move || table.stage() == Stage::Lost)
        .into()
}

/// A hard drop pushes the well down for a moment, and garbage pushes it up.
pub fn jolt(before: &SeatView, after: &SeatView) {
    let lock =
        callout::new_lock(before, after).filter(|own| own.dropped.is_some() || own.risen > 0);
    if let Some((lock, well)) = lock.zip(browser::find("[data-well]")) {
        // An animation begins anew only if its name changes.
        let way = [["down-0", "down-1"], ["up-0", "up-1"]][usize::from(lock.risen > 0)];
        let last = well.get_attribute("data-jolt").is_some_and(|own| own.ends_with('0'));
        browser::set_attribute(&well, "data-jolt", Some(way[usize::from(last)]));
    }
}

fn buttons_switch() -> View {
    let shown = options().buttons;
    ui::button("button", ui::labelled(KEYPAD, BUTTONS))
        .title(BUTTONS)
        .attr("data-action", "buttons")
        .state("aria-pressed", move || shown.get())
        .on_click(move || shown.set(!shown.get()))
        .into()
}
