//! The first program of pairs, which takes input.

mod page;

fn main() {
    oraksil_web::frame::open::<page::Page>();
}
