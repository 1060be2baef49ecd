//! The page of a room.

mod arena;
mod entrance;
mod hall;
mod marquee;
mod planning;
mod podium;
mod reactions;
mod rivals;
mod seat_list;

use oraksil_web::browser::{self, address};
use oraksil_web::prelude::*;
use oraksil_web::ui::sound;

fn main() {
    ui::start(|| {
        sound::wake_on_gestures();
        browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
        entrance::open();
    });
}
