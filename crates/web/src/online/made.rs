//! The field in which a host gives the link of something made, such as a deck, and the title
//! that travels in such a link.

use oraksil_rules::{GameId, Variant, link};
use web_sys::{Event, HtmlInputElement, StorageEvent, Url};

use super::form;
use crate::browser::{self, store};
use crate::cabinet::{Cabinet, Maker};
use crate::prelude::*;
use crate::ui::settings;

pub const MAX_TITLE_CHARS: usize = 60;

/// A title as it is kept and sent: one short line.
pub fn tidy(title: &str) -> String {
    let words = title.split(|letter: char| letter == ' ' || letter.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.chars().take(MAX_TITLE_CHARS).collect()
}

/// The title in a whole link, if it has one.
pub fn title(link: &str) -> Option<String> {
    let title = Url::new(link).ok()?.search_params().get("title")?;
    Some(tidy(&title)).filter(|title| !title.is_empty())
}

/// The title goes in the query, so that the fragment depends on the content alone.
pub fn with_title(path: &str, title: &str) -> String {
    match path.split_once('#') {
        Some((page, fragment)) if !title.is_empty() => {
            let mark = if page.contains('?') { '&' } else { '?' };
            format!("{page}{mark}title={}#{fragment}", browser::address::escape(title))
        }
        _ => path.into(),
    }
}

fn maker(variant: &Variant) -> Option<&'static Maker> {
    Cabinet::of(variant.game()).maker.as_ref().filter(|_| variant.mode().content.is_some())
}

/// Of the thing that a link holds, if that variant can play it. Tracked.
pub fn size(variant: &Variant, link: &str) -> Option<String> {
    let bytes = link::from_fragment(variant.mode().content?, link)?.ok()?;
    (maker(variant)?.size)(&bytes, settings::lang())
}

/// What was typed, if the variant plays something made, or else what is wrong with it.
pub fn link(variant: &Variant, typed: String) -> Result<Option<String>, Text> {
    let check = |maker: &Maker| size(variant, &typed).map(|_| typed.clone()).ok_or(maker.bad_link);
    maker(variant).map(check).transpose()
}

/// It starts with what was last made on this device, and follows the maker in another tab.
pub fn field(variant: Signal<Variant>) -> (View, HtmlInputElement) {
    let game = ui::select(move || variant.with(Variant::game));
    let last_made = move || Cabinet::of(game.get()).last_made();
    let said = move |text: fn(&Maker) -> Text| {
        ui::live(move || variant.with(maker).map(|own| text(own).into()).unwrap_or_default())
    };
    let (field, input) = form::field(said(|maker| maker.link), "deck", "");
    let (text, typed, followed) = (create_signal(String::new()), input.clone(), input.clone());
    let take_last = move || {
        let Some(path) = last_made().and_then(|name| store::get(&name)) else { return };
        followed.set_value(&browser::address::absolute(&path));
        text.set(followed.value());
    };
    ui::effect(take_last.clone());
    browser::listen(&input, "input", move |_: Event| text.set(typed.value()));
    browser::listen(&browser::window(), "storage", move |change: StorageEvent| {
        if change.key().zip(last_made()).is_some_and(|(key, name)| key.ends_with(&name)) {
            take_last();
        }
    });
    let count = ui::live(move || {
        let size = variant.with(|variant| size(variant, &text.get_clone()));
        size.map(|size| size + " · ").unwrap_or_default()
    });
    let path = move || format!("{}/?mode={}", game.get().name(), variant.with(Variant::mode).name);
    let make = ui::link("", path, said(|maker| maker.make_in_a_new_tab)).attr("target", "_blank");
    let part = ui::div("", (field, html::p().class("fine").children((count, make))));
    (part.flag("hidden", move || variant.with(maker).is_none()).into(), input)
}

/// The name in the store of a link that the game's maker is about to be opened with. A deck is too
/// long for a query, and in a fragment it would open the game.
fn to_edit(game: GameId) -> String {
    format!("{}:to-edit", game.name())
}

/// Opens the maker in a new tab, with what that link holds.
pub fn edit(variant: &Variant, link: String, label: Text) -> View {
    let (game, mode) = (variant.game(), variant.mode().name);
    ui::link("button", move || format!("{}/?mode={mode}", game.name()), label)
        .attr("target", "_blank")
        .attr("data-action", "edit-deck")
        .on_click(move || store::set(&to_edit(game), &link))
        .into()
}

/// For a maker that has just opened: the link that [`edit`] left for it.
pub fn take_to_edit(game: GameId) -> Option<String> {
    store::get(&to_edit(game)).inspect(|_| store::remove(&to_edit(game)))
}
