//! The calendar of the dailies. A date has no time and no zone, so clock changes cannot touch it.

use std::fmt;

/// A day of the Gregorian calendar in the years 1970 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    pub const FIRST: Self = Self { year: 1970, month: 1, day: 1 };

    pub(crate) const fn first_of(year: u32, month: u32) -> Self {
        Self { year, month, day: 1 }
    }

    /// Month and day count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let date = Self { year, month, day };
        let known = (1970..=9999).contains(&year) && (1..=12).contains(&month);
        (known && (1..=date.days_in_month()).contains(&day)).then_some(date)
    }

    /// Reads exactly `YYYY-MM-DD`, so that one date has one spelling, and so one puzzle.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |at: std::ops::Range<usize>| text.get(at)?.parse().ok();
        Self::new(number(0..4)?, number(5..7)?, number(8..10)?)
            .filter(|date| date.to_string() == text)
    }

    pub fn year(self) -> u32 {
        self.year
    }

    pub fn month(self) -> u32 {
        self.month
    }

    pub fn day(self) -> u32 {
        self.day
    }

    pub fn days_in_month(self) -> u32 {
        match self.month {
            2 => 28 + leap_years_to(self.year) - leap_years_to(self.year - 1),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// Days since 1970-01-01.
    pub fn number(self) -> u32 {
        let years = (self.year - 1970) * 365 + leap_years_to(self.year - 1) - leap_years_to(1969);
        let months: u32 = (1..self.month).map(|month| Self { month, ..self }.days_in_month()).sum();
        years + months + self.day - 1
    }

    /// 0 is Sunday.
    pub fn weekday(self) -> u32 {
        (self.number() + 4) % 7
    }

    /// The first day of the month that is `months` away.
    pub fn month_start(self, months: i32) -> Option<Self> {
        let index = (self.year * 12 + self.month - 1).checked_add_signed(months)?;
        Self::new(index / 12, index % 12 + 1, 1)
    }
}

fn leap_years_to(year: u32) -> u32 {
    year / 4 - year / 100 + year / 400
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
