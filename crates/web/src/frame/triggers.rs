//! What starts, pauses and resumes a live game besides its buttons.

use sycamore::prelude::create_signal;
use web_sys::{Event, KeyboardEvent};

use super::controls::Controls;
use super::{Stage, result};
use crate::browser::{self, document, message, window};
use crate::online::tickets;
use crate::ui::dialog;

pub(super) fn attach(controls: &'static dyn Controls) {
    let terms = controls.terms();
    let attend = move |is_away: bool| {
        if is_away {
            controls.pause();
        } else if !controls.catch_up() && !terms.is_timed && !dialog::is_open() {
            controls.resume();
        }
    };
    browser::listen(&document(), "visibilitychange", move |_: Event| attend(document().hidden()));
    browser::listen(&window(), "pagehide", |_: Event| controls.pause());
    browser::listen(&window(), "focus", |_: Event| _ = controls.catch_up());
    dialog::on_change(attend);
    if terms.pauses_on_blur {
        browser::listen(&window(), "blur", |_: Event| controls.pause());
    }

    // Half a guess in a field is no move yet, but must not be wiped.
    let is_handled = create_signal(false);
    for gesture in ["pointerdown", "keydown", "input"] {
        browser::listen(&window(), gesture, move |_: Event| is_handled.set(true));
    }
    message::listen(move |tickets::Arrived| {
        if !is_handled.get() {
            controls.take_late_ticket();
        }
    });

    // On the window, so that the board has had the key first.
    browser::listen(&window(), "keydown", move |key: KeyboardEvent| {
        if key.repeat() || key.default_prevented() || dialog::is_open() {
            return;
        }
        match (key.key().as_str(), controls.stage()) {
            ("Escape", _) => controls.toggle_pause(),
            ("Enter", _) if browser::is_aimed_at(&key, "a, button, summary") => return,
            // A second Enter after the last guess would put the day's result away unseen.
            ("Enter", Stage::Won | Stage::Lost) if terms.is_daily && result::is_rising() => {}
            ("Enter", Stage::Paused) => controls.resume(),
            ("Enter", Stage::Ready | Stage::Won | Stage::Lost) => controls.start(),
            _ => return,
        }
        key.prevent_default();
    });

    // A clicked button takes no focus, or the next Enter or Space would press it again.
    browser::listen(&document(), "mousedown", |press: Event| {
        if browser::is_aimed_at(&press, "main button, .marquee button") {
            press.prevent_default();
        }
    });
}
