//! What the judge sees of a situation: a few dozen facts, each one out of a family of alternatives.
//!
//! A fact's number is its row in the weights, so any change here needs a new tuning.

use super::columns::{COLUMNS, below, height};
use super::situation::Situation;
use super::slots;

/// The facts that answer one question. `sizes` counts the answers to each of its parts, and a
/// larger answer counts as the largest.
struct Family<const PARTS: usize> {
    first: usize,
    sizes: [u32; PARTS],
}

impl<const PARTS: usize> Family<PARTS> {
    const fn then<const NEXT: usize>(&self, sizes: [u32; NEXT]) -> Family<NEXT> {
        let (mut facts, mut part) = (1, 0);
        while part < PARTS {
            facts *= self.sizes[part] as usize;
            part += 1;
        }
        Family { first: self.first + facts, sizes }
    }

    #[inline(always)]
    fn fact(&self, answers: [u32; PARTS]) -> usize {
        let mut own = 0;
        for (answer, size) in answers.into_iter().zip(self.sizes) {
            own = own * size + answer.min(size - 1);
        }
        self.first + own as usize
    }
}

/// The spare piece, and whether back to back is alive.
const SPARE: Family<2> = Family { first: 0, sizes: [7, 2] };
const COMBO: Family<1> = SPARE.then([10]);
const WAITING: Family<1> = COMBO.then([13]);
/// Garbage that has risen with its hole unknown.
const SOLID: Family<1> = WAITING.then([13]);
/// The height under the entry, and the highest of all, once the waiting rows have risen.
const ENTRY: Family<1> = SOLID.then([25]);
const PEAK: Family<1> = ENTRY.then([25]);
/// The filled cells, in fours.
const CELLS: Family<1> = PEAK.then([48]);
/// A column, and how far it stands above the lowest.
const RISE: Family<2> = CELLS.then([10, 12]);
/// Three neighbouring columns, and the two steps between them.
const CONTOUR: Family<3> = RISE.then([8, 7, 7]);
/// The lowest column, and the rows that an I would clear in it.
const SHAFT: Family<2> = CONTOUR.then([10, 7]);
const FLOOR: Family<1> = SHAFT.then([18]);
/// Empty cells under a roof that are open to one side.
const OVERHANGS: Family<1> = FLOOR.then([7]);
/// Rows with closed holes, closed holes beyond one a row, and runs of them one above another.
const HOLED_ROWS: Family<1> = OVERHANGS.then([16]);
const EXTRA_HOLES: Family<1> = HOLED_ROWS.then([10]);
const RUNS: Family<1> = EXTRA_HOLES.then([12]);
/// Each of the highest runs, the cells on top of it, and its length.
const DIG: Family<3> = RUNS.then([DIG_RUNS, 9, 4]);
/// A column with a hole, and the cells on top of its highest.
const COVER: Family<2> = DIG.then([10, 4]);
/// Whether a slot has its roof, and the cells that it lacks.
const FLAT_SLOT: Family<3> = COVER.then([2, 4, 5]);
const FLAT_SLOT_COLUMN: Family<2> = FLAT_SLOT.then([2, 8]);
const UPRIGHT_SLOT: Family<3> = FLAT_SLOT_COLUMN.then([2, 4, 6]);

pub(super) const FACTS: usize = UPRIGHT_SLOT.then([]).first;
const DIG_RUNS: u32 = 3;

/// The facts that hold in one situation.
pub(super) struct Facts {
    /// More than the families can give together.
    numbers: [u16; 128],
    count: usize,
}

