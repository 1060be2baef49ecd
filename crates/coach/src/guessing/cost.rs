//! What strategies cost: bounds that hold for certain, and estimates that rank guesses.

use super::Shape;

/// Guesses summed over the answers, plus [`LOSS`] for each answer that is not found in time.
pub type Cost = u64;

/// More than all the guesses of any strategy, so that losing fewer games always comes first.
pub const LOSS: Cost = 1 << 32;
pub const UNBOUNDED: Cost = 1 << 62;

/// Estimates count this many to a guess.
pub const FINE: u64 = 128;

/// Whether guessing the answers one by one is as good as anything.
pub fn is_trivial(answers: usize, tries: usize) -> bool {
    answers <= 2 || tries <= 1
}

/// The cost if every guess could win and got every clue. It is exact where [`is_trivial`].
pub fn floor(answers: usize, tries: usize, shape: Shape) -> Cost {
    let (mut left, mut width, mut cost) = (answers as Cost, 1, 0);
    for _ in 0..tries {
        cost += left;
        if left <= width {
            return cost;
        }
        left -= width;
        width *= shape.clues as Cost - 1;
    }
    cost + left * LOSS
}

/// How a guess splits the answers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Split {
    /// How many different clues it can get.
    pub parts: u32,
    /// [`crowding`], summed over the answers.
    pub crowding: u32,
    pub can_win: bool,
}

impl Split {
    /// Each part has at most one answer that the next guess finds. With two tries this is exact.
    pub fn floor(self, answers: usize, tries: usize) -> Cost {
        let two_each = 2 * answers as Cost - Cost::from(self.can_win);
        let later = answers as Cost - Cost::from(self.parts);
        two_each + later * if tries == 2 { LOSS } else { 1 }
    }

    /// What the guess is likely to cost with no limit on tries, in [`FINE`] units.
    pub fn estimate(self, answers: usize, shape: Shape) -> u64 {
        let crowding = u64::from(self.crowding) * u64::from(shape.steepness) / 100;
        self.floor(answers, usize::MAX) * FINE + crowding
    }
}

/// [`crowding`] is made of straight pieces up to here, which vector instructions can work out.
pub const STRAIGHT_UP_TO: usize = 100;

/// What one more answer in a part of this size adds to the estimate, beyond what the floor counts.
/// It follows the logarithm, as the length of a game does.
#[inline]
pub fn straight_crowding(size: u8) -> u16 {
    let others = size.saturating_sub(1);
    u16::from(9 * others.min(5) + 3 * others.min(19)) + u16::from(others)
}

fn crowding(size: usize) -> u32 {
    const PER_DOUBLING: usize = 42;
    let straight = u32::from(straight_crowding(size.min(STRAIGHT_UP_TO) as u8));
    let Some(doublings) = (size / STRAIGHT_UP_TO).checked_ilog2() else { return straight };
    let last = STRAIGHT_UP_TO << doublings;
    straight + (PER_DOUBLING * doublings as usize + PER_DOUBLING * (size - last) / last) as u32
}

/// Works out the [`Split`] of one guess after another.
pub struct Counter {
    sizes: Vec<u32>,
    seen: Vec<u16>,
    crowding: Vec<u32>,
}

impl Counter {
    pub fn new(answers: usize, shape: Shape) -> Self {
        Self {
            sizes: vec![0; shape.codes],
            seen: vec![0; answers + 1],
            crowding: (0..answers).map(crowding).collect(),
        }
    }

    /// From the code of each answer's clue. The caller knows whether the guess can win.
    #[inline]
    pub fn count(&mut self, codes: impl Iterator<Item = usize>) -> Split {
        let (mut parts, mut crowding) = (0, 0);
        for code in codes {
            let size = self.sizes[code];
            self.sizes[code] = size + 1;
            self.seen[parts] = code as u16;
            parts += usize::from(size == 0);
            crowding += self.crowding[size as usize];
        }
        for &code in &self.seen[..parts] {
            self.sizes[usize::from(code)] = 0;
        }
        Split { parts: parts as u32, crowding, can_win: false }
    }
}
