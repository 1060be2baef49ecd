//! Studying a deck alone: its three ways to play, and what was missed.

use oraksil_rules::pairs::{Answer, Focus, MATCH, Pairs, QUIZ};
use oraksil_rules::{GameId, Seed, Setup, Variant};
use oraksil_web::browser::{address, clock};
use oraksil_web::frame::{Stage, Table, setup_path};
use oraksil_web::games::pairs::shelf::{self, Shelf};
use oraksil_web::games::pairs::{CABINET, WAYS};
use oraksil_web::online::{RoundId, made};
use oraksil_web::prelude::*;
use oraksil_web::ui::{fields, links, speech};

const WAY: Text = Text::new("공부 방법", "How to play it");
const MISSED: Text = Text::new("틀린 카드", "Missed");
const AGAIN: Text = Text::new("틀린 것만 다시", "Again with these");

/// The pairs that were missed before come first.
pub fn seed(variant: &Variant, drawn: Seed) -> Seed {
    match [&MATCH, &QUIZ].contains(&variant.mode()) {
        true => Focus::first(Shelf::load().missed(variant.content())).seed(&drawn),
        false => drawn,
    }
}

/// Before the start, a deck's link shows its title and offers its three modes. A club's round has its own.
pub fn ways(table: Table<Pairs>) -> View {
    let is_offered = move || table.view().is_deck && table.stage() == Stage::Ready;
    ui::when(
        move || is_offered() && RoundId::here().is_none(),
        move || {
            let chosen = WAYS.iter().take_while(|own| own.0 != table.variant().mode().name).count();
            let choose = move |at: usize| {
                if at != chosen {
                    let path = format!("pairs/?mode={}{}", WAYS[at].0, address::fragment());
                    links::replace(&made::with_title(&path, &shelf::title_here()));
                }
            };
            let labels =
                WAYS.map(|(mode, label)| ui::span("", label).attr("data-way", mode).into());
            let title =
                html::p().attr("data-title", "").attr("dir", "auto").attr("translate", "no");
            let ways = fields::choice(WAY, labels.into(), move || chosen, choose);
            ui::div("deck-ways", (title.children(shelf::title_here()), ways)).into()
        },
    )
}

/// For the result of a game that the page's address asked for.
pub fn missed(game: &Pairs) -> View {
    let misses = game.misses();
    let Some(path) = again_with(game, &misses) else { return View::new() };
    let row = |miss: &Answer| {
        let side = |card| {
            let text = game.text(card).unwrap_or_default().to_owned();
            let words = html::bdi().attr("translate", "no").children(text.clone());
            ui::span("", (words, speech::button("plain", move || text.clone())))
        };
        let front = if miss.asked.is_back() { miss.asked.partner() } else { miss.asked };
        View::from(
            html::li().attr("data-missed", "").children((side(front), side(front.partner()))),
        )
    };
    let list = html::ul().class("missed").attr("aria-label", MISSED).tabindex("0");
    let again = ui::link("button", move || path.clone(), AGAIN).attr("data-action", "missed");
    (list.children(misses.iter().map(row).collect::<Vec<_>>()), again).into()
}

fn again_with(game: &Pairs, misses: &[Answer]) -> Option<String> {
    let deck = game.deck().filter(|_| !misses.is_empty())?;
    let variant = Variant::from_query(GameId::Pairs, &address::param).ok()?;
    let focus = Focus::only(misses.iter().map(|miss| miss.asked.face()).collect());
    let setup =
        Setup::new(variant.with_content(deck.to_bytes()).ok()?, focus.seed(&clock::random_seed()));
    Some(made::with_title(&setup_path(&CABINET, &setup.ok()?), &shelf::title_here()))
}
