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
const HINTED: Text = Text::new("힌트 씀", "With a hint");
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

    /// What made it no fair first attempt.
    pub fn caveat(&self) -> Option<View> {
        let Attempt { replay, is_practice, .. } = &*self.attempt;
        let caveat = match replay.events() {
            _ if *is_practice => AGAIN,
            // A second look is marked with a hint that comes before the clock has run.
            [(0, Event::Hint), ..] => AGAIN,
            _ if replay.has(Event::Hint) => HINTED,
            _ if replay.setup.variant.mode().pause_forfeits && replay.has(Event::Pause) => PAUSED,
            _ => return None,
        };
        Some(ui::span("caveat", caveat).into())
    }
}
