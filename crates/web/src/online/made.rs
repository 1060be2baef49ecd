//! The field in which a host gives the link of something made, such as a deck.

use oraksil_rules::{Variant, link};
use web_sys::{Event, HtmlInputElement, StorageEvent};

use super::form;
use crate::browser::{self, store};
use crate::cabinet::{Cabinet, Maker};
use crate::prelude::*;
use crate::ui::settings;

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
