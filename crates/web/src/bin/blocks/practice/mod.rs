//! The tools of practice, and the way into it from a replay.

mod brush;
mod editor;

pub use brush::Brush;
use oraksil_rules::Seed;
use oraksil_rules::blocks::{Action, Blocks, PRACTICE, Position};
use oraksil_web::browser::address;
use oraksil_web::frame::Table;
use oraksil_web::kit::blocks::{TAKE_OVER, practice_path};
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};

use crate::input::Command;
use crate::is_free;

const FINISH: Text = Text::new("끝내기", "Finish");
const PAINT: Text = Text::new("칠하기", "Paint");
const PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
const LIST: Icon = Icon("M4 6h16M4 12h16M4 18h9");

/// The drill has only the last of them.
pub fn tools(table: Table<Blocks>, brush: Brush) -> View {
    if !table.is_live() || !is_free(&table.game()) {
        return View::new();
    }
    let tool = |mark: &'static str, icon, name, is_of_use: fn(&Blocks) -> bool| {
        ui::icon_button("button", icon, name)
            .attr("data-action", mark)
            .flag("disabled", move || !(table.stage().is_running() && is_of_use(&table.game())))
    };
    let send = move |action: Option<Action>| _ = action.map(|action| table.input(action));
    let step = |command: Command, is_of_use| {
        tool(command.mark(), command.icon(), command.name(), is_of_use)
            .on_click(move || send(command.action(true)))
    };
    let finish =
        tool("finish", icon::CHECK, FINISH, |_| true).on_click(move || send(Some(Action::Finish)));
    if table.game().mode().tag != PRACTICE.tag {
        return ui::div("kit", finish.children(FINISH)).into();
    }
    let tools = (
        step(Command::Undo, Blocks::can_undo),
        step(Command::Redo, Blocks::can_redo),
        tool("paint", PENCIL, PAINT, |_| true)
            .state("aria-pressed", move || brush.is_up())
            .on_click(move || brush.toggle()),
        tool("edit", LIST, editor::TITLE, |_| true).on_click(move || editor::open(table)),
        finish.children(FINISH),
    );
    (ui::div("kit", tools), ui::when(move || brush.is_up(), move || brush.palette())).into()
}

pub fn take_over(table: Table<Blocks>) -> View {
    ui::button("button primary", TAKE_OVER)
        .attr("data-action", "take-over")
        .on_click(move || open(&table.game().position(), table.setup().seed.clone()))
        .into()
}

fn open(position: &Position, seed: Seed) {
    if let Some(path) = practice_path(position, seed) {
        address::go(&path);
    }
}
