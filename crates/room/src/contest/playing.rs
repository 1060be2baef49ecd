//! Moves, turns and deadlines.

use oraksil_protocol::rooms::{MatchKind, Refusal, Told};
use oraksil_rules::{MAX_MILLIS, Millis, Phase};
use serde_json::Value;

use super::computer::Doing;
use super::{Decision, Match, News, Play, Tell};
use crate::games::{Gain, RoomGame};
use crate::referee::{Clock, Referee};
use crate::refused::{Because, Refused};

/// After a race's limit, for the inputs that pages made before it and that are still on their way.
const GRACE: Millis = 1000;

/// What happens by itself. Of two at one millisecond, the one that stands first here comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Due {
    Board(usize),
    TimeUp,
    TurnPasses,
    Computer(usize),
}

impl<G: RoomGame> Play for Match<G> {
    fn set_secret(&mut self, seat: usize, secret: Option<&str>) -> Result<(), Refused> {
        if self.seats[seat].is_ready {
            return Err(Refusal::NotNow.because("no secret is asked of this seat"));
        }
        let hidden = secret.map(|secret| self.hide(seat, secret));
        hidden.transpose().map_err(|cause| Refusal::BadSecret.because(cause))?;
        self.seats[seat].is_ready = true;
        self.news.views.push(seat);
        self.news.progressed.push(seat);
        self.news.is_unsaved = true;
        Ok(())
    }

    fn begin(&mut self) {
        self.pace.has_begun = true;
        if self.terms.kind != MatchKind::Race && self.seats[0].recorded.has_left {
            self.pass_turn();
        }
        self.wake_computers();
    }

    fn advance(&mut self, now: Millis) {
        while let Some((at, due)) = self.next_due().filter(|next| next.0 <= now) {
            self.pace.now = self.pace.now.max(at);
            match due {
                Due::Board(board) => {
                    let lag = self.lag(board);
                    self.boards[board].advance(at - lag);
                    self.note_change(board);
                }
                Due::TimeUp => self.end(),
                Due::TurnPasses => self.time_out(),
                Due::Computer(seat) => self.let_think(seat),
            }
            self.settle();
        }
        if self.is_running() {
            self.pace.now = self.pace.now.max(now);
        }
    }

    fn play(&mut self, seat: usize, n: u32, made: &Value) -> Told {
        if let Some(told) = self.seats[seat].answers.known(n) {
            return told;
        }
        let told = self.take(seat, made).unwrap_or_else(Told::from);
        self.seats[seat].answers.keep(&told);
        self.news.is_unsaved |= Self::IS_KEPT;
        if !Self::IS_KEPT && told.refusal.is_some() && self.is_running() {
            // The page's game is no longer the room's, and must begin again from that.
            self.news.views.push(seat);
        }
        self.settle();
        told
    }

    fn take_decision(&mut self, Decision { seat, outcome, .. }: Decision) {
        let Some(computer) = self.seats.get_mut(seat).and_then(|own| own.computer.as_mut()) else {
            return;
        };
        if std::mem::replace(&mut computer.doing, Doing::Nothing) == Doing::Thinking
            && self.check_turn(seat).is_ok()
            && let Ok(inputs) = outcome.downcast::<Vec<G::Input>>()
        {
            let (board, now) = (self.board_of(seat), self.pace.now.min(self.limit()));
            let run = &mut self.boards[board];
            let before = run.replay().events().len();
            let _ = inputs.into_iter().try_for_each(|input| run.input(now, input));
            if run.replay().events().len() > before {
                self.note_move(seat);
            }
        }
        self.settle();
    }

    fn leave(&mut self, seat: usize) {
        if self.is_over()
            || self.run(seat).game().phase().is_over() && self.terms.kind == MatchKind::Race
        {
            return;
        }
        self.seats[seat].recorded.has_left = true;
        self.news.progressed.push(seat);
        if self.terms.kind == MatchKind::Turns && self.pace.turn == seat && self.pace.has_begun {
            self.time_out();
        }
        self.settle();
    }

    fn end(&mut self) {
        let now = self.pace.now.min(self.limit());
        if !std::mem::replace(&mut self.pace.has_ended, true) {
            self.boards.iter_mut().for_each(|board| board.advance(now));
        }
    }

    fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }
}

impl<G: RoomGame> Match<G> {
    pub(super) fn is_running(&self) -> bool {
        self.pace.has_begun && !self.pace.has_ended
    }

    fn limit(&self) -> Millis {
        self.terms.limit.unwrap_or(MAX_MILLIS)
    }

    /// A computer plays in the room, and so is never behind.
    fn lag(&self, seat: usize) -> Millis {
        if self.seats[seat].computer.is_some() { 0 } else { G::Referee::LAG }
    }

    pub(super) fn is_done(&self, seat: usize) -> bool {
        let run = self.run(seat);
        self.seats[seat].recorded.has_left
            || run.game().phase().is_over()
            || run.replay().events().len() >= self.most_inputs
    }

    pub(super) fn turn_ends(&self) -> Option<Millis> {
        Some(self.pace.turn_since + self.terms.turn?)
    }

