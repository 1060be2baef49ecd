//! Laying a match out: anew, or as it was stored.

use oraksil_protocol::rooms::{Entrant, MatchKind};
use oraksil_rules::{Millis, Run, Setup, SetupError};
use serde::{Deserialize, Serialize};

use super::{Answers, Computer, Contest, Match, News, Pace, Seat};
use crate::games::RoomGame;
use crate::house::House;
use crate::record::{Record, RecordedSeat};
use crate::referee::Referee;
use crate::standings::{play_again, points_of};
use crate::terms::Terms;

#[derive(Serialize, Deserialize)]
pub struct SavedMatch {
    /// The link of its record so far.
    record: String,
    answers: Vec<Answers>,
    ready: Vec<bool>,
    pace: Pace,
}

impl<G: RoomGame> Match<G> {
    pub fn deal(
        terms: &Terms,
        entrants: Vec<Entrant>,
        house: &mut House,
    ) -> Result<Self, SetupError> {
        let (kind, dictionary) = (terms.kind, (house.dictionaries)(&terms.variant));
        let drawn = house.seed();
        let shared = terms.seed.clone().unwrap_or(drawn);
        let board = |_| {
            let is_own = kind == MatchKind::Duel || G::IS_SHUFFLED_FOR_EACH;
            let seed = if is_own { house.seed() } else { shared.clone() };
            Run::new(Setup::new(terms.variant.clone(), seed)?, dictionary)
        };
        let count = if kind == MatchKind::Turns { 1 } else { entrants.len() };
        let boards = (0..count).map(board).collect::<Result<_, _>>()?;
        let seats = entrants.into_iter().map(|who| RecordedSeat { who, has_left: false });
        let mut dealt = Self::lay(terms, seats.collect(), boards, house);
        for seat in (0..count).filter(|_| kind == MatchKind::Duel) {
            // Until a person sets another, the secret is the one that was drawn.
            let drawn = dealt.boards[1 - seat].game().secret().unwrap_or_default();
            dealt.hide(seat, &drawn).map_err(|_| SetupError::BadContent)?;
            dealt.seats[seat].is_ready = dealt.seats[seat].computer.is_some();
        }
        Ok(dealt)
    }

    pub fn restore(terms: &Terms, saved: SavedMatch, house: &mut House) -> Option<Self> {
        let record = Record::from_link(&saved.record)?.ok()?;
        let (boards, points) =
            play_again::<G>(&record, (house.dictionaries)(record.variant())).ok()?;
        let mut restored = Self::lay(terms, record.seats, boards, house);
        let kept = saved.answers.into_iter().zip(saved.ready).enumerate();
        for (seat, (at, (answers, is_ready))) in restored.seats.iter_mut().zip(kept) {
            (seat.answers, seat.is_ready) = (answers, is_ready);
            seat.points = points_of(&points, at, Millis::MAX);
        }
        (restored.movers, restored.pace) = (record.movers, saved.pace);
        restored.wake_computers();
        Some(restored)
    }

    fn lay(
        terms: &Terms,
        seats: Vec<RecordedSeat>,
        boards: Vec<Run<G>>,
        house: &mut House,
    ) -> Self {
        let most_inputs = house.limits.match_inputs / boards.len();
        let seat = |recorded: RecordedSeat| Seat {
            computer: recorded
                .who
                .computer
                .map(|level| Computer::new(level, house.seed().as_str())),
            recorded,
            answers: Answers::default(),
            is_ready: true,
            points: 0,
        };
        Self {
            terms: terms.clone(),
            seats: seats.into_iter().map(seat).collect(),
            dictionaries: house.dictionaries,
            most_inputs,
            boards,
            movers: Vec::new(),
            pace: Pace::default(),
            news: News::default(),
        }
    }

    /// Gives the other seat of a duel a board with that secret.
    pub(super) fn hide(&mut self, seat: usize, secret: &str) -> Result<(), String> {
        let board = &mut self.boards[1 - seat];
        let setup = board.game().hide(&board.replay().setup, secret)?;
        let dictionary = (self.dictionaries)(&setup.variant);
        *board = Run::new(setup, dictionary).map_err(|error| error.to_string())?;
        Ok(())
    }

    pub(super) fn record(&self) -> Record {
        Record {
            kind: self.terms.kind,
            seats: self.seats.iter().map(|seat| seat.recorded.clone()).collect(),
            replays: self.boards.iter().map(|board| board.replay().clone()).collect(),
            movers: self.movers.clone(),
        }
    }

    pub(super) const IS_KEPT: bool = G::Referee::LAG == 0;
}

impl<G: RoomGame> Contest for Match<G> {
    fn save(&self) -> Option<SavedMatch> {
        Self::IS_KEPT.then(|| SavedMatch {
            record: self.record().link(),
            answers: self.seats.iter().map(|seat| seat.answers.clone()).collect(),
            ready: self.seats.iter().map(|seat| seat.is_ready).collect(),
            pace: self.pace,
        })
    }
}
