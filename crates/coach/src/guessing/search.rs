//! Branch and bound over sets of answers.
//!
//! Every function here takes a `limit` and gives the cost if that is below it. Otherwise it gives
//! a floor that is not below the limit. `None` means that the budget ran out.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use oraksil_rules::Rng;

use super::cost::{self, Cost, Split, UNBOUNDED};
use super::memo::Memo;
use super::progress::Share;
use super::shortlist::{Breadth, Candidate};
use super::table::{Answer, Guess, LANES, Table};
use super::threads::try_each;
use super::{Position, Riddle, Shape};

/// About a gigabyte.
const MAX_NODES: usize = 7 << 20;
const MAX_POOLS: usize = 1 << 15;
/// Fewer answers than this are not worth a second thread.
const SPREAD_FROM: usize = 40;
/// Up to here the guess that makes the most parts is often the best, and provably.
const FEW: usize = 16;

/// A position inside the search.
pub struct Node<'a, P: Riddle> {
    /// In rising order.
    pub answers: &'a [Answer],
    pub context: P::Context,
    pub tries: usize,
}

/// A sum of 128 random bits for each answer stands for the set.
type Key<P> = (u128, <P as Riddle>::Context, u16);

/// What is known of a node.
#[derive(Clone, Copy)]
pub struct Known {
    pub cost: Cost,
    /// The best guess once solved; until then, the one that makes the most parts.
    pub guess: Guess,
    /// If not, the cost is a floor.
    pub solved: bool,
}

pub struct Search<'a, P: Riddle> {
    pub(super) position: &'a Position<P>,
    pub(super) table: &'a Table<P>,
    pub(super) shape: Shape,
    pub(super) breadth: Breadth,
    /// With a budget the search keeps to one thread, so that it always gets equally far.
    budget: Option<u64>,
    work: AtomicU64,
    /// Whether the breadth has left out a guess that no bound ruled out.
    has_gap: AtomicBool,
    keys: Vec<u128>,
    nodes: Memo<Key<P>, Known>,
    pools: Memo<P::Context, Arc<[u64]>>,
}

impl<'a, P: Riddle> Search<'a, P> {
    /// A budget counts clues looked at.
    pub fn new(
        position: &'a Position<P>,
        table: &'a Table<P>,
        breadth: Breadth,
        budget: Option<u64>,
    ) -> Self {
        let mut rng = Rng::new("search", "keys");
        let mut key = || (0..4).fold(0, |key, _| key << 32 | u128::from(rng.below(u32::MAX)));
        Self {
            position,
            table,
            shape: position.riddle.shape(),
            breadth,
            budget,
            work: 0.into(),
            has_gap: false.into(),
            keys: position.answers.iter().map(|_| key()).collect(),
            nodes: Memo::new(MAX_NODES),
            pools: Memo::new(MAX_POOLS),
        }
    }

    /// Whether all costs so far are the true optimum.
    pub fn is_proved(&self) -> bool {
        !self.has_gap.load(Relaxed)
    }

    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// The best guess at a node, and its cost.
    pub fn solve(&self, node: &Node<P>, limit: Cost, share: Share) -> Option<Known> {
        let mut known = self.glance(node)?;
        if known.solved || known.cost >= limit {
            return Some(known);
        }
        let mut best = Known { cost: limit, ..known };
        if node.answers.len() <= FEW {
            let cost = self.weigh(node, known.guess, limit, Share::none())?;
            best = Known { cost: cost.min(limit), solved: cost < limit, ..known };
        }
        if best.cost > known.cost {
            self.spend(node.answers.len() * self.table.guesses().len())?;
            let shortlist = self.shortlist(node, &self.pool(node.context), best.cost);
            best = self.improve(node, best, &shortlist.candidates, &share)?;
            if shortlist.left_out < best.cost && known.cost < best.cost {
                self.has_gap.store(true, Relaxed);
            }
        }
        known = best;
        self.nodes.insert(self.key(node), known);
        Some(known)
    }

    /// The first of the cheapest candidates, if that beats `best`.
    pub(super) fn improve(
        &self,
        node: &Node<P>,
        best: Known,
        candidates: &[Candidate],
        share: &Share,
    ) -> Option<Known> {
        let best = Mutex::new((best, 0));
        let lock = || best.lock().unwrap_or_else(PoisonError::into_inner);
        let attempt = |rank: usize, candidate: &Candidate| {
            // Later candidates are cut off ever sooner.
            let weight = |rank: usize| (1 << 20) / (rank as u64 + 4);
            let share =
                share.part(weight(rank) - weight(rank + 1), weight(0) - weight(candidates.len()));
            // An earlier candidate wins a tie, whichever thread was quicker.
            let limit = |(known, at): (Known, usize)| known.cost + Cost::from(rank < at);
            let before = limit(*lock());
            if candidate.floor < before {
                let cost = self.weigh(node, candidate.guess, before, share)?;
                let mut best = lock();
                if cost < limit(*best) {
                    *best = (Known { cost, guess: candidate.guess, solved: true }, rank);
                }
            }
            Some(())
        };
        // The first goes alone, so that the others have its cost to beat.
        if let Some((first, rest)) = candidates.split_first() {
            attempt(0, first)?;
            try_each(rest, self.spreads(node), |at, candidate| attempt(at + 1, candidate))?;
        }
        Some(lock().0)
    }

