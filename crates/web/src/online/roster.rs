//! The players whose tokens this device holds. A shared tablet has several, and one is playing.

use super::stored;
use crate::browser::{self, store};

const PLAYERS: &str = "players";
const CURRENT: &str = "playing";
const INVITATION: &str = "invitation";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: u64,
    pub token: String,
    pub name: String,
}

impl Player {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.splitn(3, ' ');
        let id = words.next()?.parse().ok()?;
        Some(Self { id, token: words.next()?.into(), name: words.next()?.into() })
    }
}

/// In order of arrival. A static export has no ranking program, and so no players.
pub fn all() -> Vec<Player> {
    let lines = browser::asset_url("ranking.js").and_then(|_| store::get(&stored(PLAYERS)));
    lines.unwrap_or_default().split('\n').filter_map(Player::parse).collect()
}

pub fn current() -> Option<Player> {
    let token = store::get(&stored(CURRENT))?;
    all().into_iter().find(|player| player.token == token)
}

/// The one who is playing, unless that is the device's first player, who inherits what was begun
/// here before anyone had a name.
pub fn guest() -> Option<Player> {
    current().filter(|player| all().first() != Some(player))
}

pub fn choose(player: &Player) -> bool {
    store::try_set(&stored(CURRENT), &player.token)
}

/// Adds a player, or brings their name up to date, and chooses them. False if storage refuses.
pub fn keep(player: &Player) -> bool {
    let mut players = all();
    // A link from another device brings a second token of a player who may be here already.
    let is_same = |own: &&mut Player| {
        own.token == player.token || (own.id, &own.name) == (player.id, &player.name)
    };
    match players.iter_mut().find(is_same) {
        Some(own) => *own = player.clone(),
        None => players.push(player.clone()),
    }
    write(&players) && choose(player)
}

/// Whoever is left first plays on.
pub fn forget(player: &Player) {
    let mut players = all();
    players.retain(|own| own.token != player.token);
    write(&players);
    players.first().map(choose);
}

/// Whether a token could be kept at all.
pub fn has_room() -> bool {
    let name = stored("trial");
    let has_room = store::try_set(&name, &" ".repeat(256));
    store::remove(&name);
    has_room
}

fn write(players: &[Player]) -> bool {
    let line = |Player { id, token, name }: &Player| format!("{id} {token} {name}\n");
    store::try_set(&stored(PLAYERS), &players.iter().map(line).collect::<String>())
}

/// The invitation that was last used here, which the next player of a shared tablet will want too.
pub fn invitation() -> Option<String> {
    store::get(&stored(INVITATION))
}

pub fn note_invitation(code: &str) {
    store::try_set(&stored(INVITATION), code);
}

/// Calls back when another tab has changed the player or noted an invitation.
pub fn on_change_elsewhere(changed: impl Fn() + 'static) {
    browser::listen(&browser::window(), "storage", move |event: web_sys::StorageEvent| {
        let key = event.key().unwrap_or_default();
        if [CURRENT, INVITATION].iter().any(|name| key.ends_with(&stored(name))) {
            changed();
        }
    });
}
