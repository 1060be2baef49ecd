//! The draft's title, and the buttons that put it on the shelf.

use oraksil_web::browser;
use oraksil_web::games::pairs::shelf::{Refusal, Shelved};
use oraksil_web::online::form;
use oraksil_web::online::made::MAX_TITLE_CHARS;
use oraksil_web::prelude::*;
use oraksil_web::ui::status;
use web_sys::Event;

use super::{Entries, Entry, State, name, refusal};
use crate::draft::Draft;

const TITLE: Text = Text::new("제목", "Title");
const ANY_TITLE: Text = Text::new("예: 3단원 낱말", "For example: Unit 3");
const KEEP: Text = Text::new("보관함에 넣기", "Keep on my shelf");
const KEEP_NEW: Text = Text::new("새 묶음으로 넣기", "Keep as a new deck");
const KEPT: Text = Text::new("✓ 보관함에 있어요", "✓ On your shelf");

pub fn keep(draft: Draft, entries: Entries) -> View {
    let made = ui::select(move || draft.titled());
    let find = move |deck: Option<Shelved>| {
        let deck = deck?;
        entries.shelved().into_iter().find(|own| own.is(&deck) && own.is_kept)
    };
    let is_kept = ui::select(move || find(made.get_clone()).is_some());
    let changed = ui::select(move || find(draft.origin()).filter(|_| !is_kept.get()));
    // With the deck that it was said of, since it may not be true of the next.
    let refused = create_signal(None::<(Shelved, Refusal)>);
    let put = move |old: Option<Shelved>| {
        let Some(new) = made.get_clone().filter(|_| !is_kept.get()) else { return };
        let lost = old.clone().filter(|old| old.fragment != new.fragment);
        let lost = lost.map(|deck| Entry { deck, state: State::Replaced });
        let done = entries.change(lost, |shelf| match &old {
            Some(old) => shelf.replace(old, new.clone()),
            None => shelf.keep(new.clone()),
        });
        status::announce(&done.map_or_else(refusal, |()| KEPT.into()));
        refused.set(done.err().map(|why| (new.clone(), why)));
        if done.is_ok() {
            draft.kept_as(new);
            browser::focus("[data-action=keep]");
        }
    };

    let save_name = ui::live(move || {
        let name = changed.get_clone().as_ref().map(name).unwrap_or_default();
        tr!("‘{name}’에 저장", "Save to ‘{name}’")
    });
    let save = ui::button("button", ui::span("", save_name))
        .attr("data-action", "save")
        .flag("hidden", move || changed.with(Option::is_none))
        .on_click(move || put(changed.get_clone()));
    let keep_name = ui::live(move || match changed.with(Option::is_some) {
        _ if is_kept.get() => KEPT.into(),
        true => KEEP_NEW.into(),
        false => KEEP.into(),
    });
    let keep = ui::button("button", keep_name)
        .attr("data-action", "keep")
        .state("aria-disabled", move || is_kept.get())
        .on_click(move || put(None));
    let problem = ui::dynamic(move || {
        let why = refused.get_clone().filter(|(deck, _)| made.get_clone().as_ref() == Some(deck));
        why.map(|(_, why)| View::from(html::p().class("refused").children(refusal(why)))).into()
    });
    ui::div("keep", (title_field(draft), ui::div("buttons", (save, keep)), problem)).into()
}

/// A title row is only suggested, in grey, so that the same cards give the same link until their
/// maker names or keeps them.
fn title_field(draft: Draft) -> View {
    let (field, input) = form::field(TITLE, "title", "");
    input.set_max_length(MAX_TITLE_CHARS as i32);
    browser::set_attribute(&input, "data-deck-title", Some(""));
    let (typed, hinted) = (input.clone(), input.clone());
    browser::listen(&input, "input", move |_: Event| draft.name(typed.value()));
    ui::effect(move || {
        hinted.set_placeholder(&draft.suggested_title().unwrap_or_else(|| ANY_TITLE.into()));
    });
    ui::effect(move || {
        // Writing what is there already would break off a Korean syllable that is being composed.
        let title = draft.title();
        if input.value() != title {
            input.set_value(&title);
        }
    });
    field
}
