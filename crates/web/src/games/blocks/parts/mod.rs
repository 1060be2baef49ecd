//! What the programs of blocks share: drawing, the hands that play, and the names of things.

mod bindings;
pub mod buttons;
pub mod canvas;
mod command;
mod hands;
pub mod keyboard;
pub mod messages;
pub mod options;
mod pen;
mod tiles;
pub mod well;

use oraksil_rules::blocks::{Kind, PRACTICE, Piece, Position, Stroke};
use oraksil_rules::{GameId, Millis, Seed, Setup, Variant};

pub use bindings::{Bindings, LAYOUTS, SLOTS, key_name};
pub use command::Command;
pub use hands::{Hands, Held, Source};

use crate::browser::store;
use crate::frame::{ANEW, setup_path};
use crate::games::blocks::CABINET;
use crate::prelude::*;

pub const EDITOR: Text = pixel!("순서와 fumen", "Queue and fumen");
pub const BUTTONS: Text = Text::new("화면 버튼", "Buttons");
pub const TAKE_OVER: Text = Text::new("여기서 이어 하기", "Take over");
pub const PACE: Text = Text::new("초당 블록", "Pieces/s");
pub const ATTACK_A_MINUTE: Text = Text::new("분당 공격", "Attack/min");
/// In the order of `Kind::ALL`.
pub const PALETTE: [u32; 7] =
    [0xff7a6b, 0x4fd1b5, 0xb79bff, 0x7cc4ff, 0xffc857, 0xa3d95c, 0xff9ecf];
/// The name under which a player's own palette is saved.
pub const COLOURS: &str = "blocks:colours";

pub fn saved_colours() -> [u32; 7] {
    let saved = store::get(COLOURS).unwrap_or_default();
    let mut saved = saved.split(' ').map(parse_colour);
    PALETTE.map(|usual| saved.next().flatten().unwrap_or(usual))
}

pub fn parse_colour(text: &str) -> Option<u32> {
    u32::from_str_radix(text.strip_prefix('#').filter(|digits| digits.len() == 6)?, 16).ok()
}

/// `38.2`
pub fn a_minute(count: u32, millis: Millis) -> String {
    let tenths = (u64::from(count) * 600_000).checked_div(millis.into()).unwrap_or(0);
    format!("{}.{}", tenths / 10, tenths % 10)
}

pub fn letters(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| kind.letter()).collect()
}

/// `T in columns 3–5`, to stand in a sentence. Tracked.
pub fn place(piece: Piece) -> String {
    let (letter, at) = (piece.kind.letter(), piece.footprint());
    let (from, to) = (at.left + 1, at.left + at.width);
    match at.width {
        1 => tr!("{letter} 블록을 {from}열", "{letter} in column {from}"),
        _ => tr!("{letter} 블록을 {from}–{to}열", "{letter} in columns {from}–{to}"),
    }
}

/// The keys, and the drop that ends them: each command with its name. Tracked.
pub fn steps(strokes: &[Stroke]) -> Vec<(Command, String)> {
    let named = |command: Command| (command, command.name().into());
    let step = |&stroke: &Stroke| match stroke {
        Stroke::Turn(turn) => named(Command::turn(turn)),
        Stroke::Tap(side) => named(Command::shift(side)),
        Stroke::Slide(side) => {
            let name = Command::shift(side).name().get();
            (Command::shift(side), tr!("{name} 꾹", "{name}, held"))
        }
    };
    strokes.iter().map(step).chain([named(Command::HardDrop)]).collect()
}

/// [`steps`] as a list, each with its icon. Tracked.
pub fn step_list(strokes: &[Stroke]) -> View {
    let step = |(command, name): (Command, String)| {
        View::from(html::li().children((command.icon(), name)))
    };
    html::ol().children(steps(strokes).into_iter().map(step).collect::<Vec<_>>()).into()
}

/// The page of a new attempt at that position. The seed gives the pieces after the position's own.
pub fn practice_path(position: &Position, seed: Seed) -> Option<String> {
    let variant = Variant::new(GameId::Blocks, PRACTICE.name).ok()?;
    attempt_path(variant.with_content(position.to_bytes()).ok()?, seed)
}

/// The page of that game from its start, even if an attempt at it was left unfinished.
pub fn attempt_path(variant: Variant, seed: Seed) -> Option<String> {
    let setup = Setup::new(variant, seed).ok()?;
    Some(setup_path(&CABINET, &setup).replacen('?', &format!("?{ANEW}=1&"), 1))
}
