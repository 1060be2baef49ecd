//! What a seat and its rivals see of pairs.

use serde::{Deserialize, Serialize};

use super::{Card, CardState, Change, Clock, Pairs, Question, Step, Versus};
use crate::{Game, Millis, Phase, Views};

/// The table as it lies. A card that is down has no face here, though it may have shown before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatView {
    pub phase: Phase,
    /// This round's cards in reading order: `None` for one that is down.
    pub cards: Vec<Option<OpenCard>>,
    pub columns: usize,
    /// Whether the cards are a deck's, with text.
    pub is_deck: bool,
    /// The round or the stage, from 1.
    pub round: usize,
    /// How many rounds there are. Stages have no end.
    pub rounds: Option<usize>,
    /// How often two cards were turned, in all rounds.
    pub turns: u32,
    pub versus: Option<Versus>,
    pub clock: Clock,
    pub is_previewing: bool,
    /// When the cards of a mismatch, or of a preview that is all up, will turn down.
    pub turns_down_at: Option<Millis>,
    /// With its time, so that no two in a row are equal.
    pub last_change: (Millis, Change),
    /// In a match and a quiz: how many answers were wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrong: Option<u32>,
    /// In a quiz, which has no `cards`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
}

/// A card whose face shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OpenCard {
    /// Partners share it, as in [`Card::face`]. In a match it is 0 until they are matched.
    pub face: u8,
    pub is_matched: bool,
    /// In a match, where every card shows.
    pub is_chosen: bool,
    /// What a card of a deck says.
    pub text: Option<String>,
    /// Whether it is from a deck's second column.
    pub is_back: bool,
}

impl SeatView {
    pub fn rows(&self) -> usize {
        self.cards.len() / self.columns
    }

    /// How many pairs this round has.
    pub fn pairs(&self) -> usize {
        self.question.as_ref().map_or(self.cards.len() / 2, |question| question.all)
    }

    /// The pairs found in this round.
    pub fn found(&self) -> usize {
        let matched = self.cards.iter().flatten().filter(|card| card.is_matched);
        self.question.as_ref().map_or(matched.count() / 2, |question| question.known)
    }
}

/// How far the seat is. Not even the places of its pairs are told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RivalView {
    pub phase: Phase,
    /// The round or the stage, from 1.
    pub round: usize,
    /// How many rounds there are. Stages have no end.
    pub rounds: Option<usize>,
    /// How many pairs this round has, and how many of them are found.
    pub pairs: usize,
    pub found: usize,
    /// How often two cards were turned, in all rounds.
    pub turns: u32,
}

impl Pairs {
    fn open_card(&self, card: Card) -> Option<OpenCard> {
        let is_matched = card.state == CardState::Matched;
        (card.state != CardState::Down || self.is_study()).then(|| OpenCard {
            face: if self.is_study() && !is_matched { 0 } else { card.face() },
            is_matched,
            is_chosen: self.is_study() && card.state == CardState::Up,
            text: self.text(card).map(String::from),
            // On a board partners look alike, and which of the two this is stays hidden.
            is_back: self.deck().is_some() && card.is_back(),
        })
    }

    fn turns_down_at(&self) -> Option<Millis> {
        let is_next = match self.step {
            Step::Preview { shown } => usize::from(shown) == self.cards.len(),
            step => step == Step::Mismatch && !self.is_study(),
        };
        // Cards that are up when time runs out stay up.
        self.deadline().filter(|&due| is_next && self.clock.runs_out() != Some(due))
    }
}

impl Views for Pairs {
    type SeatView = SeatView;
    type RivalView = RivalView;

    fn seat_view(&self) -> SeatView {
        SeatView {
            phase: self.phase(),
            cards: self.cards.iter().map(|&card| self.open_card(card)).collect(),
            columns: self.columns(),
            is_deck: self.deck().is_some(),
            round: self.round,
            rounds: self.rounds(),
            turns: self.turns,
            versus: self.versus,
            clock: self.clock,
            is_previewing: self.is_previewing(),
            turns_down_at: self.turns_down_at(),
            last_change: self.last_change,
            wrong: self
                .is_study()
                .then(|| self.answers.iter().map(|own| u32::from(!own.is_right)).sum()),
            question: self.quiz.as_ref().zip(self.deck()).map(|(quiz, deck)| quiz.question(deck)),
        }
    }

    fn rival_view(&self) -> RivalView {
        RivalView {
            phase: self.phase(),
            round: self.round,
            rounds: self.rounds(),
            pairs: self.pairs(),
            found: self.found(),
            turns: self.turns,
        }
    }
}
