//! Skill over the weeks: which games the coach is asked about, and what its answers add up to. So
//! few are asked about that a history of any length costs the same.

use oraksil_coach::skill::{Flaw, Skill};
use oraksil_rules::{Date, GameId};

use super::{Kind, Record};

pub const MOST_WEEKS: usize = 8;
/// So that a week of dailies is seen whole.
pub const GAMES_A_WEEK: usize = 7;
/// What to practise is judged by so many games.
const RECENT: usize = 7;
/// A game's usual variant is the commonest among so many of its games.
const HABITUAL: usize = 30;

/// From Monday to Sunday, with its latest games, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Week<Game> {
    pub monday: Date,
    pub games: Vec<Game>,
}

/// Practice, a daily played again, a hint and a puzzle that was seen before all show no skill.
fn is_fair(record: &&Record) -> bool {
    record.summary.counts && !record.is_practice
}

/// What a game is mostly played as lately; of equals, the one played last. Something made, such as
/// a deck, is taken only if there is nothing else. `records` are oldest first.
pub fn usual_kind(records: &[Record], game: GameId) -> Option<&Kind> {
    let own = records.iter().rev().filter(is_fair).filter(|one| one.kind.game() == game);
    let kinds: Vec<&Kind> = own.take(HABITUAL).map(|one| &*one.kind).collect();
    let count = |kind: &Kind| kinds.iter().filter(|own| own.ranked == kind.ranked).count();
    let plain = |kind: &Kind| kind.variant.mode().content.is_none();
    kinds.iter().rev().copied().max_by_key(|kind| (plain(kind), count(kind)))
}

/// The latest weeks in which the variant of that key was played, oldest first.
pub fn sample<'a>(
    records: &'a [Record],
    ranked: &str,
    date_of: impl Fn(u64) -> Date,
) -> Vec<Week<&'a Record>> {
    let own: Vec<_> =
        records.iter().filter(is_fair).filter(|one| one.kind.ranked == ranked).collect();
    let (mut weeks, mut earlier) = (Vec::new(), &own[..]);
    while let Some((last, before)) = earlier.split_last().filter(|_| weeks.len() < MOST_WEEKS) {
        let monday = monday(date_of(last.time));
        let first = before.partition_point(|one| date_of(one.time) < monday);
        let games = earlier[first.max(earlier.len().saturating_sub(GAMES_A_WEEK))..].to_vec();
        weeks.insert(0, Week { monday, games });
        earlier = &earlier[..first];
    }
    weeks
}

fn monday(date: Date) -> Date {
    let back = (date.weekday() + 6) % 7;
    let in_the_month_before = || {
        let month = date.month_start(-1)?;
        Date::new(month.year(), month.month(), month.days_in_month() + date.day() - back)
    };
    let in_the_month = Date::new(date.year(), date.month(), date.day().saturating_sub(back));
    in_the_month.or_else(in_the_month_before).unwrap_or(Date::FIRST)
}

impl Week<Skill> {
    /// The mean, in tenths.
    pub fn tenths(&self) -> Option<u32> {
        let sum: u64 = self.games.iter().map(|skill| u64::from(skill.tenths)).sum();
        let count = self.games.len() as u64;
        (sum + count / 2).checked_div(count).map(|mean| mean as u32)
    }
}

/// What the latest games say should be practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    pub games: usize,
    /// The commonest flaw and the games that had it; of equals, the latest.
    pub flaw: Option<(Flaw, usize)>,
}

impl Focus {
    pub fn of(weeks: &[Week<Skill>]) -> Self {
        let latest: Vec<_> = weeks.iter().flat_map(|week| &week.games).rev().take(RECENT).collect();
        let flaws = || latest.iter().rev().filter_map(|skill| skill.flaw);
        let counted = flaws().map(|flaw| (flaw, flaws().filter(|&own| own == flaw).count()));
        Self { games: latest.len(), flaw: counted.max_by_key(|&(_, count)| count) }
    }
}
