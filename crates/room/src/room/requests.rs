//! What a room does when someone comes, or asks for something.

use oraksil_protocol::rooms::{
    Answer, Closing, Frame, Plan, Reaction, Refusal, Request, SeatId, TOP_LEVEL, Told,
};
use serde_json::Value;

use super::members::{Member, Role};
use super::{Output, Room, Stage};
use crate::house::{PlayerId, Time};
use crate::refused::{Because, Refused};
use crate::terms::Terms;

const BETWEEN_REACTIONS: Time = 1500;

impl Room {
    pub(super) fn let_in(&mut self, player: PlayerId, name: &str) {
        let (now, playing) = (self.now, self.seats_in_play());
        let is_needed =
            |member: &Member| member.is_expected(now) || playing.contains(&member.who.seat);
        match self.members.admit((player, name), self.house.limits, is_needed) {
            Ok(is_new) => {
                self.is_unsaved |= is_new;
                self.untold.has_roster = true;
                self.seat_the_queue();
                self.deal_teams();
                self.tell_all_to(player);
            }
            Err((reason, detail)) => {
                self.outputs.push(Output::Farewell(player, reason.because(detail)))
            }
        }
    }

    pub(super) fn hear(&mut self, player: PlayerId, request: Request) {
        let Some(seat) = self.members.of(player).map(|member| member.who.seat) else { return };
        if let Err(refused) = self.check_errand_allows(seat, &request) {
            return self.outputs.push(Output::To(player, refused.into()));
        }
        let done = match request {
            Request::Move { number: Some(number), .. } if number != self.number => Ok(()),
            Request::Move { n, made, .. } => return self.take_move(player, seat, n, &made),
            Request::Secret { secret } => self.take_secret(seat, secret.as_deref()),
            Request::React { reaction } => self.react(seat, reaction),
            Request::Watch { watching } => return self.watch(seat, watching),
            Request::Leave => self.part(seat, Closing::Left),
            Request::Ping => return self.outputs.push(Output::To(player, Frame::Pong)),
            Request::Hello { .. } => return self.tell_all_to(player),
            _ if seat != self.members.host => {
                Err(Refusal::HostOnly.because("only the host may do that"))
            }
            Request::Plan(plan) if self.lesson().is_some() => {
                self.change_lesson(|lesson, house| lesson.insert(lesson.played, &plan, house))
            }
            Request::Plan(plan) => self.take_plan(&plan),
            Request::Queue(plan) => {
                self.change_lesson(|lesson, house| lesson.insert(lesson.games.len(), &plan, house))
            }
            Request::Unqueue { at } => self.change_lesson(|lesson, _| lesson.remove(at)),
            Request::Teams { teams } => self.change_lesson(|lesson, _| lesson.set_teams(teams)),
            Request::Start => self.start(),
            Request::End => self.end(),
            Request::AddComputer { level } => self.add_computer(level),
            Request::Remove { seat: own } if own == seat => self.part(seat, Closing::Left),
            Request::Remove { seat } => self.part(seat, Closing::Removed),
            Request::Lock { locked } => return self.lock(locked),
            Request::Handicap { seat, handicap } => self.set_handicap(seat, handicap),
        };
        self.outputs.extend(done.err().map(|refused| Output::To(player, refused.into())));
    }

    fn take_move(&mut self, player: PlayerId, seat: SeatId, n: u32, made: &Value) {
        let told = match (self.place_of(seat), &mut self.contest) {
            (Some(place), Some(contest)) => contest.play(place, n, made),
            (_, Some(_)) => {
                Refusal::Watching.because("this member has no seat in the match").into()
            }
            (_, None) => Refusal::NotNow.because("no match is under way").into(),
        };
        // Only a game that runs in the page has nothing to tell, and it does not wait. Sending its
        // answer with the next progress halves the writes of a race.
        if told == Told::default() {
            return self.untold.taken.push((player, n));
        }
        self.tell_taken();
        self.tell_news();
        self.outputs.push(Output::To(player, Frame::Answer(Answer { n, told })));
    }

    fn take_secret(&mut self, seat: SeatId, secret: Option<&str>) -> Result<(), Refused> {
        match (&self.stage, self.place_of(seat), &mut self.contest) {
            (Stage::Setting { .. }, Some(place), Some(contest)) => {
                contest.set_secret(place, secret)
            }
            (Stage::Setting { .. }, ..) => {
                Err(Refusal::Watching.because("this member has no seat in the duel"))
            }
            _ => Err(Refusal::NotNow.because("no secret is being set")),
        }
    }

    fn react(&mut self, seat: SeatId, reaction: Reaction) -> Result<(), Refused> {
        let is_rested = |member: &&mut Member| {
            member.reacted.is_none_or(|last| self.now >= last + BETWEEN_REACTIONS)
        };
        let member = self.members.at(seat).filter(is_rested);
        member
            .ok_or_else(|| Refusal::TooMany.because("reactions have a pause between them"))?
            .reacted = Some(self.now);
        self.outputs.push(Output::ToAll(Frame::Reaction { seat, reaction }));
        Ok(())
    }

    /// It holds from the next match on.
    fn watch(&mut self, seat: SeatId, is_watching: bool) {
        if let Some(member) =
            self.members.at(seat).filter(|own| (own.role == Role::Watching) != is_watching)
        {
            member.role = if is_watching { Role::Watching } else { Role::Queued };
            self.seat_the_queue();
            self.note_members();
        }
    }

    pub(super) fn part(&mut self, seat: SeatId, reason: Closing) -> Result<(), Refused> {
        let gone = self.members.remove(seat, reason == Closing::Removed);
        let gone = gone.ok_or_else(no_such_seat)?;
        let farewell = reason.because("this player is no longer in the room");
        self.outputs.extend(gone.player.map(|player| Output::Farewell(player, farewell)));
        if let (Some(place), Some(contest)) = (self.place_of(seat), &mut self.contest) {
            contest.leave(place);
        }
        self.seat_the_queue();
        self.deal_teams();
        self.note_members();
        Ok(())
    }

    fn take_plan(&mut self, plan: &Plan) -> Result<(), Refused> {
        self.check_is_between_matches()?;
        self.terms = Terms::read(plan, Some(&self.terms), &self.house)?;
        self.note_members();
        if matches!(self.stage, Stage::Over(_)) {
            self.contest = None;
            self.enter(Stage::Waiting);
        }
        Ok(())
    }

    fn add_computer(&mut self, level: u8) -> Result<(), Refused> {
        if !(1..=TOP_LEVEL).contains(&level) {
            return Err(Refusal::Malformed.because(format!("a level is from 1 to {TOP_LEVEL}")));
        }
        self.members.add_computer(level, self.house.limits)?;
        self.note_members();
        Ok(())
    }

    fn set_handicap(&mut self, seat: SeatId, one_in: u32) -> Result<(), Refused> {
        if ![1, 2, 4].contains(&one_in) {
            return Err(Refusal::Malformed.because("a handicap is 1, 2 or 4"));
        }
        self.members.at(seat).ok_or_else(no_such_seat)?.handicap = (one_in > 1).then_some(one_in);
        self.note_members();
        Ok(())
    }

    fn lock(&mut self, is_locked: bool) {
        self.members.is_locked = is_locked;
        self.note_members();
    }

    pub(super) fn seat_the_queue(&mut self) {
        if self.check_is_between_matches().is_ok() {
            self.members.seat_the_queue(self.house.limits);
        }
    }
}

fn no_such_seat() -> Refused {
    Refusal::NoSuchSeat.because("nobody has that seat")
}
