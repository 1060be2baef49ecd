//! Keys, buttons, gestures and a gamepad. All but gestures come down to a [`Command`] that some
//! [`Source`] presses and releases.

mod bindings;
pub mod buttons;
mod gamepad;
mod gesture;
pub mod keyboard;
mod touch;

use std::rc::Rc;

pub use bindings::{Bindings, LAYOUTS, SLOTS, key_name};
use oraksil_rules::blocks::Blocks;
use oraksil_web::browser::clock::{self, Alarm};
use oraksil_web::browser::{self, document, window};
use oraksil_web::frame::{Stage, Table};
pub use oraksil_web::kit::command::Command;
use oraksil_web::prelude::*;
use oraksil_web::ui::dialog;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use crate::options::options;
use crate::practice::Brush;

pub const BUTTONS: Text = Text::new("화면 버튼", "Buttons");

#[derive(Clone, PartialEq)]
pub enum Source {
    Key(String),
    Pointer(i32),
    Pad(Command),
}

/// All that is down, the earliest first.
pub type Held = Vec<(Source, Command)>;

/// Takes an event's time, a command, and whether that is pressed or released.
type Obey = Rc<dyn Fn(f64, Command, bool)>;

/// Passes commands on. One that two sources hold is released with the last of them.
#[derive(Clone)]
pub struct Hands {
    held: Signal<Held>,
    obey: Obey,
}

impl Hands {
    pub fn new(held: Signal<Held>, obey: impl Fn(f64, Command, bool) + 'static) -> Self {
        let hands = Self { held, obey: Rc::new(obey) };
        keyboard::listen_for_releases(hands.clone());
        buttons::listen_for_releases(hands.clone());
        // No release arrives from another window.
        let left = hands.clone();
        browser::listen(&window(), "blur", move |_: Event| left.release_all());
        hands
    }

    fn press(&self, moment: f64, source: Source, command: Command) {
        self.release(moment, &source);
        self.held.update(|held| held.push((source, command)));
        (self.obey)(moment, command, true);
    }

    /// Whether it was down.
    fn release(&self, moment: f64, source: &Source) -> bool {
        let at = self.held.with(|held| held.iter().position(|(own, _)| own == source));
        let Some(at) = at else { return false };
        let (_, command) = self.held.update(|held| held.remove(at));
        if !self.holds(command) {
            (self.obey)(moment, command, false);
        }
        true
    }

    fn release_all(&self) {
        for (source, _) in self.held.get_clone() {
            self.release(clock::now(), &source);
        }
    }

    fn holds(&self, command: Command) -> bool {
        self.held.with(|held| held.iter().any(|&(_, own)| own == command))
    }

    /// Tells a game that is new, or was paused, of the keys that have been down all along.
    fn press_again(&self) {
        for (_, command) in self.held.get_clone() {
            if command.action(false).is_some() {
                (self.obey)(clock::now(), command, true);
            }
        }
    }
}

/// Lets every device play a live board, and gives the buttons for the screen.
pub fn attach(table: Table<Blocks>, field: &HtmlElement, brush: Brush) -> View {
    let hands = Hands::new(options().held, move |moment, command, is_down| {
        obey(table, moment, command, is_down);
    });
    let typing = hands.clone();
    browser::listen(&document(), "keydown", move |key: KeyboardEvent| {
        if !dialog::is_open() && !brush.takes_key(table, &key) {
            keyboard::press(&typing, &key, table.stage().is_running());
        }
    });
    gamepad::attach(hands.clone());
    touch::attach(table, field, move || options().gestures.get() && !brush.is_up());

    // By an alarm, because a board takes no input while it is being drawn.
    let holding = hands.clone();
    let alarm = Alarm::new(move || holding.press_again());
    let is_running = ui::select(move || table.stage().is_running());
    ui::effect(move || alarm.set(is_running.get().then_some(0.0)));

    let is_wanted = move || options().buttons.get() && !table.stage().is_over();
    ui::when(is_wanted, move || buttons::thumbs(&hands))
}

fn obey(table: Table<Blocks>, moment: f64, command: Command, is_down: bool) {
    let is_under_way = table.stage() != Stage::Ready && !table.stage().is_over();
    match (command, command.action(is_down)) {
        // A refusal, such as of a turn during the countdown, needs no message.
        (_, Some(action)) => _ = table.input_at(moment, action),
        (Command::Pause, _) if is_down && is_under_way => table.toggle_pause(),
        (Command::Pause | Command::Restart, _) if is_down => table.start(),
        _ => {}
    }
}
