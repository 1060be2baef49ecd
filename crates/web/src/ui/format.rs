//! Times, dates and scores as people read them. Whole numbers only: formatting a float would add
//! some 10 KB to a page.

use oraksil_rules::{Date, Measure, Millis};

use crate::browser::clock;
use crate::tr;

/// `01:27`. The minutes go on past 59.
pub fn minutes(millis: Millis) -> String {
    format!("{:02}:{:02}", millis / 60_000, millis / 1000 % 60)
}

/// `1:12.40`
pub fn stopwatch(millis: Millis) -> String {
    format!("{}:{:02}.{:02}", millis / 60_000, millis / 1000 % 60, millis / 10 % 100)
}

/// `12.345`
pub fn seconds(millis: Millis) -> String {
    format!("{}.{:03}", millis / 1000, millis % 1000)
}

/// `1.63`, to two places; 0 when there is nothing to divide by.
pub fn ratio(count: u64, per: u64) -> String {
    let hundredths = (count * 100 + per / 2).checked_div(per).unwrap_or(0);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// `5,040`
pub fn thousands(count: u32) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", thousands(count / 1000), count % 1000),
    }
}

/// The `s` of an English plural.
pub fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// `세 번째`, and `3` as in "row 3". Korean counts the first few in words.
pub fn ordinal(number: usize) -> String {
    let counted =
        "첫 ,두 ,세 ,네 ,다섯 ,여섯 ,일곱 ,여덟 ,아홉 ,열 ".split(',').nth(number.wrapping_sub(1));
    let counted = counted.map_or(number.to_string(), String::from);
    tr!("{counted}번째", "{number}")
}

/// A score with its unit.
pub fn score(measure: Measure, score: u32) -> String {
    let s = plural(score);
    match measure {
        Measure::Tries if score == 1 => tr!("1번", "1 try"),
        Measure::Tries => tr!("{score}번", "{score} tries"),
        Measure::Points => {
            let score = thousands(score);
            tr!("{score}점", "{score} point{s}")
        }
        Measure::Stages => tr!("{score}단계", "{score} stage{s}"),
        Measure::Millis if score >= 60_000 => stopwatch(score),
        Measure::Millis => {
            let seconds = seconds(score);
            tr!("{seconds}초", "{seconds} s")
        }
    }
}

/// `4 tries`, or that there was no score. Tracked.
pub fn result(measure: Measure, scored: Option<u32>) -> String {
    match (measure, scored) {
        (_, Some(scored)) => score(measure, scored),
        (Measure::Tries, None) => tr!("못 맞힘", "not solved"),
        (_, None) => tr!("못 끝냄", "not finished"),
    }
}

fn month_name(date: Date) -> &'static str {
    const NAMES: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    NAMES[date.month() as usize - 1]
}

/// `3월 15일`, `Mar 15`
pub fn day(date: Date) -> String {
    let (month, name, day) = (date.month(), month_name(date), date.day());
    tr!("{month}월 {day}일", "{name} {day}")
}

/// Like [`day`], with the year if that is not today's.
pub fn date(date: Date, today: Date) -> String {
    let (year, day) = (date.year(), day(date));
    if year == today.year() { day } else { tr!("{year}년 {day}", "{day}, {year}") }
}

/// `Mar 15 09:05`, on this device's clock.
pub fn moment(time: u64) -> String {
    let (day, hour, minute) = clock::local(time);
    format!("{} {hour:02}:{minute:02}", date(day, clock::today()))
}

pub fn days_in_a_row(days: u32) -> String {
    tr!("{days}일 연속", "{days}-day streak")
}

/// `2026년 3월`, `Mar 2026`
pub fn month(date: Date) -> String {
    let (year, month, name) = (date.year(), date.month(), month_name(date));
    tr!("{year}년 {month}월", "{name} {year}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timer_does_not_wrap_after_an_hour() {
        let spelled = [0, 87_999, 3_599_999, 3_600_000, 86_400_000].map(minutes);
        assert_eq!(spelled, ["00:00", "01:27", "59:59", "60:00", "1440:00"]);
    }

    #[test]
    fn fractions_keep_their_leading_zeros() {
        assert_eq!(
            [seconds(12_045), stopwatch(61_049), ratio(105, 100), ratio(1, 0)],
            ["12.045", "1:01.04", "1.05", "0.00"]
        );
    }
}
