//! The two settings for telling marks apart: high-contrast colours, and patterns.

use std::cell::OnceCell;

use oraksil_rules::word::Mark;
use oraksil_web::browser;
use oraksil_web::prelude::*;
use oraksil_web::ui::{fields, settings};

const CONTRAST: Text = Text::new("선명한 색", "High contrast");
const CONTRAST_HINT: Text =
    Text::new("초록과 노랑 대신 주황과 파랑을 써요.", "Orange and blue, for green and yellow.");
const PATTERNS: Text = Text::new("무늬", "Patterns");
const PATTERNS_HINT: Text = Text::new(
    "제자리에는 테두리를, 다른 자리에는 빗금을 넣어요.",
    "A frame for correct, and stripes for elsewhere.",
);

#[derive(Clone, Copy)]
struct Palette {
    contrast: Signal<bool>,
    patterns: Signal<bool>,
}

thread_local! {
    static PALETTE: OnceCell<Palette> = const { OnceCell::new() };
}

fn palette() -> Palette {
    let load = || Palette {
        contrast: switch("word:contrast", "data-contrast", "(prefers-contrast: more)"),
        patterns: switch("word:patterns", "data-patterns", "(forced-colors: active)"),
    };
    // In the outermost scope, since it outlasts each game and dialog.
    PALETTE.with(|palette| *palette.get_or_init(|| use_global_scope().run_in(load)))
}

/// The style reads it from an attribute of the root. Until it is set, it follows the system's wish.
fn switch(name: &'static str, attribute: &'static str, wish: &str) -> Signal<bool> {
    let switch = settings::saved_switch(name, browser::matches_media(wish));
    ui::effect(move || {
        browser::set_attribute(&browser::root(), attribute, switch.get().then_some(""));
    });
    switch
}

/// Puts the saved settings on the page.
pub fn apply() {
    palette();
}

pub fn is_high_contrast() -> bool {
    palette().contrast.get()
}

/// A tile in shared text.
pub fn square(mark: Mark) -> char {
    let squares =
        if is_high_contrast() { ['⬛', '🟦', '🟧'] } else { ['⬛', '🟨', '🟩'] };
    squares[mark as usize]
}

pub fn settings() -> View {
    let field = |name, hint, switch: Signal<bool>| {
        fields::switch(name, Some(hint), move || switch.get(), move |on| switch.set(on))
    };
    let Palette { contrast, patterns } = palette();
    (field(CONTRAST, CONTRAST_HINT, contrast), field(PATTERNS, PATTERNS_HINT, patterns)).into()
}
