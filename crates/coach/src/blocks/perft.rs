//! Counting the ways to place a queue on an empty well.
//!
//! A piece starts on row 19 and moves left, right, down and by quarter turns. There is no hold.
//! Every well is generated anew: equal wells that are reached in different ways share no work.

use multiversion::multiversion;
use oraksil_rules::blocks::{Kind, Piece};

use super::lanes::Lanes;
use super::reach::{Movement, Reach};
use super::stack::{FULL, ROWS, Stack};

/// How many wells are explored at once.
const LANES: usize = 32;

/// The count, on one thread.
pub fn perft(queue: &[Kind]) -> u64 {
    leaves(&Stack::EMPTY, queue)
}

/// The count, on every core. `progress` is told how many parts are done, and how many there are.
#[cfg(feature = "parallel")]
pub fn perft_parallel(queue: &[Kind], progress: impl Fn(usize, usize) + Sync) -> u64 {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use rayon::prelude::*;

    let (first, rest) = queue.split_at(queue.len().min(2));
    let parts = first.iter().fold(vec![Stack::EMPTY], |stacks, &kind| {
        stacks.iter().flat_map(|stack| children(stack, kind)).collect()
    });
    let done = AtomicUsize::new(0);
    let count = |stack| {
        let leaves = leaves(stack, rest);
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, parts.len());
        leaves
    };
    parts.par_iter().map(count).sum()
}

/// About what the count will be, to tell beforehand whether it can finish. Tucks and spins make
/// the true count of seven pieces 1.5 times this.
pub fn perft_estimate(queue: &[Kind]) -> u64 {
    let ways = |&kind| children(&Stack::EMPTY, kind).len() as u64;
    queue.iter().map(ways).fold(1, u64::saturating_mul)
}

fn start(kind: Kind) -> Piece {
    let entry = Piece::new(kind);
    Piece { y: entry.y - 1, ..entry }
}

fn children(stack: &Stack, kind: Kind) -> Vec<Stack> {
    let (mut reach, mut pieces) = (Reach::new(), Vec::new());
    let rows = stack.rows.map(|row| Lanes([row]));
    reach.explore(&rows[..stack.height], start(kind), Movement::QUARTER_TURNS);
    reach.list(0, &mut pieces);
    pieces.iter().map(|&piece| stack.with(piece)).collect()
}

fn leaves(stack: &Stack, queue: &[Kind]) -> u64 {
    let mut batches: Vec<Batch> = queue.iter().map(|&kind| Batch::new(kind)).collect();
    let Some(first) = batches.first_mut() else { return 1 };
    first.prepare(stack);
    first.wells = 1;
    (0..batches.len()).map(|depth| flush(&mut batches[depth..])).sum()
}

/// The wells that wait for one piece of the queue.
#[repr(C)]
struct Batch {
    reach: Reach<LANES>,
    /// With room above for the unused rows of a footprint.
    rows: [Lanes<LANES>; ROWS + 3],
    height: usize,
    wells: usize,
    kind: Kind,
}

impl Batch {
    fn new(kind: Kind) -> Self {
        Self { reach: Reach::new(), rows: [Lanes::NONE; ROWS + 3], height: 0, wells: 0, kind }
    }

    /// Puts a stack into every lane that is still free. Writing whole rows once is quicker than
    /// writing one lane for each child.
    #[inline(always)]
    fn prepare(&mut self, stack: &Stack) {
        self.height = self.height.max(stack.height);
        let free = Lanes(std::array::from_fn(|lane| if lane < self.wells { 0 } else { !0 }));
        for (lanes, &row) in self.rows[..self.height].iter_mut().zip(&stack.rows) {
            *lanes = *lanes & !free | Lanes::all(row) & free;
        }
    }

    /// Locks a piece in the next lane, which was prepared with `stack`.
    #[inline(always)]
    fn push(&mut self, stack: &Stack, piece: Piece) {
        let (at, lane) = (piece.footprint(), self.wells);
        self.height = self.height.max((at.bottom + at.height) as usize);
        let mut clears = false;
        for (lanes, own) in self.rows[at.bottom as usize..][..4].iter_mut().zip(at.rows) {
            lanes.0[lane] |= u16::from(own) << at.left;
            clears |= lanes.0[lane] == FULL;
        }
        if clears {
            for (lanes, row) in self.rows.iter_mut().zip(stack.with(piece).rows) {
                lanes.0[lane] = row;
            }
        }
        self.wells += 1;
    }

    fn stack(&self, lane: usize) -> Stack {
        let mut stack = Stack::EMPTY;
        for (y, lanes) in self.rows[..self.height].iter().enumerate() {
            stack.rows[y] = lanes.0[lane];
            stack.height = if stack.rows[y] == 0 { stack.height } else { y + 1 };
        }
        stack
    }
}

/// Empties the first batch into those after it, and returns the leaves that were counted meanwhile.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn flush(batches: &mut [Batch]) -> u64 {
    let Some((batch, later)) = batches.split_first_mut() else { return 0 };
    batch.reach.explore(&batch.rows[..batch.height], start(batch.kind), Movement::QUARTER_TURNS);
    let mut leaves = 0;
    if later.is_empty() {
        leaves = batch.reach.counts()[..batch.wells].iter().copied().map(u64::from).sum();
    } else {
        let mut pieces = Vec::new();
        for lane in 0..batch.wells {
            let stack = batch.stack(lane);
            batch.reach.list(lane, &mut pieces);
            later[0].prepare(&stack);
            for piece in pieces.drain(..) {
                later[0].push(&stack, piece);
                if later[0].wells == LANES {
                    leaves += flush(later);
                    later[0].prepare(&stack);
                }
            }
        }
    }
    batch.rows[..batch.height].fill(Lanes::NONE);
    (batch.height, batch.wells) = (0, 0);
    leaves
}
