//! The dialog with a room's QR code. It is a program of its own, to keep the room's page light.

use oraksil_web::browser::message;
use oraksil_web::frame::together::messages::ShowQr;
use oraksil_web::online::handout;
use oraksil_web::prelude::*;

fn main() {
    ui::start(|| {
        message::listen(|ShowQr(link)| {
            let code = handout::spaced(link.rsplit('#').next().unwrap_or_default());
            // The second half of a double tap may come before the program has.
            if !ui::dialog::is_open() {
                handout::open(link, html::p().class("room-code").children(code).into());
            }
        });
    });
}
