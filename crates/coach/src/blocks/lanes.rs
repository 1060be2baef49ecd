//! One row of several wells side by side. The loops are plain, and the compiler makes vector
//! instructions of them; with one lane they are ordinary arithmetic.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Shl, Shr};

#[derive(Clone, Copy)]
pub(super) struct Lanes<const N: usize>(pub [u16; N]);

impl<const N: usize> Lanes<N> {
    pub const NONE: Self = Self([0; N]);

    #[inline(always)]
    pub fn all(bits: u16) -> Self {
        Self([bits; N])
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == [0; N]
    }

    /// Spreads each bit to both ends of its run of bits in `within`.
    #[inline(always)]
    pub fn flood(self, within: Self) -> Self {
        // Upwards a carry does it at once; downwards each step doubles the way.
        let mut filled = self.zip(within, |own, within| own | within & !within.wrapping_add(own));
        let mut open = within;
        for step in [1, 2, 4, 8] {
            filled |= open & filled >> step;
            open = open & open >> step;
        }
        filled
    }

    /// Adds to each lane the number of bits in that of `row`.
    #[inline(always)]
    pub fn tally(self, row: Self) -> Self {
        self.zip(row, |sum, row| sum.wrapping_add(row.count_ones() as u16))
    }

    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..N {
            self.0[lane] = join(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl<const N: usize> BitAnd for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u16::bitand)
    }
}

impl<const N: usize> BitOr for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u16::bitor)
    }
}

impl<const N: usize> BitOrAssign for Lanes<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Not for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.zip(self, |own, _| !own)
    }
}

impl<const N: usize> Shl<u32> for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self.zip(self, |own, _| own.wrapping_shl(bits))
    }
}

impl<const N: usize> Shr<u32> for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self.zip(self, |own, _| own.wrapping_shr(bits))
    }
}
