//! Putting a game on the table: which seed the next one gets, and whether it can set a record.

use oraksil_rules::{Game, Run, Setup};

use super::Solo;
use super::offer::Offer;
use super::opening::{Dealt, SECOND_LOOK};
use crate::browser::clock::Stopwatch;
use crate::browser::{self, address, message};
use crate::frame::controls::Controls;
use crate::frame::messages::MovesMade;
use crate::frame::screen::Screen;
use crate::frame::session::Stage;
use crate::frame::{DONE, setup_path};
use crate::frame::{challenge, preferences, request, saved, seen, shell};
use crate::online::{RoundId, ranked};
use crate::records::recall::DailyWanted;
use crate::text::Text;
use crate::ui::{links, status};

const RESTORED: Text = Text::new("하던 판을 그대로 불러왔어요.", "Your game is as you left it.");

impl<S: Screen> Solo<S> {
    pub(super) fn deal_next(&self) {
        let mut setup = self.setup();
        let is_next_attempt = RoundId::here().is_some() && !self.is_only_attempt();
        if self.stage().is_over()
            && !is_next_attempt
            && (browser::update::take_up() || take_up_newest_edition::<S::Game>(&setup))
        {
            address::set_state(None);
            return forget_address();
        }
        let is_named_first = self.stage() == Stage::Ready && self.dealt.borrow().is_named;
        // A challenge that is no puzzle may be begun again as often as one likes.
        let is_retry = !S::Game::IS_PUZZLE && !self.stage().is_over() && challenge::is_in_address();
        let repeated = S::repeats(self.dealt.borrow().run.replay());
        match repeated {
            Some(variant) => setup.variant = variant,
            None if is_named_first || is_next_attempt || is_retry || setup.date().is_some() => {}
            None => setup.seed = S::seed(&setup.variant, ranked::next_seed(&setup.variant)),
        }
        self.deal(setup);
    }

    /// A ticket has come for a game that opened without one. If it has no move yet, it starts anew.
    pub(super) fn take_late_ticket(&self) {
        let setup = self.setup();
        let is_free = !(S::IS_TIMED || self.dealt.borrow().is_named || self.is_touched());
        if is_free
            && self.stage() == Stage::Play
            && !ranked::has_ticket(&setup)
            && let Some(seed) = ranked::ranked_seed(&setup.variant)
        {
            self.deal(Setup { seed, ..setup });
        }
    }

    /// A puzzle for a club's round, of which only the first attempt counts.
    pub(super) fn is_only_attempt(&self) -> bool {
        RoundId::here().is_some() && S::Game::RULEBOOK.game.is_puzzle()
    }

    pub(super) fn note_as_seen(&self) {
        let setup = self.setup();
        seen::note(&setup, S::Game::dictionary(&setup.variant));
    }

    /// Puts a new game on the table and starts it. One that had progress can be brought back.
    pub(super) fn deal(&self, setup: Setup) {
        let (old, old_address) = (self.setup(), address::whole());
        let (is_same_seed, is_same_variant) =
            (setup.seed == old.seed, setup.variant == old.variant);
        let setup = Setup { preferences: preferences::load(S::Game::RULEBOOK), ..setup };
        // It was made from a setup that was found good.
        let Ok(run) = Run::new(setup, &self.dictionary) else { return };

        // A second look at a puzzle could not be taken back.
        let is_final = is_same_seed && self.is_ranked_puzzle();
        let has_progress = self.dealt.borrow().has_progress();
        if self.stage() != Stage::Ready && (S::IS_TIMED || self.is_touched()) {
            self.note_as_seen();
        }
        let (now, draft) = (self.time(browser::clock::now()), self.dealt.borrow().slot.draft());
        self.dealt.borrow().slot.clear();
        address::set_state(None);
        address::set_param(DONE, None);
        if !is_same_seed {
            forget_address();
        } else if !is_same_variant {
            links::rewrite(&setup_path(S::CABINET, &run.replay().setup));
        }
        let is_named = is_same_seed && (self.dealt.borrow().is_named || !is_same_variant);
        let mut dealt = Dealt::new(run, is_named, true);
        let is_second_look = dealt.mark_if_seen();
        ranked::prepare(dealt.run.replay());

        let mut given_up = self.lay(dealt, Stopwatch::running(0, 1.0));
        if has_progress && !is_final && given_up.run.pause(now).is_ok() {
            self.offer(Offer::Undo(Box::new(given_up), draft, old_address));
        } else if !is_same_seed {
            ranked::withdraw(&old);
        }
        self.show(false);
        shell::focus_board();
        self.save();
        if is_second_look {
            status::say(SECOND_LOOK.get());
        }
    }

    /// Gives back the game that was on the table.
    fn lay(&self, dealt: Dealt<S::Game>, watch: Stopwatch) -> Dealt<S::Game> {
        let old = self.dealt.replace(dealt);
        self.watch.set(watch);
        self.heard.take();
        if self.is_hinted.take() {
            message::send(&MovesMade(None));
        }
        self.withdraw_question();
        status::clear_all();
        self.deals.set(());
        old
    }

    /// Puts a game that was played before in the place of this one.
    pub(super) fn bring_back(&self, dealt: Dealt<S::Game>, remark: Option<Text>) {
        let watch = Stopwatch::stopped(dealt.run.now());
        self.lay(dealt, watch);
        self.show(false);
        self.take_up(remark);
    }

    /// Goes on with the game on the table, as far as it goes by itself.
    pub(super) fn take_up(&self, remark: Option<Text>) {
        let replay = self.dealt.borrow().run.replay().clone();
        ranked::prepare(&replay);
        if self.stage().is_over() {
            return self.show_result(false);
        }
        if S::IS_TIMED {
            browser::focus("[data-action=resume]");
        } else if !browser::document().hidden() {
            self.resume();
        }
        match remark {
            Some(remark) => status::say(remark.get()),
            None if saved::has_input(&replay) => status::announce(RESTORED.get()),
            None => {}
        }
        if self.dealt.borrow().is_practice && !self.is_touched() && address::param(DONE).is_some() {
            message::send(&DailyWanted(replay));
        }
    }

    /// Whether it is a puzzle that would still set a record, were it not begun again.
    pub(super) fn is_ranked_puzzle(&self) -> bool {
        S::Game::RULEBOOK.game.is_puzzle() && self.may_set_record()
    }
}

/// Loads the page again if the next game is of another edition, whose dictionary is not here.
fn take_up_newest_edition<G: Game>(Setup { variant, .. }: &Setup) -> bool {
    let is_behind = request::leaves_edition_open::<G>(variant)
        && !variant.mode().is_daily()
        && *variant != variant.current(None);
    if is_behind {
        address::set_state(None);
        forget_address();
        address::reload();
    }
    is_behind
}

/// For when the game that the address names is no longer the one on the table.
fn forget_address() {
    ["seed", DONE, RoundId::PARAM].into_iter().for_each(|name| address::set_param(name, None));
}
