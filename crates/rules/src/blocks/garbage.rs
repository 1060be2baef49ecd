//! The garbage of dig. Its rows are always the lowest of the well.

use super::{WIDTH, Well};
use crate::Rng;

const MOST_IN_WELL: u32 = 10;

/// Rows to dig through, each with its hole in another column than the last one's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Garbage {
    rng: Rng,
    left: u32,
    in_well: u32,
    last_hole: Option<u32>,
}

impl Garbage {
    pub fn new(rng: Rng, rows: u32) -> Self {
        Self { rng, left: rows, in_well: 0, last_hole: None }
    }

    /// The rows still to clear, in the well or below it.
    pub fn left(&self) -> u32 {
        self.left
    }

    /// Counts off the garbage among the `cleared` rows and refills the well. Returns the rows that
    /// rose: never more than were cleared after the first filling, so nothing is pushed out.
    pub fn refill(&mut self, cleared: u64, well: &mut Well) -> u32 {
        let dug = (cleared & ((1 << self.in_well) - 1)).count_ones();
        self.left -= dug;
        let risen = self.left.min(MOST_IN_WELL) - (self.in_well - dug);
        self.in_well = self.left.min(MOST_IN_WELL);
        for _ in 0..risen {
            let columns = WIDTH as u32;
            let hole = match self.last_hole {
                Some(last) => (last + 1 + self.rng.below(columns - 1)) % columns,
                None => self.rng.below(columns),
            };
            self.last_hole = Some(hole);
            let raised = well.raise(hole as i8);
            debug_assert!(raised.is_ok(), "a cleared row made room for it");
        }
        risen
    }
}
