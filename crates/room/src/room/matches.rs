//! A room's phases: from the start of a match, through its countdown, to its standings.

use oraksil_protocol::rooms::{Ending, Entrant, MatchKind, Refusal, SeatId};
use oraksil_rules::{MAX_MILLIS, Millis};

use super::members::{Member, Role};
use super::{Room, Stage};
use crate::games;
use crate::house::Time;
use crate::refused::{Because, Refused};
use crate::terms::seats_of;

const COUNTDOWN: Time = 3000;
/// To set a secret in a duel that has a clock.
const SETTING: Time = 60_000;
/// Between the moves of computers that nobody is playing against any more.
const HURRIED: Time = 5;

impl Room {
    pub(super) fn check_is_between_matches(&self) -> Result<(), Refused> {
        let is_between = matches!(self.stage, Stage::Waiting | Stage::Over(_));
        is_between.then_some(()).ok_or_else(|| Refusal::NotNow.because("a match is under way"))
    }

    /// A member's place in the order of the match's seats.
    pub(super) fn place_of(&self, seat: SeatId) -> Option<usize> {
        self.contest.as_ref()?.seats().iter().position(|who| who.seat == seat)
    }

    pub(super) fn seats_in_play(&self) -> Vec<SeatId> {
        let seats = self
            .contest
            .iter()
            .filter(|contest| !contest.is_over())
            .flat_map(|contest| contest.seats());
        seats.map(|who| who.seat).collect()
    }

    pub(super) fn start(&mut self) -> Result<(), Refused> {
        self.check_is_between_matches()?;
        let entrants = self.entrants()?;
        let seats: Vec<_> = entrants.iter().map(|who| who.seat).collect();
        self.deal_teams();
        let dealt = games::deal(&self.terms, entrants, &mut self.house);
        let contest = self.contest.insert(dealt.map_err(|error| Refusal::BadPlan.because(error))?);
        self.number += 1;
        for (place, &seat) in seats.iter().enumerate() {
            if let Some(member) = self.members.at(seat) {
                member.played = self.number;
                member.handicap.inspect(|&one_in| contest.set_handicap(place, one_in));
                if place == 0 && self.terms.kind.has_turns() {
                    member.began = self.number;
                }
            }
        }
        self.enter(match self.terms.kind {
            MatchKind::Duel => {
                Stage::Setting { until: self.terms.turn.map(|_| self.now + SETTING) }
            }
            _ => Stage::Countdown { until: self.now + COUNTDOWN },
        });
        Ok(())
    }

    /// Where a match has fewer seats than the room, those who have sat out longest play. Whoever
    /// began longest ago begins.
    fn entrants(&self) -> Result<Vec<Entrant>, Refused> {
        let may_play = |member: &&Member| {
            let is_in = match self.lesson() {
                Some(_) => member.attends(self.now),
                None => member.is_expected(self.now) || self.terms.is_slow(),
            };
            member.role == Role::Seated && is_in
        };
        let mut members: Vec<_> = self.members.iter().filter(may_play).collect();
        let seats = seats_of(self.terms.kind);
        if members.len() < *seats.start() {
            return Err(
                Refusal::TooFewSeats.because(format!("this match needs {} seats", seats.start()))
            );
        }
        members.sort_by_key(|member| (!member.is_there(), member.played, member.player.is_none()));
        members.truncate(*seats.end());
        let has_turns = self.terms.kind.has_turns();
        members.sort_by_key(|member| (has_turns.then_some(member.began), member.who.seat));
        Ok(members.into_iter().map(|member| member.who.clone()).collect())
    }

    /// The host ends it. One that has not begun is called off.
    pub(super) fn end(&mut self) -> Result<(), Refused> {
        match (&self.stage, &mut self.contest) {
            (Stage::Play { .. }, Some(contest)) => contest.end(),
            (Stage::Setting { .. } | Stage::Countdown { .. }, _) => self.call_off(),
            _ => return Err(Refusal::NotNow.because("no match is under way")),
        }
        Ok(())
    }

    fn call_off(&mut self) {
        self.contest = None;
        self.enter(Stage::Waiting);
    }

    /// Passes the match's deadlines, and goes from phase to phase as far as they lead.
    pub(super) fn advance(&mut self) {
        while let Some(contest) = &mut self.contest {
            let is_set = || (0..contest.seats().len()).all(|seat| contest.is_ready(seat));
            match self.stage {
                Stage::Setting { .. } | Stage::Countdown { .. } if contest.is_over() => {
                    self.call_off()
                }
                Stage::Setting { until }
                    if until.is_some_and(|until| until <= self.now) || is_set() =>
                {
                    self.enter(Stage::Countdown { until: self.now + COUNTDOWN });
                }
                Stage::Countdown { until } if until <= self.now => {
                    contest.begin();
                    self.enter(Stage::Play { since: self.now });
                }
                Stage::Play { since } => {
                    contest.advance((self.now - since).min(MAX_MILLIS.into()) as Millis);
                    let ending = contest.is_over().then(|| contest.ending());
                    self.tell_news();
                    return ending.into_iter().for_each(|ending| self.finish(ending));
                }
                _ => return self.tell_news(),
            }
        }
    }

    fn finish(&mut self, ending: Ending) {
        for winner in ending.standings.iter().filter(|standing| ending.is_won_by(standing)) {
            self.members.at(winner.who.seat).into_iter().for_each(|member| member.wins += 1);
        }
        self.hand_in(&ending);
        self.enter(Stage::Over(ending));
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.is_unsaved = true;
        self.seat_the_queue();
        self.tell_phase();
    }

    pub(super) fn match_deadline(&self) -> Option<Time> {
        match self.stage {
            Stage::Setting { until } => until,
            Stage::Countdown { until } => Some(until),
            Stage::Play { since } => Some(since + Time::from(self.contest.as_ref()?.deadline()?)),
            Stage::Waiting | Stage::Over(_) => None,
        }
    }

    /// Nobody wants to wait minutes for a computer to finish, so its time is skipped.
    pub(super) fn hurry_computers(&mut self) {
        let is_left_to_them =
            self.contest.as_ref().is_some_and(|contest| contest.is_left_to_computers());
        if let (true, Some(due), Stage::Play { since }) =
            (is_left_to_them, self.match_deadline(), &mut self.stage)
        {
            *since -= (due - self.now - HURRIED).max(0);
        }
    }
}
