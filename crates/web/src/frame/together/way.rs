//! Where a match's game runs, as its seat's session needs to know.

use oraksil_protocol::rooms::{Orders, Own};
use oraksil_rules::{Millis, Phase, Views};
use serde_json::Value;

use crate::frame::session::Answer;

pub trait Way<G: Views>: Sized + 'static {
    /// Whether the page's own game is the one to show until the room refuses it.
    const IS_AHEAD: bool;

    /// From what the room has told. `id` names the match.
    fn new(own: &Own, id: &str) -> Option<Self>;

    /// The room has told more.
    fn take(&mut self, own: &Own);

    fn view(&self) -> G::SeatView;

    fn phase(&self) -> Phase;

    /// A move whose answer must be waited for, or else the answer.
    fn play(&mut self, at: Millis, input: G::Input) -> Result<Value, Answer<G::Refusal>>;

    fn refusal(_rule: Value) -> Option<G::Refusal> {
        None
    }

    /// In versus.
    fn obey(&mut self, _now: Millis, _orders: &Orders) {}

    /// Lets go of every key.
    fn release(&mut self, _now: Millis) {}

    /// Of a game that is over and knows its own time.
    fn ended_at(&self) -> Option<Millis> {
        None
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// Passes the deadlines up to `now`, and tells whether there was one.
    fn wake(&mut self, _now: Millis) -> bool {
        false
    }

    /// In how long to ask for what is [`unsent`](Self::unsent), if at all.
    fn next_batch(&self, _has_news: bool) -> Option<Millis> {
        None
    }

    /// What has been played here and not yet sent, as a move.
    fn unsent(&mut self, _now: Millis) -> Option<Value> {
        None
    }
}
