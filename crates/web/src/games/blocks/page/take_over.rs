//! The way from a replay into practice.

use oraksil_rules::Replay;
use oraksil_rules::blocks::{Blocks, Position};
use oraksil_web::frame::Table;
use oraksil_web::games::blocks::parts::{TAKE_OVER, practice_path};
use oraksil_web::prelude::*;
use oraksil_web::ui::links;

pub fn button(table: Table<Blocks>, replay: &Replay) -> View {
    let replay = replay.clone();
    let path = move || {
        let position = Position::taken_over(replay.clone(), table.now()).ok()?;
        practice_path(&position, replay.setup.seed.clone())
    };
    ui::button("button primary", TAKE_OVER)
        .attr("data-action", "take-over")
        .on_click(move || path().iter().for_each(|path| links::go(path)))
        .into()
}
