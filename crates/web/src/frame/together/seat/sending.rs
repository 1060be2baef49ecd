//! A seat numbers its moves, and sends each until it is answered.

use oraksil_protocol::rooms::{self, Refusal};
use serde_json::Value;

use super::{Refused, Seat};
use crate::browser::{self, message};
use crate::frame::screen::Screen;
use crate::frame::session::{Answer, Answered};
use crate::frame::together::messages::MoveMade;
use crate::frame::together::way::Way;
use crate::prelude::*;
use crate::ui::{sound, status};

const SENT_AGAIN_AFTER: f64 = 2000.0;

const NOT_YOUR_TURN: Text = Text::new("아직 상대 차례예요.", "It is not your turn yet.");

pub(super) struct Pending<R> {
    n: u32,
    made: Value,
    answered: Answered<R>,
}

impl<S: Screen, W: Way<S::Game>> Seat<S, W> {
    /// With so many moves unanswered the room is away, and more would only meet its limit on frames.
    pub(super) fn is_room_away(&self) -> bool {
        self.pending.borrow().len() >= if W::IS_AHEAD { 16 } else { 8 }
    }

    pub(super) fn send(&self, made: Value, answered: Answered<Refused<S>>) {
        let n = self.n.get() + 1;
        self.n.set(n);
        self.pending.borrow_mut().push(Pending { n, made: made.clone(), answered });
        self.mark_pending();
        message::send(&MoveMade { n, made });
    }

    /// Sees that a batch of inputs goes out soon, if one is due.
    pub(super) fn plan_batch(&self, has_news: bool) {
        let is_playing = |phase| phase == rooms::Phase::Play && self.watch.get().is_running();
        let wait = self.with(|seating, way| {
            way.next_batch(has_news).filter(|_| has_news || is_playing(seating.phase))
        });
        if let (Some(wait), Some(alarms)) = (wait.flatten(), self.alarms.get())
            && !self.is_batching.replace(true)
        {
            alarms.batch.set(Some(wait.into()));
        }
    }

    pub(super) fn send_batch(&self) {
        let (is_held_back, now) = (self.is_room_away(), self.now());
        self.is_batching.set(false);
        let unsent = self.with(|seating, way| {
            (seating.phase == rooms::Phase::Play && !is_held_back).then(|| way.unsent(now))?
        });
        if let Some(made) = unsent.flatten() {
            self.send(made, Box::new(drop));
        }
        self.plan_batch(is_held_back);
    }

    pub(super) fn send_again(&self) {
        let moves: Vec<_> = self
            .pending
            .borrow()
            .iter()
            .map(|own| MoveMade { n: own.n, made: own.made.clone() })
            .collect();
        moves.iter().for_each(message::send);
        self.mark_pending();
    }

    pub fn take_answer(&self, rooms::Answer { n, told }: rooms::Answer) {
        let at = self.pending.borrow().iter().position(|own| own.n == n);
        // One that came before its time is sent again, after the one that was lost.
        let Some(at) = at.filter(|_| told.refusal != Some(Refusal::OutOfOrder)) else { return };
        let Pending { answered, .. } = self.pending.borrow_mut().remove(at);
        self.mark_pending();
        if told.refusal == Some(Refusal::OutOfTurn) {
            sound::play(sound::REFUSED);
            status::say(NOT_YOUR_TURN.get());
        }
        answered(match (told.refusal, told.rule.and_then(W::refusal)) {
            (None, _) => Answer::Taken,
            (_, Some(refusal)) => Answer::Refused(refusal),
            (_, None) => Answer::Ignored,
        });
    }

    pub(super) fn mark_pending(&self) {
        let is_pending = !self.pending.borrow().is_empty();
        self.alarms
            .get()
            .inspect(|alarms| alarms.again.set(is_pending.then_some(SENT_AGAIN_AFTER)));
        if !W::IS_AHEAD {
            browser::set_attribute(&browser::main(), "data-pending", is_pending.then_some(""));
        }
    }
}
