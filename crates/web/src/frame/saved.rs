//! Unfinished games, kept in `localStorage`: it writes at once, so a crash loses no move.

use oraksil_rules::{Replay, Setup};

use crate::browser::{clock, store};
use crate::online::roster;

const PREFIX: &str = "game:";
/// Beyond this many, the game that was played longest ago is let go.
const MOST_KEPT: usize = 40;

/// A variant has one place for a game with a random seed, and one for each seed that an address
/// names; and so for each player of a shared device. It holds the time of saving, a `#` and the replay's fragment.
pub(super) struct Slot(String);

impl Slot {
    pub fn of(setup: &Setup, is_named: bool) -> Self {
        let seed = if is_named { setup.seed.as_str() } else { "" };
        let guest = roster::guest().map(|player| format!("{}:", player.id)).unwrap_or_default();
        Self(format!("{PREFIX}{guest}{} {seed}", setup.variant.key()))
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
    let names = store::names(PREFIX);
    if names.len() > MOST_KEPT {
        let saved_at = |name: &&String| store::get(name)?.split('#').next()?.parse::<u64>().ok();
        names.iter().min_by_key(saved_at).inspect(|oldest| store::remove(oldest));
    }
}
