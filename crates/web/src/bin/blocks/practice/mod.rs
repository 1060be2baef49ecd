//! The tools of practice, and the way into it from a replay.

mod brush;

pub use brush::Brush;
use oraksil_rules::blocks::{Action, Blocks, Edit, Kind, PRACTICE};
use oraksil_rules::{Event, Input, Replay, Run, Variant, link};
use oraksil_web::browser::{self, address};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::kit::blocks::{EDITED, EDITOR, POSITION, TAKE_OVER, TOOLS, practice_path};
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};

use crate::is_free;
use oraksil_web::kit::blocks::Command;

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
    browser::answer(EDITED, move |letters| {
        // Opening the editor began a pause.
        if table.stage() == Stage::Paused && !ui::dialog::is_open() {
            table.toggle_pause();
        }
        let pieces: Vec<_> = letters.chars().filter_map(Kind::from_letter).collect();
        Action::choose(&pieces).for_each(|action| _ = table.input(action));
    });
    let tools = (
        step(Command::Undo, Blocks::can_undo),
        step(Command::Redo, Blocks::can_redo),
        tool("paint", PENCIL, PAINT, |_| true)
            .state("aria-pressed", move || brush.is_up())
            .on_click(move || brush.toggle()),
        tool("edit", LIST, EDITOR, |_| true).on_click(move || {
            browser::ask(TOOLS, &link::to_fragment(POSITION, &table.game().position().to_bytes()));
        }),
        finish.children(FINISH),
    );
    (ui::div("kit", tools), ui::when(move || brush.is_up(), move || brush.palette())).into()
}

pub fn take_over(table: Table<Blocks>) -> View {
    ui::button("button primary", TAKE_OVER)
        .attr("data-action", "take-over")
        .on_click(move || {
            let path = practice_path(&table.game().position(), table.setup().seed.clone());
            path.inspect(|path| address::go(path));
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
