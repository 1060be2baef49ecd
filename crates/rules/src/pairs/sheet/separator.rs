//! Which separator a text has. Any of them may also stand inside a card.

use super::cells::{LINE_ENDS, Reader, Record, lines, records};
use super::numbers::without_list_numbers;
use super::script::{Script, are_unlike, halves, script};

/// What is tried after the tab, from the surest down. A lower rank has to [`outdo`] a higher one,
/// since `5 - 3,2` is split at the comma. Within a rank the most rows win, and then the first, so
/// `3 - 1 = 2` is split at the equals sign.
const RANKS: [&[&str]; 2] =
    [&[";", ",", "|"], &["→", "->", "=>", "=", " - ", " – ", " — ", "，", ":", "：", " / "]];
/// Tried last, with single spaces, because a single column of phrases has them too.
const GAPS: [&str; 2] = ["  ", "\u{3000}"];
/// Each separator is tried on this many bytes, so that a large text is read whole only once.
const SAMPLE: usize = 32_000;

/// A separator, and the rows that it gives.
type Reading = (&'static str, Vec<Record>);

/// Where rows are cut into cells.
#[derive(Clone, Copy)]
pub(super) enum Cut {
    At(&'static str),
    /// Once in a row.
    AtFirst(&'static str),
    /// At the space where the script changes.
    Script,
}

impl Cut {
    fn records(self, text: &str) -> Vec<Record> {
        match self {
            Self::At(separator) => records(text, separator),
            Self::AtFirst(separator) => Reader::new(text, separator).in_two_columns().records(),
            Self::Script => records(text, "\t").into_iter().map(halved).collect(),
        }
    }
}

fn halved(row: Record) -> Record {
    let [(_, line)] = &row.filled[..] else { return row };
    let Some((front, back)) = halves(line) else { return row };
    let cells = Record::new(row.number, [front, back].map(String::from));
    Record { has_open_quote: row.has_open_quote, ..cells }
}

/// The rows, and where they were cut: as `chosen`, or else as fits them best.
pub(super) fn split(text: &str, chosen: Option<Cut>) -> (Cut, Vec<Record>) {
    let read = |text: &str| {
        let cut = chosen.unwrap_or_else(|| guess(sample(text)));
        (cut, cut.records(text))
    };
    let has_pairs = |(_, rows): &(Cut, Vec<Record>)| split_rows(rows) * 2 >= rows.len();
    let read_list = |text: &str| {
        // If no pairs are left without the numbers, they were cards: "1. first".
        let listed = without_list_numbers(text).map(|text| read(&text));
        listed.filter(has_pairs).unwrap_or_else(|| read(text))
    };
    let by_semicolons = || {
        let (text, is_one_line) =
            (with_semicolons_as_line_ends(text)?, lines(text).nth(1).is_none());
        let (cut, rows) = read_list(&text);
        // Several lines are more often a table, so they must leave no doubt.
        let least = if is_one_line { rows.len().div_ceil(2) } else { rows.len() };
        (split_rows(&rows) >= least.max(2)).then_some((cut, rows))
    };
    by_semicolons().unwrap_or_else(|| read_list(text))
}

/// Quizlet can put a semicolon after each pair, and then a line break is part of a card. `None` if
/// the semicolons stand as those of a table do.
fn with_semicolons_as_line_ends(text: &str) -> Option<String> {
    let mut counts = lines(text).map(|(_, line)| line.matches(';').count()).peekable();
    let first = counts.next()?;
    let is_run_on = match counts.peek() {
        None => first > 0,
        Some(_) => text.trim_end().ends_with(';') && counts.any(|count| count != first),
    };
    is_run_on.then(|| text.replace(LINE_ENDS, " ").replace(';', "\n"))
}

/// From the first row that holds something.
fn sample(text: &str) -> &str {
    let first = text.bytes().position(|byte| !b" \t\r\n,;|\"".contains(&byte)).unwrap_or(0);
    let rest = &text[text[..first].rfind(['\n', '\r']).map_or(0, |end| end + 1)..];
    &rest[..rest.floor_char_boundary(SAMPLE)]
}

fn guess(text: &str) -> Cut {
    let mut best = ("\t", records(text, "\t"));
    for rank in RANKS {
        let reading = readings(text, rank)
            .rev()
            .max_by_key(|(_, rows)| (split_rows(rows), pair_rows(rows), unlike_rows(rows)));
        best = reading.filter(|(_, rows)| outdo(rows, &best, text)).unwrap_or(best);
    }
    let (separator, rows) = best;
    if split_rows(&rows) < 2 && split_rows(&rows) < rows.len() {
        return last_resort(text).unwrap_or(Cut::At(separator));
    }
    // In "run 달리다, 뛰다" the comma is inside a card.
    let by_script = Cut::Script.records(text);
    let is_inside = separator != "\t"
        && split_rows(&by_script) >= split_rows(&rows)
        && unlike_rows(&by_script) > 2 * unlike_rows(&rows);
    if is_inside { Cut::Script } else { Cut::At(separator) }
}

/// Whether the rows of a less sure separator are the better reading all the same.
fn outdo(rows: &[Record], (separator, surer): &Reading, text: &str) -> bool {
    let split = split_rows(rows);
    if split >= 2 * split_rows(surer) {
        return true;
    }
    if *separator == "\t" || split < split_rows(surer) {
        return false;
    }
    // Between words a dash is no minus, and a comma that some rows lack, or that always has a
    // space after it, may be punctuation.
    let is_word = |cell: &str| script(cell) != Script::None && !cell.contains(char::is_numeric);
    let worded = rows.iter().filter(|row| row.filled.len() == 2 && row.texts().all(is_word));
    let is_punctuation = surer.iter().filter(|row| row.width > 1).count() < split
        || *separator != "|" && text.split(separator).skip(1).all(|rest| rest.starts_with(' '));
    let (unlike, to_beat) = (unlike_rows(rows), unlike_rows(surer));
    unlike > to_beat || unlike == to_beat && is_punctuation && worded.count() * 2 > split
}

/// Spaces, and a dash with none around it: a single column of phrases has those too.
fn last_resort(text: &str) -> Option<Cut> {
    let is_list = |rows: &[Record]| pair_rows(rows) >= 2 && pair_rows(rows) * 3 >= rows.len() * 2;
    if let Some((gap, _)) = readings(text, &GAPS).find(|(_, rows)| is_list(rows)) {
        return Some(Cut::At(gap));
    }
    let by_dash = records(text, "-");
    if is_list(&by_dash) && unlike_rows(&by_dash) == split_rows(&by_dash) {
        return Some(Cut::At("-"));
    }
    let (by_script, by_space) = (Cut::Script.records(text), records(text, " "));
    let below_title = &by_script[by_script.iter().take_while(|row| row.width < 2).count()..];
    // Where every row is two words, "TV television" is a pair too.
    let loses_rows =
        pair_rows(below_title) < below_title.len() && pair_rows(&by_space) == by_space.len();
    if is_list(below_title) && pair_rows(&by_script) * 2 >= by_script.len() && !loses_rows {
        return Some(Cut::Script);
    }
    if is_list(&by_space) {
        return Some(Cut::At(" "));
    }
    (is_list(&by_dash) && split_rows(&by_dash) == by_dash.len()).then_some(Cut::At("-"))
}

fn readings(text: &str, separators: &[&'static str]) -> impl DoubleEndedIterator<Item = Reading> {
    let present = separators.iter().filter(|separator| text.contains(*separator));
    present.map(|&separator| (separator, records(text, separator)))
}

/// The rows below Excel's first line `sep=;`.
pub(super) fn declared(text: &str) -> Option<Vec<Record>> {
    let (line, rest) = text.split_once('\n')?;
    let separator = line.trim_end_matches('\r').trim_matches('"').strip_prefix("sep=")?;
    (separator.len() == 1).then(|| records(rest, separator))
}

/// A quotation mark left open shows that the separator cut through a quoted cell.
pub(super) fn split_rows(rows: &[Record]) -> usize {
    rows.iter().filter(|row| row.filled.len() >= 2 && !row.has_open_quote).count()
}

fn pair_rows(rows: &[Record]) -> usize {
    rows.iter().filter(|row| row.filled.len() == 2).count()
}

/// The rows that are cut between one script and another.
pub(super) fn unlike_rows(rows: &[Record]) -> usize {
    let is_cut = |row: &&Record| row.filled.windows(2).any(|two| are_unlike(&two[0].1, &two[1].1));
    rows.iter().filter(is_cut).count()
}
