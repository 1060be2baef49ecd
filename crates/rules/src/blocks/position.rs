//! A moment to practise from, and its bytes: the content of the practice mode.

use serde::{Deserialize, Serialize};

use super::{Cell, HEIGHT, Kind, WIDTH, Well};
use crate::SetupError;

/// A well with no full row, the hold and the first pieces. The seed's own pieces follow those.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct Position {
    pub(super) well: Well,
    pub(super) hold: Option<Kind>,
    pub(super) pieces: Vec<Kind>,
    /// How many of the seed's pieces are skipped.
    pub(super) dealt: u32,
}

/// Skipping takes time, so it is bounded: by 24 pieces a second for the longest game.
const MAX_DEALT: u32 = 1 << 21;
const ROW_BYTES: usize = WIDTH as usize / 2;

/// Frozen: the pieces dealt, the hold as a cell's number, the pieces by their numbers, and the
/// well's cells from the bottom left, two to a byte, the first in the low half.
type Body<'a> = (u32, u8, &'a [u8], &'a [u8]);

impl Position {
    pub const MAX_PIECES: usize = 1000;

    /// `pieces` begins with the one in play; `None` if they are too many. Full rows are cleared.
    pub fn new(mut well: Well, hold: Option<Kind>, pieces: Vec<Kind>) -> Option<Self> {
        well.clear_full_rows();
        (pieces.len() <= Self::MAX_PIECES).then_some(Self { well, hold, pieces, dealt: 0 })
    }

    pub fn well(&self) -> &Well {
        &self.well
    }

    pub fn hold(&self) -> Option<Kind> {
        self.hold
    }

    /// The piece in play and those after it.
    pub fn pieces(&self) -> &[Kind] {
        &self.pieces
    }

    /// For [`Variant::with_content`](crate::Variant::with_content). The default has no bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        if *self == Self::default() {
            return Vec::new();
        }
        let pieces: Vec<u8> = self.pieces.iter().map(|&kind| kind as u8).collect();
        let mut cells = vec![0; self.well.height() as usize * ROW_BYTES];
        for (at, pair) in cells.iter_mut().enumerate() {
            let (x, y) = place_of(at);
            *pair =
                Cell::number(self.well.cell(x, y)) | Cell::number(self.well.cell(x + 1, y)) << 4;
        }
        let body: Body = (self.dealt, Cell::number(self.hold.map(Cell::Piece)), &pieces, &cells);
        // Writing numbers and slices to a vector cannot fail.
        postcard::to_extend(&body, Vec::new()).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SetupError> {
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        // Only what `to_bytes` writes is taken, which leaves no stray number or byte to look for.
        let position = Self::read(bytes).filter(|position| position.to_bytes() == bytes);
        position.ok_or(SetupError::BadContent)
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let (dealt, hold, pieces, cells): Body = postcard::from_bytes(bytes).ok()?;
        if dealt > MAX_DEALT || cells.len() > HEIGHT as usize * ROW_BYTES {
            return None;
        }
        let mut well = Well::default();
        for (at, pair) in cells.iter().enumerate() {
            let (x, y) = place_of(at);
            well.set(x, y, Cell::from_number(pair & 15));
            well.set(x + 1, y, Cell::from_number(pair >> 4));
        }
        let hold = hold.checked_sub(1).and_then(Kind::from_number);
        let pieces = pieces.iter().filter_map(|&number| Kind::from_number(number)).collect();
        Some(Self { dealt, ..Self::new(well, hold, pieces)? })
    }
}

impl From<Position> for Vec<u8> {
    fn from(position: Position) -> Self {
        position.to_bytes()
    }
}

impl TryFrom<Vec<u8>> for Position {
    type Error = SetupError;

    fn try_from(bytes: Vec<u8>) -> Result<Self, SetupError> {
        Self::from_bytes(&bytes)
    }
}

/// The column and row of a byte's first cell.
fn place_of(byte: usize) -> (i8, i8) {
    ((byte % ROW_BYTES * 2) as i8, (byte / ROW_BYTES) as i8)
}
