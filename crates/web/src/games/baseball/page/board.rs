//! The ballpark: the scoreboard, and below it the keypad or, in a duel, the umpire's calls.

use oraksil_rules::baseball::{Baseball, Turn};
use oraksil_web::browser;
use oraksil_web::frame::Table;
use oraksil_web::prelude::*;
use web_sys::HtmlElement;

use super::draft::Draft;
use super::guess_field::GuessField;
use super::moves::Moves;
use super::umpire::Umpire;
use super::{last_call, messages, scoreboard};

pub fn board(table: Table<Baseball>) -> View {
    let (moves, draft) = (Moves::new(table), Draft::new(table));
    let (field, umpire) = (GuessField::new(table, moves, draft), Umpire::new(table, moves, draft));
    table.on_key(move |key| {
        if !table.stage().is_over() {
            if umpire.is_calling() { umpire.take_key(key) } else { field.take_key(key) }
        }
    });
    if table.is_live() && table.view().turn == Some(Turn::Computer) {
        // A game that was saved while the computer thought. The board must stand before it moves.
        browser::spawn(async move { moves.let_computer_guess() });
    }

    let prompt = ui::live(move || match field.repeats() {
        Some(index) if !(field.is_noting() || umpire.is_calling()) => messages::repeated(index),
        // A match may end before its game does.
        _ if table.stage().is_over() => messages::OVER.into(),
        _ => messages::prompt(&table.view(), field.is_noting()),
    });
    let is_wrong = move || table.view().turn == Some(Turn::Correct) || field.repeats().is_some();
    let prompt = html::p().class("prompt").children(prompt).flag("data-wrong", is_wrong);
    let scoreboard = scoreboard::scoreboard(table, field, umpire);
    (
        ui::div("topline compact", (prompt, table.controls())),
        ui::div("field-of-play", (scoreboard, table.cover())).measured(),
        table.is_live().then(|| dugout(table, field, umpire)),
    )
        .into()
}

/// Shows one of its panels at a time. The focus follows, since the panel that had it is put away.
fn dugout(table: Table<Baseball>, field: GuessField, umpire: Umpire) -> View {
    let mut panels = vec![field.view()];
    if table.view().duel.is_some() {
        panels.extend([umpire.view(), last_call::view(umpire)]);
    }
    let elements: Vec<HtmlElement> = panels.iter_mut().map(|panel| panel.element()).collect();
    let shown =
        ui::select(move || usize::from(umpire.is_calling()) + usize::from(umpire.held().is_some()));
    ui::effect(move || {
        let shown = shown.get();
        for (at, panel) in elements.iter().enumerate() {
            panel.set_hidden(at != shown);
        }
        let first = elements.get(shown).and_then(|panel| {
            let marked = panel.query_selector("[data-first]").ok()?;
            Some(marked.map_or_else(|| panel.clone(), wasm_bindgen::JsCast::unchecked_into))
        });
        if let Some(first) = first.filter(|_| !untrack(|| table.stage().is_over())) {
            let _ = first.focus();
        }
    });
    ui::div("dugout card", panels.into_iter().map(View::from).collect::<Vec<_>>()).into()
}
