//! The first program of baseball, which takes input.

mod page;

fn main() {
    oraksil_web::frame::open::<page::Page>();
}
