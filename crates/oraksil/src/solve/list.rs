//! Files of words or numbers, one a line, as editors and spreadsheets save them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A hundred times the largest dictionary.
const MOST_BYTES: u64 = 32 << 20;
/// Each line takes far more memory than its bytes.
const MOST_LINES: usize = 1_000_000;

/// The lines of a file that are not blank, each with its number.
pub struct List {
    path: PathBuf,
    lines: Vec<(usize, String)>,
}

impl List {
    pub fn open(path: &Path) -> Result<Self> {
        let text = read(path).with_context(|| path.display().to_string())?;
        let lines = text.replace("\r\n", "\n");
        let lines = (1..).zip(lines.split(['\n', '\r']).map(bare));
        let lines: Vec<_> = lines
            .filter(|(_, line)| !line.is_empty())
            .take(MOST_LINES + 1)
            .map(|(at, line)| (at, line.into()))
            .collect();
        ensure!(!lines.is_empty(), "{}: it is empty", path.display());
        ensure!(lines.len() <= MOST_LINES, "{}: it has over a million lines", path.display());
        Ok(Self { path: path.to_owned(), lines })
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|(_, line)| line.as_str())
    }

    /// What most lines are like, so that it is the odd one that gets the blame. On a tie, the first.
    pub fn usual<T: Ord>(&self, kind: impl Fn(&str) -> Option<T>) -> Option<T> {
        let mut counts = BTreeMap::new();
        for (at, kind) in self.lines().filter_map(kind).enumerate() {
            counts.entry(kind).or_insert((0usize, Reverse(at))).0 += 1;
        }
        counts.into_iter().max_by_key(|&(_, count)| count).map(|(kind, _)| kind)
    }

    /// Reads every line, or names the first that cannot be used.
    pub fn parse<T>(&self, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
        const SHOWN: usize = 30;
        let place = |number: usize, line: &str| {
            let shown: String = line.chars().take(SHOWN).flat_map(char::escape_debug).collect();
            format!("{}, line {number}, `{shown}`", self.path.display())
        };
        self.lines.iter().map(|(at, line)| read(line).with_context(|| place(*at, line))).collect()
    }
}

fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than {} MiB", MOST_BYTES >> 20);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    // Beyond ASCII a list can hold only Korean, and a short one is too little to guess that from.
    Ok(detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(&bytes).0.into_owned())
}

/// Without spaces, invisible marks, and what a spreadsheet puts around a lone column.
fn bare(line: &str) -> &str {
    line.trim_matches(|symbol: char| {
        symbol.is_whitespace()
            || matches!(symbol, '"' | ',' | ';' | '\u{1a}' | '\u{200b}' | '\u{feff}')
    })
}
