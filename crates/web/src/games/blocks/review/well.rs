//! A small picture of the well, with one piece picked out.

use std::ops::Range;

use crate::prelude::*;
use oraksil_rules::blocks::{Cell, Kind, Piece, WIDTH, Well};

use crate::coach::svg;

const STEP: i32 = 10;
const MARGIN: i32 = 4;
const FEWEST_ROWS: i8 = 6;
/// What lies deeper than this below the top has no part in a placement.
const DEPTH: i8 = 12;
const GARBAGE: u32 = 0x8b87a0;

/// The rows that show these pieces and the top of the stack.
pub fn rows(well: &Well, pieces: &[Piece]) -> Range<i8> {
    let heights = || pieces.iter().flat_map(|piece| piece.cells()).map(|(_, y)| y);
    let top = heights().fold(well.height(), |top, y| top.max(y + 1)) + 1;
    heights().fold(top - DEPTH, |bottom, y| bottom.min(y - 1)).max(0)..top.max(FEWEST_ROWS)
}

pub fn picture(well: &Well, piece: Piece, rows: &Range<i8>, colours: &[u32; 7]) -> View {
    // A square, whose corners the style rounds with a stroke.
    let square = |(x, y): (i8, i8)| {
        let (x, y) = (MARGIN + i32::from(x) * STEP, MARGIN + i32::from(rows.end - 1 - y) * STEP);
        format!("M{} {}h6v6h-6z", x + 2, y + 2)
    };
    let cells = |class, colour: u32, outline: String| {
        let path = html::path().attr("class", class).attr("color", format!("#{colour:06x}"));
        (!outline.is_empty()).then(|| View::from(path.attr("d", outline)))
    };
    let all_of = |cell: Cell| -> String {
        let places = rows.clone().flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        places.filter(|&(x, y)| well.cell(x, y) == Some(cell)).map(square).collect()
    };
    let kinds = Kind::ALL.into_iter().map(Cell::Piece).zip(colours.iter().copied());
    let stack = kinds.chain([(Cell::Garbage, GARBAGE)]);
    let stack: Vec<_> =
        stack.filter_map(|(cell, colour)| cells("stack", colour, all_of(cell))).collect();
    let own: String = piece.cells().into_iter().map(square).collect();
    let shapes =
        (stack, svg::path("edge", own.clone()), cells("piece", colours[piece.kind as usize], own));
    let side = |cells: i8| 2 * MARGIN + i32::from(cells) * STEP;
    svg::picture("well", (side(WIDTH), side(rows.end - rows.start)), None, shapes)
}
