//! The deck as it was understood: first the rows that need mending, then all the others.

use oraksil_rules::pairs::Deck;
use oraksil_rules::pairs::sheet::{Role, Row};
use oraksil_web::browser;
use oraksil_web::prelude::*;

use crate::draft::Draft;
use crate::messages;

const TAKE_IN: Text = Text::new("카드로 넣기", "Take it in");
const LEAVE_OUT: Text = Text::new("머리글이면 빼기", "A header? Leave it out");

pub fn rows(draft: Draft) -> View {
    ui::dynamic(move || {
        let Ok(sheet) = draft.sheet() else { return View::new() };
        let (unusable, others): (Vec<_>, Vec<_>) =
            sheet.rows().iter().partition(|row| matches!(row.role, Role::Unusable(_)));
        // Below a header, the first pair is no candidate for one.
        let has_header =
            others.iter().any(|row| row.is_optional && !row.is_used && row.role == Role::Header);
        let may_toggle =
            |row: &Row| row.is_optional && !(has_header && row.is_used && row.role != Role::Header);
        let rows = unusable.into_iter().chain(others).map(|own| row(draft, own, may_toggle(own)));
        let columns = messages::unused_columns(sheet.unused_columns());
        let columns = columns.map(|note| View::from(html::p().class("fine").children(note)));
        (columns, html::ul().class("rows").children(rows.collect::<Vec<_>>())).into()
    })
}

fn row(draft: Draft, row: &Row, may_toggle: bool) -> View {
    let number = row.number;
    let state = match row.role {
        _ if row.is_used => "used",
        Role::Unusable(_) => "unusable",
        _ => "left-out",
    };
    let reason = (!row.is_used).then(|| View::from(html::p().children(messages::reason(row.role))));
    let note = (!row.is_used || may_toggle)
        .then(|| View::from(ui::div("note", (reason, may_toggle.then(|| toggle(draft, row))))));
    html::li()
        .attr("data-row", number.to_string())
        .attr("data-use", state)
        .children((
            ui::span("number", tr!("{number}행", "Row {number}")),
            slips(&row.cells, row.is_used),
            note,
        ))
        .into()
}

pub fn slips(cells: &[String], is_pair: bool) -> View {
    let slips = cells.iter().enumerate().map(|(at, cell)| {
        let class = if at == 1 && is_pair { "slip partner" } else { "slip" };
        ui::span(class, shortened(cell)).attr("dir", "auto").into()
    });
    ui::div("cells", slips.collect::<Vec<View>>()).attr("translate", "no").into()
}

fn toggle(draft: Draft, row: &Row) -> View {
    let name = if row.is_used { LEAVE_OUT } else { TAKE_IN };
    let row = row.clone();
    let toggle = move || {
        let row = row.clone();
        // Toggling makes the rows anew, so it waits until this button's handler has returned.
        browser::spawn(async move {
            draft.toggle(&row);
            browser::focus(&format!("[data-row='{}'] button", row.number));
        });
    };
    ui::button("button", name).attr("data-action", "toggle").on_click(toggle).into()
}

fn shortened(cell: &str) -> String {
    match cell.char_indices().nth(Deck::MAX_CHARS) {
        Some((end, _)) => format!("{}…", &cell[..end]),
        None => cell.into(),
    }
}
