//! What the search knows between two pieces, and how a placement changes it.

use oraksil_rules::blocks::versus::{MOST_RISING, attack};
use oraksil_rules::blocks::{HEIGHT, Kind, RIM, Streak};

use super::columns::Columns;
use crate::blocks::Placement;

/// What the queue and the meter bring to one placement.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// The piece that is at hand besides the spare one.
    pub next: Kind,
    /// The waiting rows that cannot rise yet. They are the newest, and so the last to be cancelled.
    pub unripe: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Situation {
    pub columns: Columns,
    /// The held piece. With an empty hold it is the piece in play, which gives the same choices.
    pub spare: Kind,
    pub streak: Streak,
    /// Rows in the meter.
    pub waiting: u32,
    /// Whether the seat is out, or would be with some next piece.
    pub out: bool,
}

impl Situation {
    /// The situation after a placement, and the rows that it sends.
    #[inline(always)]
    pub fn after(mut self, Placement { piece, spin }: Placement, turn: Turn) -> (Self, u32) {
        if piece.kind != turn.next {
            self.spare = turn.next;
        }
        let at = piece.footprint();
        let rows = self.columns.lock(at);
        let mut sent = 0;
        if rows == 0 {
            self.streak.clears = 0;
            let rising = self.waiting.saturating_sub(turn.unripe).min(MOST_RISING);
            if rising > 0 {
                self.columns.raise_solid(rising);
                self.waiting -= rising;
            }
        } else {
            let attack = attack(&self.streak.extend(rows, spin, self.columns.is_empty()));
            sent = attack.saturating_sub(self.waiting);
            self.waiting = self.waiting.saturating_sub(attack);
        }
        let any = |columns: &[u64]| columns.iter().fold(0, |any, column| any | column);
        let blocks_entry = any(&self.columns.0[3..=6]) >> RIM & 0b11 != 0;
        let pushed_out = any(&self.columns.0) >> HEIGHT != 0;
        self.out = blocks_entry || pushed_out || at.bottom >= RIM;
        (self, sent)
    }

    /// Equal for situations that different orders of placements lead to.
    pub fn key(&self) -> u64 {
        use std::hash::BuildHasher;
        let Self { columns, spare, streak, waiting, out } = self;
        let all = (columns, spare, streak.clears, streak.difficult, waiting, out);
        rustc_hash::FxBuildHasher.hash_one(all)
    }
}
