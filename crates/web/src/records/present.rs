//! Today's date and the archive's contents, for a page that may stay open for days.

use std::cell::Cell;
use std::rc::Rc;

use oraksil_rules::Date;
use web_sys::Event;

use super::archive::{self, Contents};
use crate::browser::clock::{self, Alarm};
use crate::browser::{self, document, window};
use crate::prelude::*;

/// Nothing tells a page that the clock or the time zone was changed, so it looks this often.
const LOOK_EVERY: u64 = 60_000;

#[derive(Clone, Copy)]
pub struct Present {
    today: Signal<Date>,
    contents: Signal<Option<Rc<Contents>>>,
    /// Counts the readings, so that a slow one does not overwrite a later one.
    readings: &'static Cell<u32>,
}

impl Present {
    /// Follows both for as long as the page lasts.
    pub fn follow() -> Self {
        let present = Self {
            today: create_signal(clock::today()),
            contents: create_signal(None),
            readings: Box::leak(Box::default()),
        };
        let ticks = create_signal(());
        let alarm = Alarm::new(move || ticks.set(()));
        ui::effect(move || {
            ticks.track();
            if present.today.get_untracked() != clock::today() {
                present.today.set(clock::today());
            }
            // Midnight falls on a whole minute in every time zone.
            alarm.set(Some((LOOK_EVERY - clock::wall() % LOOK_EVERY) as f64));
        });
        let look_again = move |_: Event| {
            if !document().hidden() {
                ticks.set(());
                browser::spawn(present.read());
            }
        };
        browser::listen(&window(), "pageshow", move |shown: Event| {
            // The first showing has its reading already.
            if browser::has(&shown, "persisted") {
                look_again(shown);
            }
        });
        browser::listen(&document(), "visibilitychange", look_again);
        browser::listen(&window(), "focus", look_again);
        browser::spawn(present.read());
        present
    }

    /// Tracked.
    pub fn today(self) -> Date {
        self.today.get()
    }

    /// Tracked. Empty until [`is_read`](Self::is_read).
    pub fn contents(self) -> Rc<Contents> {
        self.contents.get_clone().unwrap_or_default()
    }

    /// Tracked.
    pub fn is_read(self) -> bool {
        self.contents.with(Option::is_some)
    }

    /// Reads the archive again. The page is touched only if something has changed.
    pub async fn read(self) {
        let reading = self.readings.get() + 1;
        self.readings.set(reading);
        let contents = Some(Rc::new(archive::open(archive::EVERYTHING, None).await));
        if self.readings.get() == reading && self.contents.with(|old| *old != contents) {
            self.contents.set(contents);
        }
    }
}
