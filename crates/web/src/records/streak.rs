//! Runs of days, and runs of wins.

use oraksil_rules::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    /// From the first game to the last.
    pub fn of_wins(wins: impl Iterator<Item = bool>) -> Self {
        wins.fold(Self::default(), |streak, is_won| {
            let current = if is_won { streak.current + 1 } else { 0 };
            Self { current, longest: streak.longest.max(current) }
        })
    }

    /// It goes by the puzzles' dates and not by when they were played, so no journey or change of
    /// the clock breaks it, and a missed day can be made up. It is current until today is over.
    pub fn of_days(days: impl Iterator<Item = Date>, today: Date) -> Self {
        let mut days: Vec<_> = days.map(Date::number).collect();
        days.sort_unstable();
        days.dedup();
        let mut streak = Self::default();
        for run in days.chunk_by(|day, next| day + 1 == *next) {
            let length = run.len() as u32;
            streak.longest = streak.longest.max(length);
            if (run[0]..=run[0] + length).contains(&today.number()) {
                streak.current = length;
            }
        }
        streak
    }
}
