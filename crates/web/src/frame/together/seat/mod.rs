//! The session of a seat in a room.

mod pausing;
mod sending;

use std::cell::{Cell, OnceCell, RefCell};

use oraksil_protocol::rooms::{self, Orders, Own};
use oraksil_rules::{Game, Millis, Variant};

use sending::Pending;

use super::messages::Seating;
use super::way::Way;
use crate::browser;
use crate::browser::clock::{self, Alarm, Stopwatch};
use crate::frame::controls::Controls;
use crate::frame::dialogs::help;
use crate::frame::screen::Screen;
use crate::frame::session::{Answer, Answered, Session, Stage};
use crate::frame::shell;
use crate::frame::table::Table;
use crate::prelude::*;
use crate::ui::status;

const CAUGHT_UP: Text =
    Text::new("연결이 끊긴 사이의 입력은 빠졌어요.", "What you did while away did not count.");

type Refused<S> = <<S as Screen>::Game as Game>::Refusal;

pub struct Seat<S: Screen, W> {
    game: RefCell<Option<(Seating, W)>>,
    board: Cell<Option<(Table<S::Game>, NodeHandle)>>,
    watch: Cell<Stopwatch>,
    n: Cell<u32>,
    /// The last move made before the room's game took the place of the page's.
    caught_up_at: Cell<u32>,
    pending: RefCell<Vec<Pending<Refused<S>>>>,
    is_batching: Cell<bool>,
    is_paused: Cell<bool>,
    begins_paused: Cell<bool>,
    alarms: OnceCell<Alarms>,
}

struct Alarms {
    game: Alarm,
    batch: Alarm,
    again: Alarm,
}

