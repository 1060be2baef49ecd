//! The game's own settings: handling, keys, touch and the look of the pieces.

mod handling;
mod keys;
mod trial;

use oraksil_rules::blocks::Kind;
use oraksil_web::browser;
use oraksil_web::games::blocks::parts::canvas::{Tile, canvas};
use oraksil_web::games::blocks::parts::options::{Strength, options};
use oraksil_web::games::blocks::parts::{BUTTONS, PALETTE};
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
const GHOST: Text = Text::new("그림자 진하기", "Ghost");
const GRID: Text = Text::new("격자 진하기", "Grid");
const COLOURS: Text = Text::new("색", "Colours");
const OWN_COLOURS: Text = Text::new("오락실", "Oraksil's");
const USUAL_COLOURS: Text = Text::new("익숙한 색", "The usual");
/// As most games of falling blocks have them, in the order of `Kind::ALL`.
const USUAL: [u32; 7] = [0x31d0ee, 0x5a78f0, 0xf79231, 0xf7d931, 0x52cc52, 0xb95cdb, 0xef4a52];

pub fn settings() -> View {
    let switch = |name, hint, on: Signal<bool>| {
        fields::switch(name, hint, move || on.get(), move |value| on.set(value))
    };
    let heading = |title: Text| View::from(html::h3().children(title));
    let options = options();
    let presets = fields::choice(
        COLOURS,
        vec![OWN_COLOURS.into(), USUAL_COLOURS.into()],
        move || [PALETTE, USUAL].iter().take_while(|&&own| own != options.colours.get()).count(),
        move |at| if at == 0 { options.reset_colours() } else { options.set_colours(USUAL) },
    );
    View::from(vec![
        heading(HANDLING),
        handling::handling(),
        strength(GHOST, "ghost", options.ghost),
        strength(GRID, "grid", options.grid),
        heading(TOUCH),
        switch(BUTTONS, None, options.buttons),
        switch(GESTURES, Some(GESTURES_HINT), options.gestures),
        heading(PIECES),
        switch(PATTERNS, None, options.patterns),
        ui::div("colours", Kind::ALL.into_iter().map(colour).collect::<Vec<_>>()).into(),
        presets,
        heading(KEYS),
        keys::keys(),
    ])
}

/// It stands under the well for trying things out, which shows what it does.
fn strength(title: Text, name: &'static str, strength: Strength) -> View {
    let range =
        fields::range(0, Strength::MOST, move || strength.get(), move |own| strength.set(own));
    fields::slider(title, range.attr("name", name), move || strength.get().to_string())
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
