//! The field for a guess, and the keypad with its notes.

use oraksil_rules::baseball::{BadGuess, Baseball, Move, Number, Turn};
use oraksil_web::browser;
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use oraksil_web::ui::icon::{self, Icon};
use oraksil_web::ui::{sound, status};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::draft::Draft;
use super::moves::{self, Moves};
use super::{keys, messages};

const QUESTION: Text = Text::new("정답은?", "Number?");
const SUBMIT: Text = Text::new("도전", "Guess");
const KEYPAD: Text = Text::new("숫자판", "Keypad");
const DELETE: Text = Text::new("지우기", "Delete");
const NOTES: Text = Text::new("메모 연필", "Pencil for notes");
const PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");

#[derive(Clone, Copy)]
pub struct GuessField {
    table: Table<Baseball>,
    moves: Moves,
    /// There is none in the viewer.
    input: Signal<Option<HtmlInputElement>>,
    typed: Signal<String>,
    /// While it is on, a digit changes its note and stays out of the field.
    pencil: Signal<bool>,
}

impl GuessField {
    pub fn new(table: Table<Baseball>, moves: Moves, draft: Draft) -> Self {
        let (input, pencil) = (create_signal(None), create_signal(false));
        Self { table, moves, input, typed: draft.typed, pencil }
    }

    pub fn is_noting(self) -> bool {
        self.pencil.get()
    }

    /// The try in which the number in the field was guessed before. The classic rules take it as a
    /// try all the same, so the board can only warn.
    pub fn repeats(self) -> Option<usize> {
        let view = self.table.view();
        let guess = self.typed.with(|typed| Number::parse(typed, view.length)).ok()?;
        view.tried_in(guess).filter(|_| view.turn == Some(Turn::Guess))
    }

    pub fn view(self) -> html::HtmlDiv {
        let is_over = move || self.table.stage().is_over();
        // It has no greatest length, so that too long a guess is told so and not cut to another.
        let mut field = html::input()
            .r#type("text")
            .attr("data-guess", "")
            .attr("data-focus", "")
            .attr("data-first", "")
            .attr("inputmode", "none")
            .attr("autocomplete", "off")
            .attr("spellcheck", "false")
            .attr("placeholder", "_".repeat(self.table.view().length))
            .flag("disabled", is_over);
        let input: HtmlInputElement = field.element().unchecked_into();
        input.set_value(&self.typed.get_clone());
        self.input.set(Some(input.clone()));
        browser::listen(&input.clone(), "input", move |_: Event| self.read(&input));
        let submit = ui::button("button primary", SUBMIT)
            .attr("data-action", "submit")
            .on_click(move || self.submit());
        let delete = ui::icon_button("button", icon::ERASE, DELETE)
            .attr("data-action", "erase")
            .on_click(move || self.erase());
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
        ui::div("guess-field", (ui::div("lead", (label, submit.flag("disabled", is_over))), keypad))
    }

    pub fn take_key(self, key: &KeyboardEvent) {
        match (key.key().as_str(), keys::digit_of(key)) {
            _ if keys::is_enter(key, self.table.stage()) => self.submit(),
            ("ArrowUp" | "ArrowDown", _) => self.toggle_pencil(),
            (_, Some(digit)) if self.is_noting() => self.turn_note(digit),
            // The browser then does the typing, wherever the focus was.
            (_, Some(_)) | ("Backspace", _) => {
                self.input.get_clone().map(|input| input.focus());
                return;
            }
            _ => return,
        }
        key.prevent_default();
    }

    fn key(self, digit: u8) -> html::HtmlButton {
        let note = move || self.table.view().notes[usize::from(digit)];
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
        status::announce(&messages::prompt(&self.table.view(), self.is_noting()));
    }

    fn turn_note(self, digit: u8) {
        let note = self.table.view().notes[usize::from(digit)].next();
        self.table.send(Move::Note { digit, note });
    }

    /// In the place of what is selected. A full field takes no more from the keypad.
    fn write(self, digit: u8) {
        let Some(input) = self.input.get_clone() else { return };
        let (start, end) = selection(&input);
        let length = self.table.view().length;
        if start == end && input.value().chars().filter(|&symbol| symbol != ' ').count() >= length {
            return status::announce(&tr!(
                "{length}자리가 다 찼어요.",
                "All {length} digits are in."
            ));
        }
        self.replace(&input, start, end, &digit.to_string());
    }

    fn erase(self) {
        let Some(input) = self.input.get_clone() else { return };
        let (start, end) = selection(&input);
        self.replace(&input, if start == end { start.saturating_sub(1) } else { start }, end, "");
    }

    fn replace(self, input: &HtmlInputElement, start: u32, end: u32, digits: &str) {
        let caret = start + digits.len() as u32;
        // Both fail only for a field that holds no text.
        let _ = input.set_range_text_with_start_and_end(digits, start, end);
        let _ = input.set_selection_range(caret, caret);
        sound::play(sound::CLICK);
        status::announce(&messages::spaced(&input.value()));
        self.read(input);
    }

    /// After each change of the text.
    fn read(self, input: &HtmlInputElement) {
        self.typed.set(input.value());
        if let Some(index) = self.repeats() {
            status::announce(&messages::repeated(index));
        }
    }

    fn submit(self) {
        let Some(input) = self.input.get_clone() else { return };
        let text = input.value();
        match Number::parse(&text, self.table.view().length) {
            Ok(guess) => self.moves.play(Move::Guess(guess), move || {
                // What was typed while the answer was on its way begins the next guess.
                input
                    .set_value(input.value().strip_prefix(text.as_str()).unwrap_or(&input.value()));
                self.read(&input);
                self.pencil.set(false);
                let _ = input.focus();
            }),
            Err(error) => {
                moves::refuse(&messages::bad_guess(error));
                // A short guess is gone on with. Any other is typed over.
                if !matches!(error, BadGuess::WrongLength { wanted, found } if found < wanted) {
                    input.select();
                }
            }
        }
    }
}

fn selection(input: &HtmlInputElement) -> (u32, u32) {
    let [start, end] = [input.selection_start(), input.selection_end()];
    (start.ok().flatten().unwrap_or(0), end.ok().flatten().unwrap_or(0))
}
