//! Saving a game as it goes, and handing it on when it ends.

use oraksil_rules::Replay;

use super::Live;
use crate::browser::address;
use crate::frame::controls::Controls;
use crate::frame::saved::{self, Slot};
use crate::frame::{DONE, Screen, Stage, result};
use crate::online::ranked;
use crate::records::inbox;
use crate::ui::{sound, status};

impl<S: Screen> Live<S> {
    pub(super) fn save(&self) {
        if !self.stage().is_over() && (S::IS_TIMED || self.is_touched()) {
            self.slot.borrow().as_ref().inspect(|slot| slot.save(self.run.borrow().replay()));
        }
    }

    pub(super) fn finish(&self) {
        self.unsave();
        let run = self.run.borrow();
        let setup = &run.replay().setup;
        let is_practice = saved::is_done(setup);
        if setup.date().is_some() && !is_practice || self.is_only_attempt() {
            Slot::of_finished(setup).save(run.replay());
            address::set_param(DONE, Some("1"));
        }
        ranked::post(run.replay(), is_practice);
        inbox::post(run.replay(), &run.summary());
        status::set_aside();
        status::announce(&S::verdict(run.game(), &run.summary()).line());
        sound::play(if self.stage() == Stage::Won { sound::WON } else { sound::LOST });
        result::focus();
    }

    pub(super) fn unsave(&self) {
        self.slot.borrow().as_ref().inspect(|slot| slot.clear());
    }

    pub(super) fn reload_if_behind(&self) -> bool {
        let run = self.run.borrow();
        let is_ahead = |saved: Replay| {
            saved.setup.seed == run.replay().setup.seed
                && saved.events().len() > run.replay().events().len()
        };
        let saved = self.slot.borrow().as_ref().and_then(Slot::load);
        let is_behind = !self.stage().is_over() && saved.is_some_and(is_ahead);
        if is_behind {
            // Leaving the page pauses the game, and would save it over the other tab's.
            self.slot.take();
            address::reload();
        }
        is_behind
    }
}
