//! A well by its columns, in which heights, holes and slots are a few bit operations each.

use oraksil_rules::blocks::{Cell, Footprint, WIDTH, Well};

pub(super) const COLUMNS: usize = WIDTH as usize;

/// From the left. Bit y is set where row y is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Columns(pub [u64; COLUMNS]);

/// The rows below `height`.
#[inline(always)]
pub(super) fn below(height: u32) -> u64 {
    (1 << height) - 1
}

/// How many rows there are up to the highest of these.
#[inline(always)]
pub(super) fn height(rows: u64) -> u32 {
    u64::BITS - rows.leading_zeros()
}

impl Columns {
    pub fn of(well: &Well) -> Self {
        let column =
            |x| well.rows().iter().rfold(0, |bits, row| bits << 1 | u64::from(row >> x & 1));
        Self(std::array::from_fn(column))
    }

    /// Without its colours.
    pub fn to_well(self) -> Well {
        let mut well = Well::default();
        for (x, mut column) in (0..).zip(self.0) {
            while column != 0 {
                well.set(x, column.trailing_zeros() as i8, Some(Cell::Garbage));
                column &= column - 1;
            }
        }
        well
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0 == [0; COLUMNS]
    }

    #[inline(always)]
    pub fn full_rows(&self) -> u64 {
        self.0.iter().fold(!0, |full, column| full & column)
    }

    #[inline(always)]
    pub fn empty_cells_in_row(&self, y: u32) -> u32 {
        self.0.iter().map(|column| (!column >> y & 1) as u32).sum()
    }

    /// Fills a piece's cells, and tells how many rows that cleared. Solid rows stay.
    #[inline(always)]
    pub fn lock(&mut self, at: Footprint) -> u32 {
        let mut cells = u32::from_le_bytes(at.rows);
        for _ in 0..4 {
            let (right, up) = (cells.trailing_zeros() % 8, cells.trailing_zeros() / 8);
            self.0[at.left as usize + right as usize] |= 1 << (at.bottom as u32 + up);
            cells &= cells - 1;
        }
        let mut full = self.full_rows() & below(at.height as u32) << at.bottom;
        let rows = full.count_ones();
        while full != 0 {
            let kept = below(height(full) - 1);
            self.0 = self.0.map(|column| column & kept | column >> 1 & !kept);
            full &= kept;
        }
        rows
    }

    /// Garbage whose hole is not known yet rises as solid rows, so that no plan can count on it.
    #[inline(always)]
    pub fn raise_solid(&mut self, rows: u32) {
        self.0 = self.0.map(|column| column << rows | below(rows));
    }
}
