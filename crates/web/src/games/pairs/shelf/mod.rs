//! The decks on this device, with their titles and the pairs that were missed in each. A deck that
//! was kept stays until it is removed. One that was only studied makes way for later ones.

mod keeping;
mod studying;
#[cfg(test)]
mod tests;

use oraksil_rules::link;
use oraksil_rules::pairs::{DECK, Deck};

use crate::browser::{address, store};
use crate::online::made;

pub use keeping::Refusal;
pub use studying::note;

pub const NAME: &str = "pairs:shelf";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelved {
    /// `d=...`
    pub fragment: String,
    /// It may be empty.
    pub title: String,
    pub is_kept: bool,
    /// Each pair's index, and the number of the day on which it was last missed.
    missed: Vec<(u8, u32)>,
}

impl Shelved {
    pub fn new(deck: &Deck, title: &str) -> Self {
        Self { fragment: fragment(&deck.to_bytes()), title: made::tidy(title), ..Self::default() }
    }

    pub fn read(line: &str) -> Option<Self> {
        let mut parts = line.split('\t');
        let (is_kept, fragment) = (parts.next()? == "kept", parts.next()?.to_owned());
        let miss = |(pair, day): (&str, &str)| pair.parse().ok().zip(day.parse().ok());
        let missed = parts.next()?.split(' ').filter_map(|own| miss(own.split_once(':')?));
        Some(Self { fragment, is_kept, missed: missed.collect(), title: parts.next()?.to_owned() })
    }

    pub fn line(&self) -> String {
        let kind = if self.is_kept { "kept" } else { "studied" };
        let missed: String =
            self.missed.iter().map(|(pair, day)| format!("{pair}:{day} ")).collect();
        format!("{kind}\t{}\t{missed}\t{}", self.fragment, self.title)
    }

    /// A deck goes by its cards and its title. So a tab that is behind the times cannot change one
    /// that another tab has changed.
    pub fn is(&self, other: &Self) -> bool {
        self.fragment == other.fragment && self.title == other.title
    }

    pub fn deck(&self) -> Option<Deck> {
        Deck::from_bytes(&link::from_fragment(DECK.content?, &self.fragment)?.ok()?)
    }

    pub fn missed(&self) -> Vec<u8> {
        self.missed.iter().map(|miss| miss.0).collect()
    }

    /// Its link within the site, for one of its modes.
    pub fn path(&self, mode: &str) -> String {
        let query = if mode == DECK.name { String::new() } else { format!("?mode={mode}") };
        made::with_title(&format!("pairs/{query}#{}", self.fragment), &self.title)
    }
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf(Vec<Shelved>);

impl Shelf {
    pub fn load() -> Self {
        Self::read(&store::get(NAME).unwrap_or_default())
    }

    fn read(text: &str) -> Self {
        Self(text.lines().filter_map(Shelved::read).collect())
    }

    fn write(&self) -> String {
        self.0.iter().map(|own| own.line() + "\n").collect()
    }

    pub fn decks(&self) -> &[Shelved] {
        &self.0
    }

    /// The pairs to ask first of the deck with these bytes.
    pub fn missed(&self, deck: &[u8]) -> Vec<u8> {
        self.with_cards(&fragment(deck)).map(Shelved::missed).unwrap_or_default()
    }

    /// Decks with the same cards have the same misses, so any of them will do.
    fn with_cards(&self, fragment: &str) -> Option<&Shelved> {
        self.0.iter().find(|own| own.fragment == fragment)
    }
}

/// The title that came with this page's link. It may be empty.
pub fn title_here() -> String {
    made::title(&address::whole()).unwrap_or_default()
}

fn fragment(deck: &[u8]) -> String {
    DECK.content.map(|prefix| link::to_fragment(prefix, deck)).unwrap_or_default()
}
