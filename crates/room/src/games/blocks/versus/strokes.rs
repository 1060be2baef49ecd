//! The keys that bring a piece to a placement, for hands whose soft drop goes straight to the floor.

use oraksil_coach::blocks::Placement;
use oraksil_rules::blocks::{Action, Key, Piece, Side, Spin, Turn, Well};

/// A key that is pressed and let go at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Tap(Key),
    Turn(Turn),
    Hold,
    HardDrop,
}

impl Stroke {
    const STEERING: [Self; 6] = [
        Self::Turn(Turn::Clockwise),
        Self::Turn(Turn::Counter),
        Self::Turn(Turn::Half),
        Self::Tap(Key::Shift(Side::Left)),
        Self::Tap(Key::Shift(Side::Right)),
        Self::Tap(Key::SoftDrop),
    ];

    pub fn actions(self) -> impl Iterator<Item = Action> {
        let (press, release) = match self {
            Self::Tap(key) => (Action::Press(key), Some(Action::Release(key))),
            Self::Turn(turn) => (Action::Turn(turn), None),
            Self::Hold => (Action::Hold, None),
            Self::HardDrop => (Action::HardDrop, None),
        };
        [press].into_iter().chain(release)
    }

    fn steer(self, piece: Piece, well: &Well) -> Option<Placement> {
        let (piece, spin) = match self {
            Self::Turn(turn) => {
                let (to, kick) = piece.turned(turn, well)?;
                (to, Spin::of(to, turn, kick, well))
            }
            Self::Tap(Key::Shift(side)) => (piece.shifted(side, well)?, None),
            _ => (piece.lowered(well)?.dropped(well), None),
        };
        Some(Placement { piece, spin })
    }
}

/// Every place that a piece can be steered to, each by the fewest keys.
pub(super) struct Ways<'a> {
    well: &'a Well,
    /// With the place before it, and the key between them. The first is the start.
    places: Vec<(Placement, usize, Stroke)>,
}

impl<'a> Ways<'a> {
    pub fn new(start: Piece, well: &'a Well, is_sinking: bool) -> Self {
        let mut places = vec![(Placement { piece: start, spin: None }, 0, Stroke::HardDrop)];
        let mut next = 0;
        while let Some(&(Placement { piece, .. }, ..)) = places.get(next) {
            for stroke in Stroke::STEERING {
                let to = stroke.steer(piece, well);
                let to = to.map(|to| if is_sinking { dropped(to, well) } else { to });
                if let Some(to) = to.filter(|&to| places.iter().all(|place| place.0 != to)) {
                    places.push((to, next, stroke));
                }
            }
            next += 1;
        }
        Self { well, places }
    }

    /// The keys from the last to the first, each with where the piece is before it.
    pub fn to(&self, goal: Placement) -> Option<Vec<(Piece, Stroke)>> {
        let is_goal = |own: Placement| {
            own.piece.footprint() == goal.piece.footprint() && own.spin == goal.spin
        };
        let mut at = self.places.iter().position(|place| is_goal(dropped(place.0, self.well)))?;
        let mut keys = vec![(self.places[at].0.piece, Stroke::HardDrop)];
        while at > 0 {
            let (_, before, stroke) = self.places[at];
            keys.push((self.places[before].0.piece, stroke));
            at = before;
        }
        Some(keys)
    }
}

/// A piece that falls is no spin any more.
fn dropped(from: Placement, well: &Well) -> Placement {
    let piece = from.piece.dropped(well);
    Placement { piece, spin: from.spin.filter(|_| piece == from.piece) }
}
