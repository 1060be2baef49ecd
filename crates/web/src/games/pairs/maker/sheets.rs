//! The sheets of a workbook that has several, to pick one from.

use oraksil_web::browser;
use oraksil_web::prelude::*;

use crate::draft::Draft;

const SHEETS: Text = Text::new("시트", "Sheets");

pub fn sheets(draft: Draft) -> View {
    let names = ui::select(move || draft.sheet_names());
    ui::dynamic(move || {
        let button = |(at, name): (usize, String)| {
            ui::button("button", html::bdi().attr("translate", "no").children(name))
                .attr("data-sheet", at.to_string())
                .state("aria-pressed", move || draft.has_sheet(at))
                .on_click(move || take(draft, at))
                .into()
        };
        let buttons: Vec<View> = names.get_clone().into_iter().enumerate().map(button).collect();
        if buttons.is_empty() {
            return View::new();
        }
        ui::div("buttons sheets", buttons).attr("role", "group").attr("aria-label", SHEETS).into()
    })
}

/// The buttons are made anew, so it waits until this one's handler has returned.
fn take(draft: Draft, at: usize) {
    browser::spawn(async move {
        draft.take_sheet(at);
        browser::focus(&format!("[data-sheet='{at}']"));
    });
}
