//! What is wrong with a stack. One closed hole costs about 100, and all else is weighed against it.

use oraksil_rules::blocks::{Facing, Kind, Piece, WIDTH};

use super::Aim;
use super::stack::{FULL, Stack};

const COLUMNS: usize = WIDTH as usize;
/// Above this, height costs by its square.
const SAFE_HEIGHT: i32 = 10;
/// A shaft this deep takes only an I.
const DEEP: i32 = 3;

/// Each is a cost.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub holes: i32,
    /// For what lies on the highest holes.
    pub cover: i32,
    /// For the narrow shafts besides the one that is kept for an I.
    pub shafts: i32,
    pub bumps: i32,
    pub height: i32,
    /// Below 0: for a quad or a T-spin that is ready.
    pub setup: i32,
}

impl Shape {
    /// The roof over a slot for a T is hardly a fault, so such a stack counts as it is with the T in it.
    pub fn of(stack: &Stack, aim: Aim) -> Self {
        let plain = Self::as_it_stands(stack, aim);
        let Some(slot) = (plain.holes > 0).then(|| t_slot(stack)).flatten() else { return plain };
        let mut filled = *stack;
        let rows = filled.lock(slot).count_ones();
        let mut spun = Self::as_it_stands(&filled, aim);
        match (aim, rows) {
            (Aim::Points, 2) => spun.setup -= 60,
            (Aim::Points, _) => spun.holes += 15,
            _ => spun.holes += 40,
        }
        if spun.cost() < plain.cost() { spun } else { plain }
    }

    pub fn cost(&self) -> i32 {
        self.holes + self.cover + self.shafts + self.bumps + self.height + self.setup
    }

    fn as_it_stands(stack: &Stack, aim: Aim) -> Self {
        let mut shape = Self::default();
        let heights = shape.weigh_holes(stack, aim);
        let kept = lowest_column(&heights);
        shape.weigh_surface(&heights, kept);
        let top = stack.height as i32;
        shape.height = 3 * top + 3 * (top - SAFE_HEIGHT).max(0).pow(2);
        if aim == Aim::Points {
            let above = &stack.used_rows()[heights[kept] as usize..];
            let ready = above.iter().take(4).take_while(|&&row| row | 1 << kept == FULL).count();
            shape.setup = -12 * ready as i32;
        }
        shape
    }

    /// Goes down the rows, and finds the heights of the columns on the way.
    fn weigh_holes(&mut self, stack: &Stack, aim: Aim) -> [i32; COLUMNS] {
        let mut heights = [0; COLUMNS];
        let mut roof = 0;
        // A hole matters the less, the more rows with holes must be cleared before it.
        let mut urgency = if aim == Aim::Garbage { 16 } else { 8 };
        for (y, &row) in stack.used_rows().iter().enumerate().rev() {
            let holes = roof & !row;
            if holes != 0 {
                let open = FULL & !(roof | row);
                // A piece can still be tucked in from two open columns beside it.
                let tucks = holes & (open << 1 & open << 2 | open >> 1 & open >> 2);
                let closed = (holes & !tucks).count_ones() as i32;
                self.holes += if closed > 0 { 80 + 20 * closed } else { 55 };
                let depth = columns(holes).map(|x| heights[x] - y as i32 - 1).max();
                self.cover += urgency * depth.unwrap_or(0);
                urgency /= 2;
            }
            columns(row & !roof).for_each(|x| heights[x] = y as i32 + 1);
            roof |= row;
        }
        heights
    }

    /// The kept column is left out, as if its neighbours touched.
    fn weigh_surface(&mut self, heights: &[i32; COLUMNS], kept: usize) {
        let mut before = None;
        for x in (0..COLUMNS).filter(|&x| x != kept) {
            let step = before.replace(heights[x]).map_or(0, |before| (heights[x] - before).abs());
            self.bumps += 4 * step + 3 * (step - 1).clamp(0, 4).pow(2).min(3 * step);
            let depth = shaft_depth(heights, x);
            self.shafts += if depth >= DEEP { 8 * depth + 16 } else { 8 * (depth - 1).max(0) };
        }
    }
}

/// How many empty cells have a filled one above them, by column.
pub(super) fn holes(stack: &Stack) -> [u32; COLUMNS] {
    let (mut holes, mut roof) = ([0; COLUMNS], 0);
    for &row in stack.used_rows().iter().rev() {
        columns(roof & !row).for_each(|x| holes[x] += 1);
        roof |= row;
    }
    holes
}

/// The column that is kept open for an I, if there is one.
pub(super) fn open_shaft(stack: &Stack) -> Option<usize> {
    let heights = Shape::default().weigh_holes(stack, Aim::Rows);
    Some(lowest_column(&heights)).filter(|&x| shaft_depth(&heights, x) >= DEEP)
}

fn columns(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let x = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(x)
    })
}

/// Of equals, the rightmost.
fn lowest_column(heights: &[i32; COLUMNS]) -> usize {
    (1..COLUMNS).fold(0, |lowest, x| if heights[x] <= heights[lowest] { x } else { lowest })
}

/// How far a column lies below both its neighbours.
fn shaft_depth(heights: &[i32; COLUMNS], x: usize) -> i32 {
    let beside = |x: usize| heights.get(x).copied().unwrap_or(i32::MAX);
    beside(x.wrapping_sub(1)).min(beside(x + 1)) - heights[x]
}

/// The highest place where a T that points down would lie under one corner and on two.
fn t_slot(stack: &Stack) -> Option<Piece> {
    let mut roof = 0;
    for (y, rows) in stack.used_rows().windows(3).enumerate().rev() {
        let &[low, middle, high] = rows else { return None };
        roof |= high;
        let free = !(roof | middle | low) & !(middle << 1) & !(middle >> 1);
        let one_side_open = (high << 1 & !(roof >> 1)) | (high >> 1 & !(roof << 1));
        if let Some(x) = columns(free & one_side_open & low << 1 & low >> 1).next() {
            return Some(Piece { kind: Kind::T, facing: Facing::Down, x: x as i8 - 1, y: y as i8 });
        }
    }
    None
}
