//! One seat of versus: the room's copy of its game, and the orders that it has yet to take.

use std::collections::VecDeque;

use oraksil_protocol::rooms::{Entrant, Inputs, Orders, Refusal};
use oraksil_rules::blocks::Blocks;
use oraksil_rules::blocks::versus::{Fault, Fight, Handicap, Order};
use oraksil_rules::{Input, Millis, Run, Setup, SetupError};
use serde_json::Value;

use super::computer::Computer;
use crate::contest::Answers;
use crate::house::House;
use crate::page::inputs_after;
use crate::record::RecordedSeat;
use crate::referee::{self, Clock, MOST_LAG, Slip};
use crate::refused::{Because, Refused};

const MOST_SILENCE: Millis = 10_000;
/// The steps in which the room lets the pieces of a page fall that it does not hear from.
const STEP: Millis = 250;

pub(super) struct Fighter {
    pub recorded: RecordedSeat,
    pub run: Run<Blocks>,
    pub answers: Answers,
    pub computer: Option<Computer>,
    pub handicap: Handicap,
    /// How many of its attacks in this round have been passed on.
    pub passed_on: usize,
    /// Each with when it was given.
    orders: VecDeque<(Order, Millis)>,
    obeyed: usize,
    /// How many of its events everyone has been told.
    told: usize,
    /// When the page last sent anything, and when it was last in step or a round was laid out.
    heard: Millis,
    in_step: Millis,
    /// The room has played on the page's behalf, and the page may not know yet.
    is_astray: bool,
}

impl Fighter {
    pub fn new(who: Entrant, mut setup: Setup, house: &mut House) -> Result<Self, SetupError> {
        let computer = who.computer.map(|level| Computer::new(level, house.seed().as_str()));
        if computer.is_some() {
            Computer::choose_handling(&mut setup)?;
        }
        Ok(Self {
            recorded: RecordedSeat { who, has_left: false },
            run: Run::new(setup, &[])?,
            answers: Answers::default(),
            computer,
            handicap: Handicap::None,
            passed_on: 0,
            orders: VecDeque::new(),
            obeyed: 0,
            told: 0,
            heard: 0,
            in_step: 0,
            is_astray: false,
        })
    }

    /// Its game, unless it has yet to hear that so many rounds are over.
    pub fn fight_after(&self, rounds: usize) -> Option<&Fight> {
        self.run.game().fight().filter(|fight| fight.past().len() == rounds)
    }

    fn has_a_page(&self) -> bool {
        self.computer.is_none() && !self.recorded.has_left
    }

    fn is_out(&self) -> bool {
        self.orders.is_empty() && self.run.game().fight().is_some_and(|own| own.bout().is_out)
    }

    pub fn order(&mut self, order: Order, now: Millis) {
        self.orders.push_back((order, now));
        if let Order::RoundOver { .. } = order {
            // Whoever was gone has as long again to come back.
            self.in_step = now;
        }
        if !self.has_a_page() {
            self.run.advance(now);
            self.obey_for_it();
        }
    }

    pub fn orders(&self) -> Orders {
        let codes = self.orders.iter().map(|(order, _)| order.action().code()).collect();
        Orders { after: self.obeyed, codes }
    }

    /// Takes the waiting orders on the page's behalf. The page must then begin again from this game.
    pub fn obey_for_it(&mut self) {
        for (order, _) in self.orders.drain(..) {
            let _ = self.run.input(self.run.now(), order.action());
            (self.obeyed, self.is_astray) = (self.obeyed + 1, true);
        }
    }

    pub fn put_out(&mut self, fault: Fault, now: Millis) {
        if !self.is_out() {
            self.order(Order::Out(fault), now);
            self.obey_for_it();
        }
    }

    /// Plays a page's move again. A slip that is the page's own fault puts the seat out.
    pub fn follow(&mut self, made: &Value, clock: Clock) -> Result<(), Refused> {
        self.heard = clock.now;
        let (mut taken, mut misorder) = (0, Fault::AgainstTheRules);
        let followed = referee::follow(&mut self.run, made, clock, &mut |action| {
            let Some(order) = Order::of(action) else { return true };
            let place = self.orders.iter().skip(taken).position(|own| own.0 == order);
            match place {
                Some(0) => taken += 1,
                Some(_) => misorder = Fault::IgnoredAttack,
                None => misorder = Fault::InventedAttack,
            }
            place == Some(0)
        });
        self.orders.drain(..taken);
        self.obeyed += taken;
        let fault = match &followed {
            Ok(to) => {
                self.is_astray = false;
                // What waited out a lost connection is no fault, so long as it holds no input.
                if to + MOST_LAG >= clock.now {
                    self.in_step = clock.now;
                }
                None
            }
            Err(Slip::Malformed(_) | Slip::Miscounted) => None,
            Err(Slip::Ahead) => Some(Fault::Ahead),
            Err(Slip::Behind) => Some(Fault::Behind),
            Err(Slip::NotAllowed) => Some(misorder),
            Err(Slip::Disordered | Slip::AgainstTheRules(_)) => Some(Fault::AgainstTheRules),
        };
        if let Some(fault) = fault.filter(|_| !self.is_astray) {
            self.put_out(fault, clock.now);
        }
        followed.map(drop).map_err(|slip| match slip {
            Slip::NotAllowed if misorder == Fault::IgnoredAttack => {
                Refusal::OutOfStep.because("an earlier order has not been taken")
            }
            Slip::NotAllowed if misorder == Fault::InventedAttack => {
                Refusal::OutOfStep.because("the room has given no such order")
            }
            slip => slip.into(),
        })
    }

    fn order_is_late_at(&self) -> Option<Millis> {
        Some(self.orders.front()?.1 + MOST_LAG + 1)
    }

    fn is_silent_at(&self) -> Option<Millis> {
        (!self.is_out()).then_some(self.in_step + MOST_SILENCE)
    }

    pub fn deadline(&self) -> Option<Millis> {
        match &self.computer {
            _ if self.recorded.has_left => None,
            Some(computer) => Some(computer.deadline(&self.run)),
            None => {
                let timers = [self.order_is_late_at(), self.is_silent_at()];
                timers.into_iter().flatten().chain([self.run.now() + MOST_LAG + STEP]).min()
            }
        }
    }

    /// Does what a page has failed to do by `now`, and tells whether that took an input.
    pub fn stand_in(&mut self, now: Millis) -> bool {
        let events = self.run.replay().events().len();
        let is_there = self.heard + MOST_LAG / 2 > now;
        let unless_silent = |fault| if is_there { fault } else { Fault::Silent };
        self.run.advance(now.saturating_sub(MOST_LAG + 1));
        if self.order_is_late_at().is_some_and(|late| late <= now) {
            // An attack of a round that is over can harm nobody.
            let is_attack = |own: &(Order, _)| matches!(own.0, Order::Attack { .. });
            let is_ignored = self.orders.iter().all(is_attack);
            self.obey_for_it();
            if is_ignored {
                self.put_out(unless_silent(Fault::IgnoredAttack), now);
            }
        }
        if self.is_silent_at().is_some_and(|silent| silent <= now) {
            self.put_out(unless_silent(Fault::Behind), now);
        }
        self.run.replay().events().len() > events
    }

    /// What everyone has yet to be told of its game.
    pub fn untold(&mut self) -> Inputs {
        let told = std::mem::replace(&mut self.told, self.run.replay().events().len());
        inputs_after(&self.run, told)
    }
}
