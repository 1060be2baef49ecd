//! The game that a page opens with: the one that it showed last, one that was left, or a new one.

use oraksil_rules::{Game, Replay, Run, Setup, Variant, Views};

use crate::browser::address;
use crate::browser::message::Message;
use crate::cabinet::Cabinet;
use crate::frame::DONE;
use crate::frame::messages::Ending;
use crate::frame::request::{self, ANEW};
use crate::frame::saved::{self, Slot};
use crate::frame::screen::Screen;
use crate::frame::seen;
use crate::frame::trouble::Trouble;
use crate::online::{RoundId, ranked};
use crate::text::Text;

const PRACTICE: Text = Text::new(
    "이미 끝낸 문제라서 이번 판은 연습이에요.",
    "This daily is already done, so this is practice.",
);
pub(super) const SECOND_LOOK: Text = Text::new(
    "이미 본 판이라 기록에는 남지 않아요.",
    "You have seen this one, so it sets no record.",
);
const OPTIONS_FIXED: Text = Text::new(
    "이미 시작한 문제라서 옵션은 바뀌지 않았어요.",
    "This daily has begun, so it keeps the options that it began with.",
);

/// A game on the table.
pub(super) struct Dealt<G> {
    pub run: Run<G>,
    pub slot: Slot,
    /// Whether the address names this game, by its seed or its date.
    pub is_named: bool,
    pub is_started: bool,
    /// Whether it is a daily that this player had finished before.
    pub is_practice: bool,
}

impl<G: Game> Dealt<G> {
    pub fn new(run: Run<G>, is_named: bool, is_started: bool) -> Self {
        let setup = &run.replay().setup;
        let (slot, is_practice) = (Slot::of::<G>(setup, is_named), saved::is_done::<G>(setup));
        Self { run, slot, is_named, is_started, is_practice }
    }

    /// A game that was played before, paused unless it is over.
    pub fn resumed(replay: Replay, is_named: bool, dictionary: &[u8]) -> Option<Self> {
        let mut run = Run::resume(replay, dictionary).ok()?;
        // After a crash the replay ends with no pause, and perhaps with keys held.
        let _ = run.pause(run.now());
        let mut dealt = Self::new(run, is_named, true);
        dealt.is_practice &= dealt.slot.first().as_ref() != Some(dealt.run.replay());
        Some(dealt)
    }

    /// Marks a new game whose secret the player has seen. A finished daily needs no such mark,
    /// since its date makes the game practice, and a round is the club's to judge.
    pub fn mark_if_seen(&mut self) -> bool {
        let setup = &self.run.replay().setup;
        let is_seen = seen::has(setup, G::dictionary(&setup.variant));
        is_seen && !self.is_practice && RoundId::here().is_none() && self.run.hint(0).is_ok()
    }

    /// Whether giving it up would lose anything.
    pub fn has_progress(&self) -> bool {
        !self.run.game().phase().is_over()
            && (saved::has_input(self.run.replay()) || !self.slot.draft().is_empty())
    }
}

pub(super) struct Opening {
    setup: Setup,
    is_named: bool,
    /// The game that had ended here before a reload, or before the player went on and came Back.
    ending: Option<Ending>,
}

impl Opening {
    pub fn asked<G: Game>(cabinet: &Cabinet) -> Result<Self, Trouble> {
        let (mut setup, is_named) = request::setup::<G>(cabinet)?;
        // A game that was left in the first edition is finished in it.
        if !is_named && request::leaves_edition_open::<G>(&setup.variant) {
            let first = Setup { variant: setup.variant.ranked_as(), ..setup.clone() };
            if saved::left_last::<G>(&first).is_some_and(|left| saved::has_input(&left)) {
                setup = first;
            }
        }
        // After midnight the same address is another daily.
        let ending = address::state()
            .and_then(|state| Ending::read(&state))
            .filter(|ending| !is_named || ending.replay.setup.seed == setup.seed);
        Ok(Self { setup, is_named, ending })
    }

    pub fn variant(&self) -> &Variant {
        &self.ending.as_ref().map_or(&self.setup, |ending| &ending.replay.setup).variant
    }

    /// With what the player should be told of it.
    pub fn deal<S: Screen>(
        self,
        dictionary: &[u8],
    ) -> Result<(Dealt<S::Game>, Option<Text>), Trouble> {
        let Self { mut setup, is_named, ending } = self;
        saved::tidy();
        let slot = Slot::of::<S::Game>(&setup, is_named);
        if address::param(ANEW).is_some() {
            slot.clear();
            address::set_param(ANEW, None);
        }
        let resumed = |replay| Dealt::<S::Game>::resumed(replay, is_named, dictionary);
        if let Some(Ending { replay, is_practice, .. }) = ending
            && let Some(dealt) = resumed(replay)
        {
            return Ok((Dealt { is_practice, ..dealt }, None));
        }
        if let Some(dealt) = address::param(DONE).and_then(|_| resumed(slot.first()?)) {
            return Ok((dealt, None));
        }
        let left = if is_named { slot.unfinished() } else { saved::left_last::<S::Game>(&setup) };
        if let Some(dealt) = left.and_then(resumed) {
            let own = &dealt.run.replay().setup.variant;
            // A daily's options can still be changed until its first move.
            if *own == setup.variant {
                let remark = dealt.is_practice.then_some(PRACTICE);
                return Ok((dealt, remark));
            } else if S::moves(&dealt.run.game().seat_view()) > 0 {
                show_options_in_address(own, &setup.variant);
                return Ok((dealt, Some(OPTIONS_FIXED)));
            }
        }
        // A game that waits for Start draws its ticket then.
        if !is_named && !S::IS_TIMED {
            setup.seed = ranked::next_seed(&setup.variant);
        }
        let mut dealt = Dealt::new(Run::new(setup, dictionary)?, is_named, !S::IS_TIMED);
        let remark = dealt.mark_if_seen().then_some(SECOND_LOOK);
        let remark = remark.or(dealt.is_practice.then_some(PRACTICE));
        Ok((dealt, remark))
    }
}

fn show_options_in_address(own: &Variant, asked: &Variant) {
    for option in own.mode().options.iter().filter(|option| own.get(option) != asked.get(option)) {
        address::set_param(option.name, Some(&option.spell(own.get(option))));
    }
}
