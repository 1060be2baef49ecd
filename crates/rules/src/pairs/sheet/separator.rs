//! Which separator a text has. Any of them may also stand inside a card.

use super::cells::{Record, records};

/// What is tried after the tab, from the surest down. A lower rank is taken only if it splits twice
/// as many rows, since `5 - 3,2` is split at the comma. Within a rank the most rows win, and then
/// the first.
const RANKS: [&[&str]; 2] =
    [&[";", ",", "|"], &[" - ", " – ", " — ", "→", "->", "，", "=", ":", "：", " / "]];
/// Tried last, because a single column of phrases has them too.
const SPACES: [&str; 3] = ["  ", "\u{3000}", " "];

pub(super) fn split(text: &str) -> Vec<Record> {
    if let Some((separator, rest)) = declared(text) {
        return records(rest, separator);
    }
    let mut best = records(text, "\t");
    for rank in RANKS {
        let reading =
            readings(text, rank).rev().max_by_key(|rows| (split_rows(rows), pair_rows(rows)));
        if let Some(reading) = reading.filter(|rows| split_rows(rows) >= 2 * split_rows(&best)) {
            best = reading;
        }
    }
    if split_rows(&best) >= 2 || split_rows(&best) == best.len() {
        return best;
    }
    readings(text, &SPACES)
        .find(|rows| pair_rows(rows) >= 2 && pair_rows(rows) * 3 >= rows.len() * 2)
        .unwrap_or(best)
}

fn readings(text: &str, separators: &[&str]) -> impl DoubleEndedIterator<Item = Vec<Record>> {
    let present = separators.iter().filter(|separator| text.contains(*separator));
    present.map(|separator| records(text, separator))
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
