//! The placements of one piece in one well, with their spins.

use oraksil_rules::blocks::{Facing, Piece, Spin, Well, kicks};

use super::lanes::Lanes;
use super::reach::{Movement, Reach};

/// Four cells at which a piece can lock, and the best spin with which it can get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Option<Spin>,
}

/// Every placement that a piece reaches from `start`, tucks and spins included. The lock delay is
/// no limit here.
pub fn placements(well: &Well, start: Piece, movement: Movement) -> Vec<Placement> {
    if well.fits(start) {
        Generator::new().run(well, start, movement).collect()
    } else {
        Vec::new()
    }
}

/// Keeps its memory from one well to the next.
pub(super) struct Generator {
    reach: Reach<1>,
    pieces: Vec<Piece>,
}

impl Generator {
    pub fn new() -> Self {
        Self { reach: Reach::new(), pieces: Vec::new() }
    }

    pub fn run(
        &mut self,
        well: &Well,
        start: Piece,
        movement: Movement,
    ) -> impl Iterator<Item = Placement> {
        let rows = well.rows().map(|row| Lanes([row]));
        self.reach.explore(&rows[..well.height() as usize], start, movement);
        self.pieces.clear();
        self.reach.list(0, &mut self.pieces);
        let reach = &self.reach;
        let placement = move |&piece| Placement { piece, spin: spin(piece, well, movement, reach) };
        self.pieces.iter().map(placement)
    }
}

/// Few placements have the corners for a spin, so it is quickest to look back from those that do.
fn spin(piece: Piece, well: &Well, movement: Movement, reach: &Reach<1>) -> Option<Spin> {
    Spin::of(piece, *movement.turns.first()?, 0, well)?;
    let mut best = None;
    for &turn in movement.turns {
        let facing = Facing::ALL.into_iter().find(|facing| facing.after(turn) == piece.facing)?;
        for (kick, &(right, up)) in kicks(piece.kind, facing, turn).iter().enumerate() {
            let from = Piece { facing, x: piece.x - right, y: piece.y - up, ..piece };
            if well.fits(from)
                && reach.has(0, from)
                && !(movement.sinking && from.lowered(well).is_some())
                && from.turned(turn, well) == Some((piece, kick))
                && best != Some(Spin::Full)
            {
                best = Spin::of(piece, turn, kick, well);
            }
        }
    }
    best
}
