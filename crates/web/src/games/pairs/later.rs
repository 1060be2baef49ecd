//! The second program of pairs: its dialogs, its result and its viewer.

mod page;

fn main() {
    oraksil_web::frame::later::open::<page::Page>();
}
