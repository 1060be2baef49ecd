//! The tools of practice.

mod brush;

pub use brush::Brush;
use oraksil_rules::blocks::{Action, Blocks, PRACTICE, PracticeView};
use oraksil_rules::{Playback, Replay, Variant};
use oraksil_web::browser::message;
use oraksil_web::frame::{Stage, Table};
use oraksil_web::games::blocks::parts::messages::{EditPosition, Edited};
use oraksil_web::games::blocks::parts::{Command, EDITOR};
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};

use crate::page::is_free;

const FINISH: Text = Text::new("끝내기", "Finish");
const PAINT: Text = Text::new("칠하기", "Paint");
const PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
const LIST: Icon = Icon("M4 6h16M4 12h16M4 18h9");

/// The drill has only the last of them.
pub fn tools(table: Table<Blocks>, brush: Brush) -> View {
    if !table.is_live() || !is_free(&table.view()) {
        return View::new();
    }
    let tool = |mark: &'static str, icon, name, is_of_use: fn(&PracticeView) -> bool| {
        let is_of_use = move || table.view().practice.as_ref().is_none_or(is_of_use);
        ui::icon_button("button", icon, name)
            .attr("data-action", mark)
            .flag("disabled", move || !(table.stage().is_running() && is_of_use()))
    };
    let step = |command: Command, is_of_use| {
        tool(command.mark(), command.icon(), command.name(), is_of_use)
            .on_click(move || command.action(true).into_iter().for_each(|step| table.send(step)))
    };
    let finish = tool("finish", icon::CHECK, FINISH, |_| true)
        .on_click(move || table.send(Action::Finish))
        .children(FINISH);
    if table.view().practice.is_none() {
        return finish.into();
    }
    message::listen(move |Edited(pieces)| {
        // Opening the editor began a pause.
        if table.stage() == Stage::Paused && !ui::dialog::is_open() {
            table.toggle_pause();
        }
        Action::choose(&pieces).for_each(|action| table.send(action));
    });
    (
        step(Command::Undo, |practice| practice.can_undo),
        step(Command::Redo, |practice| practice.can_redo),
        tool("paint", PENCIL, PAINT, |_| true)
            .state("aria-pressed", move || brush.is_up())
            .on_click(move || brush.toggle()),
        tool("edit", LIST, EDITOR, |_| true).on_click(move || {
            if let Some(practice) = &table.view().practice {
                message::send(&EditPosition(practice.position.clone()));
            }
        }),
        finish,
    )
        .into()
}

/// What Restart comes back to: the position as it was last painted or given a queue, or else the
/// one that practice began with. `None` if nobody made one.
pub fn built(replay: &Replay) -> Option<Variant> {
    let variant = Some(replay.setup.variant.clone()).filter(|own| *own.mode() == PRACTICE)?;
    match Playback::<Blocks>::outcome(replay, &[]).ok()?.built() {
        Some(position) => variant.with_content(position.to_bytes()).ok(),
        None => Some(variant).filter(|own| !own.content().is_empty()),
    }
}
