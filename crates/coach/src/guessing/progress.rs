//! How far a search has come.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The steps that a search reports add up to this.
pub const STEPS: u32 = 1 << 14;

/// Is told, from any thread, of so many more [`STEPS`] done.
pub type Report<'a> = &'a (dyn Fn(u32) + Sync);

/// The steps that one branch of the search stands for. It hands some on to its own branches, and
/// reports the rest when it is dropped, so a branch that is cut off counts as done.
pub struct Share<'a> {
    steps: u32,
    left: AtomicU32,
    report: Report<'a>,
}

impl<'a> Share<'a> {
    pub fn all(report: Report<'a>) -> Self {
        Self { steps: STEPS, left: STEPS.into(), report }
    }

    pub fn none() -> Self {
        Self { steps: 0, left: 0.into(), report: &|_| {} }
    }

    /// The weights that are asked for may not add up to more than `total`.
    pub fn part(&self, weight: u64, total: u64) -> Self {
        if self.steps == 0 {
            return Self::none();
        }
        let steps = (u64::from(self.steps) * weight / total) as u32;
        self.left.fetch_sub(steps, Relaxed);
        Self { steps, left: steps.into(), report: self.report }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        let left = *self.left.get_mut();
        if left > 0 {
            (self.report)(left);
        }
    }
}
