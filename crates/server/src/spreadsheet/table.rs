//! Headings, and rows of cells.

use super::language::{Language, Words};

pub struct Table {
    /// Of its tab. Excel takes up to 31 characters and none of `[]:*?/\`, so it is no user's text.
    pub name: String,
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
}

pub type Row = Vec<Cell>;

impl Table {
    pub fn new(language: Language, name: Words, headings: &[Words]) -> Self {
        let headings = headings.iter().map(|&heading| language.say(heading)).collect();
        Self { name: language.say(name), headings, rows: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    /// Stays text, even if it reads like a number, a date or a formula.
    Text(String),
    Number(i64),
    /// Shown as seconds, with three decimals.
    Millis(u32),
}

impl Cell {
    /// As a reader sees it.
    pub(super) fn spell(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Millis(millis) => format!("{}.{:03}", millis / 1000, millis % 1000),
        }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, T::into)
    }
}