    pub(super) fn next_due(&self) -> Option<(Millis, Due)> {
        let boards = self.boards.iter().enumerate().filter_map(|(board, run)| {
            let due = run.deadline().filter(|&due| due <= self.limit())?;
            Some((due + self.lag(board), Due::Board(board)))
        });
        let computers = self.seats.iter().enumerate();
        let computers = computers
            .filter_map(|(seat, own)| Some((own.computer.as_ref()?.due()?, Due::Computer(seat))));
        let time_up =
            self.terms.limit.map(|limit| (limit + G::Referee::LAG.min(GRACE), Due::TimeUp));
        let turn = self.turn_ends().map(|at| (at, Due::TurnPasses));
        boards.chain(computers).chain(time_up).chain(turn).min().filter(|_| self.is_running())
    }

    pub(super) fn check_turn(&self, seat: usize) -> Result<(), Refused> {
        if !self.is_running() || self.is_done(seat) {
            return Err(Refusal::NotNow.because("this seat's game is not running"));
        }
        let is_due = self.terms.kind == MatchKind::Race || self.pace.turn == seat;
        is_due.then_some(()).ok_or_else(|| Refusal::OutOfTurn.because("it is another seat's turn"))
    }

    fn take(&mut self, seat: usize, made: &Value) -> Result<Told, Refused> {
        self.check_turn(seat)?;
        let (board, clock) =
            (self.board_of(seat), Clock { now: self.pace.now, limit: self.limit() });
        let told = G::Referee::play(&mut self.boards[board], made, clock);
        // A page's inputs are taken up to the one that is refused.
        if told.is_ok() || !Self::IS_KEPT {
            self.note_move(seat);
        }
        told
    }

    fn note_move(&mut self, seat: usize) {
        self.note_change(self.board_of(seat));
        self.news.is_unsaved |= Self::IS_KEPT;
        match self.terms.kind {
            MatchKind::Race | MatchKind::Versus => {}
            MatchKind::Duel => self.pass_turn(),
            MatchKind::Turns => {
                self.movers.push(seat as u8);
                self.news.progressed.push(seat);
                match self.run(seat).game().gain() {
                    Gain::Nothing => {}
                    Gain::Point => {
                        self.seats[seat].points += 1;
                        self.pace.turn_since = self.pace.now;
                    }
                    Gain::Miss => self.pass_turn(),
                }
            }
        }
    }

    fn note_change(&mut self, board: usize) {
        self.news.progressed.push(board);
        self.news.views.extend(Self::IS_KEPT.then_some(board));
        let (game, boards) = (self.boards[board].game(), self.boards.len());
        let seats = self.seats.iter_mut().skip(board).step_by(boards);
        seats.filter_map(|seat| seat.computer.as_mut()).for_each(|computer| computer.see(game));
    }

    fn time_out(&mut self) {
        let (seat, now) = (self.pace.turn, self.pace.now);
        let board = self.board_of(seat);
        let last = self.boards[board].game().forfeit();
        if last.is_some_and(|input| self.boards[board].input(now, input).is_ok()) {
            self.note_move(seat);
        }
        if self.pace.turn == seat {
            self.pass_turn();
        }
    }

    fn pass_turn(&mut self) {
        let (count, from) = (self.seats.len(), self.pace.turn);
        let mut next = (1..=count).map(|step| (from + step) % count);
        self.pace.turn = next.find(|&seat| !self.seats[seat].recorded.has_left).unwrap_or(from);
        self.pace.turn_since = self.pace.now;
        self.pace.turns_taken += 1;
        self.news.progressed.push(self.pace.turn);
        self.news.is_unsaved = true;
    }

    fn let_think(&mut self, seat: usize) {
        let game = self.can_move(seat).then(|| self.run(seat).game().clone());
        match (&mut self.seats[seat].computer, game) {
            (Some(computer), Some(game)) => self.news.thoughts.push(computer.think(seat, game)),
            (Some(computer), None) => computer.doing = Doing::Nothing,
            (None, _) => {}
        }
    }

    fn can_move(&self, seat: usize) -> bool {
        self.run(seat).game().phase() == Phase::Play && self.check_turn(seat).is_ok()
    }

    pub(super) fn wake_computers(&mut self) {
        for seat in 0..self.seats.len() {
            let is_idle =
                self.seats[seat].computer.as_ref().is_some_and(|own| own.doing == Doing::Nothing);
            if is_idle
                && self.can_move(seat)
                && let Some(computer) = &mut self.seats[seat].computer
            {
                computer.take_its_time(self.pace.now, self.terms.kind == MatchKind::Race);
            }
        }
    }

    /// Ends the match if it is decided, and otherwise lets the computers go on.
    fn settle(&mut self) {
        let seats = || 0..self.seats.len();
        let staying = self.seats.iter().filter(|seat| !seat.recorded.has_left).count();
        let is_decided = match self.terms.kind {
            MatchKind::Race | MatchKind::Versus => seats().all(|seat| self.is_done(seat)),
            _ if staying < 2 => true,
            MatchKind::Turns => seats().all(|seat| self.is_done(seat)),
            MatchKind::Duel => {
                let turns = self.pace.turns_taken;
                turns.is_multiple_of(2)
                    && (turns / 2 >= G::TURNS_EACH || seats().any(|seat| self.is_done(seat)))
            }
        };
        if is_decided { self.end() } else { self.wake_computers() }
    }
}
