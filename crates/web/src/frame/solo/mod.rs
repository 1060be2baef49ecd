//! The session of a game that is played in this page: its run, its clock, and the one alarm that
//! wakes it.

mod buttons;
mod dealing;
mod keeping;
mod offer;
mod opening;
mod triggers;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use oraksil_rules::{Game, Millis, Refused, Run, Setup, Views};

use super::controls::Controls;
use super::messages::{CannotOpen, DialogWanted, MovesMade, OnTable};
use super::screen::{Screen, SeatView};
use super::session::{Answer, Answered, Session, Stage};
use super::table::Table;
use super::trouble::Trouble;
use super::{request, shell};
use crate::browser::clock::{self, Alarm, Stopwatch};
use crate::browser::{self, message};
use crate::prelude::*;
use crate::ui::{sound, status};
use offer::Offers;
use opening::Dealt;

/// Saving takes longer as a game grows, so past this many inputs it waits for the next move. In a
/// game against the clock it always does.
const SHORT_GAME: usize = 1000;
const RESULT: Text = Text::new("결과", "Result");

/// The whole `main` of a game's first program.
pub fn open<S: Screen>() {
    ui::start(|| {
        sound::wake_on_gestures();
        request::follow_fragment();
        browser::spawn(async {
            if Solo::<S>::open().await.is_err() {
                message::send(&CannotOpen);
            }
        });
    });
}

struct Solo<S: Screen> {
    dictionary: Vec<u8>,
    dealt: RefCell<Dealt<S::Game>>,
    watch: Cell<Stopwatch>,
    alarm: OnceCell<Alarm>,
    /// The view that sounds and saving have come to, while they are behind the board.
    heard: Cell<Option<Rc<SeatView<S>>>>,
    hearing: OnceCell<Alarm>,
    offers: Offers<S::Game>,
    /// Whether the hint's program follows this game.
    is_hinted: Cell<bool>,
    /// Made anew with the board whenever `deals` changes.
    table: Cell<Option<Table<S::Game>>>,
    deals: Signal<()>,
}

