//! The challenges that were last taken up here, so that the lobby leads back to a game with its
//! rival.

use oraksil_room::Challenge;
use oraksil_rules::Setup;

use crate::browser::store;
use crate::frame::saved;

const MOST_KEPT: usize = 5;

fn key() -> String {
    format!("challenges:{}", saved::player())
}

fn all() -> Vec<Challenge> {
    let lines = store::get(&key()).unwrap_or_default();
    lines.lines().filter_map(|line| Challenge::from_link(line)?.ok()).collect()
}

/// In the place of any other challenge to that game.
pub fn keep(challenge: &Challenge) {
    let mut others = all();
    others.retain(|own| !Challenge::is_same_game(own.setup(), challenge.setup()));
    let kept = [challenge].into_iter().chain(&others).take(MOST_KEPT);
    store::try_set(&key(), &kept.map(Challenge::to_fragment).collect::<Vec<_>>().join("\n"));
}

pub fn at(setup: &Setup) -> Option<Challenge> {
    all().into_iter().find(|own| Challenge::is_same_game(own.setup(), setup))
}
