//! What a game's page must know at once, copied from the ledger to `localStorage`: the best of each
//! variant, and the dailies that are done. All of it can be made again.

use std::collections::BTreeMap;

use oraksil_rules::{Game, Setup, Variant};

use super::Ledger;
use crate::browser::{message, store};

const BEST: &str = "best:";
const DONE: &str = "done:";

message::notice! {
    /// The cache has been brought up to date.
    Refreshed = "recordschange"
}

pub fn best(variant: &Variant) -> Option<u32> {
    store::get(&[BEST, &variant.key()].concat())?.parse().ok()
}

/// One name for all the dailies of a game and dictionary. It holds ` DATE=TIME` for each.
fn done_name(variant: &Variant, dictionary: Option<&str>) -> String {
    let (game, dictionary) = (variant.game().name(), dictionary.unwrap_or_default());
    format!("{DONE}{game}?mode=daily {dictionary}")
}

/// When this daily was first finished.
pub fn finished_at<G: Game>(setup: &Setup) -> Option<u64> {
    let name = done_name(&setup.variant, G::dictionary(&setup.variant));
    let (date, done) = (setup.date()?.to_string(), store::get(&name)?);
    done.split(' ').find_map(|day| day.strip_prefix(&date)?.get(1..)?.parse().ok())
}

/// Marks a daily as done, in case the tab is closed before the recorder comes. Gives `time` back.
pub(super) fn note_finished<G: Game>(setup: &Setup, time: u64) -> u64 {
    if let Some(date) = setup.date() {
        let name = done_name(&setup.variant, G::dictionary(&setup.variant));
        store::try_set(&name, &format!("{} {date}={time}", store::get(&name).unwrap_or_default()));
    }
    time
}

/// `ledger` holds every game whose variant's key begins with `scope`.
pub(super) fn refresh(ledger: &Ledger, scope: &str) {
    let mut values = BTreeMap::<String, String>::new();
    for best in ledger.bests() {
        let score = best.summary.score.unwrap_or(0);
        values.insert([BEST, &best.kind.ranked].concat(), score.to_string());
    }
    for (day, record) in ledger.dailies() {
        let variant = &record.kind.variant;
        *values.entry(done_name(variant, variant.dictionary())).or_default() +=
            &format!(" {day}={}", record.time);
    }
    let old = [BEST, DONE].into_iter().flat_map(|kind| store::names(&[kind, scope].concat()));
    old.filter(|name| !values.contains_key(name)).for_each(|name| store::remove(&name));
    for (name, value) in &values {
        store::try_set(name, value);
    }
    message::send(&Refreshed);
}
