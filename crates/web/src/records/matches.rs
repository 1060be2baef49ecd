//! The latest matches that this device played in a room.

use oraksil_protocol::rooms::MatchKind;
use oraksil_rules::{Phase, Replay, Summary};
use serde::{Deserialize, Serialize};

use crate::browser::store;

const NAME: &str = "room:matches";
const MOST: usize = 30;
/// A class's race of blocks is longer, and thirty of those would fill the store.
const LONGEST_LINK: usize = 32 * 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastMatch {
    /// The end of its link and the seat, since a reload tells of a match again.
    pub id: String,
    pub time: u64,
    pub game: String,
    pub kind: MatchKind,
    pub rank: u32,
    pub is_rank_shared: bool,
    pub seats: u32,
    pub link: Option<String>,
}

/// The newest first.
pub fn latest() -> Vec<PastMatch> {
    store::get(NAME).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

/// Tells whether it was new to this device.
pub fn keep(mut past: PastMatch) -> bool {
    let mut all = latest();
    if all.iter().any(|own| own.id == past.id) {
        return false;
    }
    past.link.take_if(|link| link.len() > LONGEST_LINK);
    all.insert(0, past);
    all.truncate(MOST);
    store::try_set(NAME, &serde_json::to_string(&all).unwrap_or_default());
    true
}

/// A game that its match ended early is filed as lost. It sets no record, nor does a secret that a
/// friend chose.
pub fn as_filed(replay: &Replay, summary: Summary) -> Summary {
    if replay.setup.seed.is_of_a_match() && !summary.phase.is_over() {
        Summary { phase: Phase::Lost, counts: false, ..summary }
    } else if replay.setup.seed.is_numbered() {
        Summary { counts: false, ..summary }
    } else {
        summary
    }
}
