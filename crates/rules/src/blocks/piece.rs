//! The seven pieces and how one moves in a well. Columns count from the left, rows from the bottom.

use serde::{Deserialize, Serialize};

use super::{Well, kicks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Kind {
    /// A kind's place here is its number in replays and positions.
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    pub fn letter(self) -> char {
        char::from(b"IJLOSTZ"[self as usize])
    }

    /// Takes a capital or a small letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    pub(super) fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }
}

/// Where a T would point. Kick tables call these 0, R, 2 and L.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Facing {
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn after(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// Its number is in quarters, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Counter = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

/// A piece at a place. `x` and `y` are the bottom left of the box in which it turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    pub facing: Facing,
    pub x: i8,
    pub y: i8,
}

/// The cells of a piece, whichever way it faces to cover them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Footprint {
    pub left: i8,
    pub bottom: i8,
    pub width: i8,
    pub height: i8,
    /// From `bottom` up; bit 0 is the column `left`.
    pub rows: [u8; 4],
}

/// By kind: the side of the box, and the cells in it when facing up.
const SHAPES: [(i8, [(i8, i8); 4]); 7] = [
    (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
    (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
    (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
    (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
    (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
    (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
];

/// By kind and facing, in a box at the origin.
static FOOTPRINTS: [[Footprint; 4]; 7] = {
    let mut table = [[footprint_of([(0, 0); 4]); 4]; 7];
    let mut at = 0;
    while at < 7 * 4 {
        table[at / 4][at % 4] = footprint_of(cells_in_box(at / 4, at % 4));
        at += 1;
    }
    table
};

const fn cells_in_box(kind: usize, quarters: usize) -> [(i8, i8); 4] {
    let (side, mut cells) = SHAPES[kind];
    let mut step = 0;
    while step < 4 * quarters {
        let (x, y) = cells[step % 4];
        cells[step % 4] = (y, side - 1 - x);
        step += 1;
    }
    cells
}

const fn footprint_of(cells: [(i8, i8); 4]) -> Footprint {
    let (mut columns, mut rows, mut bits) = (0u8, 0u8, 0u32);
    let mut at = 0;
    while at < 4 {
        let (x, y) = cells[at];
        columns |= 1 << x;
        rows |= 1 << y;
        bits |= 1 << (8 * y + x);
        at += 1;
    }
    let (left, bottom) = (columns.trailing_zeros(), rows.trailing_zeros());
    Footprint {
        left: left as i8,
        bottom: bottom as i8,
        width: columns.count_ones() as i8,
        height: rows.count_ones() as i8,
        rows: (bits >> (8 * bottom + left)).to_le_bytes(),
    }
}

impl Piece {
    /// Flat side down on row 20, before its first fall.
    pub fn new(kind: Kind) -> Self {
        let (x, y) = match kind {
            Kind::I => (3, 18),
            Kind::O => (4, 20),
            _ => (3, 19),
        };
        Self { kind, facing: Facing::Up, x, y }
    }

    /// Where a piece stands once it has entered; `None` if it has no room.
    pub fn enter(kind: Kind, well: &Well) -> Option<Self> {
        let piece = Self::new(kind).within(well)?;
        Some(piece.lowered(well).unwrap_or(piece))
    }

    /// Column and row of each.
    pub fn cells(self) -> [(i8, i8); 4] {
        cells_in_box(self.kind as usize, self.facing as usize)
            .map(|(x, y)| (self.x + x, self.y + y))
    }

    pub fn footprint(self) -> Footprint {
        let own = FOOTPRINTS[self.kind as usize][self.facing as usize];
        Footprint { left: self.x + own.left, bottom: self.y + own.bottom, ..own }
    }

    pub fn shifted(self, side: Side, well: &Well) -> Option<Self> {
        self.offset(if side == Side::Left { -1 } else { 1 }, 0).within(well)
    }

    /// One row down.
    pub fn lowered(self, well: &Well) -> Option<Self> {
        self.offset(0, -1).within(well)
    }

    /// Where a hard drop would land.
    pub fn dropped(mut self, well: &Well) -> Self {
        while let Some(lower) = self.lowered(well) {
            self = lower;
        }
        self
    }

    /// As far to one side as it goes. One that is `sinking` drops after every column.
    pub fn slid(mut self, side: Side, sinking: bool, well: &Well) -> Self {
        while let Some(next) = self.shifted(side, well) {
            self = if sinking { next.dropped(well) } else { next };
        }
        self
    }

    /// The turned piece, and which of its [`kicks`] it took, counted from 0.
    pub fn turned(self, turn: Turn, well: &Well) -> Option<(Self, usize)> {
        let turned = Self { facing: self.facing.after(turn), ..self };
        let mut offsets = kicks(self.kind, self.facing, turn).iter().enumerate();
        offsets.find_map(|(kick, &(x, y))| Some((turned.offset(x, y).within(well)?, kick)))
    }

    fn offset(self, x: i8, y: i8) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    fn within(self, well: &Well) -> Option<Self> {
        well.fits(self).then_some(self)
    }
}
