//! Times, in milliseconds since 1970, and days, counted from the same date.

use std::ops::Range;

use chrono::{DateTime, Local, Utc};
use oraksil_rules::Date;

pub const SECOND: i64 = 1000;
pub const HOUR: i64 = 3600 * SECOND;
pub const DAY: i64 = 24 * HOUR;

pub fn now() -> i64 {
    Utc::now().timestamp_millis()
}

fn local(time: i64) -> DateTime<Local> {
    DateTime::from_timestamp_millis(time).unwrap_or_default().into()
}

/// As `2026-03-15 14:05:09`, in the server's time zone.
pub fn spell(time: i64) -> String {
    local(time).format("%F %T").to_string()
}

/// In the server's time zone.
pub fn today() -> Date {
    Date::parse(&local(now()).date_naive().to_string()).unwrap_or(Date::FIRST)
}

pub fn day(date: Date) -> i64 {
    date.number().into()
}

/// Weeks begin on Monday; day 0 was a Thursday.
pub fn week(date: Date) -> i64 {
    (day(date) + 3) / 7
}

/// The day on which a date's week begins.
pub fn monday(date: Date) -> i64 {
    week(date) * 7 - 3
}

/// While a day is current somewhere on Earth: the zones run from UTC+14 to UTC−12.
pub fn while_current(day: i64) -> Range<i64> {
    day * DAY - 14 * HOUR..(day + 1) * DAY + 12 * HOUR
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_runs_from_monday_to_sunday() {
        let [sunday, monday, next_sunday] =
            ["2026-03-15", "2026-03-16", "2026-03-22"].map(|it| week(Date::parse(it).unwrap()));
        assert_eq!([sunday + 1, next_sunday], [monday; 2]);
    }

    #[test]
    fn a_date_is_current_from_its_first_midnight_to_its_last() {
        let time = |text| DateTime::parse_from_rfc3339(text).unwrap().timestamp_millis();
        assert_eq!(
            while_current(day(Date::parse("2026-03-15").unwrap())),
            time("2026-03-15T00:00:00+14:00")..time("2026-03-16T00:00:00-12:00")
        );
    }
}
