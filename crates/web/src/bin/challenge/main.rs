//! The program of a game that has a rival who is not there: a friend's result, or one's own best.
//! The loader starts it first. It checks the link, has the game's own program started, and then
//! follows that one's table. One program serves all games, so no game carries its code.

mod best;
mod chart;
mod comparison;
mod friend;
mod invitation;
mod own_games;
mod pace;
mod side;
mod strip;

use oraksil_rules::GameId;
use oraksil_web::browser::{self, address, message};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::challenge::{BEST, VS};
use oraksil_web::frame::messages::{Begin, LATER};
use oraksil_web::frame::shell;
use oraksil_web::prelude::*;

async fn open(game: GameId) {
    if address::param(VS).as_deref() == Some(BEST) {
        best::race();
    } else {
        match invitation::accept(game).await {
            Ok(Some(invitation)) => friend::race(invitation),
            Ok(None) => {}
            Err(trouble) => return shell::trouble(Cabinet::of(game), &trouble),
        }
    }
    message::send_to(game.name(), &Begin);
    message::send_to(LATER, &Begin);
}

fn main() {
    ui::start(|| {
        browser::listen(&browser::window(), "hashchange", |_: web_sys::Event| address::reload());
        let game = browser::root().get_attribute("data-cabinet");
        if let Some(game) = game.as_deref().and_then(GameId::from_name) {
            browser::spawn(open(game));
        }
    });
}
