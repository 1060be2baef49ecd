//! Every sentence that the coach explains a game with, checked against that game by plain counting.
//! Nothing here calls the coach's own search.

mod baseball;
mod word;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use oraksil_coach::guessing::{
    Analysis, Choice, GOOD, Outcome, POOR, POOR_OPENING, Point, Remarks, Takeaway,
};
use oraksil_rules::Rng;

/// Up to so many answers, the averages that the coach calls proved are worked out again.
const SOLVED_UP_TO: usize = 8;

fn pick<T: Copy>(rng: &mut Rng, among: &[T]) -> T {
    among[rng.below(among.len() as u32) as usize]
}

/// The kinds of sentence that were met, so that no check passes for want of a case.
#[derive(Default)]
struct Met(BTreeSet<String>);

impl Met {
    fn note(&mut self, fact: impl Debug) {
        self.0.insert(format!("{fact:?}").chars().take_while(char::is_ascii_alphabetic).collect());
    }

    fn has(&self, kinds: &str) {
        let missing: Vec<_> = kinds.split(' ').filter(|&kind| !self.0.contains(kind)).collect();
        assert!(missing.is_empty(), "no game had {missing:?}");
    }
}

/// A game's rules and one position of it.
#[derive(Clone)]
struct Board<G> {
    clue: fn(G, G) -> usize,
    /// Whether the first may be guessed once the second was, with the third as the answer.
    allows: fn(G, G, G) -> bool,
    left: Vec<G>,
    pool: Vec<G>,
    tries: usize,
}

/// The games lost and the guesses made, over all answers.
type Cost = (usize, usize);

impl<G: Copy + PartialEq> Board<G> {
    fn parts(&self, guess: G) -> Vec<Vec<G>> {
        let mut parts = BTreeMap::<_, Vec<G>>::new();
        for &answer in &self.left {
            parts.entry((self.clue)(guess, answer)).or_default().push(answer);
        }
        parts.into_values().collect()
    }

    fn most_left(&self, guess: G) -> u32 {
        self.parts(guess).iter().map(Vec::len).max().unwrap() as u32
    }

    fn after(&self, guess: G, answer: G) -> Self {
        let fits = |own: &G| (self.clue)(guess, *own) == (self.clue)(guess, answer);
        let allowed = |own: &G| (self.allows)(*own, guess, answer);
        Self {
            left: self.left.iter().copied().filter(fits).collect(),
            pool: self.pool.iter().copied().filter(allowed).collect(),
            tries: self.tries - 1,
            ..*self
        }
    }

    fn cost_of(&self, guess: G) -> Cost {
        let misses = self.parts(guess).into_iter().filter(|part| part[0] != guess);
        let costs = misses.map(|part| match (self.tries, part.len()) {
            (1, size) => (size, 0),
            (_, 1) => (0, 1),
            (3.., 2) => (0, 3),
            _ => self.after(guess, part[0]).least_cost(),
        });
        costs.fold((0, self.left.len()), |sum, own| (sum.0 + own.0, sum.1 + own.1))
    }

    fn least_cost(&self) -> Cost {
        let mut least = self.left.iter().map(|&guess| self.cost_of(guess)).min().unwrap();
        let (answers, mut seen) = (self.left.len(), BTreeSet::new());
        for &guess in self.pool.iter().filter(|_| self.tries > 1) {
            // A guess that cannot win takes two tries at the least, and three for all but one of a part.
            if least <= (0, 2 * answers) {
                break;
            }
            seen.clear();
            seen.extend(self.left.iter().map(|&answer| (self.clue)(guess, answer)));
            let floor = if self.tries > 2 {
                (0, 3 * answers - seen.len())
            } else {
                (answers - seen.len(), 0)
            };
            if seen.len() > 1 && floor < least {
                least = least.min(self.cost_of(guess));
            }
        }
        least
    }
}

/// A guess as the test knows it, and what the coach said of it.
struct Turn<'a, G> {
    board: Board<G>,
    guess: G,
    secret: G,
    advised: G,
    is_repeat: bool,
    fits: bool,
    analysis: &'a Analysis,
    remarks: Remarks,
}

