//! Attacks, knock-outs and rounds, as the room decides them.

use oraksil_protocol::rooms::{Refusal, Told};
use oraksil_rules::Millis;
use oraksil_rules::blocks::versus::{Fault, Handicap, Order, Outcome, Round};
use serde_json::Value;

use super::Versus;
use crate::contest::{Decision, News, Play, Tell};
use crate::referee::Clock;
use crate::refused::{Because, Refused};

/// From the last knock-out to the standings, so that everyone sees it. No next round has begun.
const LAST_LOOK: Millis = 1500;

impl Play for Versus {
    fn set_secret(&mut self, _: usize, _: Option<&str>) -> Result<(), Refused> {
        Err(Refusal::NotNow.because("versus has no secret"))
    }

    fn set_handicap(&mut self, seat: usize, one_in: u32) {
        let handicap = Handicap::ALL.iter().find(|own| own.one_in() == one_in);
        self.seats[seat].handicap = handicap.copied().unwrap_or_default();
    }

    fn begin(&mut self) {
        self.has_begun = true;
        for seat in 0..self.seats.len() {
            if self.seats[seat].handicap != Handicap::None {
                self.order(seat, Order::Handicap(self.seats[seat].handicap));
            }
        }
    }

    fn advance(&mut self, now: Millis) {
        while let Some(due) = self.deadline().filter(|&due| due <= now) {
            self.now = self.now.max(due);
            for seat in 0..self.seats.len() {
                if self.seats[seat].deadline().is_some_and(|own| own <= self.now) {
                    self.play_for(seat);
                }
            }
            if self.now >= self.ends_at {
                self.end();
            }
        }
        if self.is_running() {
            self.now = self.now.max(now);
        }
    }

    fn play(&mut self, seat: usize, n: u32, made: &Value) -> Told {
        if let Some(told) = self.seats[seat].answers.known(n) {
            return told;
        }
        let told = self.follow(seat, made).map_or_else(Told::from, |()| Told::default());
        self.seats[seat].answers.keep(&told);
        told
    }

    fn take_decision(&mut self, Decision { seat, outcome, .. }: Decision) {
        if let Some(own) = self.seats.get_mut(seat)
            && let (Some(computer), Ok(thought)) = (&mut own.computer, outcome.downcast())
        {
            computer.take(*thought, self.now);
        }
    }

    fn leave(&mut self, seat: usize) {
        if self.has_ended || self.score.winner().is_some() {
            return;
        }
        self.seats[seat].put_out(Fault::Left, self.now);
        self.seats[seat].recorded.has_left = true;
        if self.staying().nth(1).is_none() { self.end() } else { self.note_change(seat) }
    }

    /// One that nobody has won stays unfinished.
    fn end(&mut self) {
        if std::mem::replace(&mut self.has_ended, true) {
            return;
        }
        let winner = self.winner();
        for (seat, own) in self.seats.iter_mut().enumerate() {
            winner.inspect(|&winner| {
                own.order(Order::MatchOver { is_won: seat == winner }, self.now)
            });
            own.obey_for_it();
        }
    }

    fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }
}

impl Versus {
    fn staying(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| !self.seats[seat].recorded.has_left)
    }

    fn winner(&self) -> Option<usize> {
        let last_to_stay = self.staying().next().filter(|_| self.staying().count() == 1);
        self.score.winner().or(last_to_stay)
    }

    fn follow(&mut self, seat: usize, made: &Value) -> Result<(), Refused> {
        if !self.is_running() {
            return Err(Refusal::NotNow.because("this seat's game is not running"));
        }
        let followed = self.seats[seat].follow(made, Clock { now: self.now, limit: self.ends_at });
        // The page's game is no longer the room's, and must begin again from that.
        self.news.views.extend(followed.is_err().then_some(seat));
        self.note_change(seat);
        followed
    }

    /// A computer's next key, or what a page has failed to do.
    fn play_for(&mut self, seat: usize) {
        let own = &mut self.seats[seat];
        match &mut own.computer {
            Some(computer) => {
                self.news.thoughts.extend(computer.play(seat, &mut own.run, self.now))
            }
            None => self.news.views.extend(own.stand_in(self.now).then_some(seat)),
        }
        self.note_change(seat);
    }

    fn note_change(&mut self, seat: usize) {
        self.news.progressed.push(seat);
        if self.score.winner().is_none() {
            self.pass_on_attacks(seat);
            if let Some(outcome) = self.decide() {
                self.end_round(outcome);
            }
        }
        let inputs = self.seats.iter().map(|own| own.run.replay().events().len());
        if inputs.sum::<usize>() >= self.most_inputs {
            self.end();
        }
    }

    fn pass_on_attacks(&mut self, from: usize) {
        let own = &self.seats[from];
        let Some(fight) = own.fight_after(self.decided) else { return };
        let attacks = fight.attacks()[own.passed_on..].to_vec();
        self.seats[from].passed_on += attacks.len();
        for rows in attacks {
            if let Some(target) = self.round.target(from) {
                self.order(target, Order::Attack { rows, from: from as u8 });
            }
        }
    }

    /// Each seat's round has its own clock, so that a slow line costs nobody the round. The last
    /// one standing takes it only once its page has played past every knock-out.
    fn decide(&mut self) -> Option<Outcome> {
        let mut latest = 0;
        for (seat, own) in self.seats.iter().enumerate() {
            let bout = own.fight_after(self.decided).map(|fight| fight.bout());
            if let Some(lasted) = bout.and_then(|bout| bout.lasted) {
                self.round.knock_out(seat, lasted);
                latest = latest.max(lasted);
            }
        }
        let outcome = self.round.outcome()?;
        let Outcome::Won(seat) = outcome else { return Some(outcome) };
        let own = &self.seats[seat];
        let bout = own.fight_after(self.decided)?.bout();
        (bout.is_out || bout.clock(own.run.now()) > latest).then_some(outcome)
    }

    fn end_round(&mut self, outcome: Outcome) {
        self.score.record(outcome);
        self.round = Round::new(self.seats.len());
        self.decided += 1;
        for seat in 0..self.seats.len() {
            self.order(seat, Order::RoundOver { is_taken: outcome == Outcome::Won(seat) });
            let own = &mut self.seats[seat];
            own.passed_on = 0;
            if own.recorded.has_left {
                own.put_out(Fault::Left, self.now);
            }
            self.news.progressed.push(seat);
        }
        if self.score.winner().is_some() {
            self.ends_at = self.ends_at.min(self.now + LAST_LOOK);
        }
    }
}
