//! The cards of one round, and which of them match.

use serde::{Deserialize, Serialize};

use super::Deck;
use crate::{Input, Rng};

/// As many faces as the largest board has pairs. The first six are the classic board's.
pub const FACES: u8 = 18;
/// How many faces follow those, for a gentle game to draw from.
pub const ANIMALS: u8 = 12;

/// Where a card lies, counted from 0 in reading order. Turning one is the game's only input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place(pub u8);

impl Place {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Input for Place {
    fn code(self) -> u64 {
        self.0.into()
    }

    fn from_code(code: u64) -> Option<Self> {
        code.try_into().ok().map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardState {
    /// In a match, where every card shows, it is not chosen.
    Down,
    Up,
    Matched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// Twice the face, and one more for the back of a deck's pair.
    id: u16,
    pub state: CardState,
}

impl Card {
    /// Exactly two cards of a round share a face, and those two match. On a board it is below
    /// [`FACES`], and in a gentle game it is one of the [`ANIMALS`]. In a deck it is the pair's
    /// index, and cards of the same text trade faces when one stands in for the other, so that
    /// matched cards always share theirs.
    pub fn face(self) -> u8 {
        (self.id / 2) as u8
    }

    /// Whether it is from a deck's second column.
    pub fn is_back(self) -> bool {
        self.id % 2 == 1
    }

    /// The front and the back of that pair.
    pub(super) fn sides(face: u8) -> [Self; 2] {
        [0, 1].map(|side| Self { id: u16::from(face) * 2 + side, state: CardState::Down })
    }

    /// Among a deck's cards.
    pub(super) fn index(self) -> usize {
        self.id.into()
    }

    pub(super) fn text(self, deck: &Deck) -> Option<&str> {
        deck.pairs().as_flattened().get(self.index()).map(String::as_str)
    }

    /// The other card of its pair.
    pub fn partner(self) -> Self {
        Self { id: self.id ^ 1, ..self }
    }
}

/// Two cards of each face, shuffled and down.
pub(super) fn deal(faces: &[u8], rng: &mut Rng) -> Vec<Card> {
    let mut cards: Vec<_> = faces.iter().copied().flat_map(Card::sides).collect();
    rng.shuffle(&mut cards);
    cards
}

/// If two cards read like a pair that is still to be found, the card of that pair that reads like
/// the first.
///
/// Each pair is found once, so what is left is always whole pairs. With a–x, b–x and a–y, taking
/// a–x twice would strand b and y.
pub(super) fn twin(cards: &[Card], [one, other]: [usize; 2], deck: Option<&Deck>) -> Option<usize> {
    let alike = |a: Card, b: Card| a.id == b.id || deck.is_some_and(|it| a.text(it) == b.text(it));
    // The first card's own pair comes first, so that a face that is showing seldom changes.
    [one].into_iter().chain(0..cards.len()).find(|&at| {
        let card = cards[at];
        card.state != CardState::Matched
            && alike(card, cards[one])
            && alike(card.partner(), cards[other])
    })
}

/// Whether two cards have a [`twin`]; if so, they become its pair.
pub(super) fn pair_up(cards: &mut [Card], [one, other]: [usize; 2], deck: Option<&Deck>) -> bool {
    let Some(twin) = twin(cards, [one, other], deck) else { return false };
    let found = cards[twin];
    for (at, id) in [(one, found.id), (other, found.partner().id)] {
        let given_up = cards[at].id;
        cards.iter_mut().filter(|card| card.id == id).for_each(|card| card.id = given_up);
        cards[at] = Card { id, state: CardState::Matched };
    }
    true
}