impl<S: Screen, W: Way<S::Game>> Seat<S, W> {
    /// It lasts as long as the page.
    pub fn new() -> &'static Self {
        let seat: &Self = Box::leak(Box::new(Self {
            game: RefCell::new(None),
            board: Cell::new(None),
            watch: Cell::new(Stopwatch::stopped(0)),
            n: Cell::new(0),
            caught_up_at: Cell::new(0),
            pending: RefCell::default(),
            is_batching: Cell::new(false),
            is_paused: Cell::new(false),
            begins_paused: Cell::new(false),
            alarms: OnceCell::new(),
        }));
        seat.alarms.get_or_init(|| Alarms {
            game: Alarm::new(|| seat.wake()),
            batch: Alarm::new(|| seat.send_batch()),
            again: Alarm::new(|| seat.send_again()),
        });
        seat.follow_attention();
        seat
    }

    pub fn sit(&'static self, seating: Seating) {
        let old = self.game.take().filter(|(old, _)| old.id == seating.id);
        let is_playing = seating.phase == rooms::Phase::Play;
        let (is_new, goes_on) = (
            old.is_none(),
            old.as_ref().is_some_and(|(old, _)| is_playing && old.phase == seating.phase),
        );
        let way = match old {
            Some((_, mut way)) if goes_on && W::IS_AHEAD => {
                seating.own.orders.iter().for_each(|orders| way.obey(self.now(), orders));
                Some(way)
            }
            Some((_, mut way)) => {
                way.take(&seating.own);
                Some(way)
            }
            None => {
                self.rise();
                W::new(&seating.own, &seating.id)
            }
        };
        if !(goes_on && W::IS_AHEAD) {
            self.set_paused(false);
            self.set_watch(seating.own.elapsed, is_playing);
        }
        self.n.set(self.n.get().max(seating.own.n));
        self.game.replace(way.map(|way| (seating, way)));
        if is_new {
            self.lay_board();
        }
        self.change(|way, now| way.wake(now));
        self.send_again();
        if is_playing && !goes_on {
            shell::focus_board();
            self.pause_if_unwatched();
            if self.begins_paused.take() {
                self.pause();
            }
        }
    }

    fn now(&self) -> Millis {
        self.watch.get().read(clock::now())
    }

    fn set_watch(&self, at: Millis, is_running: bool) {
        self.watch.set(if is_running {
            Stopwatch::running(at, 1.0)
        } else {
            Stopwatch::stopped(at)
        });
    }

    pub fn rise(&self) {
        self.set_paused(false);
        self.board.take().into_iter().for_each(|(_, scope)| scope.dispose());
        self.game.take();
        self.pending.take();
        self.n.set(0);
        self.caught_up_at.set(0);
        self.mark_pending();
    }

    fn lay_board(&'static self) {
        let Some((variant, view)) =
            self.with(|seating, way| (Variant::parse(S::CABINET.game, &seating.query), way.view()))
        else {
            return;
        };
        let (Ok(variant), Some(place)) = (variant, browser::find(".own-board")) else { return };
        let now = self.with(|seating, way| way.ended_at().unwrap_or(seating.own.elapsed));
        let mut table = None;
        let scope = use_global_scope().run_in(|| {
            create_child_scope(|| {
                shell::mark_game(&variant);
                let laid =
                    *table.insert(Table::new(self, variant, view, now.unwrap_or(0), self.stage()));
                ui::effect(move || shell::mark_stage(laid.stage()));
                let mut board = ui::div("board", untrack(|| S::board(laid))).tabindex("-1");
                let element = board.element();
                let _ = place.append_child(&element);
                on_cleanup(move || element.remove());
            })
        });
        self.board.set(table.map(|table| (table, scope)));
    }

    fn with<T>(&self, act: impl FnOnce(&mut Seating, &mut W) -> T) -> Option<T> {
        self.game.borrow_mut().as_mut().map(|(seating, way)| act(seating, way))
    }

    fn stage(&self) -> Stage {
        let stage = self.with(|seating, way| match seating.phase {
            rooms::Phase::Over if seating.has_won => Stage::Won,
            rooms::Phase::Over => Stage::Lost,
            rooms::Phase::Play if self.is_paused.get() => Stage::Paused,
            rooms::Phase::Play if seating.is_own_turn => way.phase().into(),
            _ => Stage::Watch,
        });
        stage.unwrap_or(Stage::Watch)
    }

    /// Changes the game, and brings the board, its sounds and the alarms up to it.
    fn change(&self, change: impl FnOnce(&mut W, Millis) -> bool) {
        let now = self.now();
        let changed = self.with(|_, way| (change(way, now), way.view(), way.deadline()));
        let (Some((has_changed, view, due)), Some((table, _)), Some(alarms)) =
            (changed, self.board.get(), self.alarms.get())
        else {
            return;
        };
        let (before, stage) = (table.view(), self.stage());
        let tick =
            S::tick(&view).filter(|_| stage.is_running()).map(|step| now - now % step + step);
        let is_new = *before != view;
        // A finished board keeps the time at which it ended.
        let now = if stage.is_over() && table.stage().is_over() { table.now() } else { now };
        table.show(is_new.then_some(view), now, stage);
        alarms
            .game
            .set(due.into_iter().chain(tick).min().and_then(|next| self.watch.get().until(next)));
        if is_new {
            S::react(&before, &table.view());
        }
        self.plan_batch(has_changed || is_new);
    }

    fn wake(&self) {
        self.change(|way, now| way.wake(now));
    }

    pub fn take_view(&self, own: &Own) {
        if W::IS_AHEAD {
            // The moves that were on their way are refused one after another, for the same cause.
            if own.n <= self.caught_up_at.get() {
                return;
            }
            self.caught_up_at.set(self.n.get());
            self.set_watch(own.elapsed, !self.is_paused.get());
            status::say(CAUGHT_UP.get());
        }
        self.change(|way, _| {
            way.take(own);
            true
        });
    }

    pub fn take_orders(&self, orders: &Orders) {
        self.change(|way, now| {
            way.obey(now, orders);
            true
        });
    }

    pub fn take_turn(&self, is_own: bool) {
        self.with(|seating, _| seating.is_own_turn = is_own);
        self.wake();
    }

    pub fn help(&self) {
        if let Some((table, _)) = self.board.get() {
            let variant = table.variant();
            help::open(S::CABINET.mode(variant.mode()), || S::help(&variant));
        }
    }
}

impl<S: Screen, W: Way<S::Game>> Session<S::Game> for Seat<S, W> {
    fn play(&self, moment: f64, input: <S::Game as Game>::Input, answered: Answered<Refused<S>>) {
        let is_open =
            self.with(|seating, _| seating.phase == rooms::Phase::Play && seating.is_own_turn);
        let is_away = !W::IS_AHEAD && self.is_room_away();
        let mut played = Err(Answer::Ignored);
        if is_open == Some(true) && !is_away && self.stage().is_running() {
            self.change(|way, _| {
                played = way.play(self.watch.get().read(moment), input);
                true
            });
        }
        match played {
            Ok(made) => self.send(made, answered),
            Err(answer) => answered(answer),
        }
    }

    fn takes_moves(&self) -> bool {
        true
    }

    fn controls(&self) -> Option<&(dyn Controls + 'static)> {
        self.can_pause().then_some(self)
    }
}
