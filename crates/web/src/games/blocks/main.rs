//! The first program of blocks, which takes input.

mod page;

fn main() {
    oraksil_web::frame::open::<page::Page<false>>();
}
