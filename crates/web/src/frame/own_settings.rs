//! A game's own part of the settings dialog, which its program `GAME-tools` fills in.

use oraksil_rules::GameId;

use crate::browser::{self, message};
use crate::prelude::*;

message::notice! {
    /// The settings dialog is open, and has a place for the game's own.
    SettingsOpened = "own-settings"
}

/// `None` for a game that has no such program.
pub fn place(game: GameId) -> Option<View> {
    let program = [game.name(), "-tools"].concat();
    browser::asset_url(&[&program, ".wasm"].concat())?;
    message::send_to(&program, &SettingsOpened);
    Some(ui::div("own-settings", ()).into())
}
