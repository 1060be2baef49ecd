//! The hint of blocks, which outlines where the piece should go.

use oraksil_coach::any::Hint;

use super::parts::place;
use crate::browser;
use crate::coach::advice::Advice;
use crate::prelude::*;

pub fn advice(hint: &Hint) -> Option<Advice> {
    let Hint::Placement(choice) = hint else { return None };
    let (place, cells) = (place(choice.piece), choice.piece.cells());
    let words = match choice.held {
        true => tr!("보관하고, {place}에 놓아요.", "Hold, then put {place}."),
        false => tr!("{place}에 놓아요.", "Put {place}."),
    };
    Some(Advice::one_move(words, move || cells.into_iter().for_each(outline_cell)))
}

fn outline_cell((x, y): (i8, i8)) {
    let cell = ui::span("advised-cell", ()).var("--x", &x.to_string()).var("--y", &y.to_string());
    let cell = cell.attr("data-advised", "").element();
    if browser::find("[data-well] .cells").is_some_and(|well| well.append_child(&cell).is_ok()) {
        on_cleanup(move || cell.remove());
    }
}
