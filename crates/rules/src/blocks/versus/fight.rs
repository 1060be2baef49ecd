//! What a live game has in the versus mode: a meter, and one round after another.

use super::{Exchange, Fault, Handicap, Meter, Order, RIPE_AFTER_MILLIS};
use crate::blocks::{
    Blocks, COUNTDOWN, Cell, Clear, FIRST_TO, Overflow, Queue, Stage, Streak, WIDTH, Well, modes,
};
use crate::{Millis, Setup};

/// From the end of a round until the next one's countdown.
pub const BETWEEN_ROUNDS: Millis = 2000;
const FIRST_LEVEL_LASTS: Millis = 60_000;
const A_LEVEL_LASTS: Millis = 20_000;
/// Here gravity goes straight to the floor.
const TOP_LEVEL: u32 = 19;
/// Each round's pieces begin so much further on in the seed's bags. Staying in those lets practice
/// take any round over.
const PIECES_A_ROUND: u32 = 200 * 7;

/// One seat's part in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bout {
    /// When its first piece enters.
    pub begins_at: Millis,
    /// For how long the seat stood, once it is out or the round is over.
    pub lasted: Option<Millis>,
    pub is_out: bool,
    /// If it was the room that put it out.
    pub fault: Option<Fault>,
    pub is_taken: bool,
    /// In rows, as are the next three. Those that cancelled count too.
    pub attack: u32,
    pub sent: u32,
    /// Before the handicap.
    pub received: u32,
    /// Garbage that it cleared.
    pub dug: u32,
}

impl Bout {
    /// For how long the seat has stood at the game's millisecond `now`.
    pub fn clock(&self, now: Millis) -> Millis {
        self.lasted.unwrap_or(now.saturating_sub(self.begins_at))
    }
}

/// A seat's side of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    meter: Meter,
    /// The pieces with which the present round begins.
    deal: Queue,
    past: Vec<Bout>,
    /// The rows of each attack that it has sent in the present round.
    attacks: Vec<u8>,
    /// Its `ripe` and `unripe` are filled in as it is shown.
    view: VersusView,
    pub(in crate::blocks) level: u32,
}

/// What versus adds to a seat's view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct VersusView {
    pub first_to: u32,
    pub handicap: Handicap,
    /// The round that is being played, or is about to begin.
    pub bout: Bout,
    /// Its number, from 1.
    pub round: u32,
    /// The round before, until the next one's countdown.
    pub just_over: Option<Bout>,
    /// Why the room put the seat out of the round before, if it did.
    pub last_fault: Option<Fault>,
    pub rounds_taken: u32,
    /// The rows in the meter.
    pub ripe: u32,
    pub unripe: u32,
    /// Of the last lock.
    pub exchange: Exchange,
    /// How many attacks have come in the whole match, and from which seat the last.
    pub hits: u32,
    pub hit_by: u8,
    /// The rows of attack in the whole match.
    pub attack: u32,
    /// The time of the rounds before this one.
    played: Millis,
}

impl VersusView {
    /// For how long the seat has stood in all rounds together.
    pub fn clock(&self, now: Millis) -> Millis {
        self.played + self.bout.clock(now)
    }
}

impl Fight {
    pub(in crate::blocks) fn new(setup: &Setup, deal: Queue) -> Self {
        let first_to = setup.variant.get(&FIRST_TO);
        Self {
            meter: Meter::new(setup.rng("holes"), RIPE_AFTER_MILLIS, Handicap::None),
            deal,
            past: Vec::new(),
            attacks: Vec::new(),
            view: VersusView { first_to, round: 1, ..VersusView::default() },
            level: 1,
        }
    }

    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// The rounds that are over, the first first.
    pub fn past(&self) -> &[Bout] {
        &self.past
    }

    /// The round that is being played, or is about to begin.
    pub fn bout(&self) -> Bout {
        self.view.bout
    }

    /// The rows of each attack that the seat has sent in that round.
    pub fn attacks(&self) -> &[u8] {
        &self.attacks
    }

    pub(in crate::blocks) fn view(&self, now: Millis) -> VersusView {
        let mut view = self.view;
        for attack in self.meter.waiting() {
            *(if attack.ripe_at <= now { &mut view.ripe } else { &mut view.unripe }) += attack.rows;
        }
        view
    }

    fn next_level_at(&self) -> Option<Millis> {
        let lasts = FIRST_LEVEL_LASTS + (self.level - 1) * A_LEVEL_LASTS;
        (self.level < TOP_LEVEL).then_some(self.view.bout.begins_at + lasts)
    }

