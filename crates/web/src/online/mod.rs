//! All that needs a server: players, checked results, boards and clubs.
//!
//! A game's page links only [`ranked`], and what that keeps in `localStorage`. The ranking program, a program
//! of its own, does its talking to the server.

pub mod account;
pub mod api;
mod clock;
pub mod form;
pub mod handout;
pub mod made;
pub mod outbox;
mod problem;
pub mod ranked;
pub mod recovery;
pub mod roster;
mod round;
pub mod signing_in;
pub mod standings;
pub mod switcher;
pub mod tickets;

use oraksil_rules::Mode;

use crate::browser::address;
pub use clock::ServerClock;
pub use problem::Problem;
pub use round::RoundId;

/// Whether the mode has house boards. A deck is ranked only in a club's round.
pub fn has_board(mode: &Mode) -> bool {
    mode.measure.is_some() && mode.content.is_none()
}

/// A name in the store. Two arcades under one origin have a server each, and so their own players.
fn stored(name: &str) -> String {
    format!("online:{} {name}", address::root_path())
}
