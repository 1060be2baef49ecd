//! The modes of pairs, and what each deals.

use std::ops::Range;
use std::sync::Arc;

use super::Deck;
use crate::{Measure, Millis, Mode, Rng, Setting, SetupError, Values, Variant};

pub const BOARD: Setting =
    Setting::new(0, "board", 0, Values::Named(&["4x3", "4x4", "5x4", "6x4", "6x5", "6x6"]));
/// Columns and rows, by the value of [`BOARD`].
const BOARDS: [(usize, usize); 6] = [(4, 3), (4, 4), (5, 4), (6, 4), (6, 5), (6, 6)];
pub const PREVIEW: Setting = Setting::new(1, "preview", 1, Values::Flag);

const CLASSIC: Mode =
    Mode::new(0, "classic", Some(Measure::Millis)).with_options(&[BOARD, PREVIEW]);
const DAILY: Mode = Mode::new(1, "daily", Some(Measure::Millis));
/// Board after board against a time limit that shrinks.
pub const STAGES: Mode = Mode::new(2, "stages", Some(Measure::Stages)).with_options(&[PREVIEW]);
/// Two players on one device.
pub const VERSUS: Mode = Mode::new(3, "versus", None).with_options(&[BOARD]);
/// Its content is the bytes of a [`Deck`].
pub const DECK: Mode = Mode::new(4, "deck", Some(Measure::Millis)).with_content('d');
pub(super) const MODES: &[Mode] = &[CLASSIC, DAILY, STAGES, VERSUS, DECK];

const DAILY_BOARD: (usize, usize) = (4, 4);
const STAGE_BOARD: (usize, usize) = (6, 4);

/// What a game deals, round by round. Rounds count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Plan {
    Board((usize, usize)),
    Stages,
    /// `order` is the deck's pairs, shuffled.
    Deck {
        deck: Arc<Deck>,
        order: Vec<u8>,
    },
}

impl Plan {
    pub fn new(variant: &Variant, rng: &mut Rng) -> Result<Self, SetupError> {
        Ok(match variant.mode() {
            mode if *mode == DAILY => Self::Board(DAILY_BOARD),
            mode if *mode == STAGES => Self::Stages,
            mode if *mode == DECK => {
                let deck = Deck::from_bytes(variant.content()).ok_or(SetupError::BadContent)?;
                let mut order: Vec<_> = (0..deck.pairs().len() as u8).collect();
                rng.shuffle(&mut order);
                Self::Deck { deck: Arc::new(deck), order }
            }
            _ => Self::Board(BOARDS[variant.get(&BOARD) as usize]),
        })
    }

    pub fn deck(&self) -> Option<&Deck> {
        match self {
            Self::Deck { deck, .. } => Some(deck),
            _ => None,
        }
    }

    pub fn rounds(&self) -> Option<usize> {
        match self {
            Self::Board(_) => Some(1),
            Self::Stages => None,
            Self::Deck { deck, .. } => Some(deck.rounds()),
        }
    }

    /// Columns and rows.
    pub fn grid(&self, round: usize) -> (usize, usize) {
        match self {
            Self::Board(grid) => *grid,
            Self::Stages => STAGE_BOARD,
            Self::Deck { deck, .. } => match share(deck, round).len() {
                Deck::MOST_PAIRS_A_ROUND => (3, 4),
                pairs => (2, pairs),
            },
        }
    }

    pub fn faces(&self, round: usize) -> Vec<u8> {
        if let Self::Deck { deck, order } = self {
            return order[share(deck, round)].to_vec();
        }
        let (columns, rows) = self.grid(round);
        (0..(columns * rows / 2) as u8).collect()
    }

    pub fn time_limit(&self, round: usize) -> Option<Millis> {
        matches!(self, Self::Stages).then(|| 65_000 - 5_000 * round.min(9) as Millis)
    }
}

/// A round's part of a deck. Rounds differ by one pair at most, so the last is never a lone pair.
fn share(deck: &Deck, round: usize) -> Range<usize> {
    let (pairs, rounds) = (deck.pairs().len(), deck.rounds());
    pairs * (round - 1) / rounds..pairs * round / rounds
}
