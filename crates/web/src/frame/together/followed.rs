//! A game that runs in the page, with no wait for the network. The room follows its inputs.

use oraksil_protocol::rooms::{Orders, Own};
use oraksil_room::OwnGame;
use oraksil_rules::{Millis, Phase, Refused, Views};
use serde_json::Value;

use super::way::Way;
use crate::frame::preferences;
use crate::frame::session::Answer;

pub struct Followed<G>(OwnGame<G>);

impl<G: Views> Way<G> for Followed<G> {
    const IS_AHEAD: bool = true;

    fn new(own: &Own, _: &str) -> Option<Self> {
        OwnGame::new(own, preferences::load(G::RULEBOOK)).map(Self)
    }

    fn take(&mut self, own: &Own) {
        if let Some(anew) = Self::new(own, "") {
            *self = anew;
        }
    }

    fn view(&self) -> G::SeatView {
        self.0.run().game().seat_view()
    }

    fn phase(&self) -> Phase {
        self.0.run().game().phase()
    }

    fn play(&mut self, at: Millis, input: G::Input) -> Result<Value, Answer<G::Refusal>> {
        Err(match self.0.input(at, input) {
            Ok(()) => Answer::Taken,
            Err(Refused::Over) => Answer::Ignored,
            Err(Refused::Rule(refusal)) => Answer::Refused(refusal),
        })
    }

    fn obey(&mut self, now: Millis, orders: &Orders) {
        self.0.obey(now, orders);
    }

    fn release(&mut self, now: Millis) {
        self.0.release(now);
    }

    fn ended_at(&self) -> Option<Millis> {
        self.phase().is_over().then(|| self.0.run().now())
    }

    fn deadline(&self) -> Option<Millis> {
        self.0.run().deadline()
    }

    fn wake(&mut self, now: Millis) -> bool {
        self.0.wake(now)
    }

    fn next_batch(&self, has_news: bool) -> Option<Millis> {
        (has_news || self.0.must_be_heard()).then(|| self.0.between_moves())
    }

    fn unsent(&mut self, now: Millis) -> Option<Value> {
        serde_json::to_value(self.0.unsent(now)?).ok()
    }
}
