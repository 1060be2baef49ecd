//! The first program of sequence, which takes input.

mod page;

fn main() {
    oraksil_web::frame::open::<page::Page>();
}
