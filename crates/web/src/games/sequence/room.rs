//! The board of sequence in a room, and in a match's replay.

mod page;

use oraksil_web::frame::together::{self, Followed};

fn main() {
    together::open::<page::Page, Followed<_>>();
}
