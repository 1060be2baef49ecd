//! The modes of pairs, and what each deals.

use std::ops::Range;
use std::sync::Arc;

use super::{ANIMALS, Deck, FACES, study};
use crate::{Measure, Millis, Mode, Rng, Setting, Setup, SetupError, Values};

pub const BOARD: Setting =
    Setting::new(0, "board", 0, Values::Named(&["4x3", "4x4", "5x4", "6x4", "6x5", "6x6"]));
/// Columns and rows, by the value of [`BOARD`].
const BOARDS: [(usize, usize); 6] = [(4, 3), (4, 4), (5, 4), (6, 4), (6, 5), (6, 6)];
pub const PREVIEW: Setting = Setting::new(1, "preview", 1, Values::Flag);
/// Which of a deck's columns a quiz asks with.
pub const ASK: Setting = Setting::new(0, "ask", 0, Values::Named(&["both", "front", "back"]));
/// By the value of [`ASK`].
pub(super) const SIDES: [&[usize]; 3] = [&[0, 1], &[0], &[1]];
pub const CARDS: Setting = Setting::new(0, "cards", 4, Values::Among(&[4, 6, 8]));

const CLASSIC: Mode =
    Mode::new(0, "classic", Some(Measure::Millis)).with_options(&[BOARD, PREVIEW]);
const DAILY: Mode = Mode::new(1, "daily", Some(Measure::Millis));
/// Board after board against a time limit that shrinks.
pub const STAGES: Mode = Mode::new(2, "stages", Some(Measure::Stages)).with_options(&[PREVIEW]);
/// Two players on one device.
pub const VERSUS: Mode = Mode::new(3, "versus", None).with_options(&[BOARD]);
/// Its content is the bytes of a [`Deck`].
pub const DECK: Mode = Mode::new(4, "deck", Some(Measure::Millis)).with_content('d');
/// A deck's cards all lie face up, and a wrong pair costs time.
pub const MATCH: Mode = Mode::new(5, "match", Some(Measure::Millis)).with_content('d');
/// One card of a deck and four choices. A card that was missed comes back until it is known.
pub const QUIZ: Mode =
    Mode::new(6, "quiz", Some(Measure::Millis)).with_options(&[ASK]).with_content('d');
/// A few animals, with no preview and no clock.
pub const GENTLE: Mode = Mode::new(7, "gentle", None).with_options(&[CARDS]);
pub(super) const MODES: &[Mode] = &[CLASSIC, DAILY, GENTLE, STAGES, VERSUS, DECK, MATCH, QUIZ];

const DAILY_BOARD: (usize, usize) = (4, 4);
const STAGE_BOARD: (usize, usize) = (6, 4);

/// What a game deals, round by round. Rounds count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Plan {
    Board((usize, usize)),
    Stages,
    /// The faces that were drawn.
    Animals(Vec<u8>),
    /// `order` is the deck's pairs, shuffled.
    Deck {
        deck: Arc<Deck>,
        order: Vec<u8>,
    },
    Match {
        deck: Arc<Deck>,
        rounds: Vec<Vec<u8>>,
    },
    /// It lays no cards on the table.
    Quiz {
        deck: Arc<Deck>,
        order: Vec<u8>,
    },
}

impl Plan {
    pub fn new(Setup { variant, seed, .. }: &Setup, rng: &mut Rng) -> Result<Self, SetupError> {
        let deck =
            || Deck::from_bytes(variant.content()).map(Arc::new).ok_or(SetupError::BadContent);
        Ok(match variant.mode() {
            mode if *mode == DAILY => Self::Board(DAILY_BOARD),
            mode if *mode == STAGES => Self::Stages,
            mode if *mode == GENTLE => {
                let mut faces: Vec<_> = (FACES..FACES + ANIMALS).collect();
                rng.shuffle(&mut faces);
                faces.truncate(variant.get(&CARDS) as usize / 2);
                Self::Animals(faces)
            }
            mode if *mode == DECK => {
                let deck = deck()?;
                let mut order: Vec<_> = (0..deck.pairs().len() as u8).collect();
                rng.shuffle(&mut order);
                Self::Deck { deck, order }
            }
            mode if *mode == MATCH => {
                let deck = deck()?;
                Self::Match { rounds: study::rounds(&deck, &study::order(&deck, seed, rng)), deck }
            }
            mode if *mode == QUIZ => {
                let deck = deck()?;
                Self::Quiz { order: study::order(&deck, seed, rng), deck }
            }
            _ => Self::Board(BOARDS[variant.get(&BOARD) as usize]),
        })
    }

    pub fn deck(&self) -> Option<&Deck> {
        match self {
            Self::Deck { deck, .. } | Self::Match { deck, .. } | Self::Quiz { deck, .. } => {
                Some(deck)
            }
            _ => None,
        }
    }

    pub fn is_study(&self) -> bool {
        matches!(self, Self::Match { .. } | Self::Quiz { .. })
    }

    pub fn is_gentle(&self) -> bool {
        matches!(self, Self::Animals(_))
    }

    /// Whether it leaves some of its deck out.
    pub fn is_partial(&self) -> bool {
        match self {
            Self::Match { deck, rounds } => rounds.concat().len() < deck.pairs().len(),
            Self::Quiz { deck, order } => order.len() < deck.pairs().len(),
            _ => false,
        }
    }

    pub fn rounds(&self) -> Option<usize> {
        match self {
            Self::Board(_) | Self::Animals(_) | Self::Quiz { .. } => Some(1),
            Self::Match { rounds, .. } => Some(rounds.len()),
            Self::Stages => None,
            Self::Deck { deck, .. } => Some(deck.rounds()),
        }
    }

    /// Columns and rows.
    pub fn grid(&self, round: usize) -> (usize, usize) {
        match self {
            Self::Board(grid) => *grid,
            Self::Stages => STAGE_BOARD,
            _ => match self.faces(round).len() {
                Deck::MOST_PAIRS_A_ROUND => (3, 4),
                pairs => (2, pairs),
            },
        }
    }

    pub fn faces(&self, round: usize) -> Vec<u8> {
        let pictures = |(columns, rows): (usize, usize)| (0..(columns * rows / 2) as u8).collect();
        match self {
            Self::Board(grid) => pictures(*grid),
            Self::Stages => pictures(STAGE_BOARD),
            Self::Animals(faces) => faces.clone(),
            Self::Deck { deck, order } => order[share(deck, round)].to_vec(),
            Self::Match { rounds, .. } => rounds[round - 1].clone(),
            Self::Quiz { .. } => Vec::new(),
        }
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
