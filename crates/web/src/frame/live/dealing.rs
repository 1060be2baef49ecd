//! Putting the next game on the table: which seed it gets, and whether it can set a record.

use oraksil_rules::{Game, Run, Setup};

use super::Live;
use crate::browser::clock::Stopwatch;
use crate::browser::{self, address};
use crate::frame::controls::Controls;
use crate::frame::saved::{self, Slot};
use crate::frame::{DONE, Screen, Stage, preferences, setup_path, shell};
use crate::online::{RoundId, ranked};
use crate::text::Text;
use crate::ui::{links, status};

const SECOND_LOOK: Text = Text::new(
    "이미 본 판이라 기록에는 남지 않아요.",
    "You have seen this one, so it sets no record.",
);

impl<S: Screen> Live<S> {
    pub(super) fn deal_next(&self) {
        let mut setup = self.setup();
        let is_next_attempt = RoundId::here().is_some() && !self.is_only_attempt();
        if self.stage().is_over() && !is_next_attempt && browser::update::take_up() {
            return forget_address();
        }
        let is_named_first = !self.is_started.get() && self.is_named.get();
        let repeated = S::repeats(self.run.borrow().replay());
        match repeated {
            Some(variant) => setup.variant = variant,
            None if is_named_first || is_next_attempt || setup.date().is_some() => {}
            None => setup.seed = ranked::next_seed(&setup.variant),
        }
        self.deal(setup);
    }

    pub(super) fn deal_again_with_ticket(&self) {
        let setup = self.setup();
        let is_free = !(S::IS_TIMED || self.is_named.get() || self.is_touched());
        if is_free
            && self.stage() == Stage::Play
            && !ranked::has_ticket(&setup)
            && let Some(seed) = ranked::ranked_seed(&setup.variant)
        {
            self.deal(Setup { seed, ..setup });
        }
    }

    /// Whether playing this seed again would be as good as a hint. A finished daily needs no such
    /// mark, since its date makes the next game practice.
    fn has_shown_its_secret(&self) -> bool {
        let setup = self.setup();
        self.is_started.get()
            && setup.variant.game().is_puzzle()
            && setup.variant.mode().measure.is_some()
            && !saved::is_done(&setup)
    }

    /// A puzzle for a club's round, of which only the first attempt counts.
    pub(super) fn is_only_attempt(&self) -> bool {
        RoundId::here().is_some() && S::Game::RULEBOOK.game.is_puzzle()
    }

    /// Puts a new game on the table and starts it.
    pub(super) fn deal(&self, setup: Setup) {
        let old = self.setup();
        let (is_same_seed, is_same_variant) =
            (setup.seed == old.seed, setup.variant == old.variant);
        let is_second_look = is_same_seed && self.has_shown_its_secret();
        let setup = Setup { preferences: preferences::load(S::Game::RULEBOOK), ..setup };
        // It was made from a setup that was found good.
        let Ok(mut run) = Run::new(setup, &self.dictionary) else { return };
        self.unsave();
        address::set_param(DONE, None);
        if !is_same_seed {
            self.is_named.set(false);
            ranked::withdraw(&old);
            forget_address();
        } else if !is_same_variant {
            self.is_named.set(true);
            links::rewrite(&setup_path(S::CABINET, &run.replay().setup));
        }
        if is_second_look {
            let _ = run.hint(0);
        }
        ranked::prepare(run.replay());
        self.slot.replace(Some(Slot::of(&run.replay().setup, self.is_named.get())));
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
}

/// For when the game that the address names is no longer the one on the table.
fn forget_address() {
    ["seed", DONE, RoundId::PARAM].into_iter().for_each(|name| address::set_param(name, None));
}
