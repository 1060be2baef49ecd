//! A game that is being played: its run, its clock, and the one alarm that wakes it.

mod buttons;
mod dealing;
mod keeping;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use oraksil_rules::{Event, Game, Millis, Refused, Run, Setup, SetupError};

use super::controls::Controls;
use super::saved::{self, Slot};
use super::table::Player;
use super::{Screen, Table, opening, result, shell, triggers};
use crate::browser::clock::{self, Alarm, Stopwatch};
use crate::browser::{self, address};
use crate::online::ranked;
use crate::prelude::*;
use crate::ui::{settings, status};

/// Saving takes longer as a game grows, so past this many inputs it waits for the next move. In a
/// game against the clock it always does.
const SHORT_GAME: usize = 1000;
const PRACTICE: Text = Text::new(
    "이미 끝낸 문제라서 이번 판은 연습이에요.",
    "This daily is already done, so this is practice.",
);
const RESTORED: Text = Text::new("하던 판을 그대로 불러왔어요.", "Your game is as you left it.");

pub(super) struct Live<S: Screen> {
    dictionary: Vec<u8>,
    run: RefCell<Run<S::Game>>,
    /// Whether the address names this game, by its seed or its date.
    is_named: Cell<bool>,
    is_started: Cell<bool>,
    /// Where it is saved; nowhere once another tab has played it further.
    slot: RefCell<Option<Slot>>,
    watch: Cell<Stopwatch>,
    alarm: OnceCell<Alarm>,
    /// Made anew with the board whenever `deals` changes.
    table: Cell<Option<Table<S::Game>>>,
    deals: Signal<()>,
}

impl<S: Screen> Live<S> {
    pub fn open(setup: Setup, is_named: bool, dictionary: Vec<u8>) -> Result<(), SetupError> {
        let (run, is_started) = opening::run::<S>(setup, is_named, &dictionary)?;
        // It lasts as long as the page.
        let live: &'static Self = Box::leak(Box::new(Self {
            dictionary,
            watch: Cell::new(Stopwatch::stopped(run.now())),
            slot: RefCell::new(Some(Slot::of(&run.replay().setup, is_named))),
            run: RefCell::new(run),
            is_named: Cell::new(is_named),
            is_started: Cell::new(is_started || !S::IS_TIMED),
            alarm: OnceCell::new(),
            table: Cell::new(None),
            deals: create_signal(()),
        }));
        live.alarm.get_or_init(|| Alarm::new(|| live.wake()));
        shell::fill(ui::dynamic(|| {
            live.deals.track();
            untrack(|| live.lay_table())
        }));
        triggers::attach(live);
        live.follow_language();
        ranked::prepare(live.run.borrow().replay());
        if live.stage().is_over() {
            result::focus();
            return Ok(());
        }
        if saved::is_done(&live.setup()) {
            status::say(PRACTICE.get());
        } else if is_started {
            status::announce(RESTORED.get());
        }
        if S::IS_TIMED {
            browser::focus("[data-action=resume]");
        } else if !browser::document().hidden() {
            live.resume();
        }
        Ok(())
    }

    fn lay_table(&'static self) -> View {
        let table = {
            let run = self.run.borrow();
            Table::new(&run.replay().setup, run.game(), run.now(), self.stage(), Some(self))
        };
        self.table.set(Some(table));
        let sheet = move || {
            let run = self.run.borrow().clone();
            result::sheet::<S>(run, || self.start(), || self.deal(self.setup()))
        };
        let board = ui::div("board", S::board(table)).tabindex("-1");
        ui::div("stage", (board, ui::when(move || table.stage().is_over(), sheet)))
            // A hint lasts until its moves are made.
            .live_attr("data-moves", move || Some(S::moves(&table.game()).to_string()))
            .into()
    }

    /// A game that has not been touched takes the dictionary of a newly chosen language.
    fn follow_language(&'static self) {
        let Some(option) = S::CABINET.follows_language else { return };
        let first = settings::lang();
        ui::effect(move || {
            let is_free = || address::param(option.name).is_none() && !self.is_touched();
            if settings::lang() != first && is_free() {
                address::reload();
            }
        });
    }

    fn is_touched(&self) -> bool {
        let run = self.run.borrow();
        run.replay().events().iter().any(|(_, event)| *event != Event::Pause)
    }

    fn setup(&self) -> Setup {
        self.run.borrow().replay().setup.clone()
    }

    fn time(&self, moment: f64) -> Millis {
        self.watch.get().read(moment).max(self.run.borrow().now())
    }

    /// Goes only as far as the last deadline that has passed: an input that is still on its way
    /// keeps the time at which it was made.
    fn wake(&self) {
        let now = self.time(clock::now());
        let mut has_changed = false;
        {
            let mut run = self.run.borrow_mut();
            while let Some(due) = run.deadline().filter(|&due| due <= now) {
                run.advance(due);
                has_changed = true;
            }
        }
        self.show(has_changed);
    }

    /// Brings the page up to the run, and sets the alarm for the next change.
    fn show(&self, has_changed: bool) {
        let Some(table) = self.table.get() else { return };
        let (stage, was_over) = (self.stage(), table.stage().is_over());
        if stage.is_over() {
            self.watch.set(Stopwatch::stopped(self.run.borrow().now()));
        }
        let now = self.time(clock::now());
        let before = table.game();
        let after = has_changed.then(|| Rc::new(self.run.borrow().game().clone()));
        self.set_alarm(now);
        table.show(after.clone(), now, stage);

        let Some(after) = after else { return };
        if stage.is_over() {
            status::clear();
        }
        S::react(&before, &after);
        if stage.is_over() && !was_over {
            self.finish();
        } else if S::moves(&before) != S::moves(&after) {
            self.save();
        }
    }

    fn set_alarm(&self, now: Millis) {
        let run = self.run.borrow();
        let tick = S::tick(run.game()).map(|step| now - now % step + step);
        let next = run.deadline().into_iter().chain(tick).min();
        if let Some(alarm) = self.alarm.get() {
            alarm.set(next.and_then(|next| self.watch.get().until(next)));
        }
    }
}

impl<S: Screen> Player<S::Game> for Live<S> {
    fn input(
        &self,
        moment: f64,
        input: <S::Game as Game>::Input,
    ) -> Result<bool, <S::Game as Game>::Refusal> {
        if !S::IS_TIMED {
            self.resume();
        }
        if !self.stage().is_running() {
            return Ok(false);
        }
        let at = self.time(moment);
        let is_due = self.run.borrow().deadline().is_some_and(|due| due <= at);
        let taken = self.run.borrow_mut().input(at, input);
        self.show(taken.is_ok() || is_due);
        if taken.is_ok() && !S::IS_TIMED && self.run.borrow().replay().events().len() < SHORT_GAME {
            self.save();
        }
        match taken {
            Ok(()) => Ok(true),
            Err(Refused::Over) => Ok(false),
            Err(Refused::Rule(refusal)) => Err(refusal),
        }
    }

    fn draft(&self) -> String {
        self.slot.borrow().as_ref().and_then(Slot::draft).unwrap_or_default()
    }

    fn keep_draft(&self, text: &str) {
        if let Some(slot) = self.slot.borrow().as_ref().filter(|_| !self.stage().is_over()) {
            slot.save(self.run.borrow().replay());
            slot.keep_draft(text);
        }
    }

    fn controls(&self) -> &(dyn Controls + 'static) {
        self
    }
}
