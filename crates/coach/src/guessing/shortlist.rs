//! Which guesses a search tries at a position, and in what order.

use super::Riddle;
use super::cost::{Cost, UNBOUNDED};
use super::search::{Node, Search};
use super::table::Guess;

/// How many guesses a search tries at each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// At most this many, those with the best estimates.
    Best(usize),
    /// All that a bound does not rule out, which proves the result.
    All,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub estimate: u64,
    pub guess: Guess,
    pub floor: Cost,
}

pub struct Shortlist {
    /// The most promising first.
    pub candidates: Vec<Candidate>,
    /// No guess that the breadth left out costs less than this.
    pub left_out: Cost,
}

impl<P: Riddle> Search<'_, P> {
    /// The guesses to try at a node. Those that cannot cost less than `limit` may be missing, but
    /// the limit never lets others in: a result must not depend on which thread asked first.
    pub(super) fn shortlist(&self, node: &Node<P>, pool: &[u64], limit: Cost) -> Shortlist {
        let answers = node.answers.len();
        let (count, fewest_parts) = match self.breadth {
            Breadth::All => (usize::MAX, (3 * answers as Cost).saturating_sub(limit).max(2) as u32),
            Breadth::Best(count) => (count.max(1), 2),
        };
        let mut winners = node.answers.iter().copied().map(Guess::from).peekable();
        let (mut candidates, mut left_out, mut bar) = (Vec::new(), UNBOUNDED, UNBOUNDED);
        self.table.scan::<true>(node.answers, pool, fewest_parts, |guess, mut split| {
            while winners.next_if(|&winner| winner < guess).is_some() {}
            split.can_win = winners.peek() == Some(&guess);
            let floor = split.floor(answers, node.tries);
            let estimate = split.estimate(answers, self.shape);
            if estimate < bar {
                candidates.push(Candidate { estimate, guess, floor });
            } else {
                left_out = left_out.min(floor);
            }
            if candidates.len() / 2 > count {
                bar = keep_best(&mut candidates, count, &mut left_out);
            }
            fewest_parts
        });
        if candidates.len() > count {
            keep_best(&mut candidates, count, &mut left_out);
        }
        candidates.retain(|candidate| candidate.floor < limit);
        candidates.sort_unstable();
        Shortlist { candidates, left_out }
    }
}

/// Drops all but `count` candidates, and gives the best estimate among those dropped.
fn keep_best(candidates: &mut Vec<Candidate>, count: usize, left_out: &mut Cost) -> u64 {
    let bar = candidates.select_nth_unstable(count).1.estimate;
    *left_out = candidates.drain(count..).fold(*left_out, |least, own| least.min(own.floor));
    bar
}
