//! All that a search is told: what a person in the seat would see.

use oraksil_rules::Millis;
use oraksil_rules::blocks::versus::Seat;
use oraksil_rules::blocks::{Blocks, Kind, Streak, Well};

use crate::blocks::Movement;

/// An attack in the meter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Incoming {
    pub rows: u32,
    /// How many pieces lock before it is ripe. At 0 it can rise under the piece in play.
    pub delay: u32,
}

impl Incoming {
    pub fn new(rows: u32, delay: u32) -> Self {
        Self { rows, delay }
    }
}

/// A seat as its piece enters, before any hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    pub well: Well,
    /// The piece in play, and then those that are shown.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    pub streak: Streak,
    pub incoming: Vec<Incoming>,
    pub movement: Movement,
}

impl Outlook {
    /// With nothing held, no streak, an empty meter and quarter turns alone.
    pub fn new(well: Well, queue: Vec<Kind>) -> Self {
        let (streak, movement) = (Streak::default(), Movement::QUARTER_TURNS);
        Self { well, queue, hold: None, streak, incoming: Vec::new(), movement }
    }

    /// Of a live game at `now`, whose player takes about `pace` for a piece. `None` with no piece
    /// in play.
    pub fn live(game: &Blocks, now: Millis, pace: Millis) -> Option<Self> {
        let queue = [&[game.piece()?.kind], game.preview()].concat();
        let delay = |ripe_at: Millis| ripe_at.saturating_sub(now) / pace.max(1);
        let waiting = game.fight().into_iter().flat_map(|fight| fight.meter().waiting());
        Some(Self {
            hold: game.hold(),
            streak: game.streak(),
            incoming: waiting.map(|own| Incoming::new(own.rows, delay(own.ripe_at))).collect(),
            movement: Movement { sinking: game.is_sinking(), ..Movement::QUARTER_TURNS },
            ..Self::new(game.well().clone(), queue)
        })
    }

    /// Of a seat that plays piece for piece.
    pub fn of(seat: &Seat) -> Self {
        let delay = |ripe_at: u32| ripe_at.saturating_sub(seat.placed + 1);
        let incoming = seat.meter.waiting().map(|own| Incoming::new(own.rows, delay(own.ripe_at)));
        Self {
            hold: seat.hold,
            streak: seat.streak,
            incoming: incoming.collect(),
            ..Self::new(seat.well.clone(), seat.queue())
        }
    }
}