    /// The cost of a guess, with the best play after it. Each part's floor is raised in stages,
    /// the cheap ones first, since most guesses reach the limit long before the last.
    pub fn weigh(&self, node: &Node<P>, guess: Guess, limit: Cost, share: Share) -> Option<Cost> {
        const SORTING: usize = 24;
        self.spend(SORTING * node.answers.len())?;
        let (sorted, sizes) = self.table.sort(node.answers, guess);
        let floor = |part: &[Answer]| cost::floor(part.len(), node.tries - 1, self.shape);
        let mut total = node.answers.len() as Cost;
        total += parts(&sorted, &sizes, guess).map(floor).sum::<Cost>();
        if total >= limit {
            return Some(total);
        }

        let mut open = Vec::new();
        for part in parts(&sorted, &sizes, guess) {
            if !cost::is_trivial(part.len(), node.tries - 1) {
                let child = self.child(node, guess, part);
                let known = self.nodes.get(&self.key(&child));
                let cost = known.map_or(floor(part), |known| known.cost);
                total += cost - floor(part);
                if known.is_none_or(|known| !known.solved) {
                    open.push((child, cost));
                }
            }
        }
        // Small parts first: they tell nearly as much as large ones, for far less work.
        open.sort_unstable_by_key(|(child, _)| (child.answers.len(), child.answers[0]));
        for (child, floor) in &mut open {
            if total >= limit {
                return Some(total);
            }
            let raised = self.glance(child)?.cost.max(*floor);
            total += raised - *floor;
            *floor = raised;
        }

        let weight = |child: &Node<P>| (child.answers.len() as u64).pow(2);
        let weights = open.iter().map(|(child, _)| weight(child)).sum();
        let total = AtomicU64::new(total);
        let spread = limit >= UNBOUNDED / 2 && self.spreads(node);
        try_each(&open, spread, |_, (child, floor)| {
            if let Some(slack @ 1..) = limit.checked_sub(total.load(Relaxed)) {
                let known = self.solve(child, floor + slack, share.part(weight(child), weights))?;
                total.fetch_add(known.cost.saturating_sub(*floor), Relaxed);
            }
            Some(())
        })?;
        Some(total.into_inner())
    }

    /// What can be told of a node from how many parts its guesses make.
    pub fn glance(&self, node: &Node<P>) -> Option<Known> {
        let (answers, tries) = (node.answers.len(), node.tries);
        let floor = cost::floor(answers, tries, self.shape);
        let solved = cost::is_trivial(answers, tries);
        // With many more answers than clues, some guess gets them all.
        if solved || answers > FEW.max(2 * self.shape.clues) && tries > 2 {
            let plain = Known { cost: floor, guess: node.answers[0].into(), solved };
            return Some(if solved {
                plain
            } else {
                self.nodes.get(&self.key(node)).unwrap_or(plain)
            });
        }
        let key = self.key(node);
        if let Some(known) = self.nodes.get(&key) {
            return Some(known);
        }
        let (mut guess, parts) = self.table.best_answer(node.answers);
        let mut split = Split { parts, can_win: true, crowding: 0 };
        // The chance to win at once is worth one part, except when the next guess is the last.
        let wanted = parts + if tries == 2 { 1 } else { 2 };
        let mut looked_at = answers;
        if wanted as usize <= answers {
            self.table.scan::<false>(
                node.answers,
                &self.pool(node.context),
                wanted,
                |own, better| {
                    (guess, split) = (own, better);
                    better.parts + 1
                },
            );
            let stopped_early = split.parts as usize == answers;
            looked_at += if stopped_early { guess as usize } else { self.table.guesses().len() };
        }
        self.spend(answers * looked_at)?;
        // With no part of more than two answers, the floor is reached.
        let solved = tries == 2 || split.parts as usize + 1 >= answers;
        let known = Known { cost: split.floor(answers, tries).max(floor), guess, solved };
        self.nodes.insert(key, known);
        Some(known)
    }

    pub fn child<'b>(&self, node: &Node<P>, guess: Guess, answers: &'b [Answer]) -> Node<'b, P> {
        let guesses = self.table.guesses();
        let left = answers.iter().map(|&answer| guesses[usize::from(answer)]);
        let context = self.position.riddle.after(node.context, guesses[guess as usize], left);
        Node { answers, context, tries: node.tries - 1 }
    }

    /// A bit for each guess that comes into question.
    pub fn pool(&self, context: P::Context) -> Arc<[u64]> {
        self.pools.get(&context).unwrap_or_else(|| {
            let admits = self.position.riddle.admits(context);
            let bits = |block: &[P::Guess]| {
                block.iter().rev().fold(0, |bits, &guess| bits << 1 | u64::from(admits(guess)))
            };
            let pool: Arc<[u64]> = self.table.guesses().chunks(LANES).map(bits).collect();
            self.work.fetch_add(8 * self.table.guesses().len() as u64, Relaxed);
            self.pools.insert(context, pool.clone());
            pool
        })
    }

    fn key(&self, node: &Node<P>) -> Key<P> {
        let keys = node.answers.iter().map(|&answer| self.keys[usize::from(answer)]);
        // More tries than answers are never needed.
        let tries = node.tries.min(node.answers.len()).min(u16::MAX.into()) as u16;
        (keys.fold(0, u128::wrapping_add), node.context, tries)
    }

    fn spreads(&self, node: &Node<P>) -> bool {
        self.budget.is_none() && node.answers.len() >= SPREAD_FROM
    }

    pub(super) fn spend(&self, work: usize) -> Option<()> {
        let spent = self.work.fetch_add(work as u64, Relaxed) + work as u64;
        self.budget.is_none_or(|budget| spent <= budget).then_some(())
    }
}

/// The parts that [`Table::sort`] found, but for the one in which the guess has won.
pub fn parts<'a>(
    mut sorted: &'a [Answer],
    sizes: &'a [usize],
    guess: Guess,
) -> impl Iterator<Item = &'a [Answer]> {
    let parts = sizes.iter().filter_map(move |&size| sorted.split_off(..size));
    parts.filter(move |part| Guess::from(part[0]) != guess)
}
