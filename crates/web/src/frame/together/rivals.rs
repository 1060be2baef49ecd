//! What a game that has versus adds to a room and to a match's replay.

use std::rc::Rc;

use oraksil_protocol::rooms::Entrant;
use oraksil_rules::{Millis, Views};

use crate::prelude::*;

/// Shows a replay's seats beside the board of the one at that place.
pub type ShowReplayed<G> = fn(usize, &[Replayed<G>]);

/// How a game draws the rivals of versus, which are more than sketches.
pub struct Rivals<G: Views> {
    /// Follows the matches of a room.
    pub attend: fn(),
    pub replay: ShowReplayed<G>,
}

/// A seat of a match's replay.
pub struct Replayed<G: Views> {
    pub who: Entrant,
    pub view: Signal<Rc<G::SeatView>>,
    pub now: Signal<Millis>,
}
