//! The colours of the pieces, the names of the shortest keys, and the way into practice.

use oraksil_rules::blocks::{PRACTICE, Position, Stroke};
use oraksil_rules::{GameId, Seed, Setup, Variant};

use super::command::Command;
use crate::browser::store;
use crate::cabinet::blocks::CABINET;
use crate::frame::setup_path;
use crate::prelude::*;

pub const TAKE_OVER: Text = Text::new("여기서 이어 하기", "Take over");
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

/// The page of practice from that position. The seed gives the pieces after the position's own.
pub fn practice_path(position: &Position, seed: Seed) -> Option<String> {
    let variant = Variant::new(GameId::Blocks, PRACTICE.name).ok()?;
    let setup = Setup::new(variant.with_content(position.to_bytes()).ok()?, seed).ok()?;
    Some(setup_path(&CABINET, &setup))
}
