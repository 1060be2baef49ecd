//! The best next guess that a given effort can find, and how another guess compares with it.

use super::cost::{Cost, Counter, FINE, LOSS, Split, UNBOUNDED};
use super::progress::Share;
use super::search::Search;
use super::table::{Guess, Table};
use super::{Breadth, Position, Riddle};

/// How much a piece of advice may take, in clues looked at. It is no time, so that the same
/// position gets the same advice on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u64);

impl Effort {
    /// About a tenth of a second in a browser.
    pub const PAGE: Self = Self(30_000_000);
    /// A second or two on a desktop.
    pub const PATIENT: Self = Self(3_000_000_000);
}

/// Scoring a guess against an answer takes as long as looking at this many clues.
const SCORING: u64 = 5;
/// The least that a search needs for each guess and answer: scoring, and a look at each level.
const SEARCHING: u64 = SCORING + 4;

/// What lies ahead after a guess, with the best play that was found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// The guesses, this one included, summed over the answers, in [`FINE`] units.
    guesses: u64,
    answers: u64,
    /// How many answers would not be found before the tries run out.
    pub lost: usize,
}

impl Outlook {
    fn of(cost: Cost, answers: usize) -> Self {
        Self { guesses: cost % LOSS * FINE, answers: answers as u64, lost: (cost / LOSS) as usize }
    }

    /// The guesses still needed on average, in thousandths.
    pub fn thousandths(self) -> u32 {
        let whole = self.answers * FINE;
        ((self.guesses * 1000 + whole / 2) / whole) as u32
    }

    fn is_better_than(self, other: Self) -> bool {
        (self.lost, self.guesses) < (other.lost, other.guesses)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice<G> {
    pub best: G,
    /// Whether it is proved that no guess is better. If not, it is the best found.
    pub optimal: bool,
    pub outlook: Outlook,
}

/// Advice, with the outlook of the guess that was played instead.
#[derive(Clone, Copy)]
pub(super) struct Comparison<G> {
    pub advice: Advice<G>,
    pub played: Outlook,
}

/// A guess from a book, with the total of the strategy that begins with it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stored<G> {
    pub guess: G,
    pub total: u32,
    pub optimal: bool,
}

impl<P: Riddle> Position<P> {
    pub fn advise(&self, effort: Effort) -> Advice<P::Guess> {
        let decent = self.answers.iter().find(|&&answer| !self.passes_over(answer));
        let plain = *decent.unwrap_or(&self.answers[0]);
        self.advise_against(plain, effort)
    }

    pub(super) fn compare(&self, played: P::Guess, effort: Effort) -> Comparison<P::Guess> {
        let Some(stored) = self.stored_advice() else { return self.work_out(played, effort) };
        if stored.best == played {
            return Comparison { advice: stored, played: stored.outlook };
        }
        // Only figures that came about in the same way can be compared, so take their difference.
        let (own, reference) = match self.searched(played, effort) {
            Some(found) if found.advice.optimal => return self.favouring(found, played),
            Some(found) => (found.played, found.advice.outlook),
            None => {
                let reference = self.estimate_of(stored.best);
                (self.scaled(self.estimate_of(played), reference), reference)
            }
        };
        let guesses = stored.outlook.guesses + own.guesses.saturating_sub(reference.guesses);
        Comparison { advice: stored, played: Outlook { guesses, ..own } }
    }

    /// Whether no guess could beat the advice, not even one that this position does not know.
    pub(crate) fn is_settled_by(&self, advice: Advice<P::Guess>) -> bool {
        let answers = self.answers.len();
        let two_each = Outlook::of(2 * answers as Cost, answers);
        advice.optimal && (self.tries == 1 || !two_each.is_better_than(advice.outlook))
    }

    /// The least with which a search looks at every guess, as a proof must.
    pub(crate) fn least_for_proof(&self) -> Effort {
        Effort(SEARCHING * self.answers.len() as u64 * self.guesses.len() as u64)
    }

    /// Advice that stays with `favourite` unless another guess is better.
    pub(crate) fn advise_against(&self, favourite: P::Guess, effort: Effort) -> Advice<P::Guess> {
        self.stored_advice().unwrap_or_else(|| self.work_out(favourite, effort).advice)
    }

    fn stored_advice(&self) -> Option<Advice<P::Guess>> {
        self.stored.map(|stored| Advice {
            best: stored.guess,
            optimal: stored.optimal,
            outlook: Outlook::of(stored.total.into(), self.answers.len()),
        })
    }

    fn work_out(&self, played: P::Guess, effort: Effort) -> Comparison<P::Guess> {
        let found = self.searched(played, effort);
        self.favouring(found.unwrap_or_else(|| self.estimated(played, effort)), played)
    }

    /// The same, with the played guess as the best if no other is better and it may be advised.
    fn favouring(&self, mut found: Comparison<P::Guess>, played: P::Guess) -> Comparison<P::Guess> {
        if !found.advice.outlook.is_better_than(found.played) && !self.passes_over(played) {
            found.advice = Advice { best: played, outlook: found.played, ..found.advice };
        }
        found
    }

