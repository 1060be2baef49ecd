//! The way from a key to the rules.

use oraksil_rules::word::{Key, Letter, Refusal, Word};
use oraksil_web::browser;
use oraksil_web::frame::{Answer, Stage, Table};
use oraksil_web::prelude::*;
use oraksil_web::ui::{sound, status};
use web_sys::{HtmlElement, KeyboardEvent};

use super::layout::Stroke;
use super::messages;
use super::rows::Shaker;

/// One press of a key. That of ㅐ fills two tiles.
#[derive(Clone, Copy)]
pub enum Press {
    One(Key),
    Two([Letter; 2]),
}

#[derive(Clone, Copy)]
pub struct Typing {
    table: Table<Word>,
    shaker: Shaker,
    /// The first is being answered. The others wait, since each is judged by the row that it meets.
    waiting: Signal<Vec<Press>>,
    /// Whether a key found no room in this row, which then may not be the word that was meant.
    is_cut: Signal<bool>,
}

impl Typing {
    pub fn new(table: Table<Word>, shaker: Shaker) -> Self {
        Self { table, shaker, waiting: create_signal(Vec::new()), is_cut: create_signal(false) }
    }

    /// `home` is the part of the board that takes the focus when a letter is typed.
    pub fn take_key(self, event: &KeyboardEvent, home: &HtmlElement) {
        if self.table.stage().is_over() {
            return;
        }
        let (key, code) = (event.key(), event.code());
        let stroke = Stroke { key: &key, code: &code, is_shifted: event.shift_key() };
        if stroke.is("Enter") {
            // It belongs to a button that was reached with Tab, and in a pause to the frame.
            if browser::is_aimed_at(event, "a, button") || self.table.stage() == Stage::Paused {
                return;
            }
            // An input method sends its Enter twice, and the second would pass for a confirmation.
            if !(event.repeat() || event.is_composing() && self.is_cut.get()) {
                self.press(Press::One(Key::Submit));
            }
        } else if stroke.is("Backspace") || stroke.is("Delete") {
            self.press(Press::One(Key::Erase));
        } else {
            let press = match stroke.letters(self.table.view().alphabet)[..] {
                [letter] => Press::One(Key::Letter(letter)),
                [first, second] => Press::Two([first, second]),
                _ => return,
            };
            // Whoever types means the next Enter for the row.
            let _ = home.focus();
            self.press(press);
        }
        event.prevent_default();
    }

    pub fn press(self, press: Press) {
        self.waiting.update(|waiting| waiting.push(press));
        if self.waiting.with(Vec::len) == 1 {
            self.play(press);
        }
    }

    fn play(self, press: Press) {
        if matches!(press, Press::One(Key::Erase)) || self.table.view().typed.is_empty() {
            self.is_cut.set(false);
        }
        if let Some(objection) = self.objection(press) {
            self.refuse(&objection);
            return self.play_next();
        }
        let key = match press {
            Press::One(key) => key,
            Press::Two([first, second]) => {
                self.table.send(Key::Letter(first));
                Key::Letter(second)
            }
        };
        self.table.play(key, move |answer| {
            if let Answer::Refused(refusal) = answer {
                self.explain(refusal);
            }
            self.play_next();
        });
    }

    fn play_next(self) {
        self.waiting.update(|waiting| waiting.remove(0));
        if let Some(next) = self.waiting.with(|waiting| waiting.first().copied()) {
            self.play(next);
        }
    }

    /// Why a press that the rules would take is held back.
    fn objection(self, press: Press) -> Option<String> {
        let view = self.table.view();
        match press {
            Press::One(Key::Submit) if self.is_cut.get() && view.typed.len() == view.length => {
                self.is_cut.set(false);
                Some(messages::too_long(&view))
            }
            // The rules go on taking a repeat, since old replays hold some.
            Press::One(Key::Submit) => view.tried_in(view.typed).map(messages::repeated),
            // Half of ㅐ would spell another word.
            Press::Two(letters) if view.typed.len() + 1 == view.length => {
                self.is_cut.set(true);
                Some(messages::no_room(&letters))
            }
            _ => None,
        }
    }

    fn explain(self, refusal: Refusal) {
        let view = self.table.view();
        let message = messages::refusal(&view, &self.table.variant(), refusal);
        if refusal == Refusal::RowFull {
            self.is_cut.set(true);
        }
        match refusal {
            // The Enter of the last guess came twice, as an input method may send it.
            Refusal::TooShort if view.typed.is_empty() && !view.rows.is_empty() => {}
            // One key too many is no mistake until the row is sent.
            Refusal::RowFull | Refusal::NothingToErase => status::announce(&message),
            _ => self.refuse(&message),
        }
    }

    fn refuse(self, message: &str) {
        self.shaker.shake(self.table.view().rows.len());
        sound::play(sound::REFUSED);
        status::say(message);
    }
}
