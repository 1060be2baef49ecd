//! Roughly what a search will take, from a quick look at the position.

use super::cost::{Counter, FINE};
use super::{Breadth, Position, Riddle};

/// On one desktop core.
const CLUES_PER_SECOND: f64 = 1.5e9;
/// How many guesses are weighed to find a good one, and to see how many come near it.
const SAMPLE: usize = 48;
/// What a glance at a guess's parts takes, as a share of weighing all guesses.
const GLANCE: f64 = 0.1;
const SMALL_PART: usize = 11;

/// It can be out by a factor of ten or more: enough to tell seconds from days.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// On one core.
    pub seconds: f64,
    /// For the table of clues.
    pub bytes: u64,
}

impl<P: Riddle> Position<P> {
    /// For [`search`](Self::search) with the same arguments.
    pub fn estimate(&self, first: Option<P::Guess>, breadth: Breadth) -> Estimate {
        let clues = self.answers.len() as u64 * self.guesses.len() as u64;
        let work = match first {
            Some(guess) => self.work_after(guess, breadth),
            None => self.work(breadth),
        };
        let width = if self.riddle.shape().codes <= 256 { 1 } else { 2 };
        Estimate { seconds: (clues as f64 + work) / CLUES_PER_SECOND, bytes: clues * width }
    }

    /// Follows one good guess down, and counts the others that no bound will rule out at once.
    fn work(&self, breadth: Breadth) -> f64 {
        let (answers, shape) = (self.answers.len(), self.riddle.shape());
        let mut counter = Counter::new(answers, shape);
        let splits = P::promising(&self.answers, &self.guesses, SAMPLE)
            .into_iter()
            .chain([self.answers[0]])
            .map(|guess| (guess, self.split(guess, &mut counter)));
        let best = splits.min_by_key(|(_, split)| split.estimate(answers, shape));
        let Some((guess, split)) = best.filter(|_| self.tries > 2) else { return 0.0 };
        let pool = self.admitted();

        let to_beat = split.estimate(answers, shape) / FINE;
        let sample: Vec<_> = pool.iter().step_by(pool.len().div_ceil(SAMPLE).max(1)).collect();
        let floors = sample.iter().map(|&&own| self.split(own, &mut counter).floor(answers, 3));
        let share = floors.filter(|&floor| floor < to_beat).count() as f64 / sample.len() as f64;
        let mut rivals = (pool.len() as f64 * share.powi(2)).max(1.0);
        if let Breadth::Best(count) = breadth {
            rivals = rivals.min(count as f64);
        }
        // Fitted to measured searches. Rivals with small parts fall at a glance at those. Where the
        // parts are larger, though not beyond a glance, the worst rivals take the longest.
        let part_size = answers / split.parts as usize;
        let glanced = if part_size <= shape.clues { GLANCE * rivals } else { 0.0 };
        let deepening = if (SMALL_PART..=shape.clues).contains(&part_size) { 1.25 } else { 0.4 };
        let scan = answers as f64 * pool.len() as f64;
        scan * (1.0 + glanced) + rivals.powf(deepening) * self.work_after(guess, breadth)
    }

    /// Only the largest part is followed. The others are taken to need less by the square.
    fn work_after(&self, guess: P::Guess, breadth: Breadth) -> f64 {
        let mut parts = vec![(0usize, self.answers[0]); self.riddle.shape().codes];
        for &answer in &self.answers {
            let part = &mut parts[P::code(P::clue(guess, answer))];
            *part = (part.0 + 1, answer);
        }
        let largest = parts.iter().max().filter(|(size, _)| *size > 2);
        let Some(&(largest, answer)) = largest else { return 0.0 };
        let next = self.clone().after([(guess, P::clue(guess, answer))]);
        let shares: f64 =
            parts.iter().map(|&(size, _)| (size as f64 / largest as f64).powi(2)).sum();
        shares * next.map_or(0.0, |next| next.work(breadth))
    }
}
