//! The move generator: every place that a piece can reach, in `N` wells at once.
//!
//! A place is a facing and the bottom left of the piece's box. For each facing and row, one bit a
//! column says where the piece fits, and another where it has got to. A sweep from the top takes a
//! whole row of places sideways, down and through each kick in a few operations. Kicks can lead
//! upwards, so sweeps repeat until one finds nothing new.

use oraksil_rules::blocks::{Facing, Kind, Piece, Turn, kicks};

use super::lanes::Lanes;
use super::stack::{FULL, ROWS};

/// How far a box can stick out of the well, and how far a kick can move it.
const MARGIN: usize = 2;
/// The index of the row of boxes that stand on the floor. Those below leave room for a kick.
const FLOOR: usize = 2 * MARGIN;
const LOWEST: usize = FLOOR - MARGIN;
/// Room above the well for the highest box, a kick, and the box's own rows.
const LEVELS: usize = FLOOR + ROWS + 2 + MARGIN + 4;

/// How a piece may be moved, besides sideways and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub turns: &'static [Turn],
    /// Whether gravity goes straight to the floor, so that only a piece at rest can be steered.
    pub sinking: bool,
}

impl Movement {
    /// As in play.
    pub const FREE: Self =
        Self { turns: &[Turn::Clockwise, Turn::Counter, Turn::Half], sinking: false };
    /// As in published move counts.
    pub const QUARTER_TURNS: Self = Self { turns: &[Turn::Clockwise, Turn::Counter], ..Self::FREE };
}

/// By row, then facing. Bit 0 is a box that sticks out on the left by the margin.
type Places<const N: usize> = [[Lanes<N>; 4]; LEVELS];

/// It can be used again and again, and touches only the rows that a stack comes near.
#[repr(align(64))]
#[repr(C)]
pub(super) struct Reach<const N: usize> {
    fits: Places<N>,
    reached: Places<N>,
    /// Places that a move leads to, if the piece fits there.
    offered: Places<N>,
    empty: [Lanes<N>; LEVELS],
    kind: Kind,
    /// The highest row of places that matters.
    top: usize,
}

impl<const N: usize> Reach<N> {
    pub fn new() -> Self {
        let none = [[Lanes::NONE; 4]; LEVELS];
        let empty = [Lanes::NONE; LEVELS];
        Self { fits: none, reached: none, offered: none, empty, kind: Kind::O, top: FLOOR }
    }

    /// Finds all that a piece reaches from `start`. `rows` goes up to the highest filled cell.
    #[inline(always)]
    pub fn explore(&mut self, rows: &[Lanes<N>], start: Piece, movement: Movement) {
        let (sky, start_y) = (FLOOR + rows.len(), level(start.y));
        // A piece that starts above the stack gets to every place up there.
        let open = start_y >= sky && !movement.sinking;
        self.kind = start.kind;
        self.top = if open { sky } else { start_y.max(sky + 1) };
        self.find_fits(rows);
        if open {
            self.reached[sky] = self.fits[sky];
            self.reached[sky + 1] = self.fits[sky + 1];
            self.offered[sky - 1] = self.fits[sky];
            // From there a drop reaches all but the places under a roof, so only a turn near one
            // can find anything new.
            let turn_below = highest_hole(rows).map_or(0, |y| FLOOR + y + MARGIN + 1);
            self.spread(sky - 1, turn_below, movement);
        } else {
            let facing = start.facing as usize % self.facings();
            self.offered[start_y][facing] = Lanes::all(column(start.x));
            self.spread(self.top, LEVELS, movement);
        }
    }

    /// An O has one, since no turn moves it.
    #[inline(always)]
    fn facings(&self) -> usize {
        if self.kind == Kind::O { 1 } else { 4 }
    }

    #[inline(always)]
    fn find_fits(&mut self, rows: &[Lanes<N>]) {
        let last = self.top + MARGIN;
        for y in FLOOR..last + 4 {
            let beyond = Lanes::all(if y < FLOOR + ROWS { 0 } else { FULL });
            let filled = rows.get(y - FLOOR).copied().unwrap_or(beyond);
            self.empty[y] = (!filled & Lanes::all(FULL)) << MARGIN as u32;
        }
        for facing in Facing::ALL {
            let cells = Piece { kind: self.kind, facing, x: 0, y: 0 }.cells();
            for y in LOWEST..=last {
                let mut fits = !Lanes::NONE;
                for (right, up) in cells {
                    fits = fits & self.empty[y + up as usize] >> right as u32;
                }
                self.fits[y][facing as usize] = fits;
                self.reached[y][facing as usize] = Lanes::NONE;
                self.offered[y][facing as usize] = Lanes::NONE;
            }
        }
    }

