//! Records in the order of time, and the figures that follow from them.

use std::collections::{BTreeMap, BTreeSet};

use oraksil_rules::{Date, GameId};

use super::{Record, Streak, Tally};

#[derive(Debug, Default, PartialEq)]
pub struct Ledger(Vec<Record>);

impl Ledger {
    /// Drops repeats, and marks as practice every daily but the first of its puzzle. Hard mode has
    /// the same secret as the plain one; another dictionary has its own.
    pub fn new(mut records: Vec<Record>) -> Self {
        records.sort_unstable_by(|one, other| {
            one.time.cmp(&other.time).then_with(|| one.id().cmp(&other.id()))
        });
        records.dedup();
        let mut puzzles = BTreeSet::new();
        for record in &mut records {
            let variant = &record.kind.variant;
            let is_repeat = |day| !puzzles.insert((day, variant.game(), variant.dictionary()));
            record.is_practice = record.day.is_some_and(is_repeat) || variant.is_practice();
        }
        Self(records)
    }

    /// Oldest first.
    pub fn records(&self) -> &[Record] {
        &self.0
    }

    /// The dailies that count, each with its date. A lost one is done too.
    pub fn dailies(&self) -> impl Iterator<Item = (Date, &Record)> {
        self.0.iter().filter(|record| !record.is_practice).filter_map(|one| Some((one.day?, one)))
    }

    /// The days in a row with a daily of that game, or of any.
    pub fn daily_streak(&self, game: Option<GameId>, today: Date) -> Streak {
        let own = self.dailies().filter(|(_, one)| game.is_none_or(|game| one.kind.game() == game));
        Streak::of_days(own.map(|(day, _)| day), today)
    }

    /// One for each variant that has any. Of equal results the earlier stands.
    pub fn bests(&self) -> impl Iterator<Item = &Record> {
        let mut bests = BTreeMap::new();
        for record in self.0.iter().filter(|record| record.rank().is_some()) {
            let best = bests.entry(record.kind.ranked.as_str()).or_insert(record);
            if record.rank() < best.rank() {
                *best = record;
            }
        }
        bests.into_values()
    }

    /// Where a game stands among those of its variant; `None` if it is not in the ledger.
    pub fn standing(&self, game: &Record, today: Date) -> Option<Standing> {
        let own = || self.0.iter().filter(|record| record.kind.ranked == game.kind.ranked);
        let is_game = |record: &&Record| record.time == game.time && record.id() == game.id();
        let record = own().find(is_game)?;
        let others = Tally::of(own().filter(|record| !is_game(record))).best;
        let is_new_best = record.counted_score().is_some_and(|score| score > 0)
            && others.is_none_or(|best| record.rank() < best.rank());
        let streak = match record.day {
            Some(_) => self.daily_streak(Some(record.kind.game()), today),
            None => Tally::of(own()).wins_in_a_row,
        };
        Some(Standing {
            record: record.clone(),
            best_of_others: others.and_then(Record::counted_score),
            is_new_best,
            streak: streak.current,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub record: Record,
    pub best_of_others: Option<u32>,
    pub is_new_best: bool,
    /// Days in a row for a daily, and wins in a row for any other game.
    pub streak: u32,
}
