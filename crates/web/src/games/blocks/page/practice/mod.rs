//! The tools of practice, and the way into it from a replay.

mod brush;

pub use brush::Brush;
use oraksil_rules::blocks::{Action, Blocks, Edit, PRACTICE};
use oraksil_rules::{Event, Input, Replay, Run, Variant};
use oraksil_web::browser::message;
use oraksil_web::frame::{Stage, Table};
use oraksil_web::games::blocks::parts::messages::{EditPosition, Edited};
use oraksil_web::games::blocks::parts::{Command, EDITOR, TAKE_OVER, practice_path};
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};
use oraksil_web::ui::links;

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
        return ui::div("practice-tools", finish.children(FINISH)).into();
    }
    message::listen(move |Edited(pieces)| {
        // Opening the editor began a pause.
        if table.stage() == Stage::Paused && !ui::dialog::is_open() {
            table.toggle_pause();
        }
        Action::choose(&pieces).for_each(|action| _ = table.input(action));
    });
    let tools = (
        step(Command::Undo, Blocks::can_undo),
        step(Command::Redo, Blocks::can_redo),
        tool("paint", PENCIL, PAINT, |_| true)
            .state("aria-pressed", move || brush.is_up())
            .on_click(move || brush.toggle()),
        tool("edit", LIST, EDITOR, |_| true).on_click(move || {
            message::send(&EditPosition(table.game().position()));
        }),
        finish.children(FINISH),
    );
    (ui::div("practice-tools", tools), ui::when(move || brush.is_up(), move || brush.palette()))
        .into()
}

pub fn take_over(table: Table<Blocks>) -> View {
    ui::button("button primary", TAKE_OVER)
        .attr("data-action", "take-over")
        .on_click(move || {
            let path = practice_path(&table.game().position(), table.setup().seed.clone());
            path.inspect(|path| links::go(path));
        })
        .into()
}

/// What Restart comes back to: the position as it was last painted or given a queue, or else the
/// one that practice began with. `None` if nobody made one.
pub fn built(replay: &Replay) -> Option<Variant> {
    let variant = Some(replay.setup.variant.clone()).filter(|own| *own.mode() == PRACTICE)?;
    let (mut run, mut content) =
        (Run::<Blocks>::new(replay.setup.clone(), &[]).ok()?, variant.content().to_vec());
    for &(at, event) in replay.events() {
        let Event::Input(code) = event else {
            let _ = (event == Event::Pause).then(|| run.pause(at));
            continue;
        };
        let action = Action::from_code(code)?;
        run.input(at, action).ok()?;
        if matches!(action, Action::Edit(edit) if !matches!(edit, Edit::Undo | Edit::Redo)) {
            content = run.game().position().to_bytes();
        }
    }
    variant.with_content(content).ok().filter(|own| !own.content().is_empty())
}
