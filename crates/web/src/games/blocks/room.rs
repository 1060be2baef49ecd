//! The board of blocks in a room, and in a match's replay.

mod page;
mod rivals;

use oraksil_web::frame::together::{self, Followed, Rivals};

fn main() {
    together::open_with::<page::Page<true>, Followed<_>>(Some(Rivals {
        attend: rivals::attend,
        replay: rivals::replay,
    }));
}
