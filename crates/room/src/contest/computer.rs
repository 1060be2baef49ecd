//! A computer in a seat. It waits as a person would, and thinks outside the room, which goes on.

use std::any::Any;

use oraksil_protocol::rooms::TOP_LEVEL;
use oraksil_rules::{MAX_MILLIS, Millis, Rng};

use crate::games::RoomGame;

/// Where another waits for its move, it takes no longer than about this.
const PACE_IN_TURNS: Millis = 3000;

/// A computer's thinking, for whoever runs the room to do and to hand back.
pub struct Thought {
    pub(crate) number: u32,
    seat: usize,
    think: Box<dyn FnOnce() -> Box<dyn Any + Send> + Send>,
}

pub struct Decision {
    /// Of the match.
    pub(crate) number: u32,
    pub(crate) seat: usize,
    /// Only the contest that asked for it knows its type.
    pub(crate) outcome: Box<dyn Any + Send>,
}

impl Thought {
    pub(crate) fn new<T: Any + Send>(
        seat: usize,
        think: impl FnOnce() -> T + Send + 'static,
    ) -> Self {
        Self { number: 0, seat, think: Box::new(|| Box::new(think())) }
    }

    /// It may take a tenth of a second.
    pub fn think(self) -> Decision {
        Decision { number: self.number, seat: self.seat, outcome: (self.think)() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doing {
    Nothing,
    WaitingUntil(Millis),
    Thinking,
}

pub(super) struct Computer<G: RoomGame> {
    /// From 0.
    level: usize,
    mind: G::Mind,
    rng: Rng,
    pub doing: Doing,
}

impl<G: RoomGame> Computer<G> {
    pub fn new(level: u8, seed: &str) -> Self {
        let level = usize::from(level.clamp(1, TOP_LEVEL) - 1);
        Self {
            level,
            mind: G::Mind::default(),
            rng: Rng::new(seed, "computer"),
            doing: Doing::Nothing,
        }
    }

    pub fn see(&mut self, game: &G) {
        G::observe(&mut self.mind, &game.seat_view(), self.level, &mut self.rng);
    }

    pub fn take_its_time(&mut self, now: Millis, is_racing: bool) {
        let pace = G::PACE[self.level].min(if is_racing { Millis::MAX } else { PACE_IN_TURNS });
        let wait = pace * (60 + self.rng.below(81)) / 100;
        self.doing = Doing::WaitingUntil((now + wait).min(MAX_MILLIS));
    }

    pub fn due(&self) -> Option<Millis> {
        if let Doing::WaitingUntil(due) = self.doing { Some(due) } else { None }
    }

    pub fn think(&mut self, seat: usize, game: G) -> Thought {
        self.doing = Doing::Thinking;
        let (mind, level) = (self.mind.clone(), self.level);
        let mut rng = Rng::new(&self.rng.below(u32::MAX).to_string(), "thought");
        Thought::new(seat, move || game.decide(&mind, level, &mut rng))
    }
}
