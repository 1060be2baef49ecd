//! Games that are kept in `localStorage`: it writes at once, so a crash loses no move, and every
//! tab sees what the others have played.
//!
//! A name is a shelf, the player, the game, a space and the seed. A value is the time of saving, a
//! `#` and the replay's fragment.

use std::cell::RefCell;

use oraksil_rules::{Event, Game, Replay, Setup};

use super::messages::OnTable;
use crate::browser::{clock, message, store};
use crate::online::{RoundId, roster};
use crate::records::cache;

const UNFINISHED: &str = "game:";
/// The attempt that counts at a daily or a round.
const FIRST: &str = "last:";
/// Any other finished game, until a tab that still shows it under way has had time to notice.
const ENDED: &str = "ended:";
/// Past that many on a shelf, the game that was played longest ago is let go.
const MOST_KEPT: [(&str, usize); 3] = [(UNFINISHED, 40), (FIRST, 100), (ENDED, 5)];
/// Before the name of an unfinished game: what is typed in it.
const TYPED: &str = "typed:";
/// After the time: no address named this game's seed, so its variant's page takes it up.
const UNNAMED: &str = " unnamed";

/// The places of one game of one player of the device.
pub(super) struct Slot {
    unfinished: String,
    first: String,
    ended: String,
    is_unnamed: bool,
    /// What the three held when this tab last looked or wrote.
    known: RefCell<[Option<String>; 3]>,
}

impl Slot {
    pub fn of<G: Game>(setup: &Setup, is_named: bool) -> Self {
        let (game, seed) = (game_name::<G>(setup), setup.seed.as_str());
        // Two rounds may have been given one seed.
        let round = RoundId::here().map(|round| round.to_string());
        let unfinished = format!("{UNFINISHED}{game} {}", round.as_deref().unwrap_or(seed));
        let slot = Self {
            is_unnamed: !is_named || is_unnamed(&unfinished),
            unfinished,
            first: first_name::<G>(setup),
            ended: format!("{ENDED}{game} {seed}"),
            known: RefCell::default(),
        };
        slot.look();
        slot
    }

    pub fn unfinished(&self) -> Option<Replay> {
        load(&self.unfinished)
    }

    pub fn first(&self) -> Option<Replay> {
        load(&self.first)
    }

    pub fn save(&self, replay: &Replay) {
        let saved = OnTable(save(&self.unfinished, replay, self.is_unnamed));
        message::send(&saved);
        self.known.borrow_mut()[0] = Some(saved.0);
    }

    pub fn finish(&self, replay: &Replay, is_first: bool) {
        save(if is_first { &self.first } else { &self.ended }, replay, false);
        self.clear();
        tidy();
    }

    pub fn clear(&self) {
        remove(&self.unfinished);
        self.look();
    }

    pub fn draft(&self) -> String {
        store::get(&[TYPED, &self.unfinished].concat()).unwrap_or_default()
    }

    pub fn keep_draft(&self, text: &str) {
        store::set(&[TYPED, &self.unfinished].concat(), text);
    }

    /// The game as another tab has left it, if one has played it since this tab last looked.
    pub fn news(&self) -> Option<Replay> {
        let before = self.look();
        let now = self.known.borrow();
        let changed = now.iter().zip(before).rev().find(|(now, old)| now.is_some() && *now != old);
        Replay::from_link(changed?.0.as_ref()?).ok()
    }

    /// Gives what was known before.
    fn look(&self) -> [Option<String>; 3] {
        let fragment = |name: &String| Some(store::get(name)?.rsplit('#').next()?.to_owned());
        self.known.replace([&self.unfinished, &self.first, &self.ended].map(fragment))
    }
}

pub(super) fn player() -> String {
    roster::guest().map(|player| format!("{}:", player.id)).unwrap_or_default()
}

fn game_name<G: Game>(Setup { variant, .. }: &Setup) -> String {
    // Hard mode is the same daily, and gives no second set of tries.
    player()
        + &match variant.mode().is_daily() {
            true => [variant.game().name(), G::dictionary(variant).unwrap_or_default()].join("/"),
            false => variant.key(),
        }
}

