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
    pub fn cell(&self, column: usize) -> Option<&str> {
        let at = self.filled.binary_search_by_key(&column, |(own, _)| *own).ok()?;
        Some(&self.filled[at].1)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.filled.iter().map(|(_, text)| text.as_str())
    }

    /// Empty, or a line drawn across a typed table, or the fence around one copied from a chat.
    fn is_blank(&self) -> bool {
        let is_rule = |text: &str| text.len() >= 3 && text.chars().all(|it| "-=:+| ".contains(it));
        self.texts().all(|text| is_rule(text) || text.starts_with("```"))
    }
}

/// Without the marks that copying leaves and no one sees. Joiners stay: emoji need them.
pub(super) fn without_invisibles(text: &str) -> String {
    let is_invisible = |letter| {
        matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{3164}')
    };
    text.chars().filter(|&letter| !is_invisible(letter)).collect()
}

/// Stops one row past the most that a sheet may have.
pub(super) fn records(text: &str, separator: &str) -> Vec<Record> {
    let mut reader = Reader { rest: text, separator };
    let rows = (1..).map_while(|number| (!reader.rest.is_empty()).then(|| reader.record(number)));
    rows.filter(|record| !record.is_blank()).take(Sheet::MAX_ROWS + 1).collect()
}

struct Reader<'a> {
    rest: &'a str,
    separator: &'a str,
}

impl<'a> Reader<'a> {
    fn record(&mut self, number: usize) -> Record {
        let mut record = Record { number, ..Record::default() };
        loop {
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
            let Some(rest) = self.rest.strip_prefix(self.separator) else { break };
            self.rest = rest;
        }
        // The longest is what a program writes that turns the line ends twice.
        let rest = ["\r\r\n", "\r\n"].iter().find_map(|end| self.rest.strip_prefix(end));
        self.rest = rest.or_else(|| self.rest.strip_prefix(LINE_ENDS)).unwrap_or("");
        record
    }

    fn ends_cell(&self, rest: &str) -> bool {
        rest.is_empty() || rest.starts_with(self.separator) || rest.starts_with(LINE_ENDS)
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
fn tidy(text: &str) -> String {
    let mut line = String::new();
    for word in text.split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line += word;
    }
    line
}
