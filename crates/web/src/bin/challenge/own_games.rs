//! The player's own finished games, from the records.

use oraksil_room::Challenge;
use oraksil_rules::{Replay, Variant};
use oraksil_web::online::roster;
use oraksil_web::records::{Record, archive};

/// How many replays of one variant are read to find one.
const MOST_READ: usize = 200;

/// Those that rank with the variant, oldest first.
async fn records(variant: &Variant) -> Vec<Record> {
    let scope = format!("{}?mode={}", variant.game().name(), variant.mode().name);
    let (ledger, key) = (archive::open(&scope, None).await.ledger, variant.ranked_as().key());
    ledger.records().iter().filter(|record| record.kind.ranked == key).cloned().collect()
}

async fn replays(records: impl Iterator<Item = &Record>) -> impl Iterator<Item = Replay> {
    let ids: Vec<_> = records.take(MOST_READ).map(Record::id).collect();
    let sources = archive::sources(&ids).await.unwrap_or_default();
    sources.into_iter().filter_map(|source| Replay::from_link(&source?).ok())
}

/// The attempt that the challenge holds, if it was made here. Otherwise the first at a puzzle,
/// which is the fair one, and the latest at any other game.
pub async fn attempt_at(challenge: &Challenge) -> Option<Replay> {
    // The records do not know which of a tablet's players played what.
    if roster::all().len() > 1 {
        return None;
    }
    let setup = challenge.setup();
    let records = records(&setup.variant).await;
    let latest = replays(records.iter().rev()).await;
    let attempts = Vec::from_iter(latest.filter(|own| Challenge::is_same_game(&own.setup, setup)));
    let answered = challenge.answered.as_ref().map(|attempt| &attempt.replay);
    let fair = if setup.variant.game().is_puzzle() { attempts.last() } else { attempts.first() };
    answered.filter(|replay| attempts.contains(replay)).or(fair).cloned()
}

/// The best of which there is a replay. A records code may have brought a better one without.
pub async fn best(variant: &Variant) -> Option<Replay> {
    let mut records = records(variant).await;
    records.retain(|record| record.rank().is_some());
    records.sort_by_key(Record::rank);
    replays(records.iter()).await.next()
}
