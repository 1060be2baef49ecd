//! Writes a strategy in the form that [`oraksil_rules::baseball::book`] reads.

use oraksil_rules::baseball::Clue;

use super::Digits;
use crate::guessing::Strategy;

/// All of a strategy for five digits would be too heavy for a page.
const LEAST_ANSWERS_OF_FIVE: usize = 150;

pub fn book(strategy: &Strategy<Digits>) -> String {
    let mut text = String::new();
    write(&mut text, strategy, None, 0);
    text
}

fn write(text: &mut String, strategy: &Strategy<Digits>, clue: Option<Clue>, depth: usize) {
    let Strategy { guess, answers, branches } = strategy;
    let total = strategy.total();
    // A reader finds such a guess by itself: the fitting number that splits the others best.
    let is_obvious = strategy.can_win() && total <= 2 * answers;
    if is_obvious || guess.length() == 5 && *answers < LEAST_ANSWERS_OF_FIVE {
        return;
    }
    let clue = clue.map_or("-".into(), |clue| format!("{}S{}B", clue.strikes, clue.balls));
    *text += &format!("{:depth$}{clue} {guess} {total}\n", "");
    for (clue, next) in branches {
        write(text, next, Some(*clue), depth + 1);
    }
}