impl<G: Copy + PartialEq + Debug> Turn<'_, G> {
    fn is_hit(&self) -> bool {
        self.guess == self.secret
    }

    fn is_unlisted(&self) -> bool {
        self.fits && !self.board.left.contains(&self.guess) && self.board.left.len() <= 12
    }

    fn left_after(&self) -> usize {
        self.board.after(self.guess, self.secret).left.len()
    }

    fn check(&self, met: &mut Met) {
        let (before, after) = (self.board.left.len(), self.left_after());
        let Analysis { before: hint, luck, .. } = self.analysis;
        assert_eq!((hint.left.count, self.analysis.after.count), (before as u32, after as u32));
        assert_eq!(hint.can_win, self.board.left.contains(&self.advised));

        let to_find = |part: &[G]| if part[0] == self.guess { 0 } else { part.len() };
        let own = if self.is_hit() { 0 } else { after };
        let halves = |part: Vec<G>| {
            part.len() * (usize::from(to_find(&part) > own) + usize::from(to_find(&part) >= own))
        };
        let halves: usize = self.board.parts(self.guess).into_iter().map(halves).sum();
        assert_eq!(usize::from(*luck), 50 * halves / before);
        let is_true = match self.remarks.outcome {
            None => before == 1,
            Some(Outcome::Hit) => self.is_hit() && before > 1,
            Some(_) if self.is_hit() => false,
            Some(Outcome::NoneRuledOut) => after == before,
            Some(Outcome::Lucky) => after < before && *luck >= 75,
            Some(Outcome::CoinToss) => before == 2 && self.board.left.contains(&self.guess),
            Some(Outcome::Unlucky) => {
                let is_better_miss = |part: &Vec<G>| (1..after).contains(&to_find(part));
                after < before
                    && *luck <= 25
                    && self.board.parts(self.guess).iter().any(is_better_miss)
            }
            Some(Outcome::Narrowed) => after < before,
        };
        assert!(is_true, "{:?} of {:?}", self.remarks, self.analysis);
        assert!(self.is_hit() || after < before || self.analysis.skill == 0, "{:?}", self.analysis);
        self.remarks.outcome.inspect(|outcome| met.note(outcome));
        self.check_choice(met);
    }

    fn check_choice(&self, met: &mut Met) {
        let Analysis { before, expected, expected_best, skill, .. } = self.analysis;
        let (left, is_advised) = (&self.board.left, self.guess == self.advised);
        let is_true = match self.remarks.choice {
            None => self.is_hit() && left.len() > 1,
            Some(Choice::Found) => *left == [self.guess],
            Some(Choice::Missed) => *left == [self.advised] && !is_advised,
            Some(Choice::Unbeaten) => is_advised && before.optimal && *skill == 100,
            Some(Choice::NoBetterFound) => is_advised && *skill == 100,
            Some(Choice::AsGood) => !is_advised && expected <= expected_best && *skill == 100,
            Some(_) if self.is_hit() => false,
            Some(Choice::LessSafe) => !is_advised && *skill < 100,
            Some(Choice::Slower(cost)) => {
                cost > 0 && *expected == expected_best + cost && *skill < 100
            }
        };
        assert!(is_true, "{:?} of {:?}", self.remarks, self.analysis);
        self.remarks.choice.inspect(|choice| met.note(choice));
        if !before.optimal || left.len() > SOLVED_UP_TO {
            return;
        }
        // The coach's search knows the player's own word, common or not.
        let board =
            Board { pool: [&self.board.pool[..], &[self.guess]].concat(), ..self.board.clone() };
        let (own, coach) = (board.cost_of(self.guess), board.cost_of(self.advised));
        let thousandths = |cost: Cost| ((1000 * cost.1 + left.len() / 2) / left.len()) as u32;
        assert_eq!(coach, board.least_cost(), "{:?}", self.analysis);
        assert_eq!(
            [*expected, *expected_best],
            [own, coach].map(thousandths),
            "{:?}",
            self.analysis
        );
        assert!(self.remarks.choice != Some(Choice::LessSafe) || own.0 > coach.0);
        met.note(format_args!("Solved"));
    }
}

fn check_takeaway<G: Copy + PartialEq + Debug>(
    takeaway: Takeaway,
    turns: &[Turn<G>],
    met: &mut Met,
) {
    let turn = &turns[usize::from(takeaway.index)];
    let Turn { board, guess, advised, analysis, .. } = turn;
    let misses = || turns.iter().filter(|own| !own.is_hit() && !own.is_unlisted());
    let is_quick = turns.len() <= 2 && turns.iter().any(Turn::is_hit);
    let is_poor = |own: &&Turn<G>| {
        let is_first = std::ptr::eq(*own, &turns[0]);
        !is_quick && own.analysis.skill < if is_first { POOR_OPENING } else { POOR }
    };
    let is_poorest = !turn.is_hit()
        && is_poor(&turn)
        && misses().filter(is_poor).all(|own| own.analysis.skill >= analysis.skill);
    let has_no_fault = !misses().any(|own| is_poor(&own));
    let are_sound = misses().all(|own| own.analysis.skill >= GOOD);
    let most_left = (board.most_left(*guess), board.most_left(*advised));
    let is_true = match takeaway.point {
        Point::Repeated => is_poorest && turn.is_repeat,
        Point::AgainstAClue => is_poorest && !turn.fits,
        Point::Probe { own, coach } => {
            let is_probe = board.left.contains(guess) && !board.left.contains(advised);
            is_poorest && is_probe && (own, coach) == most_left && coach < own
        }
        Point::Narrower { own, coach } => is_poorest && (own, coach) == most_left && coach < own,
        Point::MoreClues { own, coach } => {
            let clues = [guess, advised].map(|&own| board.parts(own).len() as u32);
            is_poorest && [own, coach] == clues && coach > own
        }
        Point::Better => is_poorest && guess != advised,
        Point::Unlisted => has_no_fault && turn.is_unlisted(),
        Point::Lucky => has_no_fault && turn.is_hit() && board.left.len() > 1,
        Point::Sound | Point::Sharpest => {
            let is_no_more = |own: &Turn<G>| {
                turn.left_after() * own.board.left.len() <= own.left_after() * board.left.len()
            };
            has_no_fault
                && are_sound == (takeaway.point == Point::Sound)
                && turn.left_after() < board.left.len()
                && misses().all(is_no_more)
        }
        Point::Consistent => false,
    };
    assert!(is_true, "{takeaway:?} of {guess:?}, {analysis:?}");
    met.note(takeaway.point);
}
