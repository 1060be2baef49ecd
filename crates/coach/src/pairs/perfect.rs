//! A player who forgets nothing and had no preview. It takes a pair that it knows; otherwise it
//! turns a new card, and then that card's partner if it knows one, or else another new card.

use oraksil_rules::Game;
use oraksil_rules::pairs::{Pairs, Place};

/// The turns in which it clears a round that was just dealt, meeting the cards in that order.
pub(super) fn turns(mut game: Pairs, mut order: impl Iterator<Item = Place>) -> u32 {
    let mut seen = Vec::new();
    let mut turns = 0;
    while let Some(turn) = next_turn(&game, &mut seen, &mut order) {
        turns += 1;
        // A mismatch changes nothing, and leaving it out keeps the round's clock still.
        if game.would_match(turn[0], turn[1]) {
            for place in turn {
                let turned = game.apply(game.last_change().0, place);
                debug_assert!(turned.is_ok(), "both cards are down");
            }
        }
    }
    turns
}

/// `None` once every card is matched.
fn next_turn(
    game: &Pairs,
    seen: &mut Vec<Place>,
    new: &mut impl Iterator<Item = Place>,
) -> Option<[Place; 2]> {
    let known = |first| Some([first, *seen.iter().find(|&&it| game.would_match(first, it))?]);
    if let Some(pair) = seen.iter().copied().find_map(known) {
        return Some(pair);
    }
    let first = new.next()?;
    let turn = known(first).or_else(|| Some([first, new.next()?]))?;
    seen.extend(turn);
    Some(turn)
}

/// The turns that it takes on average, over all deals of that many different pairs.
pub fn average_turns(pairs: usize) -> f64 {
    // The turns still to come, by the pairs of which it has seen no card, and one card.
    let mut left = vec![vec![0.0; pairs + 1]; pairs + 1];
    for unseen in 0..=pairs {
        for halves in 0..=pairs - unseen {
            let (fresh, known) = (2.0 * unseen as f64, halves as f64);
            let down = fresh + known;
            let mut turns = 0.0;
            if halves > 0 {
                turns += known / down * (1.0 + left[unseen][halves - 1]);
            }
            if unseen > 0 {
                // The second card is the first's partner, a known card's partner, or neither.
                let rest = left[unseen - 1][halves];
                let mut second = (1.0 + rest) + known * (2.0 + rest);
                if unseen > 1 {
                    second += (fresh - 2.0) * (1.0 + left[unseen - 2][halves + 2]);
                }
                turns += fresh / down * second / (down - 1.0);
            }
            left[unseen][halves] = turns;
        }
    }
    left[pairs][0]
}
