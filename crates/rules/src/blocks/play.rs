//! How a game goes on: by time, and by what the player does.

use std::sync::Arc;

use super::falling::Falling;
use super::modes::{self, BEAT, COUNTDOWN, Micros};
use super::versus::Order;
use super::{
    Action, Blocks, CLASSIC, Edit, FINESSE, Goal, Key, Lock, PRACTICE, Piece, Placement, RIM,
    Refusal, Side, Stage, WIDTH, shortest_keys,
};
use crate::Millis;

impl Blocks {
    pub(super) fn next_deadline(&self) -> Option<Millis> {
        let start = || self.fight().map_or(self.terms.start(), |fight| fight.bout().begins_at);
        match self.stage {
            Stage::Countdown(count) => return Some(start() - (count - 1) * BEAT),
            Stage::BetweenRounds => return Some(start() - COUNTDOWN),
            _ => {}
        }
        let falling = self.falling.as_ref()?;
        let fall = self.pace().and_then(|pace| falling.falls_at(pace));
        let repeat = self.keys.next_repeat(self.now + 1);
        let repeat = repeat.filter(|&(side, _)| falling.piece.shifted(side, self.well()).is_some());
        let fight = self.fight().and_then(|fight| fight.deadline(self.now));
        let timers = [fall, self.locks_at(), repeat.map(|(_, due)| due), self.ends_at(), fight];
        timers.into_iter().flatten().min()
    }

    pub(super) fn pass_deadline(&mut self) {
        match self.stage {
            Stage::Countdown(1) => self.enter(false),
            Stage::Countdown(count) => self.stage = Stage::Countdown(count - 1),
            Stage::BetweenRounds => self.lay_out_round(),
            _ if self.ends_at() == Some(self.now) => self.stop(Stage::Won),
            _ => self.fight.iter_mut().for_each(|fight| fight.pass_deadline(self.now)),
        }
        self.settle();
        if let Some((side, due)) = self.keys.next_repeat(self.now)
            && due == self.now
        {
            self.shift(side);
            self.settle();
        }
    }

    /// All that can refuse an action comes before anything changes.
    pub(super) fn act(&mut self, now: Millis, action: Action) -> Result<(), Refusal> {
        if let Some(order) = Order::of(action).filter(|_| self.fight.is_some()) {
            self.now = now;
            self.obey(order);
            return Ok(());
        }
        match action {
            Action::UNDOABLE_HOLD => return self.hold_undoably(now),
            Action::Press(key) => self.keys.set(key, true, now)?,
            Action::Release(key) => self.keys.set(key, false, now)?,
            Action::Edit(edit) => self.board = self.edit(edit)?,
            Action::Finish if self.terms.is_free() => {}
            Action::Finish => return Err(Refusal::NotInThisMode),
            _ if self.falling.is_none() => return Err(Refusal::NoPiece),
            _ => {}
        }
        self.now = now;
        match action {
            Action::Release(_) => {}
            Action::Edit(edit) => {
                self.last_lock = None;
                self.enter(false);
                if !matches!(edit, Edit::Undo | Edit::Redo) {
                    self.board.built = Some(Arc::new(self.position()));
                }
            }
            Action::Finish => self.stop(if self.is_stuck() { Stage::Lost } else { Stage::Won }),
            _ => self.steer(action),
        }
        self.settle();
        Ok(())
    }

    fn steer(&mut self, action: Action) {
        let Some(falling) = &mut self.falling else { return };
        if falling.drag.begins(action) {
            self.board.stats.keys += 1;
            let aims =
                matches!(action, Action::Press(Key::Shift(_)) | Action::Step(_) | Action::Turn(_));
            falling.presses += u32::from(aims);
        }
        let well = &self.board.well;
        match action {
            Action::Press(Key::Shift(side)) | Action::Step(side) => self.shift(side),
            Action::Press(Key::SoftDrop) | Action::StepDown => {
                let rows = falling.push_down(well, self.now).into();
                self.add_drop_points(rows);
            }
            Action::Turn(turn) => {
                let has_turned = falling.turn(turn, well, self.now);
                if has_turned {
                    self.keys.cut(self.now);
                }
            }
            Action::HardDrop => {
                let rows = falling.fall(0, well, self.now);
                self.lock(Some(rows));
            }
            Action::Hold if !falling.swapped => {
                if let Some(held) = self.board.hold.replace(falling.piece.kind) {
                    self.board.queue.put_back(held);
                }
                self.enter(true);
            }
            _ => {}
        }
    }

    fn shift(&mut self, side: Side) {
        if let Some(falling) = &mut self.falling
            && let Some(to) = falling.piece.shifted(side, &self.board.well)
        {
            falling.shift_to(to, &self.board.well, self.now);
        }
    }

    /// Does all that takes no time: the fall that is due, a slide at ARR 0 and a lock. It leaves no
    /// deadline in the present, and it ends because a new piece has its whole lock delay before it.
    pub(super) fn settle(&mut self) {
        loop {
            self.fall();
            if !self.lock_is_due() {
                self.slide();
            }
            if !self.lock_is_due() {
                return;
            }
            self.lock(None);
        }
    }

