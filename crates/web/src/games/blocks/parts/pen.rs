//! A picture as a list of stamps on a grid of cells, and which cells differ between two pictures.
//! Columns count from the left and rows from the bottom, as in the rules.

use std::ops::Range;

use oraksil_rules::blocks::{Kind, Piece};

use super::tiles::Tile;

#[derive(Clone, Copy)]
pub(super) struct Stamp {
    /// `None` is plain white.
    pub tile: Option<Tile>,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub opacity: f64,
}

impl Stamp {
    /// A number that tells it from any other.
    fn print(&self) -> u64 {
        let slot = self.tile.map_or(-1.0, Tile::slot);
        let parts = [slot, self.x, self.y, self.width, self.height, self.opacity];
        parts.iter().fold(0, |print, part| mix(print, part.to_bits()))
    }
}

fn mix(print: u64, more: u64) -> u64 {
    (print ^ more).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
}

/// Takes down what is to be drawn, on a grid of under 16 columns.
pub struct Pen {
    columns: usize,
    rows: usize,
    opacity: f64,
    stamps: Vec<Stamp>,
}

/// By row, a bit for each column.
pub(super) type Cells = Vec<u16>;
/// By cell, a number for all that is stamped on it. It is 0 for a blank one.
pub(super) type Prints = Vec<u64>;

impl Pen {
    pub(super) fn new(columns: usize, rows: usize) -> Self {
        Self { columns, rows, opacity: 1.0, stamps: Vec::new() }
    }

    /// From 0, unseen, to 1, for all that is drawn next.
    pub fn opacity(&mut self, opacity: f64) {
        self.opacity = opacity;
    }

    pub fn tile(&mut self, tile: Tile, x: f64, y: f64) {
        let opacity = self.opacity;
        self.stamps.push(Stamp { tile: Some(tile), x, y, width: 1.0, height: 1.0, opacity });
    }

    pub fn piece(&mut self, tile: Tile, piece: Piece) {
        for (x, y) in piece.cells() {
            self.tile(tile, x.into(), y.into());
        }
    }

    /// A piece as it enters, in the middle of a box of four columns and two rows.
    pub fn preview(&mut self, tile: Tile, kind: Kind, bottom: f64) {
        let piece = Piece::new(kind);
        let at = piece.footprint();
        let left = f64::from(4 - at.width) / 2.0 - f64::from(at.left);
        let bottom = bottom + f64::from(2 - at.height) / 2.0 - f64::from(at.bottom);
        for (x, y) in piece.cells() {
            self.tile(tile, left + f64::from(x), bottom + f64::from(y));
        }
    }

    /// A plain white band.
    pub fn streak(&mut self, x: f64, y: f64, width: f64, height: f64) {
        self.stamps.push(Stamp { tile: None, x, y, width, height, opacity: self.opacity });
    }

    /// Turns the prints of what is `shown` into those of this picture, and gives the cells that must
    /// be wiped for it.
    pub(super) fn replace(&self, shown: &mut Prints) -> Cells {
        let mut prints = vec![0; self.columns * self.rows];
        for stamp in &self.stamps {
            let ((columns, rows), print) = (self.reach(stamp), stamp.print());
            for at in rows.flat_map(|y| columns.clone().map(move |x| y * self.columns + x)) {
                prints[at] = mix(prints[at], print);
            }
        }
        let mut wiped = vec![0; self.rows];
        for (at, print) in prints.iter().enumerate() {
            if print != shown.get(at).unwrap_or(&0) {
                wiped[at / self.columns] |= 1 << (at % self.columns);
            }
        }
        *shown = prints;
        // A stamp is drawn whole, so one that lies partly on a wiped cell takes its others along.
        loop {
            let before = wiped.clone();
            for stamp in self.stamps_on(&before) {
                let (columns, rows) = self.reach(stamp);
                wiped[rows].iter_mut().for_each(|row| *row |= bits(&columns));
            }
            if wiped == before {
                return wiped;
            }
        }
    }

    /// In the order in which they were made.
    pub(super) fn stamps_on(&self, cells: &Cells) -> impl Iterator<Item = &Stamp> {
        self.stamps.iter().filter(move |stamp| {
            let (columns, rows) = self.reach(stamp);
            cells[rows].iter().any(|row| row & bits(&columns) != 0)
        })
    }

    /// The columns and the rows that a stamp touches.
    fn reach(&self, stamp: &Stamp) -> (Range<usize>, Range<usize>) {
        let span = |from: f64, length: f64, end: usize| {
            (from as usize).min(end)..((from + length).ceil() as usize).min(end)
        };
        (span(stamp.x, stamp.width, self.columns), span(stamp.y, stamp.height, self.rows))
    }
}

fn bits(columns: &Range<usize>) -> u16 {
    (1 << columns.end) - (1 << columns.start)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is wiped, and how many stamps are drawn, to go from the first tiles to the second.
    fn change(pictures: [&[(f64, f64)]; 2]) -> (Cells, usize) {
        let mut shown = Prints::new();
        let [_, change] = pictures.map(|tiles| {
            let mut pen = Pen::new(4, 3);
            tiles.iter().for_each(|&(x, y)| pen.tile(Tile::Flash, x, y));
            let wiped = pen.replace(&mut shown);
            let drawn = pen.stamps_on(&wiped).count();
            (wiped, drawn)
        });
        change
    }

    #[test]
    fn only_the_cells_that_changed_are_drawn_again() {
        let stack = [(0.0, 0.0), (1.0, 0.0), (1.0, 2.0)];
        assert_eq!(change([&stack, &stack]), (vec![0, 0, 0], 0));
        assert_eq!(change([&stack, &[(0.0, 0.0), (1.0, 0.0), (2.0, 2.0)]]), (vec![0, 0, 0b110], 1));
        assert_eq!(change([&stack, &[]]), (vec![0b11, 0, 0b10], 0));
        assert_eq!(change([&[], &[(0.0, 7.0), (0.0, -3.0)]]), (vec![0, 0, 0], 0));
    }

    #[test]
    fn a_tile_between_cells_takes_its_neighbours_along() {
        let row = [(0.5, 1.0), (1.5, 1.0), (3.0, 0.0), (0.0, 1.0)];
        assert_eq!(change([&row[..3], &row]), (vec![0, 0b111, 0], 3));
    }
}
