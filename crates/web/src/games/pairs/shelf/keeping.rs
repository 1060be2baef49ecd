//! What a person does to the shelf: keeping, changing, copying and removing decks.

use super::{NAME, Shelf, Shelved};
use crate::browser::store;
use crate::online::made::{self, MAX_TITLE_CHARS};

/// Why the shelf stays as it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooMany,
    TooLarge,
    /// The browser's storage is denied or full.
    Unsaved,
}

impl Shelf {
    pub const MOST_KEPT: usize = 200;
    /// The games share the browser's storage, which is 2.5 MB at the least.
    pub const MOST_KEPT_BYTES: usize = 1_000_000;

    /// Changes the shelf as it is stored now, which another tab may have changed. It is stored
    /// whole or not at all.
    pub fn change(change: impl FnOnce(&mut Self)) -> Result<(), Refusal> {
        let shelf = Self::load().changed(change)?;
        store::try_set(NAME, &shelf.write()).then_some(()).ok_or(Refusal::Unsaved)
    }

    pub(super) fn changed(mut self, change: impl FnOnce(&mut Self)) -> Result<Self, Refusal> {
        change(&mut self);
        let kept = || self.0.iter().filter(|own| own.is_kept);
        let bytes: usize = kept().map(|own| own.fragment.len() + own.title.len()).sum();
        match kept().count() {
            count if count > Self::MOST_KEPT => Err(Refusal::TooMany),
            _ if bytes > Self::MOST_KEPT_BYTES => Err(Refusal::TooLarge),
            _ => Ok(self),
        }
    }

    pub fn find(&self, deck: &Shelved) -> Option<&Shelved> {
        self.0.iter().find(|own| own.is(deck))
    }

    pub fn keep(&mut self, deck: Shelved) {
        self.put(0, Shelved { is_kept: true, ..deck });
    }

    /// The pairs that are in both stay missed, wherever they have moved to.
    pub fn replace(&mut self, old: &Shelved, mut new: Shelved) {
        let missed = self.find(old).map(|old| old.missed.clone()).unwrap_or_default();
        if let Some((before, after)) = old.deck().zip(new.deck()) {
            let moved = |(pair, day): (u8, u32)| {
                let pair = before.pairs().get(usize::from(pair))?;
                Some((after.pairs().iter().position(|own| own == pair)? as u8, day))
            };
            new.missed = missed.into_iter().filter_map(moved).collect();
        }
        self.remove(old);
        self.keep(new);
    }

    /// The copy stands below the deck, and is called `name (2)` or the next that is free.
    pub fn copy(&mut self, deck: &Shelved, name: &str) {
        let numbered = |number| {
            let end = format!(" ({number})");
            let start: String = name.chars().take(MAX_TITLE_CHARS - end.len()).collect();
            made::tidy(&(start + &end))
        };
        let is_free = |title: &String| self.0.iter().all(|own| own.title != *title);
        let title = (2..=self.0.len() + 2).map(numbered).find(is_free).unwrap_or_default();
        let at = self.0.iter().position(|own| own.is(deck)).map_or(0, |at| at + 1);
        self.put(at, Shelved { title, is_kept: true, ..deck.clone() });
    }

    pub fn remove(&mut self, deck: &Shelved) {
        self.0.retain(|own| !own.is(deck));
    }

    /// It takes the place of itself, and of the same cards if those were only studied.
    pub fn put(&mut self, at: usize, mut deck: Shelved) {
        if let Some(known) = self.with_cards(&deck.fragment) {
            deck.missed.clone_from(&known.missed);
        }
        deck.is_kept |= self.find(&deck).is_some_and(|own| own.is_kept);
        self.0.retain(|own| own.fragment != deck.fragment || own.is_kept && !own.is(&deck));
        self.0.insert(at.min(self.0.len()), deck);
    }
}
