//! Large numbers under their names.

use oraksil_rules::Measure;
use oraksil_web::prelude::*;
use oraksil_web::records::{Mean, Streak};
use oraksil_web::ui::format;

pub const PLAYED: Text = Text::new("판 수", "Played");
const STREAK: Text = Text::new("연속 기록", "Streak");
const LONGEST: Text = Text::new("최장 연속", "Longest streak");

/// `mark` names it for scripts. The unit is set apart, because the pixel font has only the digits.
pub fn figure(name: Text, mark: &'static str, value: &str) -> View {
    let is_unit = |c: char| !c.is_ascii_digit() && !".:–".contains(c);
    let (number, unit) = value.split_at(value.find(is_unit).unwrap_or(value.len()));
    let value = html::dd().children((number.to_owned(), html::small().children(unit.to_owned())));
    ui::div("figure", (html::dt().children(name), value.attr("data-figure", mark))).into()
}

pub fn games(count: u32) -> String {
    let s = format::plural(count);
    tr!("{count}판", "{count} game{s}")
}

pub fn days_in_a_row(streak: Streak) -> View {
    let days = |count| {
        let s = format::plural(count);
        tr!("{count}일", "{count} day{s}")
    };
    streaks(&days(streak.current), &days(streak.longest))
}

pub fn wins_in_a_row(streak: Streak) -> View {
    let wins = |count| {
        let s = format::plural(count);
        tr!("{count}연승", "{count} win{s}")
    };
    streaks(&wins(streak.current), &wins(streak.longest))
}

fn streaks(current: &str, longest: &str) -> View {
    (figure(STREAK, "streak", current), figure(LONGEST, "longest", longest)).into()
}

/// Tries and stages are few, so their mean keeps its fraction.
pub fn mean(measure: Measure, Mean { hundredths }: Mean) -> String {
    let mean = format::ratio(hundredths, 100);
    match measure {
        Measure::Tries if hundredths % 100 != 0 => tr!("{mean}번", "{mean} tries"),
        Measure::Stages if hundredths % 100 != 0 => tr!("{mean}단계", "{mean} stages"),
        _ => format::score(measure, ((hundredths + 50) / 100) as u32),
    }
}
