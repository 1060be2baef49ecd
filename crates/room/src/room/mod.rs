//! A room: its members, and the matches that they play one after another.

mod errand;
mod matches;
mod members;
mod requests;
mod saving;
mod telling;

use std::collections::BTreeSet;

use oraksil_protocol::rooms::{Ending, Frame, Plan, Request};
use serde::{Deserialize, Serialize};

use errand::Errand;
pub use errand::{Finished, LessonGame, Mark, Roll};
use members::{Members, Role};
pub use saving::Wait;

use crate::contest::{Contest, Decision, Thought};
use crate::house::{House, PlayerId, Time};
use crate::refused::Refused;
use crate::terms::Terms;

pub enum Event {
    /// A player's socket has opened. It takes the place of any that they had.
    Came {
        player: PlayerId,
        name: String,
    },
    Went {
        player: PlayerId,
    },
    Said {
        player: PlayerId,
        request: Request,
    },
    Decided(Decision),
    /// The club that opened the room has changed.
    Called(Roll),
    /// Only time has passed.
    Woke,
}

pub enum Output {
    To(PlayerId, Frame),
    /// To every player who is there.
    ToAll(Frame),
    /// That player's last frame, after which their socket is closed.
    Farewell(PlayerId, Frame),
    Think(Thought),
}

pub struct Room {
    house: House,
    now: Time,
    members: Members,
    /// Of the next match.
    terms: Terms,
    /// How many matches have been dealt.
    number: u32,
    stage: Stage,
    /// The match that is under way, or has just ended.
    contest: Option<Box<dyn Contest>>,
    /// What a club has opened it for.
    errand: Option<Errand>,
    finished: Option<Finished>,
    untold: Untold,
    outputs: Vec<Output>,
    is_unsaved: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stage {
    Waiting,
    Setting { until: Option<Time> },
    Countdown { until: Time },
    Play { since: Time },
    Over(Ending),
}

/// What waits to be told to everyone at once.
#[derive(Default)]
struct Untold {
    has_roster: bool,
    progressed: BTreeSet<usize>,
    /// The number of the last that was sent, and when the next may be.
    v: u64,
    /// The moves that were taken with nothing to tell: whose, and their numbers.
    taken: Vec<(PlayerId, u32)>,
    not_before: Time,
}

impl Room {
    /// Its host has a seat, and has yet to come.
    pub fn new(house: House, host: PlayerId, name: &str, plan: &Plan) -> Result<Self, Refused> {
        let terms = Terms::read(plan, None, &house)?;
        Ok(Self::of(house, 0, Members::new(host, name, Role::Seated), terms))
    }

    fn of(house: House, now: Time, members: Members, terms: Terms) -> Self {
        Self {
            house,
            now,
            members,
            terms,
            number: 0,
            stage: Stage::Waiting,
            contest: None,
            errand: None,
            finished: None,
            untold: Untold::default(),
            outputs: Vec::new(),
            is_unsaved: false,
        }
    }

    pub fn now(&self) -> Time {
        self.now
    }

    /// Lets time pass until `now`, and then takes the event.
    pub fn step(&mut self, now: Time, event: Event) {
        self.now = self.now.max(now);
        self.advance();
        match event {
            Event::Came { player, name } => self.let_in(player, &name),
            Event::Went { player } => {
                self.untold.has_roster |= self.members.note_gone(player, self.now)
            }
            Event::Said { player, request } => self.hear(player, request),
            Event::Decided(decision) => {
                let contest = self.contest.as_mut().filter(|_| decision.number == self.number);
                contest
                    .into_iter()
                    .zip([decision])
                    .for_each(|(contest, own)| contest.take_decision(own));
            }
            Event::Called(roll) => self.take_roll(roll),
            Event::Woke => {}
        }
        if self.misses_its_host() && self.members.hand_over(self.now) {
            self.note_members();
        }
        self.advance();
        self.hurry_computers();
        self.tell_if_due();
    }

    /// Being away is how a duel with no clock is played.
    fn misses_its_host(&self) -> bool {
        !(self.terms.is_slow() && self.seats_in_play().contains(&self.members.host))
    }

    /// When it next needs a step, though nothing has happened.
    pub fn deadline(&self) -> Option<Time> {
        let handover = self.members.handover_due().filter(|_| self.misses_its_host());
        [self.match_deadline(), handover, self.telling_due()].into_iter().flatten().min()
    }

    /// If [`take_unsaved`](Self::take_unsaved) says so, store the room before these are sent.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// Whether something has happened that a restart must not lose.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    fn note_members(&mut self) {
        self.untold.has_roster = true;
        self.is_unsaved = true;
    }
}
