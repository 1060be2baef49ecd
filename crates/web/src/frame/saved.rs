//! Games that are kept in `localStorage`: it writes at once, so a crash loses no move.

use oraksil_rules::{Replay, Setup};

use crate::browser::{clock, store};
use crate::online::roster;

const UNFINISHED: &str = "game:";
const FINISHED: &str = "daily:";
/// Beyond this many unfinished games, the one that was played longest ago is let go.
const MOST_KEPT: usize = 40;

/// A place for one game of one player of the device. It holds the time of saving, a `#` and the
/// replay's fragment.
pub(super) struct Slot(String);

impl Slot {
    /// A variant has one place for a game with a random seed, and one for each seed that an address
    /// names.
    pub fn of(setup: &Setup, is_named: bool) -> Self {
        Self::named(UNFINISHED, setup, if is_named { setup.seed.as_str() } else { "" })
    }

    /// For the daily that was finished last.
    pub fn of_finished(setup: &Setup) -> Self {
        Self::named(FINISHED, setup, "")
    }

    fn named(prefix: &str, Setup { variant, .. }: &Setup, seed: &str) -> Self {
        let guest = roster::guest().map(|player| format!("{}:", player.id)).unwrap_or_default();
        // Hard mode is the same daily, and gives no second set of tries.
        let game = match variant.mode().is_daily() {
            true => [variant.game().name(), variant.dictionary().unwrap_or_default()].join("/"),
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

    pub fn clear(&self) {
        store::remove(&self.0);
    }
}

fn let_oldest_go() {
    let names = store::names(UNFINISHED);
    if names.len() > MOST_KEPT {
        let saved_at = |name: &&String| store::get(name)?.split('#').next()?.parse::<u64>().ok();
        names.iter().min_by_key(saved_at).inspect(|oldest| store::remove(oldest));
    }
}
