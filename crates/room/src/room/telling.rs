//! The frames that a room sends. What concerns everyone is merged, and told ten times a second.

use oraksil_protocol::rooms::{
    Answer, Course, Frame, MatchKind, Phase, Playing, RoomView, Roster, SeatId, Told,
};

use super::members::Member;
use super::{Output, Room, Stage, Untold};
use crate::house::{PlayerId, Time};

const BETWEEN_UPDATES: Time = 100;

impl Room {
    /// Those who are there, with their seats.
    fn present(&self) -> Vec<(PlayerId, SeatId)> {
        let there = self.members.iter().filter(|member| member.is_there());
        there.filter_map(|member| Some((member.player?, member.who.seat))).collect()
    }

    /// All that one member may know.
    pub(super) fn tell_all_to(&mut self, player: PlayerId) {
        let member = self.members.of(player).map(|member| (player, member.who.seat));
        self.tell_whole(member.as_slice());
        if let Stage::Over(ending) = &self.stage {
            self.outputs.push(Output::To(player, Frame::Over(ending.clone())));
        }
    }

    pub(super) fn tell_phase(&mut self) {
        self.tell_taken();
        self.untold.has_roster = false;
        self.untold.progressed.clear();
        self.tell_whole(&self.present());
        if let Stage::Over(ending) = &self.stage {
            self.outputs.push(Output::ToAll(Frame::Over(ending.clone())));
        }
    }

    fn tell_whole(&mut self, members: &[(PlayerId, SeatId)]) {
        let (phase, until) = match self.stage {
            Stage::Waiting => (Phase::Waiting, None),
            Stage::Setting { until } => (Phase::Setting, until),
            Stage::Countdown { until } => (Phase::Countdown, Some(until)),
            Stage::Play { .. } => (Phase::Play, None),
            Stage::Over(_) => (Phase::Over, None),
        };
        let shared = self.contest.as_ref().map(|contest| {
            let seats: Vec<_> = contest.seats().into_iter().cloned().collect();
            let course =
                Course { v: self.untold.v, ..contest.course(&Vec::from_iter(0..seats.len())) };
            let left = until.map(|until| (until - self.now) as u32);
            Playing {
                number: self.number,
                plan: contest.terms().plan(),
                seats,
                left,
                course,
                own: None,
            }
        });
        let (roster, errand) = (self.roster(), self.errand_frame());
        for &(player, you) in members {
            let own = self.contest.as_ref().and_then(|contest| contest.own(self.place_of(you)));
            let playing = shared.clone().map(|shared| Playing { own, ..shared });
            let view = RoomView { phase, you, roster: roster.clone(), playing };
            self.outputs.push(Output::To(player, Frame::Room(Box::new(view))));
            self.outputs.extend(errand.clone().map(|frame| Output::To(player, frame)));
        }
    }

    fn roster(&self) -> Roster {
        Roster {
            v: self.untold.v,
            host: self.members.host,
            locked: self.members.is_locked,
            plan: self.terms.plan(),
            members: self.members.iter().map(Member::told).collect(),
        }
    }

    /// A seat's own view and its orders go at once. The rest waits for [`tell_if_due`](Self::tell_if_due).
    pub(super) fn tell_news(&mut self) {
        let Some(news) = self.contest.as_mut().map(|contest| contest.take_news()) else {
            return;
        };
        self.is_unsaved |= news.is_unsaved;
        self.untold.progressed.extend(news.progressed);
        for mut thought in news.thoughts {
            thought.number = self.number;
            self.outputs.push(Output::Think(thought));
        }
        let has_news = !(news.views.is_empty() && news.ordered.is_empty());
        let Some(contest) = self.contest.as_ref().filter(|_| has_news) else { return };
        let is_table = contest.terms().kind == MatchKind::Turns;
        for (player, seat) in self.present() {
            let place = self.place_of(seat);
            if is_table || place.is_some_and(|place| news.views.contains(&place)) {
                self.outputs
                    .extend(contest.own(place).map(|own| Output::To(player, Frame::View(own))));
            }
            let orders = place.filter(|own| news.ordered.contains(own));
            let orders = orders.and_then(|place| contest.orders(place));
            self.outputs.extend(orders.map(|orders| Output::To(player, Frame::Orders(orders))));
        }
    }

    pub(super) fn tell_taken(&mut self) {
        let answer =
            |(player, n)| Output::To(player, Frame::Answer(Answer { n, told: Told::default() }));
        self.outputs.extend(self.untold.taken.drain(..).map(answer));
    }

    pub(super) fn telling_due(&self) -> Option<Time> {
        let Untold { has_roster, progressed, taken, not_before, .. } = &self.untold;
        (*has_roster || !progressed.is_empty() || !taken.is_empty()).then_some(*not_before)
    }

    pub(super) fn tell_if_due(&mut self) {
        if self.telling_due().is_none_or(|due| self.now < due) {
            return;
        }
        self.untold.not_before = self.now + BETWEEN_UPDATES;
        if std::mem::take(&mut self.untold.has_roster) {
            self.untold.v += 1;
            self.outputs.push(Output::ToAll(Frame::Roster(self.roster())));
            self.outputs.extend(self.errand_frame().map(Output::ToAll));
        }
        let seats = Vec::from_iter(std::mem::take(&mut self.untold.progressed));
        if let Some(contest) = self.contest.as_mut().filter(|_| !seats.is_empty()) {
            self.untold.v += 1;
            let course = Course { v: self.untold.v, ..contest.take_course(&seats) };
            self.outputs.push(Output::ToAll(Frame::Progress(course)));
        }
        self.tell_taken();
    }
}