fn first_name<G: Game>(setup: &Setup) -> String {
    let game = match setup.variant.mode().is_daily() {
        true => game_name::<G>(setup),
        false => player() + setup.variant.game().name(),
    };
    format!("{FIRST}{game} {}", setup.seed.as_str())
}

fn load(name: &str) -> Option<Replay> {
    Replay::from_link(&store::get(name)?).ok()
}

/// Gives the replay's fragment.
fn save(name: &str, replay: &Replay, is_unnamed: bool) -> String {
    let (fragment, mark) = (replay.to_fragment(), if is_unnamed { UNNAMED } else { "" });
    store::set(name, &format!("{}{mark}#{fragment}", clock::wall()));
    fragment
}

fn remove(name: &str) {
    store::remove(name);
    store::remove(&[TYPED, name].concat());
}

fn saved_at(name: &str) -> Option<u64> {
    store::get(name)?.split(['#', ' ']).next()?.parse().ok()
}

fn is_unnamed(name: &str) -> bool {
    store::get(name).is_some_and(|value| value.split('#').any(|part| part.ends_with(UNNAMED)))
}

/// The game of that variant that was left last, of those whose seed no address named.
pub(super) fn left_last<G: Game>(setup: &Setup) -> Option<Replay> {
    load(&name_left_last(&format!("{UNFINISHED}{} ", game_name::<G>(setup)))?)
}

fn name_left_last(prefix: &str) -> Option<String> {
    store::names(prefix)
        .iter()
        .filter(|name| is_unnamed(name))
        .max_by_key(|name| saved_at(name))
        .cloned()
}

/// Whether it is a daily that this player has finished. The records do not know who played what.
pub(super) fn is_done<G: Game>(setup: &Setup) -> bool {
    let is_own = || store::get(&first_name::<G>(setup)).is_some();
    cache::finished_at::<G>(setup).is_some() && (roster::all().len() < 2 || is_own())
}

pub(super) fn has_input(replay: &Replay) -> bool {
    replay.events().iter().any(|(_, event)| matches!(event, Event::Input(_)))
}

#[derive(Clone, PartialEq)]
pub struct Unfinished {
    pub replay: Replay,
    pub round: Option<RoundId>,
    pub saved_at: u64,
    /// Whether an address that names only its variant leads back into it.
    pub is_left_last: bool,
}

/// This player's games that were begun and left, the latest first.
pub fn unfinished() -> Vec<Unfinished> {
    tidy();
    let shelf = [UNFINISHED, &player()].concat();
    let read = |name: String| {
        let replay = load(&name).filter(has_input)?;
        let (game, seed) = name.strip_prefix(&shelf)?.split_once(' ')?;
        let round = RoundId::parse(seed).filter(|_| seed != replay.setup.seed.as_str());
        let is_own = game.starts_with(replay.setup.variant.game().name());
        let is_left_last = name_left_last(&[&shelf, game, " "].concat()).as_ref() == Some(&name);
        is_own.then_some(Unfinished { replay, round, saved_at: saved_at(&name)?, is_left_last })
    };
    let mut games: Vec<_> = store::names(&shelf).into_iter().filter_map(read).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.saved_at));
    games
}

/// Keeps the shelves to their limits. A game that the first release saved with no seed in its
/// name is given one.
pub(super) fn tidy() {
    for (shelf, most) in MOST_KEPT {
        let names = store::names(shelf);
        for name in names.iter().filter(|name| name.split(' ').skip(1).eq([""])) {
            if let Some(replay) = load(name) {
                let seeded = [name, replay.setup.seed.as_str()].concat();
                // The room is freed first, in case storage is full.
                remove(name);
                save(&seeded, &replay, shelf == UNFINISHED);
            }
        }
        if names.len() > most {
            names.iter().min_by_key(|name| saved_at(name)).inspect(|oldest| remove(oldest));
        }
    }
}
