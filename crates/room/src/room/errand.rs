//! A room that a club has opened: for a lesson, or for one member's attempt at a sealed round.

use oraksil_protocol::NewLesson;
use oraksil_protocol::rooms::{
    Closing, ClubRoom, Ending, Frame, Plan, Purpose, Refusal, Request, SeatId,
};
use oraksil_rules::{GameId, Measure, Seed, Setup, Variant};
use serde::{Deserialize, Serialize};

use super::members::{Members, Role};
use super::{Room, Stage};
use crate::contest::Work;
use crate::house::{House, PlayerId};
use crate::lesson::{self, Lesson};
use crate::refused::{Because, Refused};
use crate::terms::{Terms, race};

#[derive(Clone, Serialize, Deserialize)]
pub struct Errand {
    club: i64,
    task: Task,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Task {
    Lesson(Lesson),
    Homework { round: i64, seed: String },
}

/// A game that is over, for its club to keep.
pub enum Finished {
    Lesson(LessonGame),
    Homework { round: i64, member: PlayerId, work: Box<Work> },
}

pub struct LessonGame {
    pub lesson: i64,
    /// Its place among `games`, which has those that are still to come too.
    pub number: usize,
    pub games: Vec<Plan>,
    pub teams: u8,
    pub pupils: Vec<Mark>,
}

/// How a pupil did in one game of a lesson.
pub struct Mark {
    pub player: PlayerId,
    pub name: String,
    pub team: Option<u8>,
    pub points: u32,
    pub work: Work,
}

/// Who is in the club now.
pub struct Roll {
    /// Its members, under their names there.
    pub names: Vec<(PlayerId, String)>,
    pub removed: Vec<PlayerId>,
}

impl Errand {
    pub fn is_homework(&self) -> bool {
        matches!(self.task, Task::Homework { .. })
    }

    /// Homework has its round's seed. It has no clock unless time is its score, so that a pupil
    /// who is called away can finish it later.
    pub fn amend(&self, terms: &mut Terms, house: &House) {
        if let Task::Homework { seed, .. } = &self.task {
            let is_timed = terms.variant.mode().measure != Some(Measure::Tries);
            terms.limit = is_timed.then_some(house.limits.match_millis);
            terms.seed = Seed::new(seed).ok();
        }
    }
}

impl Room {
    /// The teacher is its host, and only watches.
    pub fn for_lesson(
        house: House,
        (teacher, name): (PlayerId, &str),
        (club, id): (i64, i64),
        new: &NewLesson,
    ) -> Result<Self, Refused> {
        let lesson = Lesson::new(id, &new.games, new.teams, &house)?;
        let stand_in = race(&Variant::usual(GameId::ALL[0]));
        let terms = Terms::read(lesson.next().unwrap_or(&stand_in), None, &house)?;
        let members = Members::new(teacher, name, Role::Watching);
        let errand = Some(Errand { club, task: Task::Lesson(lesson) });
        Ok(Self { errand, ..Self::of(house, 0, members, terms) })
    }

    /// The member is its host, and starts the one game when they are ready.
    pub fn for_homework(
        house: House,
        (member, name): (PlayerId, &str),
        (club, round): (i64, i64),
        setup: &Setup,
    ) -> Result<Self, Refused> {
        let mut room = Self::new(house, member, name, &race(&setup.variant))?;
        let task = Task::Homework { round, seed: setup.seed.as_str().into() };
        room.errand.insert(Errand { club, task }).amend(&mut room.terms, &room.house);
        Ok(room)
    }

    /// The club that opened it.
    pub fn club(&self) -> Option<i64> {
        self.errand.as_ref().map(|errand| errand.club)
    }

    /// Have the club keep it before the room is stored. After a restart in between, the same game
    /// may end again.
    pub fn take_finished(&mut self) -> Option<Finished> {
        self.finished.take()
    }

    pub(super) fn lesson(&self) -> Option<&Lesson> {
        match &self.errand.as_ref()?.task {
            Task::Lesson(lesson) => Some(lesson),
            Task::Homework { .. } => None,
        }
    }

