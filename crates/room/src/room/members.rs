//! Who is in a room: seats, watchers, computers and the host.

use oraksil_protocol::rooms::{self, Closing, Entrant, Refusal, SeatId};
use serde::{Deserialize, Serialize};

use crate::house::{Limits, PlayerId, Time};
use crate::refused::{Because, Refused};

/// For this long, someone who has gone is taken to be on their way back.
const PATIENCE: Time = 30_000;
const RELOAD: Time = 5000;
const CREATURES: u8 = 64;
/// Past this many, the earliest who was removed may come again.
const MOST_BARRED: usize = 1000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Members {
    /// In order of arrival.
    all: Vec<Member>,
    pub host: SeatId,
    pub is_locked: bool,
    barred: Vec<PlayerId>,
    last_seat: SeatId,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub who: Entrant,
    /// A computer has none.
    pub player: Option<PlayerId>,
    pub role: Role,
    pub wins: u32,
    /// The last match that they played, and the last that they began.
    pub played: u32,
    pub began: u32,
    /// In versus they take one row in so many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<u32>,
    #[serde(skip)]
    away_since: Option<Time>,
    #[serde(skip)]
    pub reacted: Option<Time>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Seated,
    /// Watches until a seat is free between matches.
    Queued,
    Watching,
}

impl Member {
    pub fn is_there(&self) -> bool {
        self.away_since.is_none()
    }

    pub fn is_expected(&self, now: Time) -> bool {
        self.away_since.is_none_or(|since| now < since + PATIENCE)
    }

    /// A whole class would wait for one who has closed their page, so it allows only for a reload.
    pub fn attends(&self, now: Time) -> bool {
        self.away_since.is_none_or(|since| now < since + RELOAD)
    }

    pub fn told(&self) -> rooms::Member {
        let (away, watching) = (!self.is_there(), self.role != Role::Seated);
        rooms::Member {
            who: self.who.clone(),
            wins: self.wins,
            away,
            watching,
            handicap: self.handicap,
        }
    }
}

impl Members {
    pub fn new(host: PlayerId, name: &str, role: Role) -> Self {
        let mut members =
            Self { all: Vec::new(), host: 1, is_locked: false, barred: Vec::new(), last_seat: 0 };
        members.add(Some(host), name, None, role);
        members.note_all_gone(0);
        members
    }

    pub fn iter(&self) -> impl Iterator<Item = &Member> {
        self.all.iter()
    }

    pub fn at(&mut self, seat: SeatId) -> Option<&mut Member> {
        self.all.iter_mut().find(|member| member.who.seat == seat)
    }

    pub fn of(&self, player: PlayerId) -> Option<&Member> {
        self.iter().find(|member| member.player == Some(player))
    }

    fn seated(&self) -> usize {
        self.iter().filter(|member| member.role == Role::Seated).count()
    }

    /// Whether they are new here. `is_needed` tells who may not lose their place to a newcomer.
    pub fn admit(
        &mut self,
        (player, name): (PlayerId, &str),
        limits: Limits,
        is_needed: impl Fn(&Member) -> bool,
    ) -> Result<bool, (Closing, &'static str)> {
        if let Some(member) = self.all.iter_mut().find(|member| member.player == Some(player)) {
            member.away_since = None;
            return Ok(false);
        }
        if self.barred.contains(&player) {
            return Err((Closing::Removed, "the host has removed this player"));
        }
        if self.is_locked {
            return Err((Closing::Locked, "the host has locked the room"));
        }
        if self.all.len() - self.seated() >= limits.watchers || self.seated() >= limits.seats {
            let spare =
                self.iter().filter(|member| !is_needed(member) && member.who.seat != self.host);
            let longest_gone =
                spare.min_by_key(|member| member.away_since).map(|member| member.who.seat);
            self.all.retain(|member| Some(member.who.seat) != longest_gone);
        }
        if self.all.len() >= limits.seats + limits.watchers {
            return Err((Closing::Full, "the room has no seat, and no place to watch from"));
        }
        self.add(Some(player), name, None, Role::Queued);
        Ok(true)
    }

