//! The records code: a backup that is short enough for a clipboard. Every game is in it, so that
//! every figure is the same where it is pasted, but only some have room for their replays.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::backup::{Claim, Form};
use super::ledger::Ledger;
use super::record::Record;
use super::results;

/// Android hands a clipboard over in about a megabyte, at two bytes a character.
pub const MOST_CHARS: usize = 400_000;

/// A code is also shown in a text box, and may be sent as a message.
const REPLAY_CHARS: usize = 100_000;
/// About as many short games as there is room for.
const MOST_REPLAYS: usize = 1000;

/// The ids of the games whose replays are worth the room, in order of their claim to it: the
/// bests, the dailies that count, and the others, each newest first.
pub fn wanted_replays(ledger: &Ledger) -> Vec<String> {
    let bests: BTreeSet<_> = ledger.bests().map(Record::id).collect();
    let mut records: Vec<_> = ledger.records().iter().map(|record| (record.id(), record)).collect();
    records.sort_by_cached_key(|(id, record)| {
        Reverse((bests.contains(id), record.day.is_some() && !record.is_practice, record.time))
    });
    records.into_iter().take(MOST_REPLAYS).map(|(id, _)| id).collect()
}

/// `sources` are the ids and sources of the [`wanted_replays`]. It gives `None` if there are too
/// many games for a code, even with no replay.
pub fn write(ledger: &Ledger, sources: &[(String, String)]) -> Option<String> {
    let shortest = with_replays(ledger, &BTreeMap::new());
    let mut room = MOST_CHARS.checked_sub(shortest.len())?.min(REPLAY_CHARS);
    let mut replays = BTreeMap::new();
    for (id, source) in sources {
        if source.len() <= room && matches!(Claim::parse(source), Ok(Claim::Replay { .. })) {
            room -= source.len();
            replays.insert(id.as_str(), source.as_str());
        }
    }
    Some(with_replays(ledger, &replays))
}

fn with_replays(ledger: &Ledger, replays: &BTreeMap<&str, &str>) -> String {
    let (form, mut lines) = (Form::Code, String::new());
    let mut others = BTreeMap::<&str, Vec<&Record>>::new();
    for record in ledger.records() {
        match replays.get(record.id().as_str()) {
            Some(source) => lines += &form.line(source),
            None => others.entry(&record.kind.key).or_default().push(record),
        }
    }
    for records in others.values().flat_map(|records| records.chunks(results::MOST_IN_A_LINE)) {
        lines += &form.line(&results::write(records));
    }
    [form.head(others.is_empty()), lines, form.end(ledger.records().len())].concat()
}
