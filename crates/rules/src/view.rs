//! What each audience may see of a game.

use std::fmt::Debug;

use crate::Game;

/// A game as it is shown. A view is a type of its own with no field for the secret, so a board
/// that draws one cannot give the secret away, whoever holds it.
///
/// Every game obeys one law: two games that differ only in what is hidden give equal views.
pub trait Views: Game + Send {
    /// What the player in the seat sees.
    type SeatView: Clone + Debug + PartialEq + Send + 'static;
    /// What the others in a race see: how far the seat is, and nothing that would help them.
    type RivalView: Clone + Debug + PartialEq + Send + 'static;

    fn seat_view(&self) -> Self::SeatView;

    fn rival_view(&self) -> Self::RivalView;

    /// A watcher may sit next to a rival, and so is never shown more than one.
    fn watcher_view(&self) -> Self::RivalView {
        self.rival_view()
    }
}
