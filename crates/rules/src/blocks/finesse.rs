//! The fewest presses that put a piece in its place.
//!
//! The search runs in the real well and not from a table for the empty one, so a stack that is in
//! the way never makes a fault of the only way round it. It is breadth first and nearly always ends
//! within two presses.

use serde::{Deserialize, Serialize};

use super::{Footprint, HEIGHT, Piece, Side, Turn, Well};

/// One press on the way to a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stroke {
    Tap(Side),
    /// The key is held until the piece stops.
    Slide(Side),
    Turn(Turn),
}

impl Stroke {
    /// Among ways of one length, those that begin with an earlier one of these are preferred.
    const ALL: [Self; 7] = [
        Self::Tap(Side::Left),
        Self::Tap(Side::Right),
        Self::Slide(Side::Left),
        Self::Slide(Side::Right),
        Self::Turn(Turn::Clockwise),
        Self::Turn(Turn::Counter),
        Self::Turn(Turn::Half),
    ];

    fn apply(self, piece: Piece, sinking: bool, well: &Well) -> Option<Piece> {
        match self {
            Self::Tap(side) => piece.shifted(side, well),
            Self::Slide(side) => Some(piece.slid(side, sinking, well)),
            Self::Turn(turn) => piece.turned(turn, well).map(|(turned, _)| turned),
        }
    }
}

/// The shortest keys from the entry to where a hard drop gives the cells of `placed`. `sinking` is
/// for gravity that goes straight to the floor. `None` means that the piece is exempt: it lies
/// under an overhang, or cannot get there without a soft drop.
pub fn shortest_keys(placed: Piece, sinking: bool, well: &Well) -> Option<Vec<Stroke>> {
    if well.overhangs(placed) {
        return None;
    }
    let target = placed.footprint();
    let settle = |piece: Piece| if sinking { piece.dropped(well) } else { piece };
    // With nothing over the target, any piece straight above it lands on it.
    let arrived = |piece: Piece| {
        let own = piece.footprint();
        own.bottom >= target.bottom && Footprint { bottom: target.bottom, ..own } == target
    };
    let mut seen = [[0u16; HEIGHT as usize]; 4];
    let mut is_new = |piece: Piece| {
        let at = piece.footprint();
        let row = &mut seen[piece.facing as usize][at.bottom as usize];
        std::mem::replace(row, *row | 1 << at.left) >> at.left & 1 == 0
    };

    let start = settle(Piece::enter(placed.kind, well)?);
    if arrived(start) {
        return Some(Vec::new());
    }
    is_new(start);
    let mut places: Vec<Place> = Vec::with_capacity(40);
    places.push(Place { piece: start, came_by: None });
    let mut from = 0;
    loop {
        let piece = places.get(from)?.piece;
        for stroke in Stroke::ALL {
            let Some(next) = stroke.apply(piece, sinking, well).map(settle) else { continue };
            if is_new(next) {
                places.push(Place { piece: next, came_by: Some((from, stroke)) });
                if arrived(next) {
                    return Some(way_to_last(&places));
                }
            }
        }
        from += 1;
    }
}

struct Place {
    piece: Piece,
    /// The index of the place before, and the press that led on from there.
    came_by: Option<(usize, Stroke)>,
}

fn way_to_last(places: &[Place]) -> Vec<Stroke> {
    let mut keys = Vec::new();
    let mut at = places.len() - 1;
    while let Some((before, stroke)) = places[at].came_by {
        keys.insert(0, stroke);
        at = before;
    }
    keys
}
