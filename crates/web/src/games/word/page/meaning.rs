//! What the answer means, on the result sheet.

use oraksil_web::browser::{self, address};
use oraksil_web::games::word::meanings::{INDEX, Meaning, part_of};
use oraksil_web::prelude::*;
use oraksil_web::text::Lang;
use oraksil_web::ui::settings;

/// Empty until the meaning has come, and for good if it cannot come or the word has none.
pub fn meaning(word: String) -> View {
    let found = create_signal(None);
    browser::spawn(async move {
        let meaning = fetch(&word).await;
        // The next game may have begun.
        if found.is_alive() {
            found.set(meaning);
        }
    });
    ui::dynamic(move || found.get_clone().as_ref().map(glosses).into())
}

async fn fetch(word: &str) -> Option<Meaning> {
    let index = browser::fetch_text(&browser::asset_url(INDEX)?).await?;
    let path = index.lines().nth(part_of(word))?;
    Meaning::find(&browser::fetch_text(&address::absolute(path)).await?, word)
}

fn glosses(meaning: &Meaning) -> View {
    let gloss = |lang: Lang| {
        View::from(html::span().attr("lang", lang.code()).children(meaning.of(lang).to_owned()))
    };
    let (own, other) = match settings::lang() {
        Lang::Ko => (Lang::Ko, Lang::En),
        Lang::En => (Lang::En, Lang::Ko),
    };
    html::p()
        .class("meaning")
        .attr("data-meaning", "")
        .children((gloss(own), " ", gloss(other)))
        .into()
}
