//! What a lock is worth: spins, back to back, combos and the empty well.

use serde::{Deserialize, Serialize};

use super::{Kind, Piece, Turn, Well};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spin {
    Mini,
    Full,
}

impl Spin {
    /// What a piece is that locks where a turn with that kick left it.
    pub fn of(piece: Piece, turn: Turn, kick: usize, well: &Well) -> Option<Self> {
        /// Clockwise, so that those beside the point are at the facing's number and the next.
        const CORNERS: [(i8, i8); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];
        if piece.kind != Kind::T {
            return None;
        }
        let filled = |corner: usize| {
            let (x, y) = CORNERS[(piece.facing as usize + corner) % 4];
            let (x, y) = (piece.x + x, piece.y + y);
            !Well::contains(x, y) || well.cell(x, y).is_some()
        };
        let full = filled(0) && filled(1) || turn != Turn::Half && kick == 4;
        let corners = (0..4).filter(|&corner| filled(corner)).count();
        (corners >= 3).then_some(if full { Self::Full } else { Self::Mini })
    }
}

/// What a lock did, as it is scored and called out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clear {
    /// 0 to 4.
    pub rows: u32,
    pub spin: Option<Spin>,
    pub back_to_back: bool,
    /// How many clearing pieces came straight before this clearing one.
    pub combo: u32,
    pub empty_well: bool,
}

impl Clear {
    /// Outside classic, and without what drops add.
    pub fn points(&self, level: u32) -> u32 {
        let by_rows = |table: &[u32]| table.get(self.rows as usize).copied().unwrap_or(0);
        let own = by_rows(match self.spin {
            None => &[0, 100, 300, 500, 800],
            Some(Spin::Mini) => &[100, 200, 400],
            Some(Spin::Full) => &[400, 800, 1200, 1600],
        });
        let own = if self.back_to_back { own * 3 / 2 } else { own };
        let empty_well = match (self.empty_well, self.back_to_back) {
            (false, _) => 0,
            (true, false) => by_rows(&[0, 800, 1200, 1800, 2000]),
            (true, true) => by_rows(&[0, 800, 1200, 1800, 3200]),
        };
        self.combo.saturating_mul(50).saturating_add(own + empty_well).saturating_mul(level)
    }
}

/// What earlier locks leave to the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Clearing pieces in a row.
    pub clears: u32,
    /// Whether the last clear was a quad or a T-spin.
    pub difficult: bool,
}

impl Streak {
    /// Takes in a lock, and tells what it amounts to.
    pub fn extend(&mut self, rows: u32, spin: Option<Spin>, empty_well: bool) -> Clear {
        if rows == 0 {
            self.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let difficult = rows == 4 || spin.is_some();
        let (back_to_back, combo) = (difficult && self.difficult, self.clears);
        *self = Self { clears: combo + 1, difficult };
        Clear { rows, spin, back_to_back, combo, empty_well }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Also in the modes whose score is a time.
    pub points: u32,
    pub rows: u32,
    /// Those that locked.
    pub pieces: u32,
    /// Presses of any key that plays, whether or not they moved anything.
    pub keys: u32,
    /// Finesse faults.
    pub faults: u32,
}
