//! What the finesse drill shows when it gives a piece back.

use oraksil_rules::blocks::{Blocks, Placement, SeatView, Stroke};
use oraksil_web::frame::Table;
use oraksil_web::games::blocks::parts::{step_list, steps};
use oraksil_web::prelude::*;
use oraksil_web::ui::format;

pub fn newly_given_back<'a>(before: &SeatView, after: &'a SeatView) -> Option<&'a Placement> {
    after.given_back.as_ref().filter(|_| after.stats.faults > before.stats.faults)
}

fn shortest(placement: &Placement) -> &[Stroke] {
    placement.shortest.as_deref().unwrap_or_default()
}

fn reproach(placement: &Placement) -> String {
    let (faults, s) = (placement.faults, format::plural(placement.faults));
    tr!("{faults}번 더 눌렀어요", "{faults} key{s} too many")
}

pub fn advice(placement: &Placement) -> String {
    steps(shortest(placement))
        .iter()
        .fold(reproach(placement), |line, (_, name)| line + ". " + name)
}

pub fn hint(table: Table<Blocks>) -> View {
    let given_back = ui::select(move || table.view().given_back.clone());
    ui::dynamic(move || {
        let Some(placement) = given_back.get_clone() else { return View::new() };
        let parts = (html::b().children(reproach(&placement)), step_list(shortest(&placement)));
        ui::div("shortest card", parts).attr("data-shortest", "").into()
    })
}
