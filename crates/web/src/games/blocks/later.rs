//! The second program of blocks: its dialogs, its result and its viewer.

mod page;

use oraksil_rules::blocks::VERSUS;
use oraksil_rules::link::LinkError;
use oraksil_rules::{GameId, Replay};
use oraksil_web::browser::address;
use oraksil_web::frame::{ladder, later};
use oraksil_web::ui::{self, links};

fn main() {
    // Versus takes a rival, and so a room. The loader starts this program alone for that mode.
    let is_replay = Replay::from_link(&address::fragment()) != Err(LinkError::NotAReplay);
    if address::param("mode").as_deref() == Some(VERSUS.name) && !is_replay {
        let level = ladder::next_level(GameId::Blocks);
        return ui::start(|| links::replace(&ladder::path(GameId::Blocks, level)));
    }
    later::open::<page::Page<true>>();
}