    /// Sweeps down from a row, again and again. Each sweep covers only the rows that the one before
    /// can have offered something to.
    #[inline(always)]
    fn spread(&mut self, top: usize, turn_below: usize, movement: Movement) {
        let (mut high, mut low) = (top, LOWEST);
        while low <= high {
            let (mut y, mut end) = (high, low);
            (high, low) = (0, LEVELS);
            while y >= end {
                let turns = if y < turn_below { movement.turns } else { &[] };
                if self.advance(y, Movement { turns, ..movement }) {
                    end = end.min(y - MARGIN).max(LOWEST);
                    (high, low) = (high.max(y + MARGIN).min(top), y);
                }
                y -= 1;
            }
        }
    }

    /// Makes every move from the places of a row that are new, and tells whether there were any.
    #[inline(always)]
    fn advance(&mut self, y: usize, movement: Movement) -> bool {
        let mut found = false;
        for &facing in &Facing::ALL[..self.facings()] {
            let own = facing as usize;
            let fits = self.fits[y][own];
            let mut new = self.offered[y][own] & fits & !self.reached[y][own];
            if new.is_empty() {
                continue;
            }
            found = true;
            let steered = if movement.sinking {
                let resting = new & !self.fits[y - 1][own];
                self.offered[y][own] |= resting << 1 | resting >> 1;
                resting
            } else {
                new = new.flood(fits);
                new
            };
            self.reached[y][own] |= new;
            self.offered[y - 1][own] |= new;
            for &turn in movement.turns {
                self.turn(steered, y, facing, turn);
            }
        }
        found
    }

    #[inline(always)]
    fn turn(&mut self, places: Lanes<N>, y: usize, facing: Facing, turn: Turn) {
        let to = facing.after(turn) as usize;
        // With this head start, a kick to either side is a shift the same way.
        let mut waiting = places << MARGIN as u32;
        for &(right, up) in kicks(self.kind, facing, turn) {
            let (shift, y) = ((MARGIN as i8 - right) as u32, y.wrapping_add_signed(up.into()));
            let taken = waiting >> shift & self.fits[y][to];
            self.offered[y][to] |= taken;
            waiting = waiting & !(taken << shift);
        }
    }

    /// Visits the places at which the piece rests, by facing and row. Where two facings give the
    /// same cells, only the first is told.
    #[inline(always)]
    fn each_resting_row(&self, mut visit: impl FnMut(Facing, usize, Lanes<N>)) {
        let has_twins = matches!(self.kind, Kind::I | Kind::S | Kind::Z);
        for &facing in &Facing::ALL[..if has_twins { 2 } else { self.facings() }] {
            for y in LOWEST..=self.top {
                let twins = match facing {
                    Facing::Up if has_twins => self.reached[y + 1][Facing::Down as usize],
                    Facing::Right if has_twins => self.reached[y][Facing::Left as usize] >> 1,
                    _ => Lanes::NONE,
                };
                let reached = self.reached[y][facing as usize] | twins;
                visit(facing, y, reached & !self.fits[y - 1][facing as usize]);
            }
        }
    }

    /// How many placements each well has.
    #[inline(always)]
    pub fn counts(&self) -> [u16; N] {
        let mut counts = Lanes::NONE;
        self.each_resting_row(
            #[inline(always)]
            |_, _, resting| counts = counts.tally(resting),
        );
        counts.0
    }

    /// Adds the placements in one of the wells to a list.
    #[inline(always)]
    pub fn list(&self, lane: usize, placements: &mut Vec<Piece>) {
        self.each_resting_row(
            #[inline(always)]
            |facing, y, resting| {
                let mut bits = resting.0[lane];
                while bits != 0 {
                    let x = bits.trailing_zeros() as i8 - MARGIN as i8;
                    placements.push(Piece { kind: self.kind, facing, x, y: y as i8 - FLOOR as i8 });
                    bits &= bits - 1;
                }
            },
        );
    }

    /// Whether the piece gets to a place where it fits, no higher than a kick above one of rest.
    pub fn has(&self, lane: usize, piece: Piece) -> bool {
        self.reached[level(piece.y)][piece.facing as usize].0[lane] & column(piece.x) != 0
    }
}

fn level(y: i8) -> usize {
    FLOOR.wrapping_add_signed(y.into())
}

fn column(x: i8) -> u16 {
    1 << (x + MARGIN as i8)
}

/// The highest row in which some well has an empty cell under a filled one.
#[inline(always)]
fn highest_hole<const N: usize>(rows: &[Lanes<N>]) -> Option<usize> {
    (1..rows.len()).rev().find(|&y| !(rows[y] & !rows[y - 1]).is_empty()).map(|y| y - 1)
}
