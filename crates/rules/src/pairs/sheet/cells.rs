//! From text to rows of tidy cells. Unlike a CSV library, it lets no stray quotation mark swallow
//! the rows after it.

use super::Sheet;

pub(super) const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// A row that holds something.
#[derive(Default)]
pub(super) struct Record {
    /// From 1.
    pub number: usize,
    /// How many cells it has, the empty ones too.
    pub width: usize,
    /// The cells that hold something, each with its column, from 0.
    pub filled: Vec<(usize, String)>,
    pub has_open_quote: bool,
}

impl Record {
    /// Of cells that are tidy already.
    pub fn new(number: usize, cells: impl IntoIterator<Item = String>) -> Self {
        let mut filled: Vec<_> = cells.into_iter().enumerate().collect();
        let width = filled.len();
        filled.retain(|(_, text)| !text.is_empty());
        Self { number, width, filled, has_open_quote: false }
    }

    pub fn cell(&self, column: usize) -> Option<&str> {
        let at = self.filled.binary_search_by_key(&column, |(own, _)| *own).ok()?;
        Some(&self.filled[at].1)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.filled.iter().map(|(_, text)| text.as_str())
    }
}

/// A line drawn across a typed table, or the fence around one copied from a chat.
fn is_ornament(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|it| "-=:+| ".contains(it)) || text.starts_with("```")
}

/// Without the marks that copying leaves and no one sees. Joiners stay: emoji need them.
pub(super) fn without_invisibles(text: &str) -> String {
    let is_invisible = |letter| {
        matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{3164}')
    };
    text.chars().filter(|&letter| !is_invisible(letter)).collect()
}

/// The first line, and the text after its end.
pub(super) fn first_line(text: &str) -> (&str, &str) {
    let (line, end) = text.split_at(text.find(LINE_ENDS).unwrap_or(text.len()));
    // The longest is what a program writes that turns the line ends twice.
    let rest = ["\r\r\n", "\r\n"].iter().find_map(|own| end.strip_prefix(own));
    (line, rest.or_else(|| end.strip_prefix(LINE_ENDS)).unwrap_or(""))
}

/// The lines that hold something, trimmed, each with its number from 1.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = (1..).map_while(move |number| {
        let (line, rest) = Some(text).filter(|text| !text.is_empty()).map(first_line)?;
        text = rest;
        Some((number, line.trim()))
    });
    all.filter(|(_, line)| !line.is_empty() && !is_ornament(line))
}

pub(super) fn records(text: &str, separator: &str) -> Vec<Record> {
    Reader::new(text, separator).records()
}

pub(super) struct Reader<'a> {
    rest: &'a str,
    separator: &'a str,
    /// Tells the lines that are no rows.
    is_comment: Option<fn(&str) -> bool>,
    /// The column, from 0, in which the separator is text like any other.
    last_column: Option<usize>,
    is_in_last_column: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, separator: &'a str) -> Self {
        Self {
            rest: text,
            separator,
            is_comment: None,
            last_column: None,
            is_in_last_column: false,
        }
    }

    pub fn without(self, is_comment: fn(&str) -> bool) -> Self {
        Self { is_comment: Some(is_comment), ..self }
    }

    /// Cuts a row at its first separator alone.
    pub fn in_two_columns(self) -> Self {
        Self { last_column: Some(1), ..self }
    }

    /// Stops one row past the most that a sheet may have.
    pub fn records(mut self) -> Vec<Record> {
        let rows = (1..).map_while(|number| (!self.rest.is_empty()).then(|| self.row(number)));
        let filled = rows.flatten().filter(|record| !record.texts().all(is_ornament));
        filled.take(Sheet::MAX_ROWS + 1).collect()
    }

    fn row(&mut self, number: usize) -> Option<Record> {
        let is_comment = self.is_comment.is_some_and(|tell| tell(first_line(self.rest).0));
        let record = (!is_comment).then(|| self.record(number));
        self.rest = first_line(self.rest).1;
        record
    }

    fn record(&mut self, number: usize) -> Record {
        let mut record = Record { number, ..Record::default() };
        loop {
            self.is_in_last_column = self.last_column == Some(record.width);
            let text = self.quoted().unwrap_or_else(|| {
                let text = tidy(self.plain());
                record.has_open_quote |=
                    text.starts_with('"') && text.matches('"').count() % 2 == 1;
                text
            });
            if !text.is_empty() {
                record.filled.push((record.width, text));
            }
            record.width += 1;
            let Some(rest) = self.rest.strip_prefix(self.separator) else { return record };
            self.rest = rest;
        }
    }

    fn ends_cell(&self, rest: &str) -> bool {
        let ends_row = |rest: &str| rest.is_empty() || rest.starts_with(LINE_ENDS);
        match rest.strip_prefix(self.separator) {
            // A spreadsheet pads its shorter rows with one.
            Some(after) => !self.is_in_last_column || ends_row(after),
            None => ends_row(rest),
        }
    }

    /// From the first place where the cell ends or `stop` holds for the character.
    fn skip(&self, text: &'a str, stop: fn(char) -> bool) -> &'a str {
        // Most characters are ruled out by their first byte, which is much the quicker test.
        let may_end = |at: usize| {
            let byte = text.as_bytes()[at];
            matches!(byte, b'\n' | b'\r' | 0xc2 | 0xe2) || byte == self.separator.as_bytes()[0]
        };
        let end = text
            .char_indices()
            .find(|&(at, it)| stop(it) || may_end(at) && self.ends_cell(&text[at..]));
        &text[end.map_or(text.len(), |(at, _)| at)..]
    }

    fn plain(&mut self) -> &'a str {
        let whole = self.rest;
        self.rest = self.skip(whole, |_| false);
        &whole[..whole.len() - self.rest.len()]
    }

    /// The next cell, if quotation marks enclose all of it.
    fn quoted(&mut self) -> Option<String> {
        let is_visible = |letter: char| !letter.is_whitespace();
        let mut rest = self.skip(self.rest, is_visible).strip_prefix('"')?;
        let mut text = String::new();
        loop {
            let (part, after) = rest.split_once('"')?;
            text += part;
            rest = after;
            let Some(after_doubled) = rest.strip_prefix('"') else { break };
            text.push('"');
            rest = after_doubled;
        }
        self.rest = Some(self.skip(rest, is_visible)).filter(|rest| self.ends_cell(rest))?;
        Some(tidy(&text))
    }
}

/// One line, with single plain spaces and none at its ends.
pub(super) fn tidy(text: &str) -> String {
    let mut line = String::new();
    for word in text.split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line += word;
    }
    line
}
