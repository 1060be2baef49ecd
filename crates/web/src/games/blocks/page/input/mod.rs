//! Playing a live board by keys, buttons, gestures and a gamepad.

mod gamepad;
mod gesture;
mod touch;

use std::cell::Cell;

use oraksil_rules::blocks::{Action, Blocks};
use oraksil_web::browser::clock::Alarm;
use oraksil_web::browser::{self, document};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::games::blocks::parts::options::options;
use oraksil_web::games::blocks::parts::{Command, Hands, buttons, keyboard};
use oraksil_web::prelude::*;
use oraksil_web::ui::dialog;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::page::practice::Brush;

/// In a gentle game, a second drop within so many milliseconds is a finger that bounced.
const BOUNCE: f64 = 400.0;

/// Lets every device play a live board, and gives what makes the buttons for the screen. `cells` is
/// the well's own area.
pub fn attach(
    table: Table<Blocks>,
    field: &HtmlElement,
    cells: &HtmlElement,
    brush: Brush,
) -> impl Fn() -> View + use<> {
    let (is_gentle, last_drop) = (table.view().mode.is_gentle(), Cell::new(f64::MIN));
    let hands = Hands::new(options().held, move |moment, command, is_down| {
        if is_gentle && command.action(is_down) == Some(Action::HardDrop) {
            if moment - last_drop.get() < BOUNCE {
                return;
            }
            last_drop.set(moment);
        }
        obey(table, moment, command, is_down);
    });
    let typing = hands.clone();
    browser::listen(&document(), "keydown", move |key: KeyboardEvent| {
        if !dialog::is_open() && !brush.takes_key(table, &key) {
            keyboard::press(&typing, &key, table.stage().is_running());
        }
    });
    gamepad::attach(hands.clone());
    touch::attach(table, field, cells.clone(), send, move || {
        options().gestures.get() && !brush.is_up()
    });

    // By an alarm, because a board takes no input while it is being drawn.
    let holding = hands.clone();
    let alarm = Alarm::new(move || holding.press_again());
    let is_running = ui::select(move || table.stage().is_running());
    ui::effect(move || alarm.set(is_running.get().then_some(0.0)));

    move || buttons::thumbs(&hands)
}

/// A refusal, such as of a turn during the countdown, needs no message.
fn send(table: Table<Blocks>, moment: f64, action: Action) {
    let is_step = action == Action::Hold && table.view().practice.is_some();
    table.send_at(moment, if is_step { Action::UNDOABLE_HOLD } else { action });
}

fn obey(table: Table<Blocks>, moment: f64, command: Command, is_down: bool) {
    let is_under_way = table.stage() != Stage::Ready && !table.stage().is_over();
    match (command, command.action(is_down)) {
        (_, Some(action)) => send(table, moment, action),
        (Command::Pause, _) if is_down && is_under_way => table.toggle_pause(),
        (Command::Pause | Command::Restart, _) if is_down => table.start(),
        _ => {}
    }
}
