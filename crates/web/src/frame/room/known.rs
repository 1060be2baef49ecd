//! A room as this page knows it.

use std::rc::Rc;

use crate::browser::clock::{self, Alarm};
use crate::online::form;
use crate::prelude::*;
use crate::ui::status;
use oraksil_protocol::rooms::{
    Course, Ending, Entrant, Frame, MatchKind, Member, Phase, Plan, Playing, Progress, Request,
    RoomView, Roster, SeatId, Standing,
};
use oraksil_rules::{GameId, Millis};

use super::line::Line;
use super::words;

#[derive(Clone, Copy)]
pub struct Room {
    /// A room in a worker has none.
    pub code: Option<&'static str>,
    pub line: &'static Line,
    pub phase: Signal<Phase>,
    pub you: Signal<SeatId>,
    pub roster: Signal<Rc<Roster>>,
    /// Its `course` is kept up to date, with every seat.
    pub playing: Signal<Option<Rc<Playing>>>,
    pub ending: Signal<Option<Rc<Ending>>>,
    /// The fragment of this seat's replay, once the match is filed.
    pub own_replay: Signal<Option<String>>,
    /// After a match, the player has gone back from its standings.
    pub is_in_hall: Signal<bool>,
    /// On the steady clock: when the match's clock read 0, and when this phase ends.
    began: Signal<f64>,
    phase_ends: Signal<Option<f64>>,
    /// Changes a few times a second while a clock shows.
    tick: Signal<()>,
}

impl Room {
    pub fn new(code: Option<&'static str>, line: &'static Line, first: &RoomView) -> Self {
        let room = Self {
            code,
            line,
            phase: create_signal(first.phase),
            you: create_signal(first.you),
            roster: create_signal(Rc::new(first.roster.clone())),
            playing: create_signal(None),
            ending: create_signal(None),
            own_replay: create_signal(None),
            is_in_hall: create_signal(false),
            began: create_signal(0.0),
            phase_ends: create_signal(None),
            tick: create_signal(()),
        };
        let alarm = Alarm::new(move || room.tick.set(()));
        ui::effect(move || {
            room.tick.track();
            alarm.set(room.is_under_way().then_some(250.0));
        });
        room
    }

    pub fn take(self, frame: &Frame) {
        batch(|| match frame {
            Frame::Room(view) => {
                if view.phase != Phase::Over {
                    self.ending.set(None);
                    self.own_replay.set(None);
                    self.is_in_hall.set(false);
                }
                self.phase.set(view.phase);
                self.you.set(view.you);
                self.roster.set(Rc::new(view.roster.clone()));
                let playing = view.playing.as_ref();
                self.phase_ends
                    .set(playing.and_then(|own| Some(clock::now() + f64::from(own.left?))));
                playing.inspect(|playing| self.set_clock(&playing.course));
                self.playing.set(playing.cloned().map(Rc::new));
            }
            Frame::Roster(roster) => self.roster.set(Rc::new(roster.clone())),
            Frame::Progress(course) => {
                self.set_clock(course);
                self.change_match(|playing| {
                    let mut seats = std::mem::take(&mut playing.course.seats);
                    for seat in &mut seats {
                        course
                            .seats
                            .iter()
                            .find(|new| new.seat == seat.seat)
                            .inspect(|&new| seat.clone_from(new));
                    }
                    playing.course = Course { seats, ..course.clone() };
                });
            }
            Frame::View(own) if own.secret.is_some() => {
                self.change_match(|playing| playing.own = Some(own.clone()))
            }
            Frame::Over(ending) => self.ending.set(Some(Rc::new(ending.clone()))),
            _ => {}
        });
    }

    fn change_match(self, change: impl FnOnce(&mut Playing)) {
        self.playing.update(|playing| playing.as_mut().map(Rc::make_mut).map(change));
    }

    fn set_clock(self, course: &Course) {
        self.began.set_silent(clock::now() - f64::from(course.elapsed));
    }

    /// A request is not kept for later: the room may be another by then.
    pub fn ask(self, request: Request) {
        if self.line.is_up.get_untracked() {
            self.line.send(&request)
        } else {
            status::say(words::RECONNECTING.get())
        }
    }

    /// `subject` is whom or what it befalls, and `means` what follows from it.
    pub fn ask_when_sure(self, request: Request, verb: Text, subject: String, means: Text) {
        form::confirm(verb, subject, means, move || {
            self.ask(request.clone());
            std::future::ready(Ok(()))
        });
    }

    pub fn is_under_way(self) -> bool {
        matches!(self.phase.get(), Phase::Setting | Phase::Countdown | Phase::Play)
    }

    pub fn shows_the_hall(self) -> bool {
        self.phase.get() == Phase::Waiting || self.is_in_hall.get()
    }

    pub fn is_host(self) -> bool {
        self.roster.with(|roster| roster.host) == self.you.get()
    }

    pub fn member(self, seat: SeatId) -> Option<Member> {
        self.roster
            .with(|roster| roster.members.iter().find(|member| member.who.seat == seat).cloned())
    }

    /// Of the match that shows, or else of the next.
    pub fn plan(self) -> Plan {
        self.of_match(|playing| Some(playing.plan.clone()))
            .unwrap_or_else(|| self.roster.with(|roster| roster.plan.clone()))
    }

    pub fn game(self) -> GameId {
        GameId::from_name(&self.plan().challenge.game).unwrap_or(GameId::ALL[0])
    }

    pub fn of_match<T>(self, read: impl FnOnce(&Playing) -> Option<T>) -> Option<T> {
        self.playing.with(|playing| read(playing.as_ref()?))
    }

    pub fn kind(self) -> Option<MatchKind> {
        self.of_match(|playing| Some(playing.plan.kind))
    }

    pub fn entrant(self, seat: SeatId) -> Option<Entrant> {
        self.of_match(|playing| playing.seats.iter().find(|who| who.seat == seat).cloned())
    }

    pub fn progress(self, seat: SeatId) -> Option<Progress> {
        self.of_match(|playing| playing.course.seats.iter().find(|own| own.seat == seat).cloned())
    }

    pub fn is_playing(self) -> bool {
        self.entrant(self.you.get()).is_some()
    }

    pub fn whose_turn(self) -> Option<SeatId> {
        self.of_match(|playing| Some(playing.course.turn?.seat))
    }

    pub fn own_standing(self) -> Option<Standing> {
        let ending = self.ending.get_clone()?;
        ending.standings.iter().find(|standing| standing.who.seat == self.you.get()).cloned()
    }

    /// The whole seconds until a time of the match's clock.
    pub fn seconds_until(self, at: Millis) -> u32 {
        self.seconds_to(self.began.get() + f64::from(at))
    }

    /// Of setting secrets, or of the countdown.
    pub fn seconds_of_phase(self) -> Option<u32> {
        self.phase_ends.get().map(|end| self.seconds_to(end))
    }

    fn seconds_to(self, moment: f64) -> u32 {
        self.tick.track();
        ((moment - clock::now()) as u32).div_ceil(1000)
    }
}
