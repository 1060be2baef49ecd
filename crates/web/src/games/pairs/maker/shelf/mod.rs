//! The shelf as the maker shows it: its decks, and those that left it while this page was open.

mod keep;
mod list;
mod row;

use oraksil_web::browser;
use oraksil_web::games::pairs::shelf::{self, Refusal, Shelf, Shelved};
use oraksil_web::prelude::*;
use web_sys::{Event, StorageEvent};

pub use keep::keep;
pub use list::{list, shortcut};

/// A deck with no title goes by so many of its first cards.
const NAMED_BY: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Shelved,
    Removed,
    /// It is how a deck was before it was changed.
    Replaced,
}

#[derive(Clone, PartialEq)]
struct Entry {
    deck: Shelved,
    state: State,
}

#[derive(Clone, Copy)]
pub struct Entries(Signal<Vec<Entry>>);

impl Entries {
    pub fn load() -> Self {
        let entries = Self(create_signal(Vec::new()));
        entries.refresh(None);
        browser::listen(&browser::window(), "storage", move |change: StorageEvent| {
            if change.key().is_none_or(|key| key.ends_with(shelf::NAME)) {
                entries.refresh(None);
            }
        });
        // Back from a game, the page may be just as it was left.
        browser::listen(&browser::window(), "pageshow", move |_: Event| entries.refresh(None));
        entries
    }

    /// A deck that has left stays in its place, with the way to bring it back.
    fn refresh(self, leaving: Option<Entry>) {
        let (shelf, before) = (Shelf::load(), self.0.get_clone_untracked());
        let shelved = |deck: &Shelved| Entry { deck: deck.clone(), state: State::Shelved };
        let mut entries: Vec<_> = shelf.decks().iter().map(shelved).collect();
        for (at, entry) in before.iter().enumerate() {
            let left = leaving.as_ref().filter(|own| own.deck.is(&entry.deck));
            let state = left.unwrap_or(entry).state;
            if state != State::Shelved && shelf.find(&entry.deck).is_none() {
                // Below the deck that took its place.
                let at = at + usize::from(left.is_some() && state == State::Replaced);
                entries.insert(at.min(entries.len()), Entry { state, ..entry.clone() });
            }
        }
        if entries != before {
            self.0.set(entries);
        }
    }

    fn change(
        self,
        leaving: Option<Entry>,
        change: impl FnOnce(&mut Shelf),
    ) -> Result<(), Refusal> {
        Shelf::change(change)?;
        self.refresh(leaving);
        Ok(())
    }

    /// Those that are on the shelf now. Tracked.
    fn shelved(self) -> Vec<Shelved> {
        let entries = self.0.get_clone().into_iter();
        entries.filter(|own| own.state == State::Shelved).map(|own| own.deck).collect()
    }
}

fn name(deck: &Shelved) -> String {
    let Some(cards) = deck.deck().filter(|_| deck.title.is_empty()) else {
        return deck.title.clone();
    };
    let fronts: Vec<_> = cards.pairs().iter().take(NAMED_BY).map(|pair| pair[0].as_str()).collect();
    fronts.join(", ")
}

fn refusal(refusal: Refusal) -> String {
    let (most, megabytes) = (Shelf::MOST_KEPT, Shelf::MOST_KEPT_BYTES / 1_000_000);
    match refusal {
        Refusal::TooMany => tr!(
            "보관함에는 {most}묶음까지 들어가요. 안 쓰는 것을 먼저 빼 주세요.",
            "The shelf holds {most} decks. Remove one that you no longer need."
        ),
        Refusal::TooLarge => tr!(
            "보관함에는 {megabytes} MB까지 들어가요. 안 쓰는 것을 먼저 빼 주세요.",
            "The shelf holds {megabytes} MB of cards. Remove a deck that you no longer need."
        ),
        Refusal::Unsaved => tr!(
            "저장 공간이 가득 찼거나 막혀 있어서 보관하지 못했어요. 링크를 복사해 두세요.",
            "It was not saved: storage is denied or full. Copy the deck's link to keep it."
        ),
    }
}
