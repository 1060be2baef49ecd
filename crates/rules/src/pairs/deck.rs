//! A deck that a person made, and its bytes.
//!
//! The bytes are the cards, front then back, each ended by a line feed. A character takes one byte
//! if it is ASCII, two if it is a Hangul syllable or below U+2C00, and else three. UTF-8 takes three
//! for a syllable, and a deck's link has to fit a QR code.

/// A first byte below this stands alone.
const TWO_BYTES: u8 = 0x80;
/// A first byte from here on is this plus the character's plane.
const THREE_BYTES: u8 = 0xe0;
/// The high byte of U+AC00, 가. Syllables are written as they are in UTF-16.
const HANGUL: u8 = 0xac;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    #[error("a deck needs at least {} pairs", Deck::MIN_PAIRS)]
    TooFewPairs,
    #[error("a deck has at most {} pairs", Deck::MAX_PAIRS)]
    TooManyPairs,
    #[error("a card has at most {} characters", Deck::MAX_CHARS)]
    LongCard,
    #[error("a card is blank, or holds something that is not text")]
    BadCard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck(Vec<[String; 2]>);

impl Deck {
    pub const MIN_PAIRS: usize = 2;
    pub const MAX_PAIRS: usize = 200;
    pub const MAX_CHARS: usize = 80;
    /// Twelve cards of text are what a phone can show.
    pub(super) const MOST_PAIRS_A_ROUND: usize = 6;
    const MAX_BYTES: usize = Self::MAX_PAIRS * 2 * (Self::MAX_CHARS * 3 + 1);

    pub fn new(pairs: Vec<[String; 2]>) -> Result<Self, DeckError> {
        if pairs.len() < Self::MIN_PAIRS {
            return Err(DeckError::TooFewPairs);
        }
        if pairs.len() > Self::MAX_PAIRS {
            return Err(DeckError::TooManyPairs);
        }
        for card in pairs.as_flattened() {
            if card.chars().count() > Self::MAX_CHARS {
                return Err(DeckError::LongCard);
            }
            if card.chars().all(char::is_whitespace) || card.chars().any(char::is_control) {
                return Err(DeckError::BadCard);
            }
        }
        Ok(Self(pairs))
    }

    /// Each is a front and a back.
    pub fn pairs(&self) -> &[[String; 2]] {
        &self.0
    }

    /// How many rounds it is dealt in.
    pub fn rounds(&self) -> usize {
        self.0.len().div_ceil(Self::MOST_PAIRS_A_ROUND)
    }

    /// The content of a variant of [`DECK`](super::DECK), and the payload of a `#d=` link.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for letter in self.0.as_flattened().iter().flat_map(|card| card.chars().chain(['\n'])) {
            let [_, plane, high, low] = u32::from(letter).to_be_bytes();
            match letter {
                ..='\u{7f}' => bytes.push(low),
                '\u{80}'..='\u{2bff}' => bytes.extend([TWO_BYTES + high, low]),
                '\u{ac00}'..='\u{d7ff}' => bytes.extend([high, low]),
                _ => bytes.extend([THREE_BYTES + plane, high, low]),
            }
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() > Self::MAX_BYTES {
            return None;
        }
        let mut bytes = bytes.iter().copied();
        let mut pairs = Vec::new();
        while bytes.len() > 0 {
            pairs.push([read_card(&mut bytes)?, read_card(&mut bytes)?]);
        }
        Self::new(pairs).ok()
    }
}

fn read_card(bytes: &mut impl Iterator<Item = u8>) -> Option<String> {
    let mut card = String::new();
    loop {
        let point = match bytes.next()? {
            b'\n' => return Some(card),
            low @ ..TWO_BYTES => [0, 0, 0, low],
            first @ TWO_BYTES..HANGUL => [0, 0, first - TWO_BYTES, bytes.next()?],
            high @ HANGUL..THREE_BYTES => [0, 0, high, bytes.next()?],
            first => [0, first - THREE_BYTES, bytes.next()?, bytes.next()?],
        };
        card.push(char::from_u32(u32::from_be_bytes(point))?);
    }
}
