//! What hard mode asks of the next guess, in a form that is quick to check and to compare.

use oraksil_rules::word::{Mark, Row, Spelling};

const EACH_BYTE: u64 = u64::MAX / 0xff;
const TOP_BITS: u64 = EACH_BYTE << 7;

/// The hints of one row. A row that obeyed the earlier ones repeats them all, so in hard mode the
/// last is enough. The default asks nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Demand {
    /// In the bytes of [`Spelling::bytes`]: the places that are correct, and their letters.
    places: u64,
    letters: u64,
    /// The present letters in rising order, a byte each, counted from 1.
    present: u64,
}

impl Demand {
    pub fn of(row: Row) -> Self {
        let (mut places, mut present) = (0, [0; Spelling::MAX]);
        for (at, (letter, mark)) in row.tiles().enumerate() {
            match mark {
                Mark::Correct => places |= 0xff << (8 * at),
                Mark::Present => present[at] = letter.index() as u8 + 1,
                Mark::Absent => {}
            }
        }
        present.sort_unstable();
        Self { places, letters: row.guess.bytes() & places, present: u64::from_be_bytes(present) }
    }

    #[inline]
    pub fn is_met_by(self, guess: Spelling) -> bool {
        let bytes = guess.bytes();
        if bytes & self.places != self.letters {
            return false;
        }
        // Each present letter needs a place of its own, outside the correct ones.
        let mut free = TOP_BITS >> (8 * (Spelling::MAX - guess.len())) & !self.places;
        let mut present = self.present;
        while present != 0 {
            let letter = (present & 0xff) - 1;
            let copies = (TOP_BITS - (bytes ^ (letter * EACH_BYTE))) & free;
            if copies == 0 {
                return false;
            }
            free ^= copies & copies.wrapping_neg();
            present >>= 8;
        }
        true
    }
}
