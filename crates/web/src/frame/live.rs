//! A game that is being played: its run, its clock, and the one alarm that wakes it.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use oraksil_rules::{Event, Game, Millis, Refused, Replay, Run, Setup, SetupError};

use super::controls::{Controls, Terms};
use super::saved::Slot;
use super::table::Player;
use super::{
    DONE, Screen, Stage, Table, opening, preferences, result, setup_path, shell, triggers,
};
use crate::browser::clock::{self, Alarm, Stopwatch};
use crate::browser::{self, address};
use crate::online::{RoundId, entry};
use crate::prelude::*;
use crate::records::{cache, inbox};
use crate::ui::status;
use crate::{settings, sound};

/// Saving takes longer as a game grows, so past this many inputs it waits for the next move. In a
/// game against the clock it always does.
const SHORT_GAME: usize = 1000;
const PRACTICE: Text = Text::new(
    "이미 끝낸 문제라서 이번 판은 연습이에요.",
    "This daily is already done, so this is practice.",
);
const SECOND_LOOK: Text = Text::new(
    "이미 본 판이라 기록에는 남지 않아요.",
    "You have seen this one, so it sets no record.",
);
const RESTORED: Text = Text::new("하던 판을 그대로 불러왔어요.", "Your game is as you left it.");
const RESUMED: Text = Text::new("계속해요.", "Going on.");
const NOT_YET: Text =
    Text::new("힌트는 내 차례에 받을 수 있어요.", "A hint can be had once it is your turn.");

