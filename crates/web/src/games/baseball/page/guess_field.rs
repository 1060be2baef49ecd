//! The field for a guess, and the keypad with its notes.

use oraksil_rules::baseball::{BadGuess, Baseball, Move, Number};
use oraksil_web::browser;
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};
use oraksil_web::ui::{sound, status};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::{board, messages};

const QUESTION: Text = Text::new("정답은?", "Number?");
const SUBMIT: Text = Text::new("도전", "Guess");
const KEYPAD: Text = Text::new("숫자판", "Keypad");
const DELETE: Text = Text::new("지우기", "Delete");
const NOTES: Text = Text::new("메모 연필", "Pencil for notes");
const PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");

#[derive(Clone, Copy)]
pub struct GuessField {
    table: Table<Baseball>,
    /// While it is on, a digit changes its note and stays out of the field.
    pencil: Signal<bool>,
}

impl GuessField {
    pub fn new(table: Table<Baseball>) -> Self {
        Self { table, pencil: create_signal(false) }
    }

    pub fn is_noting(self) -> bool {
        self.pencil.get()
    }

    pub fn view(self) -> html::HtmlDiv {
        let is_over = move || self.table.stage().is_over();
        // It has no greatest length, so that too long a guess is told so and not cut to another.
        let field = html::input()
            .r#type("text")
            .attr("data-guess", "")
            .attr("data-focus", "")
            .attr("inputmode", "none")
            .attr("autocomplete", "off")
            .attr("spellcheck", "false")
            .attr("placeholder", "_".repeat(self.table.game().length()))
            .flag("disabled", is_over);
        let submit = ui::button("button primary", SUBMIT)
            .attr("data-action", "submit")
            .on_click(move || self.submit());
        let delete = ui::icon_button("button", icon::ERASE, DELETE)
            .attr("data-action", "erase")
            .on_click(erase);
        let pencil = ui::icon_button("button", PENCIL, NOTES)
            .attr("data-action", "notes")
            .state("aria-pressed", move || self.is_noting())
            .on_click(move || self.toggle_pencil());

        let mut keys: Vec<_> = (0..10).map(|digit| self.key(digit)).collect();
        keys.insert(5, delete);
        keys.push(pencil);
        let keys = keys.into_iter().map(|key| key.flag("disabled", is_over).into());
        let keypad = ui::div("keypad", keys.collect::<Vec<View>>())
            .attr("role", "group")
            .attr("aria-label", KEYPAD)
            .flag("data-noting", move || self.is_noting());
        let label = html::label().children((ui::span("", QUESTION), field));
        ui::div("guess_field", (ui::div("lead", (label, submit.flag("disabled", is_over))), keypad))
    }

    pub fn take_key(self, key: &KeyboardEvent) {
        match (key.key().as_str(), board::digit_of(key)) {
            _ if board::is_enter(self.table, key) => self.submit(),
            ("ArrowUp" | "ArrowDown", _) => self.toggle_pencil(),
            (_, Some(digit)) if self.is_noting() => self.turn_note(digit),
            // The browser then does the typing, wherever the focus was.
            (_, Some(_)) | ("Backspace", _) => return browser::focus("[data-guess]"),
            _ => return,
        }
        key.prevent_default();
    }

    fn key(self, digit: u8) -> html::HtmlButton {
        let note = move || self.table.game().notes()[usize::from(digit)];
        let mut key = ui::button("button", digit.to_string())
            .attr("data-digit", digit.to_string())
            .live_attr("data-note", move || Some(messages::note_name(note())?.0.into()))
            .live_attr("aria-label", move || {
                messages::note_name(note()).map(|_| messages::note(digit.into(), note()))
            })
            .on_click(
                move || if self.is_noting() { self.turn_note(digit) } else { self.write(digit) },
            );
        browser::listen(&key.element(), "contextmenu", move |click: Event| {
            click.prevent_default();
            self.turn_note(digit);
        });
        key
    }

    fn toggle_pencil(self) {
        self.pencil.set(!self.is_noting());
        sound::play(sound::CLICK);
        status::announce(&messages::prompt(&self.table.game(), self.is_noting()));
    }

    fn turn_note(self, digit: u8) {
        let note = self.table.game().notes()[usize::from(digit)].next();
        board::play(self.table, Move::Note { digit, note });
    }

    /// In the place of what is selected. A full field takes no more from the keypad.
    fn write(self, digit: u8) {
        let Some(field) = field() else { return };
        let (start, end) = selection(&field);
        let length = self.table.game().length();
        if start == end && field.value().chars().filter(|&symbol| symbol != ' ').count() >= length {
            return status::announce(&tr!(
                "{length}자리가 다 찼어요.",
                "All {length} digits are in."
            ));
        }
        replace(&field, start, end, &digit.to_string());
    }

    fn submit(self) {
        let Some(field) = field() else { return };
        match Number::parse(&field.value(), self.table.game().length()) {
            Ok(guess) if board::play(self.table, Move::Guess(guess)) => {
                field.set_value("");
                self.pencil.set(false);
                board::pass_focus(self.table);
            }
            Ok(_) => {}
            Err(error) => {
                board::refuse(&messages::bad_guess(error));
                // A short guess is gone on with. Any other is typed over.
                if !matches!(error, BadGuess::WrongLength { wanted, found } if found < wanted) {
                    field.select();
                }
            }
        }
    }
}

fn field() -> Option<HtmlInputElement> {
    browser::find("[data-guess]").map(JsCast::unchecked_into)
}

fn selection(field: &HtmlInputElement) -> (u32, u32) {
    let [start, end] = [field.selection_start(), field.selection_end()];
    (start.ok().flatten().unwrap_or(0), end.ok().flatten().unwrap_or(0))
}

fn erase() {
    if let Some(field) = field() {
        let (start, end) = selection(&field);
        replace(&field, if start == end { start.saturating_sub(1) } else { start }, end, "");
    }
}

fn replace(field: &HtmlInputElement, start: u32, end: u32, digits: &str) {
    let caret = start + digits.len() as u32;
    // Both fail only for a field that holds no text.
    let _ = field.set_range_text_with_start_and_end(digits, start, end);
    let _ = field.set_selection_range(caret, caret);
    sound::play(sound::CLICK);
    status::announce(&messages::spaced(&field.value()));
}
