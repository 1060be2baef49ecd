//! What starts, pauses and resumes a game besides its buttons.

use web_sys::{Event, KeyboardEvent};

use super::Solo;
use crate::browser::{self, address, document, message, window};
use crate::frame::controls::Controls;
use crate::frame::messages::{PlayAgain, SameAgain};
use crate::frame::screen::Screen;
use crate::frame::session::Stage;
use crate::online::tickets;
use crate::prelude::*;
use crate::records::recall::DailyFound;
use crate::ui::{dialog, settings};

/// Presses of Enter this close together, in milliseconds, are one flurry.
const FLURRY: f64 = 700.0;
/// For this long after a press, Enter is still the key with which the game was being played.
const IN_USE: f64 = 3000.0;

impl<S: Screen> Solo<S> {
    pub(super) fn attach(&'static self) {
        self.follow_attention();
        self.follow_keys();
        self.follow_language();
        message::listen(|PlayAgain| self.start());
        message::listen(|SameAgain| self.deal(self.setup()));

        // Half a guess in a field is no move yet, but must not be wiped.
        let is_handled = create_signal(false);
        for gesture in ["pointerdown", "keydown", "input"] {
            browser::listen(&window(), gesture, move |_: Event| is_handled.set(true));
        }
        message::listen(move |tickets::Arrived| {
            if !is_handled.get() {
                self.take_late_ticket();
            }
        });
        message::listen(|DailyFound(replay)| {
            if !self.is_touched() {
                self.dealt.borrow().slot.finish(&replay, true);
                self.adopt(replay, None);
            }
        });

        // A clicked button takes no focus, or the next Enter or Space would press it again.
        browser::listen(&document(), "mousedown", |press: Event| {
            if browser::is_aimed_at(&press, "main button, .marquee button") {
                press.prevent_default();
            }
        });
    }

    fn follow_attention(&'static self) {
        let attend = |is_away: bool| {
            if is_away {
                self.pause();
            } else if !self.catch_up() && !S::IS_TIMED && !dialog::is_open() {
                self.resume();
            }
        };
        let follow_page = move |_: Event| attend(document().hidden());
        browser::listen(&document(), "visibilitychange", follow_page);
        browser::listen(&window(), "pageshow", follow_page);
        dialog::on_change(attend);
        browser::listen(&window(), "pagehide", |_: Event| self.pause());
        if S::PAUSES_ON_BLUR {
            browser::listen(&window(), "blur", |_: Event| self.pause());
        }
        for event in ["focus", "storage"] {
            browser::listen(&window(), event, |_: Event| _ = self.catch_up());
        }
    }

    fn follow_keys(&'static self) {
        let last_enter = create_signal(f64::MIN);
        // On the window, so that the board has had the key first.
        browser::listen(&window(), "keydown", move |key: KeyboardEvent| {
            let name = key.key();
            let since_enter = key.time_stamp() - last_enter.get();
            match name.as_str() {
                "Enter" => last_enter.set(key.time_stamp()),
                "Escape" => {}
                _ => return,
            }
            if key.repeat() || key.default_prevented() || dialog::is_open() {
                return;
            }
            match (name.as_str(), self.stage()) {
                ("Escape", _) => self.toggle_pause(),
                _ if browser::is_aimed_at(&key, "a, button, summary") => return,
                (_, Stage::Won | Stage::Lost) if self.would_go_unseen(since_enter) => {}
                (_, Stage::Paused) => self.resume(),
                (_, Stage::Ready | Stage::Won | Stage::Lost) => self.start(),
                _ => return,
            }
            key.prevent_default();
        });
    }

    /// Whether this Enter was still meant for the game, and would put its result away unseen.
    fn would_go_unseen(&self, since_enter: f64) -> bool {
        let style = browser::find(".result:not([hidden])")
            .and_then(|sheet| window().get_computed_style(&sheet).ok()?);
        let Some(style) = style else { return true };
        let is_rising = style.get_property_value("pointer-events").is_ok_and(|own| own == "none");
        since_enter < FLURRY || is_rising && (since_enter < IN_USE || self.setup().date().is_some())
    }

    /// A game that has not been touched takes the dictionary of a newly chosen language.
    fn follow_language(&'static self) {
        let Some(option) = S::CABINET.follows_language else { return };
        let first = settings::lang();
        ui::effect(move || {
            let is_free = || address::param(option.name).is_none() && !self.is_touched();
            if settings::lang() != first && is_free() {
                address::reload();
            }
        });
    }
}
