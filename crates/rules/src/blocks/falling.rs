//! The piece in play, with its fall and its lock delay.

use super::keys::Drag;
use super::modes::Micros;
use super::{Piece, Spin, Turn, Well};
use crate::Millis;

pub const LOCK_DELAY: Millis = 500;
const RESETS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    pub piece: Piece,
    /// When it locks, for as long as it rests on something.
    pub locks_at: Option<Millis>,
    /// What it would be if it locked here.
    pub spin: Option<Spin>,
    /// Whether a hold brought it in.
    pub swapped: bool,
    /// Its shift and turn presses.
    pub presses: u32,
    pub drag: Drag,
    /// The microsecond at which its way to the next row began. Keeping the part of a millisecond
    /// is what keeps gravity exact.
    fell_at: u64,
    lowest: i8,
    /// Whether it has landed since it reached its lowest row. Until then moves are free.
    landed: bool,
    resets: u8,
}

impl Falling {
    pub fn new(piece: Piece, swapped: bool, well: &Well, now: Millis) -> Self {
        let mut falling = Self {
            piece,
            locks_at: None,
            spin: None,
            swapped,
            presses: 0,
            drag: Drag::default(),
            fell_at: micros(now),
            lowest: i8::MAX,
            landed: false,
            resets: RESETS,
        };
        falling.arrive(piece, false, well, now);
        falling
    }

    /// When it falls a row, if a row takes `pace`.
    pub fn falls_at(&self, pace: Micros) -> Option<Millis> {
        let due = (self.fell_at + u64::from(pace)).div_ceil(1000) as Millis;
        self.locks_at.is_none().then_some(due)
    }

    /// Falls the rows that are due, and tells how many.
    pub fn fall(&mut self, pace: Micros, well: &Well, now: Millis) -> u32 {
        let mut rows = 0;
        while self.fell_at + u64::from(pace) <= micros(now) && self.lower(well, now) {
            self.fell_at += u64::from(pace);
            rows += 1;
        }
        rows
    }

    /// One row down at once, if it can. The way to the next row begins now.
    pub fn push_down(&mut self, well: &Well, now: Millis) -> bool {
        self.fell_at = micros(now);
        self.lower(well, now)
    }

    /// A move sideways that succeeded.
    pub fn shift_to(&mut self, to: Piece, well: &Well, now: Millis) {
        self.arrive(to, true, well, now);
    }

    /// Whether it had room to.
    pub fn turn(&mut self, turn: Turn, well: &Well, now: Millis) -> bool {
        let Some((to, kick)) = self.piece.turned(turn, well) else { return false };
        self.arrive(to, true, well, now);
        self.spin = Spin::of(to, turn, kick, well);
        true
    }

    fn lower(&mut self, well: &Well, now: Millis) -> bool {
        self.piece.lowered(well).map(|to| self.arrive(to, false, well, now)).is_some()
    }

    fn arrive(&mut self, to: Piece, steered: bool, well: &Well, now: Millis) {
        let bottom = to.footprint().bottom;
        if bottom < self.lowest {
            (self.lowest, self.landed, self.resets) = (bottom, false, RESETS);
        }
        // Read before this move is paid for, so that the fifteenth still gets its delay.
        let delay = if self.resets > 0 { LOCK_DELAY } else { 0 };
        if steered && self.landed {
            self.resets = self.resets.saturating_sub(1);
        }
        if self.locks_at.is_some() {
            self.fell_at = micros(now);
        }
        let rests = to.lowered(well).is_none();
        self.landed |= rests;
        (self.piece, self.spin, self.locks_at) = (to, None, rests.then_some(now + delay));
    }
}

fn micros(millis: Millis) -> u64 {
    u64::from(millis) * 1000
}
