//! A match of versus. Each page plays its own well, the room plays it again, and only the room's
//! copies decide what is sent and who is out. Seats are told of that by [`Order`]s.

mod computer;
mod fighter;
mod playing;
pub mod standings;
mod strokes;

use oraksil_protocol::rooms::{Course, Ending, Entrant, Orders, Own, Progress, Sketch};
use oraksil_rules::blocks::FIRST_TO;
use oraksil_rules::blocks::versus::{Match, Order, Round};
use oraksil_rules::{MAX_MILLIS, Millis, Run, Setup, SetupError};
use serde_json::Value;

use fighter::Fighter;

use crate::contest::{Contest, News, SavedMatch, Tell};
use crate::house::House;
use crate::record::Record;
use crate::referee::{InPage, Referee};
use crate::standings::outcome;
use crate::terms::Terms;

pub struct Versus {
    terms: Terms,
    seats: Vec<Fighter>,
    round: Round,
    /// How many rounds are decided.
    decided: usize,
    score: Match,
    /// Of all seats together.
    most_inputs: usize,
    now: Millis,
    /// The limit, or soon after the round that took the match.
    ends_at: Millis,
    has_begun: bool,
    has_ended: bool,
    news: News,
}

impl Versus {
    pub fn deal(terms: &Terms, seats: Vec<Entrant>, house: &mut House) -> Result<Self, SetupError> {
        let setup = Setup::new(terms.variant.clone(), house.seed())?;
        let seat = |who| Fighter::new(who, setup.clone(), house);
        let seats: Vec<_> = seats.into_iter().map(seat).collect::<Result<_, _>>()?;
        Ok(Self {
            terms: terms.clone(),
            round: Round::new(seats.len()),
            decided: 0,
            score: Match::new(seats.len(), terms.variant.get(&FIRST_TO)),
            seats,
            most_inputs: house.limits.match_inputs,
            now: 0,
            ends_at: terms.limit.unwrap_or(MAX_MILLIS),
            has_begun: false,
            has_ended: false,
            news: News::default(),
        })
    }

    fn is_running(&self) -> bool {
        self.has_begun && !self.has_ended
    }

    fn order(&mut self, seat: usize, order: Order) {
        self.seats[seat].order(order, self.now);
        self.news.ordered.push(seat);
    }

    fn course_with(&self, games: Vec<(usize, Option<Value>)>) -> Course {
        let taken = self.score.rounds_taken();
        let progress = |(seat, game): (usize, _)| Progress {
            headway: None,
            seat: self.seats[seat].recorded.who.seat,
            outcome: outcome(&self.seats[seat].run),
            ready: true,
            sketch: Sketch { count: Some(taken[seat]), ..Sketch::default() },
            game,
        };
        let mut order = Vec::from_iter(0..self.seats.len());
        order.sort_by_key(|&seat| std::cmp::Reverse(taken[seat]));
        Course {
            elapsed: self.now,
            order: order.into_iter().map(|seat| self.seats[seat].recorded.who.seat).collect(),
            seats: games.into_iter().map(progress).collect(),
            ..Course::default()
        }
    }
}

impl Contest for Versus {
    fn save(&self) -> Option<SavedMatch> {
        None
    }

    fn take_course(&mut self, seats: &[usize]) -> Course {
        let untold = |&seat: &usize| (seat, serde_json::to_value(self.seats[seat].untold()).ok());
        let games = seats.iter().map(untold).collect();
        self.course_with(games)
    }
}

impl Tell for Versus {
    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn seats(&self) -> Vec<&Entrant> {
        self.seats.iter().map(|seat| &seat.recorded.who).collect()
    }

    fn is_ready(&self, _: usize) -> bool {
        true
    }

    fn waits_for(&self, _: usize) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        self.has_ended
    }

    /// A person who is out has the next round to come, and so the clock is never hurried.
    fn is_left_to_computers(&self) -> bool {
        false
    }

    fn deadline(&self) -> Option<Millis> {
        let seats = self.seats.iter().filter_map(Fighter::deadline);
        self.is_running().then(|| seats.fold(self.ends_at, Millis::min))
    }

    fn own(&self, seat: Option<usize>) -> Option<Own> {
        let own = &self.seats[seat?];
        let (n, orders) = (own.answers.last, Some(own.orders()));
        Some(Own { n, elapsed: self.now, orders, ..InPage::own(&own.run) })
    }

    fn orders(&self, seat: usize) -> Option<Orders> {
        Some(self.seats[seat].orders()).filter(|orders| !orders.codes.is_empty())
    }

    fn course(&self, seats: &[usize]) -> Course {
        // Once it is over, the match's link has them.
        let replay = |run: &Run<_>| (!self.has_ended).then(|| run.replay().to_fragment().into());
        self.course_with(seats.iter().map(|&seat| (seat, replay(&self.seats[seat].run))).collect())
    }

    fn ending(&self) -> Ending {
        let record = Record {
            kind: self.terms.kind,
            seats: self.seats.iter().map(|seat| seat.recorded.clone()).collect(),
            replays: self.seats.iter().map(|seat| seat.run.replay().clone()).collect(),
            movers: Vec::new(),
        };
        let runs: Vec<_> = self.seats.iter().map(|seat| &seat.run).collect();
        Ending { replay: Some(record.link()), standings: standings::rank(&record.seats, &runs) }
    }
}
