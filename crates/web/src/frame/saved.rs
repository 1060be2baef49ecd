//! Games that are kept in `localStorage`: it writes at once, so a crash loses no move.

use oraksil_rules::{Replay, Setup};

use crate::browser::{clock, store};
use crate::online::{RoundId, roster};
use crate::records::cache;

const UNFINISHED: &str = "game:";
const FINISHED: &str = "last:";
/// Beyond this many unfinished games, the one that was played longest ago is let go.
const MOST_KEPT: usize = 40;

/// A place for one game of one player of the device. It holds the time of saving, a `#` and the
/// replay's fragment.
pub(super) struct Slot(String);

impl Slot {
    /// A variant has one place for a game with a random seed, and one for each seed that an address
    /// names.
    pub fn of(setup: &Setup, is_named: bool) -> Self {
        // Two rounds may have been given one seed.
        let round = RoundId::here().map(|round| round.to_string());
        let seed = round.as_deref().or(is_named.then(|| setup.seed.as_str()));
        Self::named(UNFINISHED, setup, seed.unwrap_or_default())
    }

    /// For the daily, or the round, that was finished last.
    pub fn of_finished(setup: &Setup) -> Self {
        Self::named(FINISHED, setup, "")
    }

    fn named(prefix: &str, Setup { variant, .. }: &Setup, seed: &str) -> Self {
        let guest = roster::guest().map(|player| format!("{}:", player.id)).unwrap_or_default();
        // Hard mode is the same daily, and gives no second set of tries.
        let game = match variant.mode().is_daily() {
            true => [variant.game().name(), variant.dictionary().unwrap_or_default()].join("/"),
            false if prefix == FINISHED => variant.game().name().into(),
            false => variant.key(),
        };
        Self(format!("{prefix}{guest}{game} {seed}"))
    }

    pub fn load(&self) -> Option<Replay> {
        let_oldest_go();
        Replay::from_link(&store::get(&self.0)?).ok()
    }

    pub fn save(&self, replay: &Replay) {
        store::set(&self.0, &format!("{}#{}", clock::wall(), replay.to_fragment()));
    }

    pub fn draft(&self) -> Option<String> {
        store::get(&["typed:", &self.0].concat())
    }

    pub fn keep_draft(&self, text: &str) {
        store::set(&["typed:", &self.0].concat(), text);
    }

    pub fn clear(&self) {
        store::remove(&["typed:", &self.0].concat());
        store::remove(&self.0);
    }
}

/// Whether it is a daily that this player has finished. The records do not know who played what.
pub(super) fn is_done(setup: &Setup) -> bool {
    let is_own =
        || Slot::of_finished(setup).load().is_some_and(|last| last.setup.seed == setup.seed);
    cache::finished_at(setup).is_some() && (roster::all().len() < 2 || is_own())
}

fn let_oldest_go() {
    let names = store::names(UNFINISHED);
    if names.len() > MOST_KEPT {
        let saved_at = |name: &&String| store::get(name)?.split('#').next()?.parse::<u64>().ok();
        names.iter().min_by_key(saved_at).inspect(|oldest| store::remove(oldest));
    }
}
