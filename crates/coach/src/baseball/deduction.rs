//! What the clues of baseball prove, and why.

use oraksil_rules::baseball::{Number, Try};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    pub claim: Claim,
    pub reason: Reason,
    /// The guesses that it rests on, oldest first.
    pub tries: Vec<Try>,
    /// The digits that it takes to be in the secret, and out of it, as earlier deductions showed.
    pub known_in: Vec<u8>,
    pub known_out: Vec<u8>,
}

/// Digits are in rising order, and places count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// One of the two may be empty.
    Sorted {
        inside: Vec<u8>,
        outside: Vec<u8>,
    },
    /// Exactly so many of them are in.
    Among {
        digits: Vec<u8>,
        count: u8,
    },
    /// They cannot all be in.
    NotAll(Vec<u8>),
    /// At least one of them is in.
    OneOf(Vec<u8>),
    At {
        digit: u8,
        place: u8,
    },
    NotAt {
        digit: u8,
        place: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The one guess holds so many digits of the secret.
    Holds(u8),
    /// The guesses share no digit, and hold so many between them.
    HoldTogether(u8),
    /// From one guess to the other, every digit that was changed gained a hit, or every one lost one.
    Changed { from: u8, to: u8 },
    /// The one guess got no strike.
    NoStrike,
    /// The one guess got no ball.
    NoBall,
    /// No other number would have got these clues.
    NothingElseFits,
}

impl Claim {
    pub(super) fn inside(digits: u16) -> Self {
        Self::Sorted { inside: listed(digits), outside: Vec::new() }
    }

    pub(super) fn outside(digits: u16) -> Self {
        Self::Sorted { inside: Vec::new(), outside: listed(digits) }
    }
}

impl Deduction {
    /// One that takes nothing as known.
    pub(super) fn new(claim: Claim, reason: Reason, tries: &[Try]) -> Self {
        Self { claim, reason, tries: tries.to_vec(), known_in: Vec::new(), known_out: Vec::new() }
    }

    /// Why a guess cannot be the secret after that try, where one sentence can tell it.
    pub(super) fn against(guess: Number, tried: Try) -> Option<Self> {
        let (own, held) = (tried.guess.digit_set(), held(tried));
        let (kept, dropped) = (own & guess.digit_set(), own & !guess.digit_set());
        let absent = usize::from(size(own) - held);
        let first = |digits, count| listed(digits).into_iter().take(count).collect();
        let claim = match size(kept) {
            1.. if held == 0 => Claim::outside(kept),
            kept if kept < held && absent == 0 => Claim::inside(dropped),
            count if count < held => Claim::OneOf(first(dropped, absent + 1)),
            count if count > held => Claim::NotAll(first(kept, usize::from(held) + 1)),
            _ => return Self::misplaced(guess, tried),
        };
        Some(Self::new(claim, Reason::Holds(held), &[tried]))
    }

    fn misplaced(guess: Number, tried: Try) -> Option<Self> {
        let mut places = guess.digits().zip(tried.guess.digits()).zip(0..);
        let ((digit, _), place) = places.find(|((own, earlier), _)| own == earlier)?;
        let claim = Claim::NotAt { digit, place };
        (tried.clue.strikes == 0).then(|| Self::new(claim, Reason::NoStrike, &[tried]))
    }
}

/// How many digits of the secret a guess holds.
pub(super) fn held(tried: Try) -> u8 {
    tried.clue.strikes + tried.clue.balls
}

/// A set of digits has a bit for each, as in [`Number::digit_set`].
pub(super) fn listed(digits: u16) -> Vec<u8> {
    (0..10).filter(|digit| digits >> digit & 1 == 1).collect()
}

pub(super) fn size(digits: u16) -> u8 {
    digits.count_ones() as u8
}