    pub fn add_computer(&mut self, level: u8, limits: Limits) -> Result<(), Refused> {
        self.check_for_a_seat(limits)?;
        self.add(None, &format!("Computer {level}"), Some(level), Role::Seated);
        Ok(())
    }

    fn add(&mut self, player: Option<PlayerId>, name: &str, computer: Option<u8>, role: Role) {
        self.last_seat += 1;
        let is_free = |creature: &u8| self.iter().all(|member| member.who.creature != *creature);
        let who = Entrant {
            seat: self.last_seat,
            name: self.free_name(name, self.last_seat),
            creature: (0..CREATURES).find(is_free).unwrap_or(self.last_seat as u8 % CREATURES),
            computer,
        };
        self.all.push(Member {
            who,
            player,
            role,
            wins: 0,
            played: 0,
            began: 0,
            handicap: None,
            away_since: None,
            reacted: None,
        });
        self.find_a_host();
    }

    /// With a number after it, if another seat has it.
    fn free_name(&self, name: &str, seat: SeatId) -> String {
        let others = || self.iter().filter(|member| member.who.seat != seat);
        let mut names =
            [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
        names.find(|name| others().all(|other| other.who.name != *name)).unwrap_or_default()
    }

    /// Whether they are here, and had another name.
    pub fn rename(&mut self, player: PlayerId, name: &str) -> bool {
        let Some(seat) = self.of(player).map(|member| member.who.seat) else { return false };
        let name = self.free_name(name, seat);
        let renamed = self.at(seat).filter(|member| member.who.name != name);
        renamed.map(|member| member.who.name = name).is_some()
    }

    fn check_for_a_seat(&self, limits: Limits) -> Result<(), Refused> {
        let full = || Refusal::Full.because(format!("a room has {} seats", limits.seats));
        (self.seated() < limits.seats).then_some(()).ok_or_else(full)
    }

    /// Gives the free seats to those who have waited longest.
    pub fn seat_the_queue(&mut self, limits: Limits) {
        let free = limits.seats.saturating_sub(self.seated());
        let queue = self.all.iter_mut().filter(|member| member.role == Role::Queued);
        queue.take(free).for_each(|member| member.role = Role::Seated);
    }

    pub fn remove(&mut self, seat: SeatId, is_barred: bool) -> Option<Member> {
        let gone = self.all.remove(self.all.iter().position(|member| member.who.seat == seat)?);
        self.barred.extend(gone.player.filter(|_| is_barred));
        self.barred.drain(..self.barred.len().saturating_sub(MOST_BARRED));
        self.find_a_host();
        Some(gone)
    }

    /// Whether they were there.
    pub fn note_gone(&mut self, player: PlayerId, now: Time) -> bool {
        let member =
            self.all.iter_mut().find(|member| member.player == Some(player) && member.is_there());
        member.map(|member| member.away_since = Some(now)).is_some()
    }

    pub fn note_all_gone(&mut self, now: Time) {
        let people = self.all.iter_mut().filter(|member| member.player.is_some());
        people.for_each(|member| member.away_since = Some(now));
    }

    fn people(&self) -> impl Iterator<Item = &Member> {
        self.iter().filter(|member| member.player.is_some())
    }

    /// For a room whose host has left it.
    fn find_a_host(&mut self) {
        if self.people().all(|member| member.who.seat != self.host) {
            let next = self.people().min_by_key(|member| !member.is_there());
            self.host = next.map_or(self.host, |member| member.who.seat);
        }
    }

    /// When, and to whom. A host who only watches is running the room for others, and keeps it.
    fn handover(&self) -> Option<(Time, SeatId)> {
        let host = self
            .iter()
            .find(|member| member.who.seat == self.host && member.role != Role::Watching)?;
        Some((
            host.away_since? + PATIENCE,
            self.people().find(|member| member.is_there())?.who.seat,
        ))
    }

    pub fn handover_due(&self) -> Option<Time> {
        self.handover().map(|(due, _)| due)
    }

    /// Whether the room has a new host.
    pub fn hand_over(&mut self, now: Time) -> bool {
        self.handover().filter(|&(due, _)| due <= now).map(|(_, next)| self.host = next).is_some()
    }
}
