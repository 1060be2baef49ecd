//! What a player can do, its numbers in a replay, and why it may be refused.

use super::versus::Order;
use super::{Cell, HEIGHT, Kind, Position, Side, Turn, WIDTH};
use crate::Input;

/// A key that acts for as long as it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Shift(Side),
    SoftDrop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Key),
    Release(Key),
    HardDrop,
    Turn(Turn),
    Hold,
    /// One column of a drag. A run of steps to one side counts as one press.
    Step(Side),
    /// One row of a drag, scored as a soft drop.
    StepDown,
    /// Ends a game of practice or the drill.
    Finish,
    Edit(Edit),
}

/// What only practice allows. The piece in play enters afresh after each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Takes back a piece, a painted cell, a chosen queue or an [`Action::UNDOABLE_HOLD`].
    Undo,
    Redo,
    /// Begins a chosen queue: this replaces the piece in play and any chosen before.
    Choose(Kind),
    /// Adds to the end of the chosen queue, after which the seed's pieces go on.
    Append(Kind),
    Paint {
        x: i8,
        y: i8,
        cell: Option<Cell>,
    },
}

impl Action {
    /// The hold of practice, which is a step that undo takes back. [`Action::Hold`] is none, and
    /// stays so for the replays that have it. This enum can gain no variant, so the value is a
    /// paint outside the well, which never was an input.
    pub const UNDOABLE_HOLD: Self = Self::Edit(Edit::Paint { x: i8::MIN, y: i8::MIN, cell: None });

    /// The inputs that make `pieces` the piece in play and those after it. One undo takes all back.
    pub fn choose(pieces: &[Kind]) -> impl Iterator<Item = Self> {
        let edit = |at, kind| if at == 0 { Edit::Choose(kind) } else { Edit::Append(kind) };
        pieces.iter().enumerate().map(move |(at, &kind)| Self::Edit(edit(at, kind)))
    }
}

/// The actions that carry no kind or cell, by code.
const PLAIN: [Action; 17] = [
    Action::Press(Key::Shift(Side::Left)),
    Action::Release(Key::Shift(Side::Left)),
    Action::Press(Key::Shift(Side::Right)),
    Action::Release(Key::Shift(Side::Right)),
    Action::Press(Key::SoftDrop),
    Action::Release(Key::SoftDrop),
    Action::HardDrop,
    Action::Turn(Turn::Clockwise),
    Action::Turn(Turn::Counter),
    Action::Turn(Turn::Half),
    Action::Hold,
    Action::Step(Side::Left),
    Action::Step(Side::Right),
    Action::StepDown,
    Action::Edit(Edit::Undo),
    Action::Edit(Edit::Redo),
    Action::Finish,
];
const CHOOSE: u64 = PLAIN.len() as u64;
const APPEND: u64 = CHOOSE + 7;
const PAINT: u64 = APPEND + 7;
/// Empty, seven kinds and garbage.
const PAINTS: u64 = 9;
const COLUMNS: u64 = WIDTH as u64;
const END: u64 = PAINT + PAINTS * COLUMNS * HEIGHT as u64;
const UNDOABLE_HOLD: u64 = 4000;
/// The first of those of an [`Order`].
const ORDERS: u64 = 4096;

impl Input for Action {
    fn code(self) -> u64 {
        if let Some(order) = Order::of(self) {
            return ORDERS + u64::from(order.number());
        }
        match self {
            Self::UNDOABLE_HOLD => UNDOABLE_HOLD,
            Self::Edit(Edit::Choose(kind)) => CHOOSE + kind as u64,
            Self::Edit(Edit::Append(kind)) => APPEND + kind as u64,
            Self::Edit(Edit::Paint { x, y, cell }) => {
                let place = u64::from(y as u8) * COLUMNS + u64::from(x as u8);
                PAINT + place * PAINTS + u64::from(Cell::number(cell))
            }
            _ => PLAIN.iter().take_while(|&&plain| plain != self).count() as u64,
        }
    }

    fn from_code(code: u64) -> Option<Self> {
        Some(match code {
            0..CHOOSE => PLAIN[code as usize],
            CHOOSE..APPEND => Self::Edit(Edit::Choose(Kind::ALL[(code - CHOOSE) as usize])),
            APPEND..PAINT => Self::Edit(Edit::Append(Kind::ALL[(code - APPEND) as usize])),
            PAINT..END => {
                let (place, paint) = ((code - PAINT) / PAINTS, (code - PAINT) % PAINTS);
                let (x, y) = ((place % COLUMNS) as i8, (place / COLUMNS) as i8);
                Self::Edit(Edit::Paint { x, y, cell: Cell::from_number(paint as u8) })
            }
            UNDOABLE_HOLD => Self::UNDOABLE_HOLD,
            ORDERS.. => Order::from_number((code - ORDERS).try_into().ok()?)?.action(),
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("no piece is in play")]
    NoPiece,
    #[error("that key is already held")]
    AlreadyHeld,
    #[error("that key is not held")]
    NotHeld,
    #[error("this mode does not allow that")]
    NotInThisMode,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("that cell is outside the well")]
    OutsideWell,
    #[error("that cell is painted so already")]
    SamePaint,
    #[error("a painted row needs a gap")]
    FullRow,
    #[error("a chosen queue has at most {} pieces", Position::MAX_PIECES)]
    LongQueue,
}
