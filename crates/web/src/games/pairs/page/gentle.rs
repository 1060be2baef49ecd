//! What a gentle game has in the place of figures and menus: stars, and its sizes as pictures.

use oraksil_rules::pairs::{CARDS, Pairs};
use oraksil_web::frame::{Stage, Table};
use oraksil_web::games::pairs::CABINET;
use oraksil_web::prelude::*;
use oraksil_web::ui::links;

use super::scores::{self, FOUND};

/// One for each pair, lit when that is found.
pub fn stars(table: Table<Pairs>) -> View {
    let star = |at| html::i().flag("data-on", move || at < table.view().found()).into();
    let stars: Vec<View> = (0..untrack(|| table.view().pairs())).map(star).collect();
    let name = move || Some(format!("{} {}", FOUND.get(), scores::found(&table.view())));
    ui::div("stars", stars).attr("role", "img").live_attr("aria-label", name).into()
}

/// Before the start: a button for each size, with as many little cards.
pub fn sizes(table: Table<Pairs>) -> View {
    let size = move |cards: u32| {
        let (variant, little) = (table.variant(), (0..cards).map(|_| html::i().into()));
        let is_chosen = variant.get(&CARDS) == cards;
        let path =
            variant.with(&CARDS, cards).ok().filter(|_| !is_chosen).map(|own| CABINET.path(&own));
        ui::button("button", little.collect::<Vec<View>>())
            .attr("data-cards", cards.to_string())
            .live_attr("aria-label", move || Some(tr!("카드 {cards}장", "{cards} cards")))
            .state("aria-pressed", move || is_chosen)
            .on_click(move || path.iter().for_each(|path| links::replace(path)))
            .into()
    };
    let sizes = move || CARDS.choices().into_iter().map(size).collect::<Vec<View>>();
    ui::when(move || table.stage() == Stage::Ready, move || ui::div("sizes", sizes()).into())
}
