//! Somebody else's riddle, which has only what the trait required, and code that takes any riddle.

use std::hash::Hash;

use oraksil_coach::guessing::{LANES, Riddle, Shape};

#[derive(Clone, Copy)]
struct Theirs;

impl Riddle for Theirs {
    type Guess = u8;
    type Clue = bool;
    type Context = ();

    fn clue(guess: u8, answer: u8) -> bool {
        guess == answer
    }

    fn code(clue: bool) -> usize {
        clue.into()
    }

    fn symbols(guess: u8) -> impl Iterator<Item = u8> {
        [guess].into_iter()
    }

    fn codes(_: &[[u8; LANES]], _: &[u8]) -> [u16; LANES] {
        [0; LANES]
    }

    fn shape(&self) -> Shape {
        Shape { codes: 2, clues: 2, steepness: 100 }
    }

    fn after(&self, (): (), _: u8, _: impl ExactSizeIterator<Item = u8>) {}

    fn admits(&self, (): ()) -> impl Fn(u8) -> bool {
        |_| true
    }

    fn promising(_: &[u8], _: &[u8], _: usize) -> Vec<u8> {
        Vec::new()
    }
}

fn use_any_riddle<P: Riddle>() {
    implements!(P: Copy + Sync);
    implements!(P::Guess: Copy + Ord + Send + Sync);
    implements!(P::Clue: Copy + PartialEq + Send);
    implements!(P::Context: Copy + Default + Eq + Hash + Send + Sync);
    let _: fn(P::Guess) -> bool = P::is_offensive;
}
