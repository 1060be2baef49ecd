//! The first program of word, which takes input.

mod page;

fn main() {
    oraksil_web::frame::open::<page::Page>();
}
