//! The first guess for each dictionary, which takes too long to find on a page.
//! `oraksil solve word --tree` finds each again: with `--prove` for Korean, and `--breadth 256` for
//! English. The second edition keeps the first guesses of the first, with totals from `--first`.

use oraksil_rules::word::Spelling;

use super::Lists;
use crate::guessing::Stored;

struct Opening {
    /// How many the dictionary has, so that another edition is not given this one's opening.
    answers: usize,
    hard: bool,
    guess: &'static str,
    total: u32,
    optimal: bool,
}

const OPENINGS: [Opening; 12] = [
    Opening { answers: 1898, hard: false, guess: "reast", total: 6354, optimal: false },
    Opening { answers: 1898, hard: true, guess: "reast", total: 6509, optimal: false },
    Opening { answers: 956, hard: false, guess: "익산", total: 2598, optimal: true },
    Opening { answers: 956, hard: true, guess: "익산", total: 2602, optimal: true },
    Opening { answers: 810, hard: false, guess: "강시", total: 2403, optimal: true },
    Opening { answers: 810, hard: true, guess: "강시", total: 2444, optimal: true },
    Opening { answers: 1669, hard: false, guess: "reast", total: 5517, optimal: false },
    Opening { answers: 1669, hard: true, guess: "reast", total: 5649, optimal: false },
    Opening { answers: 920, hard: false, guess: "익산", total: 2494, optimal: false },
    Opening { answers: 920, hard: true, guess: "익산", total: 2496, optimal: false },
    Opening { answers: 785, hard: false, guess: "강시", total: 2322, optimal: false },
    Opening { answers: 785, hard: true, guess: "강시", total: 2358, optimal: false },
];

pub fn find(lists: &Lists, hard: bool) -> Option<Stored<Spelling>> {
    let own =
        OPENINGS.iter().filter(|own| (own.answers, own.hard) == (lists.answers().len(), hard));
    own.filter_map(|own| {
        Some(Stored { guess: Spelling::parse(own.guess)?, total: own.total, optimal: own.optimal })
    })
    .find(|stored| lists.guesses().binary_search(&stored.guess).is_ok())
}
