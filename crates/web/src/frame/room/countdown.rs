//! The three seconds before a match.

use super::known::Room;
use super::words;
use crate::prelude::*;
use crate::ui::sound::{self, Note};
use crate::ui::status;

pub fn countdown(room: Room) -> View {
    let count = ui::select(move || room.seconds_of_phase().unwrap_or(0).max(1));
    ui::effect(move || {
        sound::play(&[Note::bright(69, 0, 90)]);
        status::announce(&count.get().to_string());
    });
    // A new element for each number, so that it pops again.
    let number = ui::dynamic(move || html::b().children(count.get().to_string()).into());
    let about = html::p().children(ui::live(move || words::plan(&room.plan())));
    ui::div("curtain counting", (number, about)).attr("aria-hidden", "true").into()
}
