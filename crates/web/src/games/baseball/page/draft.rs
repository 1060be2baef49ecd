//! What the player has begun and not yet played. It is no move, but is kept with the game.

use oraksil_rules::baseball::{Baseball, Clue};
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;

/// More than any guess has, however it is spaced.
const MOST_KEPT: usize = 64;

#[derive(Clone, Copy)]
pub struct Draft {
    /// The text of the field.
    pub typed: Signal<String>,
    /// The computer's row that the player picked to correct.
    pub picked: Signal<Option<usize>>,
    /// `None` until a count is chosen, so that a second Enter calls no out by accident.
    pub chosen: Signal<Option<Clue>>,
}

impl Draft {
    /// It is kept as the row, the strikes and the balls, each a digit or a dash, and then the text.
    pub fn new(table: Table<Baseball>) -> Self {
        let kept = table.draft();
        let mut symbols = kept.chars();
        let [row, strikes, balls] = [(); 3].map(|()| Some(symbols.next()?.to_digit(10)? as u8));
        let draft = Self {
            typed: create_signal(symbols.as_str().into()),
            picked: create_signal(row.map(usize::from)),
            chosen: create_signal(
                strikes.zip(balls).map(|(strikes, balls)| Clue { strikes, balls }),
            ),
        };
        let mut kept = draft.text();
        ui::effect(move || {
            let text = draft.text();
            if text != kept {
                untrack(|| table.keep_draft(&text));
                kept = text;
            }
        });
        draft
    }

    fn text(self) -> String {
        let (typed, chosen) = (self.typed.get_clone(), self.chosen.get());
        let row = self.picked.get().map(|row| row as u8);
        let counts = [row, chosen.map(|clue| clue.strikes), chosen.map(|clue| clue.balls)];
        if typed.is_empty() && counts == [None; 3] {
            return typed;
        }
        let symbols = counts.map(|count| count.map_or('-', |count| char::from(b'0' + count)));
        symbols.into_iter().chain(typed.chars().take(MOST_KEPT)).collect()
    }
}
