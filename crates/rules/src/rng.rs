//! What a seed means. Every step here is frozen: replays and dailies depend on it. That is why the
//! range and the shuffle are not `rand`'s, which may change between releases, and why nothing
//! draws a `usize`, which is narrower in wasm.

use rand_core::Rng as _;
use rand_pcg::Pcg32;

/// PCG XSH RR 64/32.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: &str, purpose: &str) -> Self {
        const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;
        Self(Pcg32::new(hash(&[seed.as_bytes(), &[0xff], purpose.as_bytes()]), STREAM))
    }

    /// Uniform in `0..bound`; `bound` is not 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        let biased = bound.wrapping_neg() % bound;
        loop {
            let drawn = self.0.next_u32();
            if drawn >= biased {
                return drawn % bound;
            }
        }
    }

    /// Fisher–Yates, from the back.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// 64-bit FNV-1a of the parts, one after another.
pub(crate) fn hash(parts: &[&[u8]]) -> u64 {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3);
    parts.iter().copied().flatten().fold(0xcbf2_9ce4_8422_2325, step)
}
