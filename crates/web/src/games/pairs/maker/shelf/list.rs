//! The shelf's list: the latest few decks, all of them, or those that a search finds.

use js_sys::JsString;
use oraksil_web::browser;
use oraksil_web::games::pairs::shelf::{Shelf, Shelved};
use oraksil_web::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::row::row;
use super::{Entries, Entry};
use crate::draft::Draft;

const TITLE: Text = Text::new("내 보관함", "My shelf");
const SEARCH: Text = Text::new("제목이나 낱말로 찾기", "Find by title or word");
const NOT_FOUND: Text = Text::new("찾는 묶음이 없어요.", "No deck has that.");
/// More than these are behind a search and a button.
const FEW: usize = 4;

/// For the top of a page on which the shelf is out of sight.
pub fn shortcut(entries: Entries) -> View {
    let count = ui::select(move || entries.shelved().len());
    ui::button("button", (TITLE, html::small().children(ui::live(move || count.get().to_string()))))
        .attr("data-action", "shelf")
        .flag("hidden", move || count.get() == 0)
        .on_click(|| {
            browser::find(".shelf").inspect(|shelf| shelf.scroll_into_view());
            browser::focus(".shelf h3");
        })
        .into()
}

pub fn list(draft: Draft, entries: Entries) -> View {
    ui::when(move || entries.0.with(|all| !all.is_empty()), move || section(draft, entries))
}

fn section(draft: Draft, entries: Entries) -> View {
    let (sought, shows_all) = (create_signal(String::new()), create_signal(false));
    let has_many = move || entries.0.with(Vec::len) > FEW;
    let texts = ui::select(move || {
        entries.0.with(|all| all.iter().map(|own| text(&own.deck)).collect::<Vec<_>>())
    });
    let found = ui::select(move || {
        let (sought, texts) = (sought.get_clone(), texts.get_clone());
        let is_found = |at: usize| {
            let holds = |word| texts.get(at).is_some_and(|text| text.contains(word));
            !has_many() || sought.split_whitespace().all(holds)
        };
        let all = entries.0.get_clone().into_iter().enumerate();
        all.filter(|(at, _)| is_found(*at)).collect::<Vec<(usize, Entry)>>()
    });
    let is_cut = move || !shows_all.get() && found.with(Vec::len) > FEW;
    let rows = ui::dynamic(move || {
        let shown = found.get_clone().into_iter().take(if is_cut() { FEW } else { usize::MAX });
        let rows = shown.map(|(at, entry)| untrack(|| row(draft, entries, at, entry, shows_all)));
        match rows.collect::<Vec<_>>() {
            rows if rows.is_empty() => html::p().children(NOT_FOUND).into(),
            rows => html::ul().children(rows).into(),
        }
    });
    let all_name = ui::live(move || {
        let count = found.with(Vec::len);
        tr!("{count}묶음 모두 보기", "Show all {count}")
    });
    let all = ui::button("button", all_name)
        .attr("data-action", "all-decks")
        .flag("hidden", move || !is_cut())
        .on_click(move || {
            shows_all.set(true);
            browser::focus(&format!(".shelf li:nth-child({}) a", FEW + 1));
        });
    let search = search(sought).flag("hidden", move || !has_many());
    let title = html::h3().tabindex("-1").children(TITLE);
    html::section().class("shelf step").children((title, search, rows, all, limits())).into()
}

fn search(sought: Signal<String>) -> html::HtmlInput {
    let mut input = html::input().r#type("search").attr("data-deck-search", "");
    let element: HtmlInputElement = input.element().unchecked_into();
    browser::listen(&element.clone(), "input", move |_: Event| {
        sought.set(folded(&element.value()))
    });
    input.attr("placeholder", SEARCH).attr("aria-label", SEARCH)
}

/// All that a deck can be found by.
fn text(deck: &Shelved) -> String {
    let cards = deck.deck().map(|own| own.pairs().as_flattened().join("\n")).unwrap_or_default();
    folded(&format!("{}\n{cards}", deck.title))
}

/// In small letters, and with syllables taken apart so that one is found while it is being typed.
fn folded(text: &str) -> String {
    JsString::from(text).normalize("NFKD").to_lower_case().into()
}

fn limits() -> View {
    let (kept, studied) = (Shelf::MOST_KEPT, Shelf::MOST_STUDIED);
    let limits = ui::live(move || {
        tr!(
            "이 브라우저에만 {kept}묶음까지 보관해요. 공부만 한 것은 최근 {studied}묶음이 남아요.",
            "This browser alone holds them: up to {kept} that you keep, and the last {studied} that you only studied."
        )
    });
    html::p().class("fine").children(limits).into()
}
