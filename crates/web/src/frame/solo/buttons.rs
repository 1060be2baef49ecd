//! What the frame's buttons and keys do to a game that is played in this page.

use oraksil_rules::{Game, Run, Views};

use super::Solo;
use super::offer::Offer;
use crate::browser::clock::{self, Stopwatch};
use crate::browser::{self, message};
use crate::frame::controls::{Controls, Terms};
use crate::frame::messages::HintWanted;
use crate::frame::screen::Screen;
use crate::frame::session::Stage;
use crate::frame::shell;
use crate::online::RoundId;
use crate::text::Text;
use crate::ui::status;

const RESUMED: Text = Text::new("계속해요.", "Going on.");
const NOT_YET: Text =
    Text::new("힌트는 내 차례에 받을 수 있어요.", "A hint can be had once it is your turn.");

impl<S: Screen> Controls for Solo<S> {
    fn stage(&self) -> Stage {
        let dealt = self.dealt.borrow();
        match dealt.run.game().phase() {
            phase if phase.is_over() => phase.into(),
            _ if !dealt.is_started => Stage::Ready,
            _ if !self.watch.get().is_running() => Stage::Paused,
            phase => phase.into(),
        }
    }

    fn start(&self) {
        if self.catch_up() {
            return;
        }
        // A daily comes again the same, and what was seen of it cannot be undone.
        let is_final = self.setup().date().is_some() && self.is_ranked_puzzle();
        if is_final && self.dealt.borrow().has_progress() {
            self.offer(Offer::Restart);
        } else {
            self.deal_next();
        }
    }

    fn pause(&self) {
        if !self.stage().is_running() {
            return;
        }
        self.catch_up();
        if self.stage().is_running() {
            self.watch.set(Stopwatch::stopped(self.time(clock::now())));
            self.change(Run::pause);
            self.save();
        }
    }

    fn resume(&self) {
        if self.stage() != Stage::Paused || self.catch_up() {
            return;
        }
        if S::IS_TIMED {
            status::announce(RESUMED.get());
        }
        self.watch.set(Stopwatch::running(self.time(clock::now()), 1.0));
        let resumption = self.dealt.borrow().run.game().resumption();
        match resumption {
            Some(input) => self.change(|run, now| run.input(now, input)),
            None => self.show(false),
        }
        // A dialog that has just closed gave the focus back to its button, where it stays.
        if S::IS_TIMED || browser::find(":focus").is_none() {
            shell::focus_board();
        }
    }

    fn hint(&self) {
        if self.may_set_record() && self.dealt.borrow().has_progress() && self.can_hint() {
            self.offer(Offer::Hint);
        } else {
            self.give_hint();
        }
    }

    fn terms(&self) -> Terms {
        let variant = self.setup().variant;
        let mode = variant.mode();
        let is_practice = match mode.is_daily() {
            true => self.dealt.borrow().is_practice,
            false => RoundId::here().is_none(),
        };
        Terms {
            about: S::CABINET.mode(mode).about,
            is_timed: S::IS_TIMED,
            pause_forfeits: mode.pause_forfeits,
            // A daily's secret stays the same, so starting again would only wipe the tries.
            may_restart: (S::IS_TIMED || !mode.is_daily()) && !self.is_only_attempt(),
            offers_hints: is_practice && S::has_hints(&variant),
        }
    }
}

impl<S: Screen> Solo<S> {
    fn can_hint(&self) -> bool {
        self.wake();
        self.stage() == Stage::Play && S::can_hint(&self.dealt.borrow().run.game().seat_view())
    }

    /// Only notes it: the advice comes from a program that is loaded on request.
    pub(super) fn give_hint(&self) {
        if !self.can_hint() {
            return status::say(NOT_YET.get());
        }
        self.change(Run::hint);
        self.save();
        shell::focus_board();
        let run = self.dealt.borrow().run.clone();
        let (moves, replay) = (S::moves(&run.game().seat_view()), run.replay().clone());
        self.is_hinted.set(true);
        message::send(&HintWanted { moves, replay });
    }
}
