//! One player's finished game, played again.

use std::cell::RefCell;
use std::rc::Rc;

use oraksil_room::{Attempt, Challenge, Ghost};
use oraksil_rules::link::LinkError;
use oraksil_rules::{Event, Measure, Summary};
use oraksil_web::frame::Trouble;
use oraksil_web::frame::challenge::name;
use oraksil_web::prelude::*;

const AGAIN: Text = Text::new("이미 본 판", "Had seen it");
const HINTED: Text = Text::new("힌트 사용", "With a hint");
const PAUSED: Text = Text::new("도중에 멈춤", "Paused");

#[derive(Clone)]
pub struct Side {
    pub attempt: Rc<Attempt>,
    pub ghost: Rc<RefCell<Box<dyn Ghost>>>,
    pub measure: Measure,
    pub summary: Summary,
}

impl Side {
    pub fn new(attempt: Attempt, dictionary: &[u8]) -> Result<Self, Trouble> {
        let ghost = oraksil_room::ghost(&attempt.replay, dictionary)?;
        let (summary, measure) =
            (ghost.summary(), Challenge::measure(&attempt.replay.setup.variant));
        let measure = measure.filter(|_| summary.phase.is_over()).ok_or(LinkError::Damaged)?;
        Ok(Self { attempt: attempt.into(), ghost: Rc::new(ghost.into()), measure, summary })
    }

    /// Its player's name, or else `unnamed`. Tracked.
    pub fn called(&self, unnamed: Text) -> impl Fn() -> String + use<> {
        let attempt = self.attempt.clone();
        move || name::or(attempt.name.clone(), unnamed)
    }

    fn had_seen_it(&self) -> bool {
        // A second look is marked with a hint that comes before the clock has run.
        self.attempt.is_practice || matches!(self.attempt.replay.events(), [(0, Event::Hint), ..])
    }

    /// Whether it was played with the answer known, and so neither wins nor loses.
    pub fn knew_the_answer(&self) -> bool {
        self.had_seen_it() && self.attempt.replay.setup.variant.game().is_puzzle()
    }

    /// What made it no fair first attempt.
    pub fn unfairness(&self) -> Option<Text> {
        let replay = &self.attempt.replay;
        let is_forfeited = replay.setup.variant.mode().pause_forfeits && replay.has(Event::Pause);
        let reasons = [
            (self.had_seen_it(), AGAIN),
            (replay.has(Event::Hint), HINTED),
            (is_forfeited, PAUSED),
        ];
        reasons.into_iter().find_map(|(holds, words)| holds.then_some(words))
    }

    pub fn caveat(&self) -> Option<View> {
        Some(ui::span("caveat", self.unfairness()?).into())
    }
}
