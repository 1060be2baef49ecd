//! The figures of one variant. Practice is in none of them.

use super::{Record, Streak};

#[derive(Debug, PartialEq)]
pub struct Tally<'a> {
    pub played: u32,
    pub won: u32,
    pub wins_in_a_row: Streak,
    pub best: Option<&'a Record>,
    /// The scores that count, oldest first.
    pub scores: Vec<u32>,
}

/// A point of the chart: one game, or several in a row if there are many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub mean: Mean,
    /// Of all games up to its last.
    pub best: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mean {
    pub hundredths: u64,
}

impl Mean {
    fn of(scores: &[u32]) -> Option<Self> {
        let (sum, count) =
            (scores.iter().copied().map(u64::from).sum::<u64>(), scores.len() as u64);
        Some(Self { hundredths: (sum * 100 + count / 2).checked_div(count)? })
    }
}

impl<'a> Tally<'a> {
    /// `records` are oldest first.
    pub fn of(records: impl Iterator<Item = &'a Record>) -> Self {
        let games: Vec<_> = records.filter(|record| !record.is_practice).collect();
        let ranked = games.iter().copied().filter(|record| record.rank().is_some());
        // A win with help neither lengthens a streak nor ends it.
        let unaided = games.iter().filter(|record| record.summary.counts || !record.is_won());
        Self {
            played: games.len() as u32,
            won: games.iter().filter(|record| record.is_won()).count() as u32,
            wins_in_a_row: Streak::of_wins(unaided.map(|record| record.is_won())),
            best: ranked.min_by_key(|record| record.rank()),
            scores: games.iter().filter_map(|record| record.counted_score()).collect(),
        }
    }

    /// Rounded down, so that 100 means every game.
    pub fn percent_won(&self) -> u32 {
        (self.won * 100).checked_div(self.played).unwrap_or(0)
    }

    pub fn mean(&self) -> Option<Mean> {
        Mean::of(&self.scores)
    }

    /// How many wins took one try, two, and so on: at least `rows` counts.
    pub fn spread(&self, rows: u32) -> Vec<u32> {
        let most = self.scores.iter().copied().fold(rows, u32::max).min(Self::MOST_ROWS);
        let mut counts = vec![0; most as usize];
        for &tries in &self.scores {
            counts[tries.clamp(1, most) as usize - 1] += 1;
        }
        counts
    }

    /// More tries than any game allows, in case a stored summary was altered.
    const MOST_ROWS: u32 = 100;

    /// The scores in at most `points` stretches of about equal length.
    pub fn progress(&self, points: usize) -> Vec<Stretch> {
        let Some(measure) = self.best.and_then(|best| best.kind.measure()) else {
            return Vec::new();
        };
        let (games, points) = (self.scores.len(), points.min(self.scores.len()));
        let mut best = None;
        let stretch = |at: usize| {
            let scores = &self.scores[at * games / points..(at + 1) * games / points];
            best = scores.iter().copied().chain(best).min_by_key(|&score| measure.rank(score, 0));
            Some(Stretch { mean: Mean::of(scores)?, best: best? })
        };
        (0..points).filter_map(stretch).collect()
    }
}
