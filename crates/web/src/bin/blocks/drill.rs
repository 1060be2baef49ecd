//! What the finesse drill shows when it gives a piece back.

use oraksil_rules::blocks::{Blocks, Placement, Stroke};
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use oraksil_web::spell;

use crate::input::Command;

pub fn newly_given_back<'a>(before: &Blocks, after: &'a Blocks) -> Option<&'a Placement> {
    after.given_back().filter(|_| after.stats().faults > before.stats().faults)
}

/// The shortest keys, and the drop that ends them: each command with its name.
fn steps(placement: &Placement) -> Vec<(Command, String)> {
    let named = |command: Command| (command, command.name().into());
    let step = |&stroke: &Stroke| match stroke {
        Stroke::Turn(turn) => named(Command::turn(turn)),
        Stroke::Tap(side) => named(Command::shift(side)),
        Stroke::Slide(side) => {
            let name = Command::shift(side).name().get();
            (Command::shift(side), tr!("{name} 꾹", "{name}, held"))
        }
    };
    placement.shortest.iter().flatten().map(step).chain([named(Command::HardDrop)]).collect()
}

fn reproach(placement: &Placement) -> String {
    let (faults, s) = (placement.faults, spell::plural(placement.faults));
    tr!("{faults}번 더 눌렀어요", "{faults} key{s} too many")
}

pub fn advice(placement: &Placement) -> String {
    steps(placement).iter().fold(reproach(placement), |line, (_, name)| line + ". " + name)
}

pub fn hint(table: Table<Blocks>) -> View {
    let given_back = ui::select(move || table.game().given_back().cloned());
    ui::dynamic(move || {
        let Some(placement) = given_back.get_clone() else { return View::new() };
        let step = |(command, name): (Command, String)| {
            View::from(html::li().children((command.icon(), name)))
        };
        let steps: Vec<View> = steps(&placement).into_iter().map(step).collect();
        let parts = (html::b().children(reproach(&placement)), html::ol().children(steps));
        ui::div("shortest card", parts).attr("data-shortest", "").into()
    })
}
