//! The decks that were studied on this device, to go on with.

use oraksil_rules::pairs::QUIZ;
use oraksil_web::games::pairs::studied::{self, Studied};
use oraksil_web::prelude::*;

const TITLE: Text = Text::new("공부한 카드", "Decks that you have studied");
/// A deck has no title, and goes by so many of its first cards.
const NAMED_BY: usize = 3;

pub fn recent() -> View {
    let rows: Vec<_> = studied::all().iter().filter_map(row).collect();
    let list = || html::section().class("studied step");
    (!rows.is_empty())
        .then(|| {
            View::from(list().children((html::h3().children(TITLE), html::ul().children(rows))))
        })
        .into()
}

fn row(studied: &Studied) -> Option<View> {
    let (deck, missed) = (studied.deck()?, studied.missed().len());
    let fronts: Vec<_> = deck.pairs().iter().take(NAMED_BY).map(|pair| pair[0].as_str()).collect();
    let pairs = deck.pairs().len();
    let about = ui::live(move || match missed {
        0 => tr!("{pairs}쌍", "{pairs} pairs"),
        _ => tr!("{pairs}쌍 · 다시 볼 카드 {missed}장", "{pairs} pairs · {missed} to go over"),
    });
    let name = html::bdi().attr("translate", "no").children(fronts.join(", "));
    let path = format!("pairs/?mode={}#{}", QUIZ.name, studied.fragment);
    let link = ui::link("button", move || path.clone(), (name, html::small().children(about)));
    Some(html::li().children(link.attr("data-studied", "")).into())
}
