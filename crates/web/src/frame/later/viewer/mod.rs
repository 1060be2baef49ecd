//! The viewer: the session of a replay, shown on the game's own board.

pub mod bar;

use std::cell::{Cell, OnceCell, RefCell};

use oraksil_rules::{Game, Millis, Playback, Summary, Views};

use super::result;
use crate::browser::clock::{self, Alarm, Stopwatch};
use crate::browser::{self, document};
use crate::frame::screen::Screen;
use crate::frame::session::{Answer, Answered, Session, Stage};
use crate::frame::table::Table;
use crate::frame::{shell, spoiler};
use crate::prelude::*;
use crate::ui::status;
use bar::{Deck, Dials};

/// Nobody wants to watch a player think for longer than this.
pub const LONGEST_WAIT: Millis = 2000;
/// How often the seek bar moves, in game time.
pub const BAR_STEP: Millis = 100;

/// A replay takes no move.
pub struct Recorded;

impl<G: Views> Session<G> for Recorded {
    fn play(&self, _: f64, _: G::Input, answered: Answered<G::Refusal>) {
        answered(Answer::Ignored);
    }

    fn takes_moves(&self) -> bool {
        false
    }
}

struct Viewer<S: Screen> {
    playback: RefCell<Playback<S::Game>>,
    table: Table<S::Game>,
    dials: Dials,
    /// The moment of each move, between the start and the end.
    stops: Vec<Millis>,
    watch: Cell<Stopwatch>,
    last_change: Cell<Millis>,
    alarm: OnceCell<Alarm>,
}

pub(super) fn open<S: Screen>(mut playback: Playback<S::Game>) {
    let stops = stops::<S>(&mut playback);
    let (last, replay) = (playback.game().clone(), playback.replay().clone());
    let summary = Summary::of(&replay, &last);
    playback.seek(0);
    let (variant, view) = (replay.setup.variant.clone(), playback.game().seat_view());
    shell::mark_game(&variant);
    let table = Table::new(&Recorded, variant, view, 0, Stage::Paused);
    ui::effect(move || shell::mark_stage(table.stage()));
    // It lasts as long as the page.
    let viewer: &'static Viewer<S> = Box::leak(Box::new(Viewer {
        playback: RefCell::new(playback),
        table,
        dials: Dials::new(replay.end()),
        stops,
        watch: Cell::new(Stopwatch::stopped(0)),
        last_change: Cell::new(0),
        alarm: OnceCell::new(),
    }));
    viewer.alarm.get_or_init(|| Alarm::new(|| viewer.wake()));

    let verdict = ui::when(
        move || table.stage().is_over(),
        move || {
            let last = last.clone();
            ui::dynamic(move || S::verdict(&last, &summary).words())
        },
    );
    let own_game = bar::own_game(S::CABINET, &replay.setup);
    let review = summary.phase.is_over().then(|| result::review_link("button", &replay));
    let tools = (review, S::viewer_tools(table, &replay)).into();
    let copy = move || spoiler::copy(&replay.setup, browser::address::absolute_here());
    let bar = bar::bar(viewer, viewer.dials, verdict, own_game, copy, tools);
    browser::set_attribute(
        &browser::main(),
        "data-viewer",
        Some(if S::IS_TALL { "beside" } else { "" }),
    );
    shell::fill((ui::div("stage", ui::div("board", S::board(table))), bar).into());
    browser::listen(&document(), "visibilitychange", |_: web_sys::Event| viewer.pause());

    // An address may name the moment to open at, as a review's links do.
    match browser::address::param("at").and_then(|at| at.parse().ok()) {
        Some(at) => viewer.seek(at),
        None => viewer.play(),
    }
}

/// Leaves the playback at its end.
pub fn stops<S: Screen>(playback: &mut Playback<S::Game>) -> Vec<Millis> {
    let (end, mut stops) = (playback.replay().end(), vec![0]);
    playback.seek(0);
    while playback.now() < end {
        let moves = S::moves(&playback.game().seat_view());
        playback.seek(playback.next_change());
        if S::moves(&playback.game().seat_view()) != moves || playback.now() == end {
            stops.push(playback.now());
        }
    }
    stops
}

impl<S: Screen> Viewer<S> {
    fn now(&self) -> Millis {
        self.playback.borrow().now()
    }

    fn run_from(&self, at: Millis) {
        self.watch.set(Stopwatch::running(at, self.dials.speed()));
    }

    fn wake(&self) {
        let next = self.playback.borrow().next_change();
        let mut to = self.watch.get().read(clock::now());
        if to < next && to >= self.last_change.get() + LONGEST_WAIT {
            to = next;
            self.run_from(to);
        }
        let before = self.table.view();
        self.show(to, to >= next);
        if to >= next {
            S::react(&before, &self.table.view());
        }
    }

    fn show(&self, to: Millis, has_changed: bool) {
        self.playback.borrow_mut().seek(to);
        let playback = self.playback.borrow();
        let now = playback.now();
        if has_changed {
            self.last_change.set(now);
        }
        if now == playback.replay().end() {
            self.watch.set(Stopwatch::stopped(now));
        }
        let is_playing = self.watch.get().is_running();
        let stage = match playback.game().phase() {
            phase if phase.is_over() => phase.into(),
            _ if is_playing => Stage::Watch,
            _ => Stage::Paused,
        };
        self.table.show(has_changed.then(|| playback.game().seat_view()), now, stage);
        let step = S::tick(&self.table.view()).map_or(BAR_STEP, |tick| tick.min(BAR_STEP));
        if let Some(alarm) = self.alarm.get() {
            alarm.set(self.watch.get().until(playback.next_change().min(now + step)));
        }
        self.dials.show(now, is_playing);
    }
}

impl<S: Screen> Deck for Viewer<S> {
    fn play(&self) {
        let is_at_end = self.now() == self.playback.borrow().replay().end();
        let from = if is_at_end { 0 } else { self.now() };
        self.run_from(from);
        self.show(from, true);
    }

    fn pause(&self) {
        self.watch.set(Stopwatch::stopped(self.now()));
        self.show(self.now(), false);
    }

    fn seek(&self, to: Millis) {
        if self.watch.get().is_running() {
            self.run_from(to);
        }
        status::clear();
        self.show(to, true);
    }

    fn step(&self, is_forward: bool) {
        let now = self.now();
        let stop = if is_forward {
            self.stops.iter().find(|&&stop| stop > now)
        } else {
            self.stops.iter().rfind(|&&stop| stop < now)
        };
        self.pause();
        let before = self.table.view();
        self.seek(stop.copied().unwrap_or(now));
        if is_forward {
            S::react(&before, &self.table.view());
        }
    }
}
