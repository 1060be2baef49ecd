//! Which separator a text has. Any of them may also stand inside a card.

use super::cells::{Record, records};

/// What is tried after the tab, from the surest down. A lower rank is taken only if it splits twice
/// as many rows, since `5 - 3,2` is split at the comma. Within a rank the most rows win, and then
/// the first.
const RANKS: [&[&str]; 2] =
    [&[";", ",", "|"], &[" - ", " – ", " — ", "→", "->", "，", "=", ":", "：", " / "]];
/// Tried last, because a single column of phrases has them too.
const SPACES: [&str; 3] = ["  ", "\u{3000}", " "];
/// Each separator is tried on this many bytes, so that a large text is read whole only once.
const SAMPLE: usize = 32_000;

/// A separator, and the rows that it gives.
type Reading = (&'static str, Vec<Record>);

pub(super) fn split(text: &str) -> Vec<Record> {
    let (separator, text) = declared(text).unwrap_or_else(|| (guess(sample(text)), text));
    records(text, separator)
}

/// From the first row that holds something.
fn sample(text: &str) -> &str {
    let first = text.bytes().position(|byte| !b" \t\r\n,;|\"".contains(&byte)).unwrap_or(0);
    let rest = &text[text[..first].rfind(['\n', '\r']).map_or(0, |end| end + 1)..];
    &rest[..rest.floor_char_boundary(SAMPLE)]
}

fn guess(text: &str) -> &'static str {
    let mut best = ("\t", records(text, "\t"));
    for rank in RANKS {
        let reading =
            readings(text, rank).rev().max_by_key(|(_, rows)| (split_rows(rows), pair_rows(rows)));
        let least = 2 * split_rows(&best.1);
        best = reading.filter(|(_, rows)| split_rows(rows) >= least).unwrap_or(best);
    }
    let (separator, rows) = best;
    if split_rows(&rows) >= 2 || split_rows(&rows) == rows.len() {
        return separator;
    }
    readings(text, &SPACES)
        .find(|(_, rows)| pair_rows(rows) >= 2 && pair_rows(rows) * 3 >= rows.len() * 2)
        .map_or(separator, |(space, _)| space)
}

fn readings(text: &str, separators: &[&'static str]) -> impl DoubleEndedIterator<Item = Reading> {
    let present = separators.iter().filter(|separator| text.contains(*separator));
    present.map(|&separator| (separator, records(text, separator)))
}

/// Excel's first line `sep=;`, and the text after it.
fn declared(text: &str) -> Option<(&str, &str)> {
    let (line, rest) = text.split_once('\n')?;
    let separator = line.trim_end_matches('\r').trim_matches('"').strip_prefix("sep=")?;
    (separator.len() == 1).then_some((separator, rest))
}

/// A quotation mark left open shows that the separator cut through a quoted cell.
fn split_rows(rows: &[Record]) -> usize {
    rows.iter().filter(|row| row.filled.len() >= 2 && !row.has_open_quote).count()
}

fn pair_rows(rows: &[Record]) -> usize {
    rows.iter().filter(|row| row.filled.len() == 2).count()
}
