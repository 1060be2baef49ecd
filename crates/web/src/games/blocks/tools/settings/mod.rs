//! The game's own settings: handling, keys, touch and the look of the pieces.

mod handling;
mod keys;
mod trial;

use oraksil_rules::blocks::Kind;
use oraksil_web::browser;
use oraksil_web::games::blocks::parts::BUTTONS;
use oraksil_web::games::blocks::parts::canvas::{Tile, canvas};
use oraksil_web::games::blocks::parts::options::options;
use oraksil_web::prelude::*;
use oraksil_web::ui::fields;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

const HANDLING: Text = Text::new("조작감", "Handling");
const KEYS: Text = Text::new("키", "Keys");
const TOUCH: Text = Text::new("터치", "Touch");
const PIECES: Text = Text::new("블록", "Pieces");
const GESTURES: Text = Text::new("제스처", "Gestures");
const GESTURES_HINT: Text = Text::new(
    "끌어 옮기고, 톡 쳐서 돌리고, 튕겨 내려요",
    "Drag to move, tap to turn, flick to drop",
);
const PATTERNS: Text = Text::new("무늬", "Patterns");
const USUAL_COLOURS: Text = Text::new("원래 색으로", "Reset the colours");

pub fn settings() -> View {
    let switch = |name, hint, on: Signal<bool>| {
        fields::switch(name, hint, move || on.get(), move |value| on.set(value))
    };
    let heading = |title: Text| View::from(html::h3().children(title));
    let options = options();
    let reset = ui::button("button", USUAL_COLOURS).on_click(move || options.reset_colours());
    View::from(vec![
        heading(HANDLING),
        handling::handling(),
        heading(TOUCH),
        switch(BUTTONS, None, options.buttons),
        switch(GESTURES, Some(GESTURES_HINT), options.gestures),
        heading(PIECES),
        switch(PATTERNS, None, options.patterns),
        ui::div("colours", Kind::ALL.into_iter().map(colour).collect::<Vec<_>>()).into(),
        reset.into(),
        heading(KEYS),
        keys::keys(),
    ])
}

/// The piece itself, over the browser's own colour picker.
fn colour(kind: Kind) -> View {
    let letter = kind.letter();
    let mut picker = html::input()
        .r#type("color")
        .attr("data-colour", letter.to_string())
        .live_attr("aria-label", move || Some(tr!("{letter} 블록의 색", "Colour of {letter}")));
    let element: HtmlInputElement = picker.element().unchecked_into();
    let picked = element.clone();
    browser::listen(&element, "input", move |_: Event| options().set_colour(kind, &picked.value()));
    ui::effect(move || element.set_value(&options().colour(kind)));
    let piece = canvas(4, 2, move |pen| pen.preview(Tile::of(kind), kind, 0.0));
    html::label().children((piece, picker)).into()
}
