//! What a situation is worth, in rows sent from there on: a network with one small hidden layer.

use std::sync::{Arc, LazyLock};

use super::features::{FACTS, Facts};
use super::situation::Situation;

pub(super) const UNITS: usize = 32;
/// The worth of being out.
pub(super) const OUT: f32 = -25.0;
/// A stored weight is a whole number of these parts of one.
const PARTS: f32 = 2048.0;

/// A weight for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub(super) struct Row(pub [f32; UNITS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the weights have {0} bytes, and the search needs {needed}", needed = Judge::BYTES)]
#[non_exhaustive]
pub struct BadWeights(usize);

/// The weights by which a search judges. The default ones were tuned by self-play.
#[derive(Clone, Debug, PartialEq)]
pub struct Judge {
    /// A row for each fact, and a last one that weighs the units.
    pub(super) rows: Arc<[Row; FACTS + 1]>,
}

impl Default for Judge {
    fn default() -> Self {
        static TUNED: LazyLock<Judge> =
            LazyLock::new(|| Judge::read(include_bytes!("weights.bin")));
        TUNED.clone()
    }
}

impl Judge {
    const BYTES: usize = (FACTS + 1) * UNITS * size_of::<i16>();

    /// Reads what [`Judge::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        bytes.try_into().map(Self::read).map_err(|_| BadWeights(bytes.len()))
    }

    /// Row by row, each weight in 16 bits with the low byte first.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.iter().flat_map(|row| row.0);
        weights.flat_map(|weight| ((weight * PARTS).round() as i16).to_le_bytes()).collect()
    }

    fn read(bytes: &[u8; Self::BYTES]) -> Self {
        let mut rows = Arc::new([Row([0.0; UNITS]); FACTS + 1]);
        let weights = Arc::make_mut(&mut rows).iter_mut().flat_map(|row| &mut row.0);
        for (weight, &stored) in weights.zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / PARTS;
        }
        Self { rows }
    }

    #[inline(always)]
    pub(super) fn worth(&self, situation: &Situation) -> f32 {
        if situation.out { OUT } else { self.weigh(&self.units(&Facts::of(situation))) }
    }

    /// The sum of the rows of the facts that hold.
    #[inline(always)]
    pub(super) fn units(&self, facts: &Facts) -> Row {
        let mut units = Row([0.0; UNITS]);
        for &fact in facts.numbers() {
            units.add(&self.rows[usize::from(fact)]);
        }
        units
    }

    /// Only units above zero count. Eight sums run side by side, so that they fill a vector.
    #[inline(always)]
    pub(super) fn weigh(&self, units: &Row) -> f32 {
        let mut sums = [0.0; 8];
        for first in (0..UNITS).step_by(sums.len()) {
            for (at, sum) in (first..).zip(&mut sums) {
                let unit = if units.0[at] > 0.0 { units.0[at] } else { 0.0 };
                *sum += unit * self.rows[FACTS].0[at];
            }
        }
        // If the compiler sees this last addition, it uses narrow vectors for all before it.
        std::hint::black_box(sums).iter().sum()
    }
}

impl Row {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for unit in 0..UNITS {
            self.0[unit] += other.0[unit];
        }
    }
}
