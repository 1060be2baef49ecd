//! What a player has chosen for this page, and the keys that are down. All of it outlasts a game.

use std::cell::OnceCell;

use oraksil_rules::blocks::Kind;
use oraksil_web::browser::{self, store};
use oraksil_web::kit::blocks::{COLOURS, PALETTE, parse_colour, saved_colours};
use oraksil_web::prelude::*;
use oraksil_web::settings::saved_switch;

use crate::input::{Bindings, Held};

#[derive(Clone, Copy)]
pub struct Options {
    pub buttons: Signal<bool>,
    pub gestures: Signal<bool>,
    pub patterns: Signal<bool>,
    pub bindings: Signal<Bindings>,
    pub held: Signal<Held>,
    pub colours: Signal<[u32; 7]>,
}

thread_local! {
    static OPTIONS: OnceCell<Options> = const { OnceCell::new() };
}

pub fn options() -> Options {
    OPTIONS.with(|options| *options.get_or_init(|| use_global_scope().run_in(|| untrack(load))))
}

fn load() -> Options {
    Options {
        buttons: saved_switch("blocks:buttons", browser::matches_media("(any-pointer: coarse)")),
        gestures: saved_switch("blocks:gestures", true),
        patterns: saved_switch(
            "blocks:patterns",
            browser::matches_media("(forced-colors: active)"),
        ),
        bindings: create_signal(Bindings::load()),
        held: create_signal(Held::new()),
        colours: create_signal(saved_colours()),
    }
}

impl Options {
    /// As `#rrggbb`. Tracked.
    pub fn colour(self, kind: Kind) -> String {
        format!("#{:06x}", self.colours.get()[kind as usize])
    }

    pub fn set_colour(self, kind: Kind, text: &str) {
        let mut colours = self.colours.get();
        colours[kind as usize] = parse_colour(text).unwrap_or(PALETTE[kind as usize]);
        self.colours.set(colours);
        let saved: String = Kind::ALL.into_iter().map(|kind| self.colour(kind) + " ").collect();
        store::set(COLOURS, &saved);
    }

    pub fn reset_colours(self) {
        self.colours.set(PALETTE);
        store::remove(COLOURS);
    }
}
