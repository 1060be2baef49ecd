//! What the frame's buttons and keys do to a live game.

use oraksil_rules::{Game, Views};

use super::Live;
use crate::browser;
use crate::browser::clock::{self, Stopwatch};
use crate::frame::controls::{Controls, Terms};
use crate::frame::{HintWanted, Screen, Stage, saved, shell};
use crate::online::RoundId;
use crate::text::Text;
use crate::ui::status;

const RESUMED: Text = Text::new("계속해요.", "Going on.");
const NOT_YET: Text =
    Text::new("힌트는 내 차례에 받을 수 있어요.", "A hint can be had once it is your turn.");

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
        self.deal_next();
    }

    fn catch_up(&self) -> bool {
        self.reload_if_behind()
    }

    fn take_late_ticket(&self) {
        self.deal_again_with_ticket();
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
        if self.stage() != Stage::Play || !S::can_hint(&self.run.borrow().game().seat_view()) {
            return status::say(NOT_YET.get());
        }
        let now = self.time(clock::now());
        // Refused only if a deadline has just ended the game, which `show` then finds.
        let _ = self.run.borrow_mut().hint(now);
        self.show(true);
        self.save();
        shell::focus_board();
        let run = self.run.borrow().clone();
        let (moves, replay) = (S::moves(run.game()), run.replay().clone());
        browser::message::send(&HintWanted { moves, replay });
    }

    fn terms(&self) -> Terms {
        let setup = self.setup();
        let mode = setup.variant.mode();
        let is_practice = match mode.is_daily() {
            true => saved::is_done(&setup),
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
