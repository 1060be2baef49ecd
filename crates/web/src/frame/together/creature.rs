//! The creature and the name of whoever is in a room.

use oraksil_protocol::rooms::Entrant;

use crate::prelude::*;

/// Twelve rows of twelve pixels.
type Picture = [u16; 12];

#[rustfmt::skip]
const CREATURES: [Picture; 8] = [
    [0x606, 0x7fe, 0xf9f, 0xef7, 0xfff, 0xcf3, 0x4f2, 0xf9f, 0x70e, 0xef7, 0x7fe, 0x1f8], // tiger
    [0x000, 0x3c0, 0x6e0, 0xfe0, 0x3f1, 0x3fb, 0x27e, 0x23c, 0x31c, 0x1f8, 0x090, 0x1b0], // magpie
    [0x30c, 0x30c, 0x30c, 0x39c, 0x3fc, 0x7fe, 0x6f6, 0x6f6, 0x79e, 0x7fe, 0x39c, 0x1f8], // rabbit
    [0x060, 0x462, 0x6f6, 0x7fe, 0xcf3, 0xe67, 0xfff, 0xfff, 0xd0b, 0xc03, 0x7fe, 0x294], // dokkaebi
    [0x000, 0x000, 0x1e0, 0x2d0, 0x6db, 0x40a, 0xdef, 0xdef, 0xffc, 0x618, 0x618, 0x000], // turtle
    [0x70e, 0xdfb, 0xfff, 0x7fe, 0xef7, 0xef7, 0xfff, 0xf0f, 0xe67, 0xf0f, 0x7fe, 0x3fc], // bear
    [0x801, 0xc03, 0xa05, 0x9f9, 0xfff, 0xfff, 0xcf3, 0xef7, 0x7fe, 0x1f8, 0x090, 0x060], // fox
    [0x000, 0x70e, 0x891, 0xaf5, 0x8f1, 0xfff, 0xfff, 0xbfd, 0xc03, 0x7fe, 0x3fc, 0x70e], // frog
];
const ROBOT: Picture =
    [0x060, 0x060, 0x7fe, 0x402, 0xd9b, 0xd9b, 0xc03, 0x4f2, 0x402, 0x7fe, 0x108, 0x39c];
const COLOURS: usize = 8;

pub fn creature(who: &Entrant) -> View {
    let number = usize::from(who.creature);
    let picture = if who.computer.is_some() { ROBOT } else { CREATURES[number % CREATURES.len()] };
    let pixels = (0..144).filter(|at| picture[at / 12] >> (11 - at % 12) & 1 == 1);
    let outline: String = pixels.map(|at| format!("M{} {}h1v1h-1z", at % 12, at / 12)).collect();
    html::svg()
        .attr("class", "creature")
        .attr("data-colour", ((number + number / CREATURES.len()) % COLOURS).to_string())
        .attr("viewBox", "-2 -2 16 16")
        .attr("aria-hidden", "true")
        .children(html::path().attr("d", outline))
        .into()
}

/// Tracked.
pub fn name(who: &Entrant) -> String {
    who.computer
        .map_or_else(|| who.name.clone(), |level| tr!("컴퓨터 {level}단계", "Computer {level}"))
}

/// The creature, and the name beside it.
pub fn badge(who: &Entrant) -> View {
    let named = who.clone();
    (creature(who), html::bdi().attr("translate", "no").children(ui::live(move || name(&named))))
        .into()
}
