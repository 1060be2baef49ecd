//! A well without its colours, which is all that a search needs.

use oraksil_rules::blocks::{HEIGHT, Piece, WIDTH, Well};

pub(super) const ROWS: usize = HEIGHT as usize;
pub(super) const FULL: u16 = (1 << WIDTH) - 1;
/// 2^64 over the golden ratio.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy)]
pub(super) struct Stack {
    /// From the bottom up. Bit x is set where column x is filled.
    pub rows: [u16; ROWS],
    pub height: usize,
}

impl Stack {
    pub const EMPTY: Self = Self { rows: [0; ROWS], height: 0 };

    pub fn of(well: &Well) -> Self {
        Self { rows: *well.rows(), height: well.height() as usize }
    }

    /// Up to the highest that has a filled cell.
    #[inline]
    pub fn used_rows(&self) -> &[u16] {
        &self.rows[..self.height]
    }

    pub fn with(mut self, piece: Piece) -> Self {
        self.lock(piece);
        self
    }

    /// As [`Well::lock`]: bit y of the result is set if row y cleared.
    #[inline]
    pub fn lock(&mut self, piece: Piece) -> u64 {
        let at = piece.footprint();
        let (bottom, top) = (at.bottom as usize, (at.bottom + at.height) as usize);
        self.height = self.height.max(top);
        let mut cleared = 0;
        for y in (bottom..top).rev() {
            self.rows[y] |= u16::from(at.rows[y - bottom]) << at.left;
            if self.rows[y] == FULL {
                self.remove(y);
                cleared |= 1 << y;
            }
        }
        cleared
    }

    pub fn hash(&self, seed: u64) -> u64 {
        let mix = |hash: u64, &row| (hash.rotate_left(23) ^ u64::from(row)).wrapping_mul(MIXER);
        self.used_rows().iter().fold((seed + 1).wrapping_mul(MIXER), mix)
    }

    #[cold]
    fn remove(&mut self, y: usize) {
        self.rows.copy_within(y + 1.., y);
        self.rows[ROWS - 1] = 0;
        self.height = self.rows.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1);
    }
}
