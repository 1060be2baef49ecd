//! Who is playing. One tap lists the device's players, and the next chooses one.

use super::roster::{self, Player};
use crate::browser::address;
use crate::prelude::*;
use crate::ui::{dialog, icon};

pub const TITLE: Text = pixel!("플레이어", "Player");

/// Nothing if the device has no player. `more` goes below the list.
pub fn button(class: &'static str, more: fn(&Player) -> View) -> View {
    let Some(current) = roster::current() else { return View::new() };
    let label =
        (ui::span("unseen", (TITLE, " ")), icon::PLAYER, ui::span("", current.name.clone()));
    ui::button(class, label)
        .attr("data-action", "player")
        .attr("aria-haspopup", "dialog")
        .on_click(move || dialog::open(TITLE, || (list(&current), more(&current)).into()))
        .into()
}

fn list(current: &Player) -> Option<View> {
    let players = roster::all();
    let button = |player: &Player| {
        let chosen = player.clone();
        ui::button("button", player.name.clone())
            .attr("data-player", player.id.to_string())
            .attr("aria-pressed", (player == current).to_string())
            .on_click(move || {
                roster::choose(&chosen);
                address::reload();
            })
            .into()
    };
    (players.len() > 1)
        .then(|| ui::div("modes", players.iter().map(button).collect::<Vec<View>>()).into())
}