impl Facts {
    #[inline(always)]
    pub fn of(situation: &Situation) -> Self {
        let mut facts = Self { numbers: [0; 128], count: 0 };
        describe(situation, &mut facts);
        facts
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[u16] {
        &self.numbers[..self.count]
    }

    #[inline(always)]
    fn note(&mut self, fact: usize) {
        self.numbers[self.count] = fact as u16;
        self.count += 1;
    }
}

#[inline(always)]
fn describe(situation: &Situation, facts: &mut Facts) {
    let Situation { columns, spare, streak, waiting, .. } = situation;
    let (mut heights, mut cells) = ([0; COLUMNS], 0);
    for (own, &column) in heights.iter_mut().zip(&columns.0) {
        *own = height(column);
        cells += column.count_ones();
    }
    let highest = |heights: &[u32]| heights.iter().fold(0, |most, &own| own.max(most));
    facts.note(SPARE.fact([*spare as u32, streak.difficult.into()]));
    facts.note(COMBO.fact([streak.clears]));
    facts.note(WAITING.fact([*waiting]));
    facts.note(SOLID.fact([columns.full_rows().count_ones()]));
    facts.note(ENTRY.fact([highest(&heights[3..=6]) + waiting]));
    facts.note(PEAK.fact([highest(&heights) + waiting]));
    facts.note(CELLS.fact([cells / 4]));
    surface(situation, &heights, facts);
    holes(situation, &heights, facts);
}

#[inline(always)]
fn surface(Situation { columns, .. }: &Situation, heights: &[u32; COLUMNS], facts: &mut Facts) {
    let mut lowest = u32::MAX;
    for (x, height) in (0..).zip(heights) {
        lowest = lowest.min(height << 4 | x);
    }
    let (floor, shaft) = (lowest >> 4, lowest & 15);
    let mut ready = !0;
    for (x, (&column, height)) in (0..).zip(columns.0.iter().zip(heights)) {
        facts.note(RISE.fact([x, height - floor]));
        ready &= if x == shaft { !0 } else { column };
    }
    facts.note(SHAFT.fact([shaft, (ready >> floor).trailing_ones()]));
    facts.note(FLOOR.fact([floor]));

    for x in 1..COLUMNS - 1 {
        let step = |to: usize| (heights[to] + 3).saturating_sub(heights[x]);
        facts.note(CONTOUR.fact([x as u32 - 1, step(x - 1), step(x + 1)]));
        if let Some(slots::FlatSlot { roofed, lacking }) = slots::flat(columns, heights, x) {
            facts.note(FLAT_SLOT.fact([roofed.into(), lacking[0], lacking[1]]));
            facts.note(FLAT_SLOT_COLUMN.fact([roofed.into(), x as u32 - 1]));
        }
    }
}

#[inline(always)]
fn holes(Situation { columns, .. }: &Situation, heights: &[u32; COLUMNS], facts: &mut Facts) {
    let (mut overhangs, mut holes, mut holed_rows, mut runs, mut run_tops) = (0, 0, 0, 0, 0);
    let mut closed = [0; COLUMNS];
    for x in 0..COLUMNS {
        let covered = !columns.0[x] & below(heights[x]);
        if covered == 0 {
            continue;
        }
        facts.note(COVER.fact([x as u32, heights[x] - height(covered) - 1]));
        let mut walled = heights[x];
        for side in [x.wrapping_sub(1), x + 1] {
            let Some(&beside) = heights.get(side) else { continue };
            walled = walled.min(beside);
            if let Some(slot) = slots::upright(columns, heights, x, side) {
                facts.note(UPRIGHT_SLOT.fact([slot.roofed.into(), slot.rows, slot.lacking]));
            }
        }
        closed[x] = covered & below(walled);
        let tops = closed[x] & !(closed[x] >> 1);
        overhangs += (covered >> walled).count_ones();
        holes += closed[x].count_ones();
        runs += tops.count_ones();
        holed_rows |= closed[x];
        run_tops |= tops;
    }
    facts.note(OVERHANGS.fact([overhangs]));
    facts.note(HOLED_ROWS.fact([holed_rows.count_ones()]));
    facts.note(EXTRA_HOLES.fact([holes - holed_rows.count_ones()]));
    facts.note(RUNS.fact([runs]));

    for run in 0..DIG_RUNS {
        let Some(y) = run_tops.checked_ilog2() else { break };
        run_tops &= below(y);
        let mut in_row = 0_u32;
        for (x, closed) in closed.iter().enumerate() {
            in_row |= ((closed >> y & 0b11 == 1) as u32) << x;
        }
        let x = in_row.trailing_zeros() as usize;
        let (cover, length) = (columns.0[x] >> y, (closed[x] << (63 - y)).leading_ones());
        facts.note(DIG.fact([run, cover.count_ones() - 1, length - 1]));
    }
}
