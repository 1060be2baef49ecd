//! The well and the cells that are locked in it.

use super::{Kind, Piece};

pub const WIDTH: i8 = 10;
/// The rows below the rim.
pub const RIM: i8 = 20;
/// All rows, those above the rim too.
pub const HEIGHT: i8 = 40;

const ROWS: usize = HEIGHT as usize;
const FULL: u16 = (1 << WIDTH) - 1;
/// How many rows [`Well::text`] gives.
const TEXT_ROWS: i8 = 24;

/// What a filled cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Piece(Kind),
    Garbage,
}

impl Cell {
    pub fn letter(self) -> char {
        match self {
            Self::Piece(kind) => kind.letter(),
            Self::Garbage => 'G',
        }
    }

    /// Its number in replays and positions: 0 is empty, then the kinds, and 8 is garbage.
    pub(super) fn number(cell: Option<Self>) -> u8 {
        match cell {
            None => 0,
            Some(Self::Piece(kind)) => kind as u8 + 1,
            Some(Self::Garbage) => 8,
        }
    }

    pub(super) fn from_number(number: u8) -> Option<Self> {
        Some(Kind::from_number(number.checked_sub(1)?).map_or(Self::Garbage, Self::Piece))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the garbage would push a cell out of the well")]
#[non_exhaustive]
pub struct Overflow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    rows: [u16; ROWS],
    /// Three bits a column: a filled cell's number less one, and 0 for an empty cell.
    kinds: [u32; ROWS],
}

impl Default for Well {
    fn default() -> Self {
        Self { rows: [0; ROWS], kinds: [0; ROWS] }
    }
}

impl Well {
    pub fn contains(x: i8, y: i8) -> bool {
        (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y)
    }

    /// From the bottom up. Bit x is set where column x is filled.
    pub fn rows(&self) -> &[u16; ROWS] {
        &self.rows
    }

    /// How many rows there are up to the highest filled cell.
    pub fn height(&self) -> i8 {
        self.rows.iter().rposition(|&row| row != 0).map_or(0, |top| top as i8 + 1)
    }

    /// `None` where it is empty, and outside.
    pub fn cell(&self, x: i8, y: i8) -> Option<Cell> {
        if !Self::contains(x, y) || self.rows[y as usize] >> x & 1 == 0 {
            return None;
        }
        Cell::from_number((self.kinds[y as usize] >> (3 * x) & 7) as u8 + 1)
    }

    /// Does nothing outside the well.
    pub fn set(&mut self, x: i8, y: i8, cell: Option<Cell>) {
        if Self::contains(x, y) {
            let (row, kinds) = (&mut self.rows[y as usize], &mut self.kinds[y as usize]);
            *row = *row & !(1 << x) | u16::from(cell.is_some()) << x;
            let kind = u32::from(Cell::number(cell).saturating_sub(1));
            *kinds = *kinds & !(7 << (3 * x)) | kind << (3 * x);
        }
    }

    pub fn fits(&self, piece: Piece) -> bool {
        let at = piece.footprint();
        (0..=WIDTH - at.width).contains(&at.left)
            && (0..=HEIGHT - at.height).contains(&at.bottom)
            && (self.rows[at.bottom as usize..].iter().zip(at.rows))
                .all(|(row, own)| row & u16::from(own) << at.left == 0)
    }

    /// Whether a filled cell is anywhere above one of the piece's own.
    pub fn overhangs(&self, piece: Piece) -> bool {
        let covered = |(x, y): (i8, i8)| {
            Self::contains(x, y) && self.rows[y as usize..].iter().any(|row| row >> x & 1 == 1)
        };
        piece.cells().into_iter().any(covered)
    }

    /// Fills a piece's cells and clears the full rows. Bit y of the result is set if row y cleared.
    pub fn lock(&mut self, piece: Piece) -> u64 {
        for (x, y) in piece.cells() {
            self.set(x, y, Some(Cell::Piece(piece.kind)));
        }
        self.clear_full_rows()
    }

    pub(super) fn clear_full_rows(&mut self) -> u64 {
        let mut cleared = 0;
        for y in (0..ROWS).rev() {
            if self.rows[y] == FULL {
                self.rows.copy_within(y + 1.., y);
                self.kinds.copy_within(y + 1.., y);
                (self.rows[ROWS - 1], self.kinds[ROWS - 1]) = (0, 0);
                cleared |= 1 << y;
            }
        }
        cleared
    }

    /// Lifts everything by one row of garbage, which has its hole in the column nearest to `hole`.
    /// If that would push a cell out at the top, nothing changes.
    ///
    /// ```
    /// use oraksil_rules::blocks::{HEIGHT, Well};
    ///
    /// let mut well = Well::default();
    /// assert!((0..HEIGHT).all(|_| well.raise(3).is_ok()));
    /// assert!(well.raise(3).is_err());
    /// ```
    pub fn raise(&mut self, hole: i8) -> Result<(), Overflow> {
        if self.rows[ROWS - 1] != 0 {
            return Err(Overflow);
        }
        let hole = hole.clamp(0, WIDTH - 1);
        self.rows.copy_within(..ROWS - 1, 1);
        self.kinds.copy_within(..ROWS - 1, 1);
        for x in 0..WIDTH {
            self.set(x, 0, (x != hole).then_some(Cell::Garbage));
        }
        Ok(())
    }

    /// The lowest 24 rows, top first, joined by `/`: `.` is empty, a capital is a locked cell and a
    /// small letter is the falling piece.
    pub fn text(&self, falling: Option<Piece>) -> String {
        let falling = falling.map(|piece| (piece.cells(), piece.kind.letter()));
        let mut text = String::new();
        for y in (0..TEXT_ROWS).rev() {
            for x in 0..WIDTH {
                text.push(match falling {
                    Some((cells, letter)) if cells.contains(&(x, y)) => letter.to_ascii_lowercase(),
                    _ => self.cell(x, y).map_or('.', Cell::letter),
                });
            }
            if y > 0 {
                text.push('/');
            }
        }
        text
    }
}
