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
    /// The places, in rising order, that earlier deductions gave to other digits.
    pub taken: Vec<u8>,
    /// The digits of its guess that earlier deductions put in other places.
    pub elsewhere: Vec<u8>,
    /// Where it rests on digits that got no strike.
    pub misses: Vec<Miss>,
    /// Where it is about the digits that its guesses lack.
    pub rest: Option<Rest>,
}

/// A digit is not in a place, since a guess that had it there got no strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub digit: u8,
    pub place: u8,
    pub tried: Try,
}

/// So many digits of the secret are in none of the guesses, and only these are left to be them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rest {
    pub count: u8,
    pub digits: Vec<u8>,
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
    /// The two guesses hold so many, which only one choice among the changed digits explains.
    Changed { from: u8, to: u8 },
    /// The one guess got no strike.
    NoStrike,
    /// The one guess got no ball.
    NoBall,
    /// The guess got strikes, and has only as many digits that can be them.
    OnlyStrikes(Try),
    /// The digit is in, and each other place is taken or gave it no strike.
    NoOtherPlace,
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

    /// The part of these claims that a guess goes against: digits in or out first, and else a place.
    pub(super) fn overlooked<'a>(
        told: impl Iterator<Item = &'a Self>,
        guess: Number,
    ) -> Option<Self> {
        let (mut lacking, mut needless, mut moved) = (0, 0, None);
        for claim in told {
            match *claim {
                Self::Sorted { ref inside, ref outside } => {
                    lacking |= set(inside) & !guess.digit_set();
                    needless |= set(outside) & guess.digit_set();
                }
                Self::At { digit, place } if guess.digits().nth(place.into()) != Some(digit) => {
                    moved = moved.or(Some(claim));
                }
                _ => {}
            }
        }
        match lacking | needless {
            0 => moved.cloned(),
            _ => Some(Self::Sorted { inside: listed(lacking), outside: listed(needless) }),
        }
    }
}

impl Deduction {
    /// One that takes nothing as known.
    pub(super) fn new(claim: Claim, reason: Reason, tries: &[Try]) -> Self {
        Self {
            claim,
            reason,
            tries: tries.to_vec(),
            known_in: Vec::new(),
            known_out: Vec::new(),
            taken: Vec::new(),
            elsewhere: Vec::new(),
            misses: Vec::new(),
            rest: None,
        }
    }

    /// Why a guess cannot be the secret after that try, where one sentence can tell it.
    pub(super) fn against(guess: Number, tried: Try) -> Option<Self> {
        let (own, held) = (tried.guess.digit_set(), held(tried));
        let (kept, dropped) = (own & guess.digit_set(), own & !guess.digit_set());
        let claim = match size(kept) {
            1.. if held == 0 => Claim::outside(kept),
            count if count < held && held == size(own) => Claim::inside(dropped),
            count if count == held + 1 => Claim::NotAll(listed(kept)),
            count if count != held => Claim::Among { digits: listed(own), count: held },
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

pub(super) fn set(digits: &[u8]) -> u16 {
    digits.iter().fold(0, |set, digit| set | 1 << digit)
}

pub(super) fn size(digits: u16) -> u8 {
    digits.count_ones() as u8
}
