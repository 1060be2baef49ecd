//! What the two modes that reward knowing share: which pairs are asked, and the answers given.

use super::{Card, Deck};
use crate::{Millis, Rng, Seed, base64url};

/// What a wrong answer adds to the clock.
pub const PENALTY: Millis = 3000;
/// In a seed it comes before the pairs of a [`Focus`], and twice if no others are asked.
const MARK: char = '~';

/// One pair that was tried, or one question that was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    pub at: Millis,
    /// From when it could be given.
    pub took: Millis,
    /// The question, or the card that was chosen first.
    pub asked: Card,
    pub given: Card,
    pub is_right: bool,
}

/// Pairs of a deck, by their indices, that a game asks before the others. It travels in the seed,
/// so the same seed still gives the same game everywhere.
///
/// ```
/// use oraksil_rules::Seed;
/// use oraksil_rules::pairs::Focus;
///
/// let focus = Focus::first(vec![2, 9]);
/// assert_eq!(focus.seed(&Seed::new("a")?).as_str(), "a~BAI");
/// # Ok::<(), oraksil_rules::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pairs: Vec<u8>,
    is_all: bool,
}

impl Focus {
    pub fn first(pairs: Vec<u8>) -> Self {
        Self { pairs, is_all: false }
    }

    /// No other pair is asked, and so the game sets no record.
    pub fn only(pairs: Vec<u8>) -> Self {
        Self { pairs, is_all: true }
    }

    /// That seed with this focus, or as it is if it has no room for one.
    pub fn seed(&self, plain: &Seed) -> Seed {
        let Some(&last) = self.pairs.iter().max() else { return plain.clone() };
        let mut bits = vec![0; usize::from(last / 8) + 1];
        self.pairs.iter().for_each(|&pair| bits[usize::from(pair / 8)] |= 1 << (pair % 8));
        let mut text = plain.as_str().to_owned();
        text.extend(std::iter::repeat_n(MARK, 1 + usize::from(self.is_all)));
        Seed::new(&(text + &base64url::encode(&bits))).unwrap_or_else(|_| plain.clone())
    }

    fn of(seed: &Seed) -> Option<Self> {
        let (plain, bits) = seed.as_str().rsplit_once(MARK)?;
        let bits = base64url::decode(bits)?;
        let is_set = |pair: &u8| {
            bits.get(usize::from(pair / 8)).is_some_and(|own| own >> (pair % 8) & 1 == 1)
        };
        Some(Self { pairs: (0..=u8::MAX).filter(is_set).collect(), is_all: plain.ends_with(MARK) })
    }
}

/// The pairs that a game asks, in order.
pub(super) fn order(deck: &Deck, seed: &Seed, rng: &mut Rng) -> Vec<u8> {
    let focus = Focus::of(seed).unwrap_or_default();
    let mut order: Vec<_> = (0..deck.pairs().len() as u8).collect();
    rng.shuffle(&mut order);
    let (mut first, rest): (Vec<_>, Vec<_>) =
        order.iter().partition(|&pair| focus.pairs.contains(pair));
    if !focus.is_all || first.is_empty() {
        first.extend(rest);
    }
    first
}

/// Which of a deck's cards read alike, and which belong together.
pub(super) struct Texts {
    /// For each card, the first that reads like it.
    alike: Vec<u16>,
}

impl Texts {
    pub fn of(deck: &Deck) -> Self {
        let cards = deck.pairs().as_flattened();
        let first = |text| cards.iter().take_while(|&other| other != text).count() as u16;
        Self { alike: cards.iter().map(first).collect() }
    }

    pub fn number(&self, card: Card) -> u16 {
        self.alike[card.index()]
    }

    /// The numbers of all texts that some row of the deck pairs with this card's.
    pub fn partners(&self, card: Card) -> Vec<u16> {
        let alike = (0..self.alike.len()).filter(|&at| self.alike[at] == self.number(card));
        alike.map(|at| self.alike[at ^ 1]).collect()
    }
}

/// Shares the pairs out into the rounds of a match. Long cards get more room, and two pairs never
/// lie together if a card of each would be a right answer too.
pub(super) fn rounds(deck: &Deck, order: &[u8]) -> Vec<Vec<u8>> {
    let lengths = deck.pairs().as_flattened().iter().map(|card| card.chars().count());
    let most = match lengths.max().unwrap_or(0) {
        ..=20 => Deck::MOST_PAIRS_A_ROUND,
        21..=44 => 4,
        _ => 3,
    };
    let (texts, even) = (Texts::of(deck), order.len().div_ceil(most));
    let mut rounds: Vec<Vec<u8>> = vec![Vec::new(); even];
    for &pair in order {
        let sides = Card::sides(pair).map(|card| (texts.number(card), texts.partners(card)));
        let clashes = |&other: &u8| {
            let theirs = Card::sides(other).map(|card| texts.number(card));
            // Two cards that read like one of these very pairs can stand in for it.
            let is_foreign = |own: u16, their: u16| {
                let pairs = [[sides[0].0, sides[1].0], theirs];
                !pairs.contains(&[own, their]) && !pairs.contains(&[their, own])
            };
            sides.iter().any(|(own, partners)| {
                theirs.iter().any(|&their| partners.contains(&their) && is_foreign(*own, their))
            })
        };
        // Rounds differ by one pair at most, where no clash keeps a pair out.
        let size = |at: usize| if at < even { (order.len() + even - 1 - at) / even } else { most };
        let has_room = |&at: &usize| rounds[at].len() < size(at) && !rounds[at].iter().any(clashes);
        match (0..rounds.len()).find(has_room) {
            Some(at) => rounds[at].push(pair),
            None => rounds.push(vec![pair]),
        }
    }
    rounds.retain(|round| !round.is_empty());
    rounds
}
