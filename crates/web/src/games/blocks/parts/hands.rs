//! Keys, buttons and a gamepad all come down to a [`Command`] that some [`Source`] presses and
//! releases.

use std::rc::Rc;

use web_sys::Event;

use super::{Command, buttons, keyboard};
use crate::browser::{self, clock, window};
use crate::prelude::*;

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
    pub(super) obey: Obey,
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

    pub fn press(&self, moment: f64, source: Source, command: Command) {
        self.release(moment, &source);
        self.held.update(|held| held.push((source, command)));
        (self.obey)(moment, command, true);
    }

    /// Whether it was down.
    pub fn release(&self, moment: f64, source: &Source) -> bool {
        let at = self.held.with(|held| held.iter().position(|(own, _)| own == source));
        let Some(at) = at else { return false };
        let (_, command) = self.held.update(|held| held.remove(at));
        if !self.holds(command) {
            (self.obey)(moment, command, false);
        }
        true
    }

    pub(super) fn release_all(&self) {
        for (source, _) in self.held.get_clone() {
            self.release(clock::now(), &source);
        }
    }

    pub(super) fn holds(&self, command: Command) -> bool {
        self.held.with(|held| held.iter().any(|&(_, own)| own == command))
    }

    pub fn held_by(&self, source: &Source) -> Option<Command> {
        self.held.with(|held| held.iter().find(|(own, _)| own == source).map(|own| own.1))
    }

    /// Tells a game that is new, or was paused, of the keys that have been down all along.
    pub fn press_again(&self) {
        for (_, command) in self.held.get_clone() {
            if command.action(false).is_some() {
                (self.obey)(clock::now(), command, true);
            }
        }
    }
}
