//! One match, from its deal to its end. A seat is its place in the order of turns here, and time is
//! the match's own clock.

mod answers;
mod computer;
mod dealing;
mod playing;
mod telling;

use oraksil_protocol::rooms::{Course, Ending, Entrant, Orders, Own, Told};
use oraksil_rules::{Millis, Replay, Run, Summary};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use answers::Answers;
use computer::Computer;
pub use computer::{Decision, Thought};
pub use dealing::SavedMatch;

use crate::games::{Miss, RoomGame};
use crate::house::Dictionaries;
use crate::record::RecordedSeat;
use crate::refused::Refused;
use crate::terms::Terms;

/// A match of any game.
pub trait Contest: Play + Tell + Send {
    /// `None` for one that runs in the pages, and cannot go on after a restart.
    fn save(&self) -> Option<SavedMatch>;

    /// The course for everyone's next update. It may hold only what is new since the last.
    fn take_course(&mut self, seats: &[usize]) -> Course {
        self.course(seats)
    }
}

/// What changes a match.
pub trait Play {
    /// With no secret, the one that was drawn stays.
    fn set_secret(&mut self, seat: usize, secret: Option<&str>) -> Result<(), Refused>;
    /// Before the match begins: the seat takes one row in so many.
    fn set_handicap(&mut self, _seat: usize, _one_in: u32) {}
    fn begin(&mut self);
    /// Passes every deadline up to `now`.
    fn advance(&mut self, now: Millis);
    fn play(&mut self, seat: usize, n: u32, made: &Value) -> Told;
    fn take_decision(&mut self, decision: Decision);
    fn leave(&mut self, seat: usize);
    fn end(&mut self);
    fn take_news(&mut self) -> News;
}

/// What can be asked of one.
pub trait Tell {
    fn terms(&self) -> &Terms;
    fn seats(&self) -> Vec<&Entrant>;
    fn is_ready(&self, seat: usize) -> bool;
    /// Whether the match stands still until that seat has moved.
    fn waits_for(&self, seat: usize) -> bool;
    fn is_over(&self) -> bool;
    /// Whether every person has finished, and the computers have not.
    fn is_left_to_computers(&self) -> bool;
    fn deadline(&self) -> Option<Millis>;
    /// `None` is a watcher.
    fn own(&self, seat: Option<usize>) -> Option<Own>;
    fn orders(&self, _seat: usize) -> Option<Orders> {
        None
    }
    /// With the progress of those seats.
    fn course(&self, seats: &[usize]) -> Course;
    fn ending(&self) -> Ending;
    /// What a club keeps of a seat's game in a race.
    fn work(&self, _seat: usize) -> Option<Work> {
        None
    }
}

pub struct Work {
    pub replay: Replay,
    pub summary: Summary,
    pub headway: (u32, u32),
    pub misses: Vec<Miss>,
}

/// What has happened since it was last asked.
#[derive(Default)]
pub struct News {
    /// The seats that rivals see otherwise.
    pub progressed: Vec<usize>,
    /// The boards whose own view has changed. At a table, everyone has the one.
    pub views: Vec<usize>,
    /// The seats that have new orders.
    pub ordered: Vec<usize>,
    pub thoughts: Vec<Thought>,
    /// Something must be on disk before anyone is told.
    pub is_unsaved: bool,
}

pub struct Match<G: RoomGame> {
    terms: Terms,
    dictionaries: Dictionaries,
    /// For each seat.
    most_inputs: usize,
    seats: Vec<Seat<G>>,
    /// One for each seat, or one in all at a table.
    boards: Vec<Run<G>>,
    /// At a table: who made each input.
    movers: Vec<u8>,
    pace: Pace,
    news: News,
}

struct Seat<G: RoomGame> {
    recorded: RecordedSeat,
    answers: Answers,
    /// In a duel, whether it has set its secret.
    is_ready: bool,
    points: u32,
    computer: Option<Computer<G>>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Pace {
    has_begun: bool,
    has_ended: bool,
    now: Millis,
    /// Outside a race: whose turn it is, since when, and how many have been taken.
    turn: usize,
    turn_since: Millis,
    turns_taken: usize,
}

impl<G: RoomGame> Match<G> {
    fn board_of(&self, seat: usize) -> usize {
        seat % self.boards.len()
    }

    fn run(&self, seat: usize) -> &Run<G> {
        &self.boards[self.board_of(seat)]
    }
}