    /// The next level, or an attack that ripens after `now`.
    pub(in crate::blocks) fn deadline(&self, now: Millis) -> Option<Millis> {
        let ripens = self.meter.waiting().map(|attack| attack.ripe_at).find(|&at| at > now);
        ripens.into_iter().chain(self.next_level_at()).min()
    }

    pub(in crate::blocks) fn pass_deadline(&mut self, now: Millis) {
        self.level += u32::from(self.next_level_at() == Some(now));
    }

    /// Follows a lock that cleared those rows of the well `before`, and tells how many rose.
    pub(in crate::blocks) fn settle(
        &mut self,
        (clear, cleared, before): (&Clear, u64, &Well),
        now: Millis,
        well: &mut Well,
    ) -> Result<u32, Overflow> {
        let view = &mut self.view;
        view.exchange = Exchange::default();
        view.exchange = self.meter.settle(clear, now, well)?;
        let Exchange { cancelled, sent, risen } = view.exchange;
        let is_dug = |&y: &i8| {
            cleared >> y & 1 == 1 && (0..WIDTH).any(|x| before.cell(x, y) == Some(Cell::Garbage))
        };
        view.attack += cancelled + sent;
        view.bout.attack += cancelled + sent;
        view.bout.sent += sent;
        view.bout.dug += (0..before.height()).filter(is_dug).count() as u32;
        self.attacks.extend((sent > 0).then_some(sent as u8));
        Ok(risen)
    }

    /// The first cause stands.
    pub(in crate::blocks) fn go_out(&mut self, fault: Option<Fault>, now: Millis) {
        let bout = &mut self.view.bout;
        if !bout.is_out {
            *bout = Bout { lasted: Some(bout.clock(now)), is_out: true, fault, ..*bout };
        }
    }

    fn end_round(&mut self, is_taken: bool, now: Millis) {
        let view = &mut self.view;
        let over = Bout { lasted: Some(view.bout.clock(now)), is_taken, ..view.bout };
        view.played = view.clock(now);
        view.bout = Bout { begins_at: now + BETWEEN_ROUNDS + COUNTDOWN, ..Bout::default() };
        view.round += 1;
        view.rounds_taken += u32::from(is_taken);
        (view.just_over, view.last_fault) = (Some(over), over.fault);
        self.past.push(over);
        self.attacks.clear();
        self.meter.empty();
    }
}

impl Blocks {
    /// In the versus mode alone.
    pub fn fight(&self) -> Option<&Fight> {
        self.fight.as_deref()
    }

    /// An order can cross a knock-out on its way, so each is taken at any stage.
    pub(in crate::blocks) fn obey(&mut self, order: Order) {
        if let (Order::Out(_), Stage::BetweenRounds) = (order, self.stage) {
            self.lay_out_round();
        }
        let (Some(fight), now) = (&mut self.fight, self.now) else { return };
        match order {
            Order::Attack { .. } if fight.view.bout.is_out => {}
            Order::Attack { rows, from } => {
                fight.meter.receive(rows.into(), now);
                fight.view.bout.received += u32::from(rows);
                (fight.view.hits, fight.view.hit_by) = (fight.view.hits + 1, from);
            }
            Order::Handicap(handicap) => {
                fight.meter.handicap = handicap;
                fight.view.handicap = handicap;
            }
            Order::Out(fault) => {
                fight.go_out(Some(fault), now);
                self.stop(Stage::Out);
            }
            Order::RoundOver { is_taken } => {
                fight.end_round(is_taken, now);
                self.stop(Stage::BetweenRounds);
            }
            Order::MatchOver { is_won } => {
                fight.view.bout.lasted = Some(fight.view.bout.clock(now));
                self.stop(if is_won { Stage::Won } else { Stage::Lost });
            }
        }
    }

    /// Wipes the well, and begins the countdown.
    pub(in crate::blocks) fn lay_out_round(&mut self) {
        let Some(fight) = &mut self.fight else { return };
        (0..PIECES_A_ROUND).for_each(|_| fight.deal.pop());
        (fight.level, fight.view.just_over) = (1, None);
        let board = &mut self.board;
        (board.well, board.queue) = (Well::default(), fight.deal.clone());
        (board.hold, board.streak) = (None, Streak::default());
        self.last_lock = None;
        self.stage = Stage::Countdown(modes::COUNT_FROM);
    }
}
