//! A hint in words and on the board, whatever its game. It is made anew for each language.

use oraksil_coach::any::Hint;
use oraksil_coach::guessing;

use crate::browser;
use crate::prelude::*;
use crate::ui::format;

pub struct Advice {
    pub words: String,
    /// How many moves it takes to follow it.
    pub moves: usize,
    /// Marks the board for as long as the present reactive scope lasts.
    pub mark: Box<dyn FnOnce()>,
}

impl Advice {
    pub fn one_move(words: String, mark: impl FnOnce() + 'static) -> Self {
        Self { words, moves: 1, mark: Box::new(mark) }
    }

    /// For the games in which a secret is guessed.
    pub fn of_guess(hint: &Hint) -> Option<Self> {
        let Hint::Guess(guessing::Hint { left, best, optimal, .. }) = hint else { return None };
        let (count, best) = (format::thousands(left.count), best.to_ascii_uppercase());
        let words = match (left.count, optimal) {
            (1, _) => tr!("남은 답은 하나예요: {best}", "One answer is left: {best}"),
            (_, true) => {
                tr!("최적의 수: {best} · 후보 {count}개", "Optimal: {best} · {count} answers left")
            }
            _ => tr!(
                "찾은 최선: {best} · 후보 {count}개",
                "Best found: {best} · {count} answers left"
            ),
        };
        Some(Self::one_move(words, || {}))
    }
}

/// Draws a ring around that part of the live board.
pub fn ring(selector: &str) {
    if let Some(element) = browser::find(selector) {
        browser::set_attribute(&element, "data-advised", Some("ring"));
        on_cleanup(move || browser::set_attribute(&element, "data-advised", None));
    }
}
