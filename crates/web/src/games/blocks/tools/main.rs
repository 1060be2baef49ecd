//! The dialogs of blocks that few games need: its settings, and the editor of positions. The game's
//! page calls this program when one is opened.

mod editor;
mod fumen;
mod settings;

use oraksil_web::browser;
use oraksil_web::browser::message;
use oraksil_web::frame::own_settings::SettingsOpened;
use oraksil_web::games::blocks::parts::messages::EditPosition;
use oraksil_web::games::blocks::parts::options::options;
use oraksil_web::prelude::*;

const PLACE: &str = "dialog[open] .own-settings:empty";

/// Into the settings dialog that the game's program has opened, for as long as that lasts.
fn add_settings() {
    let Some(dialog) = browser::find(PLACE).and_then(|place| place.closest("dialog").ok()?) else {
        return;
    };
    options().read_again();
    create_child_scope(|| {
        let scope = use_current_scope();
        browser::listen(&dialog, "close", move |_: web_sys::Event| scope.dispose());
        browser::mount(PLACE, settings::settings());
    });
}

fn main() {
    ui::start(|| {
        message::listen(|SettingsOpened| add_settings());
        message::listen(|EditPosition(position)| editor::open(position));
    });
}
