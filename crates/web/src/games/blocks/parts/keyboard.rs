//! The keyboard. A key acts at its event's own time, and the system's key repeat does nothing.

use crate::browser::{self, document};
use web_sys::KeyboardEvent;

use super::options::options;
use super::{Command, Hands, Source};

/// The browser keeps its shortcuts, unless their modifier is itself a key of the game.
fn command(key: &KeyboardEvent) -> Option<Command> {
    let bound = |code: &str| options().bindings.with(|bindings| bindings.command(code));
    let is_shortcut = key.meta_key()
        || key.ctrl_key() && bound("Control").is_none()
        || key.alt_key() && bound("Alt").is_none();
    if is_shortcut && key.code() == "KeyZ" && !key.alt_key() {
        return Some(if key.shift_key() { Command::Redo } else { Command::Undo });
    }
    if is_shortcut { None } else { bound(&key.code()) }
}

pub fn press(hands: &Hands, key: &KeyboardEvent, is_running: bool) {
    let Some(command) = command(key) else { return };
    // Between games, Enter and Space are the page's: they start one, or press a button.
    let code = key.code();
    let is_for_page = code == "Enter" || code == "Space" && browser::is_aimed_at(key, "button");
    if !is_running && is_for_page {
        return;
    }
    key.prevent_default();
    if !key.repeat() {
        hands.press(key.time_stamp(), Source::Key(code), command);
    }
}

pub(super) fn listen_for_releases(hands: Hands) {
    browser::listen(&document(), "keyup", move |key: KeyboardEvent| {
        if key.key() == "Meta" {
            // A Mac reports no other key's release while Command is down.
            hands.release_all();
        } else if hands.release(key.time_stamp(), &Source::Key(key.code())) {
            // Firefox presses the focused button when Space comes up.
            key.prevent_default();
        }
    });
}
