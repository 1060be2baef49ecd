//! The name under which a player sends challenges. It is optional, and stays on the device.

use oraksil_room::Attempt;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::browser::{self, message, store};
use crate::frame::saved;
use crate::online::roster;
use crate::prelude::*;

const LABEL: Text = Text::new("내 이름 (안 써도 돼요)", "Your name (optional)");
const PLACEHOLDER: Text = Text::new("내 이름", "Your name");

message::notice! {
    /// For the page's other programs too.
    Changed = "namechange"
}

fn key() -> String {
    format!("name:{}", saved::player())
}

/// Until one is typed, it is the player's nickname on this server, if they have one.
fn read() -> String {
    let name = store::get(&key()).or_else(|| Some(roster::current()?.name));
    Attempt::clean_name(&name.unwrap_or_default())
}

/// It follows every [`field`] for as long as the present scope lasts.
pub fn own() -> ReadSignal<String> {
    let name = create_signal(read());
    message::listen(move |Changed| name.set(read()));
    *name
}

/// What one is called who may have given no name. Tracked.
pub fn or(name: String, unnamed: Text) -> String {
    if name.is_empty() { unnamed.into() } else { name }
}

/// What is typed is kept at once, so there is nothing to confirm. Enter calls `done`.
pub fn field(done: impl Fn() + 'static) -> View {
    let mut input = html::input()
        .r#type("text")
        .attr("name", "nickname")
        .attr("maxlength", Attempt::MOST_NAME_CHARS.to_string())
        .attr("placeholder", PLACEHOLDER)
        .attr("autocomplete", "off")
        .attr("enterkeyhint", "send")
        .attr("spellcheck", "false");
    let element: HtmlInputElement = input.element().unchecked_into();
    let (name, shown, typed) = (own(), element.clone(), element.clone());
    ui::effect(move || {
        if Attempt::clean_name(&shown.value()) != name.get_clone() {
            shown.set_value(&name.get_clone());
        }
    });
    browser::listen(&element, "input", move |_: Event| {
        store::set(&key(), &Attempt::clean_name(&typed.value()));
        message::send(&Changed);
    });
    browser::listen(&element, "keydown", move |key: KeyboardEvent| {
        // The board would take a letter for a move, and Enter for the next game.
        key.stop_propagation();
        if key.key() == "Enter" && !key.is_composing() && !key.repeat() {
            key.prevent_default();
            done();
        }
    });
    html::label().class("own-name").children((ui::span("", LABEL), input)).into()
}
