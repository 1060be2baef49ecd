//! What a player has chosen for this page, and the keys that are down. All of it outlasts a game.

use std::cell::OnceCell;

use oraksil_rules::blocks::Kind;
use oraksil_web::browser::{self, store};
use oraksil_web::prelude::*;
use oraksil_web::settings::saved_switch;

use crate::input::{Bindings, Held};

/// In the order of [`Kind::ALL`].
const PALETTE: [u32; 7] = [0xff7a6b, 0x4fd1b5, 0xb79bff, 0x7cc4ff, 0xffc857, 0xa3d95c, 0xff9ecf];
const COLOURS: &str = "blocks:colours";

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
    let saved = store::get(COLOURS).unwrap_or_default();
    let mut saved = saved.split(' ').map(parse_colour);
    Options {
        buttons: saved_switch("blocks:buttons", browser::matches_media("(any-pointer: coarse)")),
        gestures: saved_switch("blocks:gestures", true),
        patterns: saved_switch(
            "blocks:patterns",
            browser::matches_media("(forced-colors: active)"),
        ),
        bindings: create_signal(Bindings::load()),
        held: create_signal(Held::new()),
        colours: create_signal(PALETTE.map(|usual| saved.next().flatten().unwrap_or(usual))),
    }
}

fn parse_colour(text: &str) -> Option<u32> {
    u32::from_str_radix(text.strip_prefix('#').filter(|digits| digits.len() == 6)?, 16).ok()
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
