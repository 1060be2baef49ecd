//! Finds the places where a T can spin, and those that lack only a roof.

use super::columns::{COLUMNS, Columns};

/// A place for a T that points down: the shape of a T-spin double.
pub(super) struct FlatSlot {
    pub roofed: bool,
    /// The cells that its lower and its upper row still lack, besides the T's own.
    pub lacking: [u32; 2],
}

/// A place for a T that stands with its point in a notch: the shape of a T-spin triple.
pub(super) struct UprightSlot {
    pub roofed: bool,
    /// The rows that the T would clear.
    pub rows: u32,
    /// The cells that its three rows still lack, besides the T's own.
    pub lacking: u32,
}

/// The slot whose point would rest on top of column `x`, which is not at a wall.
#[inline(always)]
pub(super) fn flat(columns: &Columns, heights: &[u32; COLUMNS], x: usize) -> Option<FlatSlot> {
    let y = heights[x];
    let (left, right) = (columns.0[x - 1] >> y, columns.0[x + 1] >> y);
    // Both sides are filled beside the point and empty above it, and one is open to the sky.
    if (left & 3 != 1) | (right & 3 != 1) | (left.min(right) != 1) {
        return None;
    }
    let lacking = [columns.empty_cells_in_row(y) - 1, columns.empty_cells_in_row(y + 1) - 3];
    Some(FlatSlot { roofed: (left | right) & 4 != 0, lacking })
}

/// The slot whose notch is just under the top cell of column `notch`, with the T's back in the
/// neighbouring column `back`.
#[inline(always)]
pub(super) fn upright(
    columns: &Columns,
    heights: &[u32; COLUMNS],
    notch: usize,
    back: usize,
) -> Option<UprightSlot> {
    let y = heights[notch].checked_sub(3)?;
    let shaft = columns.0[back] >> y;
    if columns.0[notch] >> y != 0b101 || shaft & 0b1111 != 0 {
        return None;
    }
    // The T slides in over the notch from its far side, and kicks down from under the roof.
    let far = heights.get((2 * notch).wrapping_sub(back))?;
    let roofed = shaft & 0b1_0000 != 0 && *far <= heights[notch];
    let lacking =
        [(0, 1), (1, 2), (2, 1)].map(|(up, own)| columns.empty_cells_in_row(y + up) - own);
    let rows = lacking.iter().filter(|&&cells| cells == 0).count() as u32;
    Some(UprightSlot { roofed, rows, lacking: lacking.iter().sum() })
}
