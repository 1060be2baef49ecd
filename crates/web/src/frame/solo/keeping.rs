//! Saving a game as it goes, following it into another tab, and handing it on when it ends.

use oraksil_rules::{Event, Game, Replay};

use super::Solo;
use super::opening::Dealt;
use crate::browser::address;
use crate::browser::message::{self, Message};
use crate::frame::controls::Controls;
use crate::frame::messages::Ending;
use crate::frame::saved;
use crate::frame::screen::Screen;
use crate::frame::session::Stage;
use crate::frame::{DONE, request};
use crate::online::ranked;
use crate::records::inbox;
use crate::text::Text;
use crate::ui::{sound, status};

const ELSEWHERE: Text = Text::new(
    "다른 탭에서 한 곳까지 불러왔어요.",
    "This game went on in another tab, and is shown as it stands there.",
);

impl<S: Screen> Solo<S> {
    pub(super) fn is_touched(&self) -> bool {
        let dealt = self.dealt.borrow();
        dealt.has_progress() || dealt.run.replay().events().iter().any(|own| own.1 != Event::Pause)
    }

    pub(super) fn may_set_record(&self) -> bool {
        let dealt = self.dealt.borrow();
        let (replay, is_aided) = (dealt.run.replay(), dealt.run.game().is_aided());
        replay.setup.variant.mode().measure.is_some()
            && !(dealt.is_practice || is_aided || replay.has(Event::Hint))
    }

    pub(super) fn save(&self) {
        if !self.stage().is_over() && (S::IS_TIMED || self.is_touched()) {
            let dealt = self.dealt.borrow();
            dealt.slot.save(dealt.run.replay());
            if let Some(date) = dealt.run.replay().setup.date().filter(|_| dealt.has_progress()) {
                request::stay_on(date);
            }
        }
    }

    /// If another tab has played this same game since this one did, takes it from there.
    pub(super) fn catch_up(&self) -> bool {
        !self.stage().is_over() && self.take_news()
    }

    fn take_news(&self) -> bool {
        let news = self.dealt.borrow().slot.news();
        news.is_some_and(|replay| self.adopt(replay, Some(ELSEWHERE)))
    }

    /// Shows the same game as it was played elsewhere.
    pub(super) fn adopt(&self, replay: Replay, remark: Option<Text>) -> bool {
        let is_named = self.dealt.borrow().is_named;
        let Some(dealt) = Dealt::resumed(replay, is_named, &self.dictionary) else { return false };
        self.bring_back(dealt, remark);
        true
    }

    pub(super) fn finish(&self) {
        // Only the first of two tabs to finish a game records it.
        if self.take_news() {
            return;
        }
        let is_practice = saved::is_done::<S::Game>(&self.setup());
        self.dealt.borrow_mut().is_practice = is_practice;
        {
            let Dealt { run, slot, .. } = &*self.dealt.borrow();
            let is_daily = run.replay().setup.date().is_some();
            let is_first = is_daily && !is_practice || self.is_only_attempt();
            slot.finish(run.replay(), is_first);
            if is_first {
                address::set_param(DONE, Some("1"));
            }
            ranked::post(run.replay(), is_practice);
            inbox::post::<S::Game>(run.replay(), &run.summary());
            S::finished(run.game());
        }
        self.note_as_seen();
        self.withdraw_question();
        status::set_aside();
        sound::play(if self.stage() == Stage::Won { sound::WON } else { sound::LOST });
        self.show_result(true);
    }

    /// The history keeps it too, for a reload and for Back.
    pub(super) fn show_result(&self, is_fresh: bool) {
        let Dealt { run, is_practice, .. } = &*self.dealt.borrow();
        let ending = Ending { replay: run.replay().clone(), is_practice: *is_practice, is_fresh };
        address::set_state(Some(&ending.write()));
        message::send(&ending);
    }
}
