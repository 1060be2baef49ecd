//! One side of a match that goes piece for piece, with no keys and no clock.

use super::{Exchange, Handicap, Meter, RIPE_AFTER_PIECES};
use crate::Rng;
use crate::blocks::{Clear, Kind, Piece, Queue, RIM, Spin, Streak, Well};

/// Why a seat cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Out {
    #[error("a piece had no room to enter")]
    NoRoom,
    #[error("a piece locked above the rim")]
    AboveRim,
    #[error("garbage pushed a cell out of the well")]
    PushedOut,
    #[error("the piece was not at hand, or did not fit")]
    Illegal,
}

/// What a placement did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Locked {
    pub clear: Clear,
    /// Bit y is set if row y cleared.
    pub cleared: u64,
    pub exchange: Exchange,
}

/// A well with its pieces and its meter. Its time is the number of pieces that it has placed.
///
/// ```
/// use oraksil_rules::blocks::Piece;
/// use oraksil_rules::blocks::versus::Seat;
///
/// let mut seat = Seat::new("a");
/// let piece = Piece::new(seat.queue()[0]).dropped(&seat.well);
/// assert_eq!(seat.place(piece, None)?.clear.rows, 0);
/// # Ok::<(), oraksil_rules::blocks::versus::Out>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    pub well: Well,
    pub meter: Meter,
    pub hold: Option<Kind>,
    pub streak: Streak,
    pub placed: u32,
    in_play: Kind,
    coming: Queue,
}

impl Seat {
    /// Seats of one seed get the same pieces, and the same holes.
    pub fn new(seed: &str) -> Self {
        let meter = Meter::new(Rng::new(seed, "holes"), RIPE_AFTER_PIECES, Handicap::None);
        let mut coming = Queue::new(Rng::new(seed, "pieces"), 0, &[]);
        let (well, streak, in_play) = (Well::default(), Streak::default(), coming.next());
        coming.pop();
        Self { well, meter, hold: None, streak, placed: 0, in_play, coming }
    }

    /// The piece in play, and the five after it.
    pub fn queue(&self) -> Vec<Kind> {
        [&[self.in_play], self.coming.preview()].concat()
    }

    /// The kinds that can come into view next, as a player who counts bags knows them.
    pub fn bag(&self) -> Vec<Kind> {
        let rest = self.coming.unseen();
        Kind::ALL.into_iter().filter(|kind| rest.is_empty() || rest.contains(kind)).collect()
    }

    /// Whether a piece of this kind is in play, or is one hold away.
    pub fn has_at_hand(&self, kind: Kind) -> bool {
        kind == self.in_play || kind == self.hold.unwrap_or(self.coming.next())
    }

    /// Locks a piece, after a hold if it is not the one in play. The caller vouches that the piece
    /// can get there with that spin.
    pub fn place(&mut self, piece: Piece, spin: Option<Spin>) -> Result<Locked, Out> {
        if !self.has_at_hand(piece.kind) || !self.well.fits(piece) {
            return Err(Out::Illegal);
        }
        if piece.kind != self.in_play && self.hold.replace(self.in_play).is_none() {
            self.coming.pop();
        }
        self.in_play = self.coming.next();
        self.coming.pop();
        self.placed += 1;

        let cleared = self.well.lock(piece);
        let clear = self.streak.extend(cleared.count_ones(), spin, self.well.height() == 0);
        if piece.footprint().bottom >= RIM {
            return Err(Out::AboveRim);
        }
        let settled = self.meter.settle(&clear, self.placed, &mut self.well);
        let exchange = settled.map_err(|_| Out::PushedOut)?;
        Piece::enter(self.in_play, &self.well).ok_or(Out::NoRoom)?;
        Ok(Locked { clear, cleared, exchange })
    }
}
