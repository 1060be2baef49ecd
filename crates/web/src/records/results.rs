//! Games without their replays, many to a line: `COUNT #s=...`. Each keeps its id, and all that the
//! figures need of it, in about 28 characters. The rules cannot check them, and they never leave
//! the player's own records.

use oraksil_rules::link::{self, LinkError};
use oraksil_rules::{Date, Phase, Summary};
use serde::{Deserialize, Serialize};

use super::record::{Kind, Record, StoredGame};

pub const MOST_IN_A_LINE: usize = 500;

const PREFIX: char = 's';
const MARK: &str = "#s=";
/// Far longer than any real key, which every game of the line is stored under.
const LONGEST_KEY: usize = 200;

/// With the variant's key before a list of these, `postcard` makes the line's bytes.
#[derive(Serialize, Deserialize)]
struct Packed {
    /// Milliseconds from the end of the game before it in the line, or else from 1970.
    after: u64,
    check: String,
    day: Option<(u32, u32, u32)>,
    is_won: bool,
    score: Option<u32>,
    millis: u32,
    counts: bool,
}

/// How many games it says that it holds, if it is a line of results. Even a damaged one tells that.
pub fn count(line: &str) -> Option<u32> {
    let count = line.split_once(MARK)?.0.trim().parse().unwrap_or(1);
    Some(count.min(MOST_IN_A_LINE as u32))
}

/// `records` are of one variant, oldest first.
pub fn write(records: &[&Record]) -> String {
    format!("{} #{}", records.len(), fragment(records))
}

fn fragment(records: &[&Record]) -> String {
    let mut before = 0;
    let pack = |&&Record { time, ref check, day, summary, .. }: &&Record| Packed {
        after: time - std::mem::replace(&mut before, time),
        check: check.clone(),
        day: day.map(|day| (day.year(), day.month(), day.day())),
        is_won: summary.phase == Phase::Won,
        score: summary.score,
        millis: summary.millis,
        counts: summary.counts,
    };
    let key = records.first().map_or("", |record| &record.kind.key);
    let games: Vec<_> = records.iter().map(pack).collect();
    link::to_fragment(PREFIX, &postcard::to_allocvec(&(key, games)).unwrap_or_default())
}

pub fn read(line: &str) -> Result<Vec<StoredGame>, LinkError> {
    let bytes = link::from_fragment(PREFIX, line).unwrap_or(Err(LinkError::Damaged))?;
    let (key, games): (&str, Vec<Packed>) =
        postcard::from_bytes(&bytes).map_err(|_| LinkError::Damaged)?;
    if key.len() > LONGEST_KEY || !(1..=MOST_IN_A_LINE).contains(&games.len()) {
        return Err(LinkError::Damaged);
    }
    // The checksum was right, so a game or a mode that is not known here is a later one.
    Kind::parse(key).ok_or(LinkError::Newer)?;
    let mut time = 0_u64;
    let unpack = |Packed { after, check, day, is_won, score, millis, counts }| {
        time = time.checked_add(after)?;
        let day = match day {
            Some((year, month, day)) => Date::new(year, month, day)?.to_string(),
            None => "-".into(),
        };
        let phase = if is_won { Phase::Won } else { Phase::Lost };
        let line = Record::line(key, time, &check, &day, &Summary { phase, score, millis, counts });
        let record = Record::parse(&line, None)?;
        Some(StoredGame { fragment: fragment(&[&record]), record, line })
    };
    games.into_iter().map(unpack).collect::<Option<_>>().ok_or(LinkError::Damaged)
}
