//! The page of a room, and the start of a match's replay.

mod arena;
mod entrance;
mod hall;
mod line;
mod marquee;
mod planning;
mod podium;
mod reactions;
mod rivals;
mod room;
mod seating;
mod words;

use oraksil_room::Record;
use oraksil_web::browser::{self, address};
use oraksil_web::frame::Trouble;
use oraksil_web::frame::together::messages::ToBoard;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound;

fn main() {
    ui::start(|| {
        sound::wake_on_gestures();
        browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
        if browser::find("main[data-match]").is_some() { replay() } else { entrance::open() }
    });
}

/// The game's own program shows it.
fn replay() {
    let damaged = Err(oraksil_rules::link::LinkError::Damaged);
    match Record::from_link(&address::fragment()).unwrap_or(damaged) {
        Ok(record) => {
            seating::dress(Some(record.variant().game()));
            ToBoard::Replay.send(record.variant().game());
        }
        Err(error) => entrance::notice(ui::live(move || Trouble::from(error).message()), false),
    }
}
