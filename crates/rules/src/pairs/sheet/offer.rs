//! Readings that are put to the writer of a text, and not guessed.

use super::cells::Record;
use super::columns::Columns;
use super::names::meaning;
use super::separator::{self, Cut, split_rows, unlike_rows};

/// Another way to read a text, from [`Sheet::offers`](super::Sheet::offers).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// All that follows a row's first separator is one card, as in `cat,a small, furry pet`.
    /// Quizlet writes that, for it puts no card in quotes.
    #[non_exhaustive]
    SplitAtFirst { separator: &'static str },
    /// Each line is a card, and the next line is its partner.
    PairLines,
}

impl Offer {
    /// The likelier comes first.
    pub(super) fn all_for(text: &str) -> Vec<Self> {
        let (cut, rows) = separator::split(text, None);
        let pair = may_alternate(cut, &rows).then_some(Self::PairLines);
        let split = match cut {
            Cut::At(separator) if !separator.trim().is_empty() && may_cut_cards(&rows) => {
                Some(Self::SplitAtFirst { separator })
            }
            _ => None,
        };
        pair.into_iter().chain(split).collect()
    }
}

/// Whether every other row, or so, was left whole, or cut at nothing better than a space.
fn may_alternate(cut: Cut, rows: &[Record]) -> bool {
    let paired = match cut {
        Cut::At("\t") if split_rows(rows) > 0 => return false,
        Cut::At(" ") => unlike_rows(rows),
        _ => split_rows(rows),
    };
    rows.len() >= 4 && paired <= rows.len().div_ceil(2)
}

/// Whether some rows have a third cell that no header or row number accounts for.
fn may_cut_cards(rows: &[Record]) -> bool {
    let Some(columns) = Columns::of(rows) else { return false };
    let mut wide = rows.iter().filter(|row| row.filled.len() > 2);
    let is_header = |row: &Record| row.texts().filter_map(meaning).count() >= 2;
    columns.are_first() && columns.header.is_none() && wide.next().is_some_and(|it| !is_header(it))
}
