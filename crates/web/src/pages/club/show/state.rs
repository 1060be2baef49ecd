//! A lesson as its projector knows it. All that reads it is tracked.

use oraksil_protocol::Report;
use oraksil_protocol::rooms::{Entrant, Lesson, Plan, Pupil, SeatId};
use oraksil_rules::GameId;
use oraksil_web::frame::room::Room;
use oraksil_web::frame::together::creature;
use oraksil_web::prelude::*;

use crate::club::Club;
use crate::invitation::Door;
use crate::report;

#[derive(Clone, Copy)]
pub struct Show {
    pub club: Club,
    pub door: Door,
    pub room: Room,
    pub lesson: Signal<Lesson>,
    /// Of the games that are over.
    pub report: ReadSignal<Option<Report>>,
    /// The list that the last game was planned with, since the next often has the same.
    pub last_words: Signal<String>,
}

impl Show {
    pub fn new(club: Club, door: Door, room: Room, first: Lesson) -> Self {
        let (id, lesson) = (first.id, create_signal(first));
        let report = report::follow(club, id, move || lesson.with(|lesson| lesson.played));
        Self { club, door, room, lesson, report, last_words: create_signal(String::new()) }
    }

    pub fn played(self) -> usize {
        self.lesson.with(|lesson| lesson.played)
    }

    pub fn next(self) -> Option<Plan> {
        self.lesson.with(|lesson| lesson.games.get(lesson.played).cloned())
    }

    /// The one that shows, or in the hall the next.
    pub fn game(self) -> Option<GameId> {
        match self.room.shows_the_hall() {
            true => GameId::from_name(&self.next()?.challenge.game),
            false => Some(self.room.game()),
        }
    }

    /// Team by team, and in each in order of arrival. Never by merit.
    pub fn pupils(self) -> Vec<Pupil> {
        let mut pupils = self.lesson.with(|lesson| lesson.pupils.clone());
        pupils.sort_by_key(|pupil| pupil.team);
        pupils
    }

    pub fn who(self, seat: SeatId) -> Option<Entrant> {
        self.room.member(seat).map(|member| member.who)
    }

    /// For `data-team`.
    pub fn team(self, seat: SeatId) -> Option<String> {
        let team = self.lesson.with(|own| own.pupils.iter().find(|pupil| pupil.seat == seat)?.team);
        Some(team?.to_string())
    }

    pub fn name(self, seat: SeatId) -> View {
        let name = ui::live(move || self.who(seat).map(|who| who.name).unwrap_or_default());
        html::bdi().attr("translate", "no").children(name).into()
    }

    pub fn creature(self, seat: SeatId) -> View {
        untrack(|| self.who(seat)).as_ref().map(creature::creature).into()
    }
}