impl<S: Screen> Solo<S> {
    async fn open() -> Result<(), Trouble> {
        let opening = opening::Opening::asked::<S::Game>(S::CABINET)?;
        let dictionary = request::dictionary::<S::Game>(opening.variant()).await?;
        let (dealt, remark) = opening.deal::<S>(&dictionary)?;
        // It lasts as long as the page.
        let solo: &'static Self = Box::leak(Box::new(Self {
            dictionary,
            watch: Cell::new(Stopwatch::stopped(dealt.run.now())),
            dealt: RefCell::new(dealt),
            alarm: OnceCell::new(),
            heard: Cell::new(None),
            hearing: OnceCell::new(),
            offers: Offers::new(),
            is_hinted: Cell::new(false),
            table: Cell::new(None),
            deals: create_signal(()),
        }));
        solo.alarm.get_or_init(|| Alarm::new(|| solo.wake()));
        solo.hearing.get_or_init(|| Alarm::new(|| solo.react()));
        solo.fill_page();
        solo.attach();
        solo.take_up(remark);
        Ok(())
    }

    fn fill_page(&'static self) {
        let setup = self.setup();
        let mode = S::mode_title(&setup.variant);
        let mode = mode.unwrap_or(S::CABINET.mode(setup.variant.mode()).title);
        shell::tools(mode, setup.date(), |dialog| {
            // At once, although the dialog's program may still be on its way.
            if S::IS_TIMED {
                self.pause();
            }
            let replay = self.dealt.borrow().run.replay().clone();
            message::send(&DialogWanted(dialog, replay));
        });
        let stage = ui::dynamic(|| {
            self.deals.track();
            untrack(|| self.lay_table())
        });
        shell::fill((stage, self.offer_bar()).into());
    }

    fn lay_table(&'static self) -> View {
        let table = {
            let run = &self.dealt.borrow().run;
            let variant = run.replay().setup.variant.clone();
            shell::mark_game(&variant);
            Table::new(self, variant, run.game().seat_view(), run.now(), self.stage())
        };
        self.table.set(Some(table));
        // A game is marked as over together with its result, by the program that shows that.
        ui::effect(move || {
            Some(table.stage())
                .filter(|own| !own.is_over())
                .into_iter()
                .for_each(shell::mark_stage);
            message::send(&OnTable(self.dealt.borrow().run.replay().to_fragment()));
        });
        let board = ui::div("board", S::board(table)).tabindex("-1");
        ui::div("stage", (board, ui::when(move || table.stage().is_over(), empty_sheet))).into()
    }

    fn setup(&self) -> Setup {
        self.dealt.borrow().run.replay().setup.clone()
    }

    fn time(&self, moment: f64) -> Millis {
        self.watch.get().read(moment).max(self.dealt.borrow().run.now())
    }

    /// Changes the run at the present time, and shows what came of it. The change is refused only
    /// if a deadline has just ended the game, which is then what is shown.
    fn change<R>(&self, change: impl FnOnce(&mut Run<S::Game>, Millis) -> R) {
        let now = self.time(clock::now());
        change(&mut self.dealt.borrow_mut().run, now);
        self.show(true);
    }

    /// Goes only as far as the last deadline that has passed: an input that is still on its way
    /// keeps the time at which it was made.
    fn wake(&self) {
        let now = self.time(clock::now());
        let mut has_changed = false;
        {
            let run = &mut self.dealt.borrow_mut().run;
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
            self.watch.set(Stopwatch::stopped(self.dealt.borrow().run.now()));
        }
        let (now, before) = (self.time(clock::now()), table.view());
        let after = has_changed.then(|| self.dealt.borrow().run.game().seat_view());
        table.show(after, now, stage);
        self.set_alarm(now, &table.view());
        if self.is_hinted.get() {
            message::send(&MovesMade((stage == Stage::Play).then(|| S::moves(&table.view()))));
        }
        if !has_changed {
            return;
        }

        let heard = self.heard.take();
        let is_set = heard.is_some();
        self.heard.set(heard.or(Some(before)));
        if stage.is_over() {
            status::clear();
        }
        if !(S::IS_FAST && stage.is_running() && S::tick(&table.view()).is_some()) {
            self.react();
        } else if !is_set {
            self.hearing.get().inspect(|alarm| alarm.set(Some(Alarm::PAST_NEXT_FRAME)));
        }
        if stage.is_over() && !was_over {
            self.finish();
        }
    }

    fn react(&self) {
        let (Some(before), Some(table)) = (self.heard.take(), self.table.get()) else { return };
        let after = table.view();
        S::react(&before, &after);
        if S::moves(&before) != S::moves(&after) {
            self.save();
        }
    }

    fn set_alarm(&self, now: Millis, view: &SeatView<S>) {
        let tick = S::tick(view).map(|step| now - now % step + step);
        let next = self.dealt.borrow().run.deadline().into_iter().chain(tick).min();
        if let Some(alarm) = self.alarm.get() {
            alarm.set(next.and_then(|next| self.watch.get().until(next)));
        }
    }

    fn take(
        &self,
        moment: f64,
        input: <S::Game as Game>::Input,
    ) -> Answer<<S::Game as Game>::Refusal> {
        if !S::IS_TIMED {
            // The move was meant for a board that is no longer true.
            if self.catch_up() {
                return Answer::Ignored;
            }
            self.resume();
        }
        if !self.stage().is_running() {
            return Answer::Ignored;
        }
        let at = self.time(moment);
        let is_due = self.dealt.borrow().run.deadline().is_some_and(|due| due <= at);
        let taken = self.dealt.borrow_mut().run.input(at, input);
        self.show(taken.is_ok() || is_due);
        let is_short = || self.dealt.borrow().run.replay().events().len() < SHORT_GAME;
        if taken.is_ok() && !S::IS_TIMED && is_short() {
            self.save();
        }
        match taken {
            Ok(()) => Answer::Taken,
            Err(Refused::Over) => Answer::Ignored,
            Err(Refused::Rule(refusal)) => Answer::Refused(refusal),
        }
    }
}

impl<S: Screen> Session<S::Game> for Solo<S> {
    fn play(
        &self,
        moment: f64,
        input: <S::Game as Game>::Input,
        answered: Answered<<S::Game as Game>::Refusal>,
    ) {
        answered(self.take(moment, input));
    }

    fn takes_moves(&self) -> bool {
        true
    }

    fn controls(&self) -> Option<&(dyn Controls + 'static)> {
        Some(self)
    }

    fn draft(&self) -> String {
        self.dealt.borrow().slot.draft()
    }

    fn keep_draft(&self, text: &str) {
        if self.stage() != Stage::Ready && !self.stage().is_over() && text != self.draft() {
            self.dealt.borrow().slot.keep_draft(text);
            self.save();
        }
    }
}

/// The later program fills in the first and the last part, and then shows it. The recorder and the
/// ranking program fill in theirs whenever they are ready.
fn empty_sheet() -> View {
    let line = |class| html::p().class(class).attr("aria-live", "polite");
    let parts = (ui::div("told", ()), line("standing"), line("ranking"), ui::div("next", ()));
    let sheet = html::section().class("result card").tabindex("-1").attr("aria-label", RESULT);
    sheet.attr("hidden", "").children(parts).into()
}