    /// Refuses what would undo a club's arrangement.
    pub(super) fn check_errand_allows(
        &self,
        seat: SeatId,
        request: &Request,
    ) -> Result<(), Refused> {
        let Some(errand) = &self.errand else { return Ok(()) };
        let is_allowed = match (request, &errand.task) {
            (Request::Watch { .. } | Request::AddComputer { .. }, _) => false,
            (Request::Leave, _) => seat != self.members.host,
            (Request::Remove { seat }, _) => *seat != self.members.host,
            (Request::Start, Task::Lesson(lesson)) => lesson.next().is_some(),
            (Request::Start, Task::Homework { .. }) => matches!(self.stage, Stage::Waiting),
            // Calling it off in the countdown would deal the cards again.
            (Request::End, Task::Homework { .. }) => matches!(self.stage, Stage::Play { .. }),
            (Request::Plan(_), Task::Homework { .. }) => false,
            _ => true,
        };
        is_allowed.then_some(()).ok_or_else(|| Refusal::NotNow.because("not in this club's room"))
    }

    pub(super) fn change_lesson(
        &mut self,
        change: impl FnOnce(&mut Lesson, &House) -> Result<(), Refused>,
    ) -> Result<(), Refused> {
        self.check_is_between_matches()?;
        let Some(Errand { task: Task::Lesson(lesson), .. }) = &mut self.errand else {
            return Err(Refusal::NotNow.because("this room holds no lesson"));
        };
        change(lesson, &self.house)?;
        if let Some(next) = lesson.next() {
            self.terms = Terms::read(next, None, &self.house)?;
        }
        self.deal_teams();
        self.note_members();
        Ok(())
    }

    fn pupils(&self) -> impl Iterator<Item = (PlayerId, SeatId)> {
        let pupils = self.members.iter().filter(|member| member.who.seat != self.members.host);
        pupils.filter_map(|member| Some((member.player?, member.who.seat)))
    }

    /// Among those who would play if a game began now.
    pub(super) fn deal_teams(&mut self) {
        if let Some(Errand { task: Task::Lesson(lesson), .. }) = &mut self.errand {
            let members = self.members.iter().filter(|own| own.role != Role::Watching);
            let there = members.filter(|member| member.attends(self.now));
            lesson.deal_teams(&there.filter_map(|member| member.player).collect::<Vec<_>>());
        }
    }

    /// Names follow the club's, and whoever its owner has removed goes from here too.
    pub(super) fn take_roll(&mut self, roll: Roll) {
        if self.lesson().is_none() {
            return;
        }
        for (player, name) in roll.names {
            if self.members.rename(player, &name) {
                self.note_members();
            }
        }
        let removed = self.pupils().filter(|pupil| roll.removed.contains(&pupil.0));
        for (_, seat) in removed.collect::<Vec<_>>() {
            let _ = self.part(seat, Closing::Removed);
        }
    }

    /// For a match that has just ended.
    pub(super) fn hand_in(&mut self, ending: &Ending) {
        let Some(errand) = &self.errand else { return };
        let seats = ending.standings.len() as u32;
        let marks = ending.standings.iter().filter_map(|standing| {
            let member = self.members.iter().find(|own| own.who.seat == standing.who.seat)?;
            let work = self.contest.as_ref()?.work(self.place_of(member.who.seat)?)?;
            if !member.is_there() && work.replay.events().is_empty() && !errand.is_homework() {
                // They were absent, which is not held against their team.
                return None;
            }
            let (player, name) = (member.player?, member.who.name.clone());
            let team = self.lesson().and_then(|lesson| lesson.account(player).team);
            let points = lesson::points(&work, standing.rank, seats);
            Some(Mark { player, name, team, points, work })
        });
        let mut pupils: Vec<_> = marks.collect();
        let gains: Vec<_> = pupils.iter().map(|mark| (mark.player, mark.points)).collect();
        self.finished = match &errand.task {
            Task::Lesson(Lesson { id, played, games, teams, .. }) => {
                Some(Finished::Lesson(LessonGame {
                    lesson: *id,
                    number: *played,
                    games: games.clone(),
                    teams: teams.len() as u8,
                    pupils,
                }))
            }
            &Task::Homework { round, .. } => pupils.pop().map(|Mark { player, work, .. }| {
                Finished::Homework { round, member: player, work: Box::new(work) }
            }),
        };
        if let Some(Errand { task: Task::Lesson(lesson), .. }) = &mut self.errand {
            lesson.add(&gains);
            let next = lesson.next().and_then(|next| Terms::read(next, None, &self.house).ok());
            next.into_iter().for_each(|next| self.terms = next);
        }
    }

    pub(super) fn errand_frame(&self) -> Option<Frame> {
        let Errand { club, task } = self.errand.as_ref()?;
        let purpose = match task {
            Task::Lesson(lesson) => Purpose::Lesson(lesson.told(self.pupils())),
            Task::Homework { round, .. } => Purpose::Round(*round),
        };
        Some(Frame::Club(ClubRoom { club: *club, purpose }))
    }
}
