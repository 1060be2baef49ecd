//! The board of pairs in a room, and in a match's replay.

mod page;

use oraksil_web::frame::together::{self, Kept};

fn main() {
    together::open::<page::Page, Kept<_>>();
}
