//! The ladder of versus: the highest level of computer that has been beaten on this device.

use oraksil_protocol::rooms::TOP_LEVEL;
use oraksil_rules::GameId;

use crate::browser::store;
use crate::prelude::*;
use crate::ui::icon;

pub const TITLE: Text = Text::new("컴퓨터와 대전", "Versus the computer");

fn name(game: GameId) -> String {
    [game.name(), ":ladder"].concat()
}

/// 0 before the first win.
fn beaten(game: GameId) -> u8 {
    store::get(&name(game)).and_then(|level| level.parse().ok()).unwrap_or(0)
}

pub fn note_win(game: GameId, level: u8) {
    if level > beaten(game) {
        store::set(&name(game), &level.to_string());
    }
}

/// The lowest that has not been beaten, or else the top.
pub fn next_level(game: GameId) -> u8 {
    beaten(game).min(TOP_LEVEL - 1) + 1
}

pub fn path(game: GameId, level: u8) -> String {
    format!("room/?game={}&match=versus&computer={level}", game.name())
}

/// A link for each level, which starts its match.
pub fn rungs(game: GameId) -> View {
    let rung = |level: u8| {
        let is_beaten = level <= beaten(game);
        let name = move || match is_beaten {
            true => tr!("{level}단계, 승리", "Level {level}, beaten"),
            false => tr!("{level}단계", "Level {level}"),
        };
        let look = if level == next_level(game) { "button primary" } else { "button" };
        let face = (level.to_string(), is_beaten.then(|| View::from(icon::CHECK)));
        ui::link(look, move || path(game, level), face)
            .attr("data-computer", level.to_string())
            .bool_attr("data-beaten", is_beaten)
            .live_attr("aria-label", move || Some(name()))
            .into()
    };
    let rungs: Vec<View> = (1..=TOP_LEVEL).map(rung).collect();
    let parts = (html::b().children(TITLE), rungs);
    ui::div("ladder", parts).attr("role", "group").attr("aria-label", TITLE).into()
}
