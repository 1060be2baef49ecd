use std::cell::Cell;

use oraksil_coach::skill::{Flaw, Skill};
use oraksil_rules::{Date, GameId};

use super::super::weeks::{self, Focus, Week};
use super::super::{Ledger, Record};
use super::{date, ledger};

const CLASSIC: &str = "word?mode=classic";
const DAY: u64 = 1_000_000;

/// The dates of the tests' clock, which has a day in every [`DAY`] from 2025-12-01, a Monday.
fn date_of(time: u64) -> Date {
    let months = (0..).map_while(|month| date("2025-12-01").month_start(month));
    let mut dates =
        months.flat_map(|own| (1..).map_while(move |day| Date::new(own.year(), own.month(), day)));
    dates.nth((time / DAY) as usize).unwrap()
}

fn played_at(times: impl Iterator<Item = u64>) -> Ledger {
    let record = |time| Record::parse(&format!("{CLASSIC} {time} check - won 3 100 true"), None);
    Ledger::new(times.filter_map(record).collect())
}

fn times(week: &Week<&Record>) -> Vec<u64> {
    week.games.iter().map(|record| record.time).collect()
}

/// Pages only ever read these.
fn skill(tenths: u32, flaw: Option<Flaw>) -> Skill {
    postcard::from_bytes(&postcard::to_allocvec(&(tenths, flaw)).unwrap()).unwrap()
}

#[test]
fn a_week_runs_from_monday_across_months_and_years_and_idle_ones_are_left_out() {
    let ledger = played_at([6, 7, 28, 34, 35, 90].into_iter().map(|day| day * DAY));
    let weeks = weeks::sample(ledger.records(), CLASSIC, date_of);
    let weeks = weeks.iter().map(|week| format!("{} {}", week.monday, week.games.len()));
    assert_eq!(
        weeks.collect::<Vec<_>>(),
        ["2025-12-01 1", "2025-12-08 1", "2025-12-29 2", "2026-01-05 1", "2026-02-23 1"]
    );
    assert_eq!(weeks::sample(&[], CLASSIC, date_of), []);
}

#[test]
fn of_100_000_games_the_latest_seven_of_eight_weeks_are_taken_and_few_dates_are_asked_for() {
    let (ledger, asked) = (played_at((0..100_000).map(|at| at * DAY / 1000)), Cell::new(0));
    let weeks = weeks::sample(ledger.records(), CLASSIC, |time| {
        asked.set(asked.get() + 1);
        date_of(time)
    });
    assert_eq!((weeks.len(), weeks[0].monday), (8, date("2026-01-19")));
    assert_eq!(times(&weeks[0]), Vec::from_iter((55_993..56_000).map(|at| at * DAY / 1000)));
    assert!(weeks.iter().all(|week| week.games.len() == 7) && asked.get() < 200, "{asked:?}");
}

#[test]
fn a_loss_shows_skill_and_help_or_a_second_attempt_does_not() {
    let ledger = ledger(&[
        "word?mode=daily 2026-03-15 lost - 900 true",
        "word?mode=daily 2026-03-15 won 1 100 true",
        "word?mode=daily 2026-03-16 won 1 100 false",
        "word?mode=daily&hard=1 2026-03-17 won 3 100 true",
        "word?mode=daily&edition=2 2027-02-01 won 3 100 true",
    ]);
    assert_eq!(times(&weeks::sample(ledger.records(), "word?mode=daily", date_of)[0]), [0, 4]);
}

#[test]
fn the_usual_variant_is_the_commonest_that_counts_and_of_equals_the_latest() {
    let ledger = ledger(&[
        "blocks?mode=ultra - won 5 100 true",
        "blocks?mode=sprint - won 5 100 true",
        "blocks?mode=ultra - won 5 100 true",
        "blocks?mode=sprint - won 5 100 true",
        "blocks?mode=dig - won 5 100 true",
        "blocks?mode=ultra - won 5 100 false",
        "pairs?mode=classic - won 5 100 true",
        "pairs?mode=quiz#1 - won 5 100 true",
        "pairs?mode=quiz#1 - won 5 100 true",
        "sequence?mode=classic - lost 5 100 false",
    ]);
    let usual = |game| weeks::usual_kind(ledger.records(), game).map(|kind| kind.key.as_str());
    assert_eq!(
        [GameId::Blocks, GameId::Pairs, GameId::Sequence].map(usual),
        [Some("blocks?mode=sprint"), Some("pairs?mode=classic"), None]
    );
}

#[test]
fn the_focus_is_the_commonest_flaw_of_seven_games_and_of_equals_the_latest() {
    let (old, new) = (Some(Flaw::Holes), Some(Flaw::WastedKeys));
    let week = |flaws: &[Option<Flaw>]| Week {
        monday: Date::FIRST,
        games: (10..).zip(flaws).map(|(tenths, &flaw)| skill(tenths, flaw)).collect(),
    };
    let weeks = [week(&[old, old, old, old, new]), week(&[None, None, new, None])];
    assert_eq!(Focus::of(&weeks), Focus { games: 7, flaw: Some((Flaw::WastedKeys, 2)) });
    assert_eq!(Focus::of(&weeks[..1]), Focus { games: 5, flaw: Some((Flaw::Holes, 4)) });
    assert_eq!(Focus::of(&[week(&[None])]), Focus { games: 1, flaw: None });
    assert_eq!([&weeks[1], &week(&[])].map(Week::tenths), [Some(12), None]);
}