    fn lock_is_due(&self) -> bool {
        self.locks_at().is_some_and(|due| due <= self.now)
    }

    fn fall(&mut self) {
        if let (Some(pace), Some(falling)) = (self.pace(), &mut self.falling) {
            let rows = falling.fall(pace, &self.board.well, self.now);
            self.add_soft_drop(rows);
        }
    }

    /// The whole way is one move, so it costs one of the lock delay's resets.
    fn slide(&mut self) {
        let Some(side) = self.keys.sliding(self.now) else { return };
        let sinking = self.pace() == Some(0);
        let Some(falling) = &mut self.falling else { return };
        let (from, to) = (falling.piece, falling.piece.slid(side, sinking, &self.board.well));
        if to != from {
            falling.shift_to(to, &self.board.well, self.now);
            self.add_soft_drop(from.y.abs_diff(to.y).into());
        }
    }

    fn gravity(&self) -> Option<Micros> {
        self.terms.gravity(self.level())
    }

    /// The time for one row, with the keys as they are.
    fn pace(&self) -> Option<Micros> {
        let soft = self.keys.is_held(Key::SoftDrop);
        if soft { Some(modes::soft_drop(self.gravity(), self.soft_factor)) } else { self.gravity() }
    }

    fn ends_at(&self) -> Option<Millis> {
        let Goal::Time(limit) = self.terms.goal else { return None };
        Some(self.terms.start() + limit)
    }

    /// Scores rows that fell, if it was the soft drop that brought them down.
    fn add_soft_drop(&mut self, rows: u32) {
        if rows > 0 && self.pace() != self.gravity() {
            self.add_drop_points(rows);
        }
    }

    fn add_drop_points(&mut self, points: u32) {
        if !self.terms.is(&CLASSIC) {
            self.board.stats.points = self.board.stats.points.saturating_add(points);
        }
    }

    /// Brings in the next piece. One that has no room stays in the queue.
    pub(super) fn enter(&mut self, swapped: bool) {
        let well = &self.board.well;
        let Some(piece) = Piece::enter(self.board.queue.next(), well) else {
            return self.top_out();
        };
        self.falling = Some(Falling::new(piece, swapped, well, self.now));
        self.keys.cut(self.now);
        self.stage = Stage::Play;
        self.board.queue.pop();
    }

    /// `dropped` is the length of the hard drop, if it was one.
    fn lock(&mut self, dropped: Option<u32>) {
        let Some(Falling { piece, spin, presses, .. }) = self.falling else { return };
        let shortest = shortest_keys(piece, self.is_sinking(), self.well());
        let faults = shortest.as_ref().map_or(0, |keys| presses.saturating_sub(keys.len() as u32));
        let placement = Placement { at: self.now, piece, presses, shortest, faults };
        self.remember();
        self.board.stats.faults += faults;
        if faults > 0 && self.terms.is(&FINESSE) {
            self.given_back = Some(placement);
            self.board.queue.put_back(piece.kind);
            return self.enter(false);
        }

        let (level, before) = (self.level(), self.well().clone());
        let board = &mut self.board;
        let cleared = board.well.lock(piece);
        let rows = cleared.count_ones();
        let clear = board.streak.extend(rows, spin, rows > 0 && board.well.height() == 0);
        let points =
            if self.terms.is(&CLASSIC) { rows * WIDTH as u32 } else { clear.points(level) };
        board.stats.points = board.stats.points.saturating_add(points);
        board.stats.rows += rows;
        board.stats.pieces += 1;
        let settled = match &mut self.fight {
            Some(fight) => fight.settle((&clear, cleared, &before), self.now, &mut board.well),
            None => Ok(self.garbage.refill(cleared, &mut board.well)),
        };
        let risen = settled.unwrap_or(0);
        self.add_drop_points(2 * dropped.unwrap_or(0));
        self.given_back = None;
        let lock = Lock { placement, before, cleared, clear, points, dropped, risen };
        self.last_lock = Some(Arc::new(lock));

        if self.rows_left() == Some(0) {
            self.end(Stage::Won);
        } else if piece.footprint().bottom >= RIM || settled.is_err() {
            self.top_out();
        } else {
            self.enter(false);
        }
    }

    /// Practice stays open, so that the piece that ended it can be taken back.
    fn top_out(&mut self) {
        if let Some(fight) = &mut self.fight {
            fight.go_out(None, self.now);
            return self.end(Stage::Out);
        }
        self.end(if self.terms.is(&PRACTICE) { Stage::Stuck } else { Stage::Lost });
    }

    /// Ends the game in mid-piece. That piece goes back, so that a take-over still gets it.
    pub(super) fn stop(&mut self, stage: Stage) {
        self.board = self.before_entry();
        self.end(stage);
    }

    fn end(&mut self, stage: Stage) {
        self.stage = stage;
        self.falling = None;
    }
}
