//! The garbage that waits beside a well.

use std::collections::VecDeque;

use super::attack;
use crate::Rng;
use crate::blocks::{Clear, Overflow, WIDTH, Well};

/// How long an attack waits in live play.
pub const RIPE_AFTER_MILLIS: u32 = 500;
/// In a match that goes piece for piece, an attack is ripe for the victim's second piece after it.
pub const RIPE_AFTER_PIECES: u32 = 2;
/// How many rows can rise under one piece.
pub const MOST_RISING: u32 = 8;

/// The share of the rows sent to it that a seat takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Handicap {
    #[default]
    None,
    Half,
    Quarter,
}

impl Handicap {
    pub const ALL: &[Self] = &[Self::None, Self::Half, Self::Quarter];

    /// The seat takes one row in so many.
    pub fn one_in(self) -> u32 {
        match self {
            Self::None => 1,
            Self::Half => 2,
            Self::Quarter => 4,
        }
    }
}

/// What is left of one attack. Its hole is not told until it rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waiting {
    pub rows: u32,
    pub ripe_at: u32,
}

/// What one lock did to the garbage, in rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exchange {
    pub cancelled: u32,
    pub sent: u32,
    pub risen: u32,
}

/// The attacks that wait for one seat. The [module](super) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meter {
    /// Oldest first, each with the column of its hole.
    attacks: VecDeque<(Waiting, i8)>,
    holes: Rng,
    ripe_after: u32,
    pub(super) handicap: Handicap,
    /// Rows that the handicap has not yet made a whole row of, so that small attacks add up.
    remainder: u32,
}

impl Meter {
    /// `ripe_after` is in the unit of every `now` that the meter is given.
    pub fn new(holes: Rng, ripe_after: u32, handicap: Handicap) -> Self {
        Self { attacks: VecDeque::new(), holes, ripe_after, handicap, remainder: 0 }
    }

    /// Takes in an attack. Attacks come in the order of their times.
    pub fn receive(&mut self, rows: u32, now: u32) {
        let (sent, one_in) = (rows.saturating_add(self.remainder), self.handicap.one_in());
        self.remainder = sent % one_in;
        if sent >= one_in {
            let ripe_at = now.saturating_add(self.ripe_after);
            let hole = self.holes.below(WIDTH as u32) as i8;
            self.attacks.push_back((Waiting { rows: sent / one_in, ripe_at }, hole));
        }
    }

    /// For a new round.
    pub(super) fn empty(&mut self) {
        self.attacks.clear();
        self.remainder = 0;
    }

    /// Oldest first.
    pub fn waiting(&self) -> impl Iterator<Item = Waiting> {
        self.attacks.iter().map(|&(waiting, _)| waiting)
    }

    /// Follows every lock. A clear cancels waiting rows and sends the rest of its attack, and
    /// under a piece that clears nothing ripe rows rise. An overflow puts the seat out.
    pub fn settle(
        &mut self,
        clear: &Clear,
        now: u32,
        well: &mut Well,
    ) -> Result<Exchange, Overflow> {
        let mut exchange = Exchange { sent: attack(clear), ..Exchange::default() };
        while exchange.sent > 0 && self.take_row(u32::MAX).is_some() {
            exchange.sent -= 1;
            exchange.cancelled += 1;
        }
        while clear.rows == 0
            && exchange.risen < MOST_RISING
            && let Some(hole) = self.take_row(now)
        {
            well.raise(hole)?;
            exchange.risen += 1;
        }
        Ok(exchange)
    }

    /// Removes the oldest row if it is ripe by then, and gives its hole.
    fn take_row(&mut self, ripe_by: u32) -> Option<i8> {
        let (oldest, hole) = self.attacks.front_mut().filter(|(own, _)| own.ripe_at <= ripe_by)?;
        let hole = *hole;
        oldest.rows -= 1;
        if oldest.rows == 0 {
            self.attacks.pop_front();
        }
        Some(hole)
    }
}
