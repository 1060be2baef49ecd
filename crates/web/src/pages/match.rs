//! The page of a match's replay. The program of the match's game shows it.

use oraksil_room::Record;
use oraksil_rules::link::LinkError;
use oraksil_web::browser::{self, address};
use oraksil_web::frame::Trouble;
use oraksil_web::frame::together::messages::ToBoard;
use oraksil_web::frame::together::styles;
use oraksil_web::prelude::*;
use oraksil_web::text::site;

fn main() {
    ui::start(|| {
        browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
        match Record::from_link(&address::fragment()).unwrap_or(Err(LinkError::Damaged)) {
            Ok(record) => {
                styles::dress(Some(record.variant().game()));
                ToBoard::Replay.send(record.variant().game());
            }
            Err(error) => notice(error.into()),
        }
    });
}

fn notice(trouble: Trouble) {
    let message = html::p().attr("role", "alert").children(ui::live(move || trouble.message()));
    let lobby = ui::link("button", String::new, site::LOBBY);
    let parts = (html::h2().children(site::CANNOT_OPEN), message, lobby);
    browser::mount("main .content", ui::div("notice card", parts).into());
}
