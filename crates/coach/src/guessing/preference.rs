//! Which guess to advise, once a search has found the cheapest.

use super::Riddle;
use super::cost::{Cost, UNBOUNDED};
use super::progress::Share;
use super::search::{Known, Node, Search};
use super::table::LANES;

impl<P: Riddle> Search<'_, P> {
    /// The cheapest guess that may be advised, if any tells something, and a possible answer if
    /// that is as cheap. `None` if the budget runs out before there is one to advise.
    pub(super) fn preferred(&self, root: &Node<P>, mut best: Known) -> Option<Known> {
        let (guesses, answers) = (self.table.guesses(), root.answers.len());
        if self.position.passes_over(guesses[best.guess as usize]) {
            let other = self.best_of_first(guesses.len(), root, UNBOUNDED)?;
            best = if other.solved { other } else { best };
        }
        if (best.guess as usize) < answers {
            return Some(best);
        }
        // It is only a preference, so it may be given up with the budget.
        let answer = self.best_of_first(answers, root, best.cost + 1);
        Some(answer.filter(|answer| answer.solved).unwrap_or(best))
    }

    /// Of the table's first guesses, which are the answers, without those that advice passes over.
    /// Unsolved if none costs less than `limit`.
    fn best_of_first(&self, count: usize, root: &Node<P>, limit: Cost) -> Option<Known> {
        self.spend(root.answers.len() * count)?;
        let all = self.pool(root.context);
        let mut pool = vec![0; all.len()];
        for (at, &guess) in self.table.guesses()[..count].iter().enumerate() {
            pool[at / LANES] |=
                all[at / LANES] & u64::from(!self.position.passes_over(guess)) << (at % LANES);
        }
        let candidates = self.shortlist(root, &pool, limit).candidates;
        let none = Known { cost: limit, guess: 0, solved: false };
        self.improve(root, none, &candidates, &Share::none())
    }
}
