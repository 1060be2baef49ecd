//! What a player has chosen for this page, and the keys that are down. All of it outlasts a game.

use std::cell::OnceCell;

use crate::browser::{self, store};
use crate::prelude::*;
use crate::ui::settings::saved_switch;
use oraksil_rules::blocks::Kind;

use super::{Bindings, COLOURS, Held, PALETTE, parse_colour, saved_colours};

const BUTTONS: &str = "blocks:buttons";
const GESTURES: &str = "blocks:gestures";
const PATTERNS: &str = "blocks:patterns";

/// How strongly something is drawn, from 0 for not at all.
#[derive(Clone, Copy)]
pub struct Strength {
    name: &'static str,
    usual: u32,
    value: Signal<u32>,
}

impl Strength {
    pub const MOST: u32 = 10;

    fn load(name: &'static str, usual: u32) -> Self {
        let strength = Self { name, usual, value: create_signal(usual) };
        strength.read_again();
        strength
    }

    fn read_again(self) {
        let saved = store::get(self.name).and_then(|saved| saved.parse().ok());
        self.value.set(saved.unwrap_or(self.usual).min(Self::MOST));
    }

    /// Tracked.
    pub fn get(self) -> u32 {
        self.value.get()
    }

    pub fn set(self, value: u32) {
        store::set(self.name, &value.to_string());
        self.value.set(value);
    }
}

#[derive(Clone, Copy)]
pub struct Options {
    pub buttons: Signal<bool>,
    pub gestures: Signal<bool>,
    pub patterns: Signal<bool>,
    pub bindings: Signal<Bindings>,
    pub held: Signal<Held>,
    pub colours: Signal<[u32; 7]>,
    pub ghost: Strength,
    pub grid: Strength,
}

thread_local! {
    static OPTIONS: OnceCell<Options> = const { OnceCell::new() };
}

pub fn options() -> Options {
    OPTIONS.with(|options| *options.get_or_init(|| use_global_scope().run_in(|| untrack(load))))
}

fn load() -> Options {
    let grid = Strength::load("blocks:grid", 3);
    ui::effect(move || {
        let strength = grid.get().to_string();
        browser::document().body().map(|body| body.style().set_property("--grid", &strength));
    });
    Options {
        ghost: Strength::load("blocks:ghost", 5),
        grid,
        buttons: saved_switch(BUTTONS, browser::matches_media("(any-pointer: coarse)")),
        gestures: saved_switch(GESTURES, true),
        patterns: saved_switch(PATTERNS, browser::matches_media("(forced-colors: active)")),
        bindings: create_signal(Bindings::load()),
        held: create_signal(Held::new()),
        colours: create_signal(saved_colours()),
    }
}

impl Options {
    /// Takes up what another program has saved.
    pub fn read_again(self) {
        let switches =
            [(BUTTONS, self.buttons), (GESTURES, self.gestures), (PATTERNS, self.patterns)];
        for (name, switch) in switches {
            store::get(name).inspect(|saved| switch.set(*saved == "1"));
        }
        self.bindings.set(Bindings::load());
        self.colours.set(saved_colours());
        self.ghost.read_again();
        self.grid.read_again();
    }

    /// Whether a piece would be lost against the well. Tracked.
    pub fn is_dark(self, kind: Kind) -> bool {
        let [_, red, green, blue] = self.colours.get()[kind as usize].to_be_bytes().map(u32::from);
        2 * red + 7 * green + blue < 900
    }

    /// As `#rrggbb`. Tracked.
    pub fn colour(self, kind: Kind) -> String {
        format!("#{:06x}", self.colours.get()[kind as usize])
    }

    pub fn set_colour(self, kind: Kind, text: &str) {
        let mut colours = self.colours.get();
        colours[kind as usize] = parse_colour(text).unwrap_or(PALETTE[kind as usize]);
        self.set_colours(colours);
    }

    pub fn set_colours(self, colours: [u32; 7]) {
        self.colours.set(colours);
        let saved: String = Kind::ALL.into_iter().map(|kind| self.colour(kind) + " ").collect();
        store::set(COLOURS, &saved);
    }

    pub fn reset_colours(self) {
        self.colours.set(PALETTE);
        store::remove(COLOURS);
    }
}