pub(super) struct Live<S: Screen> {
    dictionary: Vec<u8>,
    run: RefCell<Run<S::Game>>,
    /// Whether the address names this game, by its seed or its date.
    is_named: Cell<bool>,
    is_started: Cell<bool>,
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
        if live.stage().is_over() {
            result::focus();
            return Ok(());
        }
        entry::prepare(live.run.borrow().replay());
        if cache::finished_at(&live.setup()).is_some() {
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

    fn slot(&self) -> Slot {
        Slot::of(&self.run.borrow().replay().setup, self.is_named.get())
    }

    /// Whether playing this seed again would be as good as a hint. A finished daily needs no such
    /// mark, since its date makes the next game practice.
    fn has_shown_its_secret(&self) -> bool {
        let setup = self.setup();
        self.is_started.get()
            && setup.variant.game().is_puzzle()
            && setup.variant.mode().measure.is_some()
            && cache::finished_at(&setup).is_none()
    }

    /// A puzzle for a club's round, of which only the first attempt counts.
    fn is_only_attempt(&self) -> bool {
        RoundId::here().is_some() && S::Game::RULEBOOK.game.is_puzzle()
    }

    /// Puts a new game on the table and starts it.
    fn deal(&self, setup: Setup) {
        let old = self.setup();
        let (is_same_seed, is_same_variant) =
            (setup.seed == old.seed, setup.variant == old.variant);
        let is_second_look = is_same_seed && self.has_shown_its_secret();
        let setup = Setup { preferences: preferences::load(S::Game::RULEBOOK), ..setup };
        // It was made from a setup that was found good.
        let Ok(mut run) = Run::new(setup, &self.dictionary) else { return };
        self.slot().clear();
        address::set_param(DONE, None);
        if !is_same_seed {
            self.is_named.set(false);
            entry::withdraw(&old);
            forget_address();
        } else if !is_same_variant {
            self.is_named.set(true);
            address::rewrite(&setup_path(S::CABINET, &run.replay().setup));
        }
        if is_second_look {
            let _ = run.hint(0);
        }
        entry::prepare(run.replay());
        self.run.replace(run);
        self.is_started.set(true);
        self.watch.set(Stopwatch::running(0, 1.0));
        status::clear();
        self.deals.set(());
        self.show(false);
        shell::focus_board();
        self.save();
        if is_second_look {
            status::say(SECOND_LOOK.get());
        }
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

    fn save(&self) {
        if !self.stage().is_over() && (S::IS_TIMED || self.is_touched()) {
            self.slot().save(self.run.borrow().replay());
        }
    }

    fn finish(&self) {
        self.slot().clear();
        let run = self.run.borrow();
        let setup = &run.replay().setup;
        let is_practice = cache::finished_at(setup).is_some();
        if setup.date().is_some() && !is_practice {
            Slot::of_finished(setup).save(run.replay());
            address::set_param(DONE, Some("1"));
        }
        entry::post(run.replay(), is_practice);
        inbox::post(run.replay(), &run.summary());
        status::set_aside();
        status::announce(&S::verdict(run.game(), &run.summary()).line());
        sound::play(if self.stage() == Stage::Won { sound::WON } else { sound::LOST });
        result::focus();
    }
}

/// For when the game that the address names is no longer the one on the table.
fn forget_address() {
    ["seed", DONE, RoundId::PARAM].into_iter().for_each(|name| address::set_param(name, None));
}

impl<S: Screen> Controls for Live<S> {
    fn stage(&self) -> Stage {
        match self.run.borrow().game().phase() {
            phase if phase.is_over() => phase.into(),
            _ if !self.is_started.get() => Stage::Ready,
            _ if !self.watch.get().is_running() => Stage::Paused,
            phase => phase.into(),
        }
    }

    fn start(&self) {
        let mut setup = self.setup();
        let is_next_attempt = RoundId::here().is_some() && !self.is_only_attempt();
        if self.stage().is_over() && !is_next_attempt && browser::take_up_update() {
            return forget_address();
        }
        let is_named_first = !self.is_started.get() && self.is_named.get();
        let repeated = S::repeats(self.run.borrow().replay());
        match repeated {
            Some(variant) => setup.variant = variant,
            None if is_named_first || is_next_attempt || setup.date().is_some() => {}
            None => setup.seed = entry::next_seed(&setup.variant),
        }
        self.deal(setup);
    }

    fn is_behind(&self) -> bool {
        let run = self.run.borrow();
        let is_ahead = |saved: Replay| {
            saved.setup.seed == run.replay().setup.seed
                && saved.events().len() > run.replay().events().len()
        };
        !self.stage().is_over() && self.slot().load().is_some_and(is_ahead)
    }

    fn take_late_ticket(&self) {
        let setup = self.setup();
        let is_free = !(S::IS_TIMED || self.is_named.get() || self.is_touched());
        if is_free
            && self.stage() == Stage::Play
            && !entry::has_ticket(&setup)
            && let Some(seed) = entry::ranked_seed(&setup.variant)
        {
            self.deal(Setup { seed, ..setup });
        }
    }

    fn pause(&self) {
        if self.stage().is_running() {
            let now = self.time(clock::now());
            // Refused only if a deadline has just ended the game, which `show` then finds.
            let _ = self.run.borrow_mut().pause(now);
            self.watch.set(Stopwatch::stopped(now));
            self.show(true);
            self.save();
        }
    }

    fn resume(&self) {
        if self.stage() == Stage::Paused {
            self.watch.set(Stopwatch::running(self.time(clock::now()), 1.0));
            self.show(false);
            // A dialog that has just closed gave the focus back to its button, where it stays.
            if S::IS_TIMED || browser::find(":focus").is_none() {
                shell::focus_board();
            }
            if S::IS_TIMED {
                status::announce(RESUMED.get());
            }
        }
    }

    /// Only notes it: the advice comes from a program that is loaded on request.
    fn hint(&self) {
        self.wake();
        if self.stage() != Stage::Play {
            return status::say(NOT_YET.get());
        }
        let now = self.time(clock::now());
        // Refused only if a deadline has just ended the game, which `show` then finds.
        let _ = self.run.borrow_mut().hint(now);
        self.show(true);
        self.save();
        shell::focus_board();
        let run = self.run.borrow().clone();
        browser::ask("hint", &format!("{}#{}", S::moves(run.game()), run.replay().to_fragment()));
    }

    fn terms(&self) -> Terms {
        let setup = self.setup();
        let mode = setup.variant.mode();
        let is_practice = match mode.is_daily() {
            true => cache::finished_at(&setup).is_some(),
            false => RoundId::here().is_none(),
        };
        Terms {
            about: S::CABINET.mode(mode).about,
            is_daily: mode.is_daily(),
            is_timed: S::IS_TIMED,
            pauses_on_blur: S::PAUSES_ON_BLUR,
            pause_forfeits: mode.pause_forfeits,
            // A daily's secret stays the same, so starting again would only wipe the tries.
            may_restart: (S::IS_TIMED || !mode.is_daily()) && !self.is_only_attempt(),
            offers_hints: is_practice && S::has_hints(&setup.variant),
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

    fn controls(&self) -> &(dyn Controls + 'static) {
        self
    }
}