    /// Searches as broadly as the effort allows. `None` if it allows no search at all.
    fn searched(&self, played: P::Guess, effort: Effort) -> Option<Comparison<P::Guess>> {
        let answers = self.answers.len();
        let affordable = (effort.0 / SEARCHING / answers as u64) as usize;
        // Two answers are settled by guessing one of them, and the last try can only be an answer.
        let (table, played) = if answers <= 2 || self.tries == 1 {
            self.table(&[], Some(played))
        } else if affordable >= self.guesses.len() {
            self.table(&self.guesses, Some(played))
        } else if affordable >= 2 * answers {
            let promising = P::promising(&self.answers, &self.guesses, affordable - answers);
            self.table(&promising, Some(played))
        } else {
            return None;
        };
        let has_all = self.guesses_are_all && affordable >= self.guesses.len();
        let mut left = effort.0.saturating_sub(SCORING * (answers * table.guesses().len()) as u64);
        let mut found = None;
        for breadth in [Breadth::Best(1), Breadth::All, Breadth::Best(4), Breadth::Best(32)] {
            // The first always finishes. A proof may well not, and must leave the others something.
            let budget = match breadth {
                Breadth::Best(1) => u64::MAX,
                Breadth::All => left / 3 * 2,
                Breadth::Best(_) => left,
            };
            let search = Search::new(self, &table, breadth, Some(budget));
            if let Some(result) = self.read_off(&search, &table, played?, has_all) {
                found = Some(result);
                if breadth == Breadth::All {
                    break;
                }
            }
            left = left.saturating_sub(search.work());
            if left == 0 {
                break;
            }
        }
        found
    }

    fn read_off(
        &self,
        search: &Search<P>,
        table: &Table<P>,
        played: Guess,
        has_all: bool,
    ) -> Option<Comparison<P::Guess>> {
        let numbers = self.numbers();
        let (root, answers) = (self.root(&numbers), numbers.len());
        let cheapest = search.solve(&root, UNBOUNDED, Share::none())?;
        // A guess that cannot win costs two guesses for every answer at the least.
        let is_unbeatable = cheapest.cost <= 2 * answers as Cost || answers <= 2 || self.tries == 1;
        let is_proved = is_unbeatable || has_all && search.is_proved();
        let played = search.weigh(&root, played, UNBOUNDED, Share::none())?;
        let best = search.preferred(&root, cheapest)?;
        let advice = Advice {
            best: table.guesses()[best.guess as usize],
            optimal: is_proved && best.cost == cheapest.cost,
            outlook: Outlook::of(best.cost, answers),
        };
        Some(Comparison { advice, played: Outlook::of(played, answers) })
    }

    /// Looks one guess ahead, at as many guesses as the effort allows.
    fn estimated(&self, played: P::Guess, effort: Effort) -> Comparison<P::Guess> {
        let affordable = effort.0 / (SCORING + 1) / self.answers.len() as u64;
        let mut counter = Counter::new(self.answers.len(), self.riddle.shape());
        let own = self.outlook(self.split(played, &mut counter));
        let mut advice = Advice { best: played, optimal: false, outlook: own };
        let rank = |guess, outlook: Outlook| {
            let cannot_win = self.answers.binary_search(&guess).is_err();
            (self.passes_over(guess), outlook.lost, outlook.guesses, cannot_win)
        };
        for best in P::promising(&self.answers, &self.admitted(), affordable as usize) {
            let outlook = self.outlook(self.split(best, &mut counter));
            if rank(best, outlook) < rank(advice.best, advice.outlook) {
                advice = Advice { best, optimal: false, outlook };
            }
        }
        Comparison { advice, played: self.scaled(own, advice.outlook) }
    }

    /// Estimates are rough, but a guess that tells nothing is known to cost exactly one more than
    /// the best. This stretches the gap between two estimates to that scale.
    fn scaled(&self, own: Outlook, best: Outlook) -> Outlook {
        if self.tries <= 2 {
            return own;
        }
        let answers = self.answers.len();
        let nothing = Counter::new(answers, self.riddle.shape()).count((0..answers).map(|_| 0));
        let behind = |outlook: Outlook| outlook.guesses.saturating_sub(best.guesses);
        let gap = behind(own) * FINE * answers as u64 / behind(self.outlook(nothing)).max(1);
        Outlook { guesses: best.guesses + gap, ..own }
    }

    fn estimate_of(&self, guess: P::Guess) -> Outlook {
        self.outlook(self.split(guess, &mut Counter::new(self.answers.len(), self.riddle.shape())))
    }

    fn outlook(&self, split: Split) -> Outlook {
        let answers = self.answers.len();
        let floor = Outlook::of(split.floor(answers, self.tries), answers);
        match self.tries {
            2 => floor,
            _ => Outlook { guesses: split.estimate(answers, self.riddle.shape()), ..floor },
        }
    }

    pub(super) fn split(&self, guess: P::Guess, counter: &mut Counter) -> Split {
        let codes = self.answers.iter().map(|&answer| P::code(P::clue(guess, answer)));
        Split { can_win: self.answers.binary_search(&guess).is_ok(), ..counter.count(codes) }
    }

    /// The guesses without their mirror images.
    pub(super) fn admitted(&self) -> Vec<P::Guess> {
        let admits = self.riddle.admits(self.context);
        self.guesses.iter().copied().filter(|&guess| admits(guess)).collect()
    }
}
