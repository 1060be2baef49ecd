//! A fumen's field, which each page hands on to the next.

use super::digits::Digits;
use super::error::FumenError;
use super::version::Version;
use crate::blocks::{Cell, Kind, Piece, WIDTH, Well};

/// The kinds, numbered from 1. Garbage follows them.
pub(super) const KINDS: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];
const GARBAGE: u32 = 8;
/// A cell is written as its change from the page before, plus this.
pub(super) const UNCHANGED: u32 = 8;

type Row = [u8; WIDTH as usize];

pub(super) fn kind_of(number: u32) -> Option<Kind> {
    KINDS.get(number.checked_sub(1)? as usize).copied()
}

pub(super) struct Field {
    /// Each cell's number, from the top down.
    rows: Vec<Row>,
    /// The row that rises if a page says so.
    below_floor: Row,
}

impl Field {
    pub fn new(version: Version) -> Self {
        Self { rows: vec![Row::default(); version.rows as usize], below_floor: Row::default() }
    }

    /// Reads a page's changes. Tells whether there were any.
    pub fn change(&mut self, digits: &mut Digits, version: Version) -> Result<bool, FumenError> {
        let all = version.cells();
        let mut cells = self.rows.iter_mut().flatten().chain(&mut self.below_floor);
        let mut left = all;
        while left > 0 {
            let broken = FumenError::BadField(digits.place());
            let run = digits.number(2)?;
            let (change, length) = (run / all, run % all + 1);
            if (change, length, left) == (UNCHANGED, all, all) {
                return Ok(false);
            }
            left = left.checked_sub(length).ok_or(broken)?;
            for cell in cells.by_ref().take(length as usize) {
                let number = (u32::from(*cell) + change).checked_sub(UNCHANGED);
                *cell = number.filter(|&number| number <= GARBAGE).ok_or(broken)? as u8;
            }
        }
        Ok(true)
    }

    pub fn well(&self) -> Well {
        let mut well = Well::default();
        for (y, row) in (0..).zip(self.rows.iter().rev()) {
            for (x, &number) in (0..).zip(row).filter(|(_, number)| **number > 0) {
                well.set(x, y, Some(kind_of(number.into()).map_or(Cell::Garbage, Cell::Piece)));
            }
        }
        well
    }

    /// Cells outside the field are lost.
    pub fn fill(&mut self, piece: Piece) {
        let number = 1 + KINDS.iter().take_while(|&&kind| kind != piece.kind).count() as u8;
        for (x, y) in piece.cells().into_iter().filter(|&(x, y)| Well::contains(x, y)) {
            if let Some(row) = self.rows.iter_mut().nth_back(y as usize) {
                row[x as usize] = number;
            }
        }
    }

    pub fn clear_full_rows(&mut self) {
        let height = self.rows.len();
        self.rows.retain(|row| row.contains(&0));
        self.rows.splice(..0, vec![Row::default(); height - self.rows.len()]);
    }

    pub fn rise(&mut self) {
        self.rows.remove(0);
        self.rows.push(std::mem::take(&mut self.below_floor));
    }

    pub fn mirror(&mut self) {
        self.rows.iter_mut().for_each(|row| row.reverse());
    }
}
