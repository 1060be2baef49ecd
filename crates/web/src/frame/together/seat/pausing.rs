//! The pause of a match in which nobody but computers would be kept waiting.

use oraksil_protocol::rooms::Phase;
use web_sys::{Event, KeyboardEvent};

use super::Seat;
use crate::browser::{self, document, message, window};
use crate::frame::controls::{Controls, Terms};
use crate::frame::screen::Screen;
use crate::frame::session::Stage;
use crate::frame::shell;
use crate::frame::together::messages::Paused;
use crate::frame::together::way::Way;
use crate::ui::dialog;

impl<S: Screen, W: Way<S::Game>> Seat<S, W> {
    pub(super) fn follow_attention(&'static self) {
        browser::listen(&document(), "visibilitychange", |_: Event| self.pause_if_unwatched());
        browser::listen(&window(), "blur", |_: Event| self.pause());
        dialog::on_change(|_| self.pause_if_unwatched());
        // On the window, so that the board has had the key first.
        browser::listen(&window(), "keydown", |key: KeyboardEvent| {
            if key.repeat() || key.default_prevented() || dialog::is_open() || !self.can_pause() {
                return;
            }
            match key.key().as_str() {
                "Escape" if self.has_yet_to_begin() => self.begins_paused.set(true),
                "Escape" => self.toggle_pause(),
                "Enter" if !browser::is_aimed_at(&key, "a, button") => self.resume(),
                _ => {}
            }
        });
    }

    pub(super) fn pause_if_unwatched(&self) {
        if document().hidden() || dialog::is_open() {
            self.pause();
        }
    }

    /// The room's own countdown cannot be stopped.
    fn has_yet_to_begin(&self) -> bool {
        self.with(|seating, _| seating.phase == Phase::Countdown) == Some(true)
    }

    pub(super) fn can_pause(&self) -> bool {
        self.with(|seating, _| seating.can_pause) == Some(true)
    }

    /// Stops or starts the page's clock and the room's together.
    pub(super) fn set_paused(&self, is_paused: bool) {
        if self.is_paused.replace(is_paused) != is_paused {
            self.set_watch(self.now(), !is_paused);
            message::send(&Paused(is_paused));
        }
    }
}

impl<S: Screen, W: Way<S::Game>> Controls for Seat<S, W> {
    fn stage(&self) -> Stage {
        Seat::stage(self)
    }

    /// A match is started by its room.
    fn start(&self) {}

    fn pause(&self) {
        if self.can_pause() && self.watch.get().is_running() {
            self.set_paused(true);
            self.change(|way, now| {
                way.release(now);
                true
            });
        }
    }

    fn resume(&self) {
        if self.is_paused.get() {
            self.set_paused(false);
            self.wake();
            shell::focus_board();
        }
    }

    /// A match has no hints.
    fn hint(&self) {}

    fn terms(&self) -> Terms {
        Terms {
            about: S::CABINET.blurb,
            is_timed: S::IS_TIMED,
            pause_forfeits: false,
            may_restart: false,
            offers_hints: false,
        }
    }
}
