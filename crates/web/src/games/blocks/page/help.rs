//! The help: three lines, a row that clears, and the keys as they are bound.

use oraksil_rules::blocks::{Cell, Kind};
use oraksil_web::frame::Help;
use oraksil_web::games::blocks::parts::canvas::{Tile, canvas};
use oraksil_web::games::blocks::parts::options::options;
use oraksil_web::games::blocks::parts::{Command, key_name};
use oraksil_web::prelude::*;

const LINES: [Text; 3] = [
    Text::new(
        "떨어지는 블록을 옮기고 돌려서 가로줄을 채우면 그 줄이 지워져요.",
        "Move and turn the falling pieces. A row with no gap clears.",
    ),
    Text::new(
        "네 줄을 한 번에 지우면 쿼드예요. 꼭대기까지 쌓이면 끝나요.",
        "Four rows at once are a quad. The game ends when the stack reaches the top.",
    ),
    Text::new(
        "터치: 끌어서 옮기고, 톡 쳐서 돌려요. 아래로 튕기면 떨어지고, 위로 튕기면 보관해요.",
        "By touch: drag to move and tap to turn. Flick down to drop, and up to hold.",
    ),
];

pub fn help() -> Help {
    let bindings = options().bindings.get_clone();
    let keys = Command::ALL.into_iter().filter_map(|command| {
        let mut names = bindings.keys(command).map(key_name);
        Some((
            names.next().map(|first| names.fold(first, |all, name| all + " / " + &name))?,
            command.name(),
        ))
    });
    let before = picture([".TTT..", "..T...", "......", "Jttt.L", "JJtSLL"].map(str::as_bytes));
    let after = picture(["......", "......", "......", "......", "JTTT.L"].map(str::as_bytes));
    let picture = (before, ui::icon::FORWARD, after).into();
    Help { lines: LINES, picture, keys: keys.collect() }
}

/// Rows from the top. A small letter is a ghost.
fn picture(rows: [&'static [u8]; 5]) -> View {
    canvas(6, 5, move |pen| {
        for (y, row) in (0..).zip(rows.iter().rev()) {
            for (x, &letter) in (0..).zip(*row) {
                let tile = match Kind::from_letter(letter.into()) {
                    Some(kind) if letter.is_ascii_lowercase() => Tile::Ghost(kind),
                    Some(kind) => Tile::Filled(Cell::Piece(kind)),
                    None => Tile::Empty,
                };
                pen.tile(tile, x.into(), y.into());
            }
        }
    })
}
