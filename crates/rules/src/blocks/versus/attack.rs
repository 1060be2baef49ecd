//! How many rows of garbage a clear is worth.

use crate::blocks::{Clear, Spin};

/// By the rows cleared. A mini T-spin counts as plain.
const PLAIN: [u32; 5] = [0, 0, 1, 2, 4];
/// By the clearing pieces that came straight before. The last holds from then on.
const COMBO: [u32; 13] = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const EMPTY_WELL: u32 = 10;

/// The rows that a clear attacks with, before any of them cancel.
///
/// ```
/// use oraksil_rules::blocks::{Clear, Spin, versus::attack};
///
/// let double = Clear { rows: 2, spin: Some(Spin::Full), back_to_back: true, ..Clear::default() };
/// assert_eq!(attack(&double), 5);
/// ```
#[inline]
pub fn attack(clear: &Clear) -> u32 {
    if clear.rows == 0 {
        return 0;
    }
    if clear.empty_well {
        return EMPTY_WELL;
    }
    let rows = clear.rows.min(4);
    let own = if clear.spin == Some(Spin::Full) { 2 * rows } else { PLAIN[rows as usize] };
    own + u32::from(clear.back_to_back) + COMBO[(clear.combo as usize).min(COMBO.len() - 1)]
}
