//! The tickets that a player holds on this device. One is *ready* until a game is dealt its seed,
//! and *dealt* until that game ends. Each has a name of its own in the store, so tabs lose none.

use oraksil_rules::{Seed, Setup, Variant};

use super::roster::Player;
use super::stored;
use crate::browser::{clock, message, store};

message::notice! {
    /// A ticket has become ready.
    Arrived = "ticketready"
}

const READY: &str = "ready";
const DEALT: &str = "dealt";
const DAY: u64 = 86_400_000;
/// The server honours a ticket for 30 days, which leaves ten for finishing the game.
const READY_FOR: u64 = 20 * DAY;
const DEALT_FOR: u64 = 30 * DAY;
/// Games that were opened and left each leave a dealt ticket behind.
const MOST_DEALT: usize = 100;

/// The start of the names of those tickets. The seed follows.
fn shelf(state: &str, player: &Player, variant: &Variant) -> String {
    stored(&format!("{state} {} {} ", player.id, variant.key()))
}

fn dealt(player: &Player, setup: &Setup) -> String {
    shelf(DEALT, player, &setup.variant) + setup.seed.as_str()
}

/// A value is the time at which the ticket came, a space and its id.
fn read(name: &str) -> Option<(u64, String)> {
    let value = store::get(name)?;
    let mut words = value.split(' ');
    Some((clock::wall().saturating_sub(words.next()?.parse().ok()?), words.next()?.into()))
}

fn write(name: &str, ticket: &str) -> bool {
    store::try_set(name, &format!("{} {ticket}", clock::wall()))
}

fn ready(player: &Player, variant: &Variant) -> impl Iterator<Item = String> {
    let names = store::names(&shelf(READY, player, variant)).into_iter();
    names.filter(|name| read(name).is_some_and(|(age, _)| age < READY_FOR))
}

pub fn count_ready(player: &Player, variant: &Variant) -> usize {
    ready(player, variant).count()
}

/// False if storage refuses it.
pub fn stock(player: &Player, variant: &Variant, seed: &str, ticket: &str) -> bool {
    write(&(shelf(READY, player, variant) + seed), ticket)
}

/// The seed of a ready ticket, which is dealt from now on.
pub fn draw(player: &Player, variant: &Variant) -> Option<Seed> {
    let name = ready(player, variant).next()?;
    let (value, seed) = (store::get(&name)?, name.rsplit(' ').next()?);
    store::remove(&name);
    store::try_set(&(shelf(DEALT, player, variant) + seed), &value);
    Seed::new(seed).ok()
}

/// For a game whose seed was known before its ticket: a daily.
pub fn hold(player: &Player, setup: &Setup, ticket: &str) {
    write(&dealt(player, setup), ticket);
}

pub fn is_held(player: &Player, setup: &Setup) -> bool {
    read(&dealt(player, setup)).is_some()
}

/// The ticket of a game that is over, or given up.
pub fn take(player: &Player, setup: &Setup) -> Option<String> {
    let name = dealt(player, setup);
    let (_, ticket) = read(&name)?;
    store::remove(&name);
    Some(ticket)
}

/// Lets go of those that are too old, or too many.
pub fn sweep() {
    for (state, lasts, most) in [(READY, READY_FOR, usize::MAX), (DEALT, DEALT_FOR, MOST_DEALT)] {
        let aged = |name: String| (read(&name).map_or(u64::MAX, |(age, _)| age), name);
        let mut held: Vec<_> = store::names(&stored(state)).into_iter().map(aged).collect();
        held.sort_unstable();
        for (count, (age, name)) in held.iter().enumerate() {
            if count >= most || *age >= lasts {
                store::remove(name);
            }
        }
    }
}
