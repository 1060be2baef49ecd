//! A hint in words and on the board, whatever its game. It is made anew for each language.

use crate::browser;
use crate::prelude::*;

pub struct Advice {
    /// What is said before the move, one at a time, for a player who would rather work it out.
    pub steps: Vec<String>,
    pub words: String,
    /// Under the move.
    pub second_line: Option<String>,
    /// How many moves it takes to follow it.
    pub moves: usize,
    /// Marks the board for as long as the present reactive scope lasts.
    pub mark: Box<dyn FnOnce()>,
}

impl Advice {
    pub fn one_move(words: String, mark: impl FnOnce() + 'static) -> Self {
        Self { steps: Vec::new(), words, second_line: None, moves: 1, mark: Box::new(mark) }
    }

    /// For the games in which a secret is guessed: a nudge, a fact, and then the guess.
    pub fn in_steps(nudge: String, fact: String, words: String) -> Self {
        Self { steps: vec![nudge, fact], ..Self::one_move(words, || {}) }
    }
}

/// Draws a ring around that part of the live board.
pub fn ring(selector: &str) {
    if let Some(element) = browser::find(selector) {
        browser::set_attribute(&element, "data-advised", Some("ring"));
        on_cleanup(move || browser::set_attribute(&element, "data-advised", None));
    }
}
