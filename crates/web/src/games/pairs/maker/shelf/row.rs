//! One deck of the shelf: its three modes, and what can be done to it.

use oraksil_web::browser;
use oraksil_web::games::pairs::WAYS;
use oraksil_web::games::pairs::shelf::{Refusal, Shelf, Shelved};
use oraksil_web::prelude::*;
use oraksil_web::ui::status;
use web_sys::MouseEvent;

use super::{Entries, Entry, State, name, refusal};
use crate::draft::Draft;
use crate::handout;

const OPEN: Text = Text::new("고치기·나누기", "Edit or share");
const KEEP: Text = Text::new("보관하기", "Keep");
const COPY: Text = Text::new("복사", "Copy");
const REMOVE: Text = Text::new("빼기", "Remove");
const REMOVED: Text = Text::new("보관함에서 뺐어요.", "Removed from the shelf.");
const REPLACED: Text = Text::new("고치기 전의 카드예요.", "This is how it was before.");
const COPIED: Text = Text::new("바로 아래에 복사했어요.", "The copy is just below it.");
const RESTORE: Text = Text::new("되살리기", "Bring it back");

type Action = fn(&Row) -> Result<(), Refusal>;

#[derive(Clone)]
struct Row {
    draft: Draft,
    entries: Entries,
    /// Among all the entries.
    at: usize,
    deck: Shelved,
    shows_all: Signal<bool>,
}

pub fn row(
    draft: Draft,
    entries: Entries,
    at: usize,
    entry: Entry,
    shows_all: Signal<bool>,
) -> View {
    let Entry { deck, state } = entry;
    let row = Row { draft, entries, at, deck, shows_all };
    let title = html::h4().attr("dir", "auto").attr("translate", "no").children(name(&row.deck));
    let restore = || row.button("button", "restore", RESTORE, Row::restore);
    let (about, below): (View, View) = match state {
        State::Shelved => (row.about(), (row.ways(), row.tools()).into()),
        State::Removed => (REMOVED.into(), restore()),
        State::Replaced => (REPLACED.into(), restore()),
    };
    let kind = match state {
        State::Shelved if row.deck.is_kept => "kept",
        State::Shelved => "studied",
        State::Removed | State::Replaced => "gone",
    };
    let head = ui::div("head", (title, html::small().children(about)));
    let item = html::li().attr("data-shelved", kind).attr("data-at", at.to_string());
    item.children((head, below)).into()
}

impl Row {
    fn about(&self) -> View {
        let pairs = self.deck.deck().map_or(0, |deck| deck.pairs().len());
        let missed = self.deck.missed().len();
        ui::live(move || match missed {
            0 => tr!("{pairs}쌍", "{pairs} pairs"),
            _ => tr!("{pairs}쌍 · 다시 볼 카드 {missed}장", "{pairs} pairs · {missed} to go over"),
        })
    }

    fn ways(&self) -> View {
        let way = |(mode, label): (&'static str, Text)| {
            let path = self.deck.path(mode);
            ui::link("button", move || path.clone(), label).attr("data-way", mode).into()
        };
        ui::div("buttons", Vec::<View>::from(WAYS.map(way))).into()
    }

    fn tools(&self) -> View {
        let second = match self.deck.is_kept {
            true => self.button("tool", "copy-deck", COPY, Self::copy),
            false => self.button("tool", "keep-deck", KEEP, Self::keep),
        };
        let open = self.button("tool", "edit-deck", OPEN, Self::open);
        let remove = self.button("tool", "remove-deck", REMOVE, Self::remove);
        ui::div("deck-tools", (open, second, remove)).into()
    }

    fn button(&self, class: &'static str, mark: &'static str, name: Text, action: Action) -> View {
        let (mut button, row) = (ui::button(class, name).attr("data-action", mark), self.clone());
        browser::listen(&button.element(), "click", move |click: MouseEvent| {
            // The second half of a double click is meant for no button that has come in its place.
            if click.detail() < 2 {
                let row = row.clone();
                // The rows are made anew, so it waits until this handler has returned.
                browser::spawn(async move {
                    action(&row).unwrap_or_else(|why| status::say(&refusal(why)));
                });
            }
        });
        button.into()
    }

    fn open(&self) -> Result<(), Refusal> {
        self.draft.take_from_shelf(&self.deck);
        handout::show();
        Ok(())
    }

    fn keep(&self) -> Result<(), Refusal> {
        let mut kept = self.deck.clone();
        kept.is_kept = true;
        self.change(None, |shelf| shelf.put(self.place(), kept))
    }

    fn copy(&self) -> Result<(), Refusal> {
        self.shows_all.set(true);
        self.change(None, |shelf| shelf.copy(&self.deck, &name(&self.deck)))?;
        status::announce(COPIED.get());
        Ok(())
    }

    fn remove(&self) -> Result<(), Refusal> {
        let leaving = Entry { deck: self.deck.clone(), state: State::Removed };
        self.change(Some(leaving), |shelf| shelf.remove(&self.deck))?;
        status::announce(REMOVED.get());
        Ok(())
    }

    fn restore(&self) -> Result<(), Refusal> {
        self.change(None, |shelf| shelf.put(self.place(), self.deck.clone()))
    }

    /// The focus stays with this row.
    fn change(&self, leaving: Option<Entry>, how: impl FnOnce(&mut Shelf)) -> Result<(), Refusal> {
        self.entries.change(leaving, how)?;
        browser::focus(&format!("[data-at='{}'] button", self.at));
        Ok(())
    }

    /// Its place among the decks that are on the shelf.
    fn place(&self) -> usize {
        let is_shelved = |own: &&Entry| own.state == State::Shelved;
        self.entries.0.with(|all| all.iter().take(self.at).filter(is_shelved).count())
    }
}
