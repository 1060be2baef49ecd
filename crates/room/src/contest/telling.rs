//! What each audience is told of a match.

use oraksil_protocol::rooms::{Course, Ending, Entrant, MatchKind, Own, Progress, Turn};
use oraksil_rules::Millis;

use super::computer::Doing;
use super::{Match, Tell, Work};
use crate::games::RoomGame;
use crate::referee::Referee;
use crate::standings::{Place, rank};
use crate::terms::Terms;

impl<G: RoomGame> Match<G> {
    fn place(&self, seat: usize) -> Place<'_, G> {
        let own = &self.seats[seat];
        Place {
            kind: self.terms.kind,
            seat: &own.recorded,
            run: self.run(seat),
            points: own.points,
        }
    }

    fn turn(&self) -> Option<Turn> {
        let seat = self.seats[self.pace.turn].recorded.who.seat;
        let has_turns = self.is_running() && self.terms.kind != MatchKind::Race;
        has_turns.then(|| Turn { seat, until: self.turn_ends() })
    }
}

impl<G: RoomGame> Tell for Match<G> {
    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn seats(&self) -> Vec<&Entrant> {
        self.seats.iter().map(|seat| &seat.recorded.who).collect()
    }

    fn is_ready(&self, seat: usize) -> bool {
        self.seats[seat].is_ready
    }

    fn waits_for(&self, seat: usize) -> bool {
        match self.pace.has_begun {
            true => self.terms.kind != MatchKind::Race && self.check_turn(seat).is_ok(),
            false => !self.is_ready(seat) && !self.is_over(),
        }
    }

    fn is_over(&self) -> bool {
        self.pace.has_ended
    }

    fn is_left_to_computers(&self) -> bool {
        let mut people =
            (0..self.seats.len()).filter(|&seat| self.seats[seat].computer.is_none()).peekable();
        let is_thinking = self
            .seats
            .iter()
            .flat_map(|seat| &seat.computer)
            .any(|own| own.doing == Doing::Thinking);
        let is_race = self.terms.kind == MatchKind::Race;
        is_race && !is_thinking && people.peek().is_some() && people.all(|seat| self.is_done(seat))
    }

    fn deadline(&self) -> Option<Millis> {
        self.next_due().map(|next| next.0)
    }

    fn own(&self, seat: Option<usize>) -> Option<Own> {
        let board = seat.or((self.terms.kind == MatchKind::Turns).then_some(0))?;
        let has_set = |&seat: &usize| {
            self.terms.kind == MatchKind::Duel && (self.is_ready(seat) || self.pace.has_begun)
        };
        Some(Own {
            n: seat.map_or(0, |seat| self.seats[seat].answers.last),
            elapsed: self.pace.now,
            secret: seat.filter(has_set).and_then(|seat| self.run(1 - seat).game().secret()),
            ..G::Referee::own(self.run(board))
        })
    }

    fn course(&self, seats: &[usize]) -> Course {
        let progress = |&seat: &usize| {
            let place = self.place(seat);
            let (outcome, sketch) = (place.outcome(), place.sketch());
            Progress {
                seat: place.seat.who.seat,
                outcome,
                ready: self.is_ready(seat),
                sketch,
                headway: (place.kind == MatchKind::Race).then(|| place.run.game().headway()),
                game: None,
            }
        };
        let mut order: Vec<_> = (0..self.seats.len()).map(|seat| self.place(seat)).collect();
        order.sort_by_cached_key(Place::merit);
        Course {
            v: 0,
            elapsed: self.pace.now,
            turn: self.turn(),
            order: order.iter().map(|place| place.seat.who.seat).collect(),
            seats: seats.iter().map(progress).collect(),
        }
    }

    fn ending(&self) -> Ending {
        let places: Vec<_> = (0..self.seats.len()).map(|seat| self.place(seat)).collect();
        Ending { replay: Some(self.record().link()), standings: rank(&places) }
    }

    fn work(&self, seat: usize) -> Option<Work> {
        let (run, game) = (self.run(seat), self.run(seat).game());
        let (replay, summary) = (run.replay().clone(), run.summary());
        Some(Work { replay, summary, headway: game.headway(), misses: game.misses() })
    }
}
