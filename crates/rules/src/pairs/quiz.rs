//! The quiz: one card, and up to four of the deck to choose its partner from.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::study::Texts;
use super::{Card, Deck, Place};
use crate::Rng;

const CHOICES: usize = 4;
/// A card that was missed comes back after so many others.
const COMES_BACK_AFTER: usize = 3;

/// A question as it shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    pub prompt: String,
    /// Whether that is from the deck's second column.
    pub is_back: bool,
    pub choices: Vec<String>,
    /// Once it is answered: the choice that was picked, and the right one.
    pub answered: Option<[Place; 2]>,
    /// How many cards are asked in all, and how many of them are known.
    pub all: usize,
    pub known: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quiz {
    /// The cards still to be known. The prompt is among them until it is answered.
    queue: VecDeque<Card>,
    pub all: usize,
    pub prompt: Card,
    pub choices: Vec<Card>,
    picked: Option<Place>,
}

impl Quiz {
    /// `sides` has those that may be asked, of which 0 is the front. `order` is not empty.
    pub fn new(deck: &Deck, order: &[u8], sides: &[usize], rng: &mut Rng) -> Self {
        let side = |&pair: &u8| Card::sides(pair)[sides[rng.below(sides.len() as u32) as usize]];
        let queue: VecDeque<_> = order.iter().map(side).collect();
        let mut quiz =
            Self { all: queue.len(), prompt: queue[0], queue, choices: Vec::new(), picked: None };
        quiz.ask(deck, rng);
        quiz
    }

    pub fn known(&self) -> usize {
        self.all - self.queue.len()
    }

    pub fn right(&self) -> Place {
        Place(self.choices.iter().take_while(|&&own| own != self.prompt.partner()).count() as u8)
    }

    /// No wrong choice reads like the prompt, like another choice, or like a partner that some
    /// other row gives the prompt. A small deck may so have fewer than four.
    pub fn ask(&mut self, deck: &Deck, rng: &mut Rng) {
        let Some(&prompt) = self.queue.front() else { return };
        let (texts, side) = (Texts::of(deck), usize::from(!prompt.is_back()));
        let mut others: Vec<_> = (0..deck.pairs().len() as u8).collect();
        rng.shuffle(&mut others);
        let mut taken = texts.partners(prompt);
        taken.push(texts.number(prompt));
        (self.prompt, self.choices, self.picked) = (prompt, vec![prompt.partner()], None);
        for other in others.into_iter().map(|pair| Card::sides(pair)[side]) {
            if self.choices.len() < CHOICES && !taken.contains(&texts.number(other)) {
                taken.push(texts.number(other));
                self.choices.push(other);
            }
        }
        rng.shuffle(&mut self.choices);
    }

    /// Gives the card that was picked, if there is one there.
    pub fn answer(&mut self, place: Place) -> Option<Card> {
        let given = *self.choices.get(place.index())?;
        self.picked = Some(place);
        self.queue.pop_front();
        if place != self.right() {
            self.queue.insert(self.queue.len().min(COMES_BACK_AFTER), self.prompt);
        }
        Some(given)
    }

    pub fn question(&self, deck: &Deck) -> Question {
        let text = |card: &Card| card.text(deck).unwrap_or_default().to_owned();
        Question {
            prompt: text(&self.prompt),
            is_back: self.prompt.is_back(),
            choices: self.choices.iter().map(text).collect(),
            answered: self.picked.map(|picked| [picked, self.right()]),
            all: self.all,
            known: self.known(),
        }
    }
}
