//! Damage in the database. A summary is made again from its replay, and a game whose replay is
//! damaged is set aside.

use std::collections::{BTreeMap, BTreeSet};

use oraksil_rules::link::LinkError;
use oraksil_web::browser;
use oraksil_web::browser::clock::Alarm;
use oraksil_web::prelude::*;
use oraksil_web::records::Record;
use oraksil_web::records::archive::{self, Fault};
use oraksil_web::records::backup::Claim;

use crate::Page;

/// The dictionaries that have been fetched, by name.
#[derive(Default)]
pub struct Dictionaries(BTreeMap<&'static str, Vec<u8>>);

impl Dictionaries {
    /// The one that the claim is played with; `None` if it did not arrive.
    pub async fn of(&mut self, claim: &Claim) -> Option<&[u8]> {
        let Some(name) = claim.dictionary() else { return Some(&[]) };
        if !self.0.contains_key(name) {
            self.0.insert(name, browser::fetch_dictionary(name).await?);
        }
        self.0.get(name).map(Vec::as_slice)
    }
}

/// The audit reads every key twice, so it lets the first games be listed before it starts.
pub fn audit_soon(page: Page) {
    const WAIT: f64 = 1000.0;
    let alarm = Alarm::new(move || browser::spawn(audit(page)));
    alarm.set(Some(WAIT));
    on_cleanup(move || drop(alarm));
}

/// Finds what is in the database and not in the ledger.
async fn audit(page: Page) {
    let Ok(stored) = archive::ids().await else { return };
    let known: BTreeSet<_> =
        page.present.contents().ledger.records().iter().map(Record::id).collect();
    let strays: BTreeSet<_> = stored.into_iter().filter(|id| !known.contains(id)).collect();
    mend(page, strays.into_iter().collect()).await;
    count_set_aside(page).await;
}

/// What cannot be mended now, for want of storage or a dictionary, is tried at the next visit.
pub async fn mend(page: Page, ids: Vec<String>) {
    if !ids.is_empty() && rebuild(&ids).await.is_ok() {
        page.present.read().await;
        count_set_aside(page).await;
    }
}

async fn count_set_aside(page: Page) {
    let count = archive::count_set_aside().await.unwrap_or(0);
    if count != page.set_aside.get() {
        page.set_aside.set(count);
    }
}

async fn rebuild(ids: &[String]) -> Result<(), Fault> {
    let (mut dictionaries, mut entries) = (Dictionaries::default(), Vec::new());
    for (id, source) in ids.iter().zip(archive::sources(ids).await?) {
        let entry = match Claim::parse(&source.unwrap_or_default()) {
            Ok(claim) => match dictionaries.of(&claim).await {
                Some(dictionary) => claim.verify(dictionary),
                None => continue,
            },
            Err(LinkError::Newer) => continue,
            Err(_) => None,
        };
        if entry.as_ref().is_none_or(|entry| entry.record.id() != *id) {
            archive::set_aside(id).await?;
        }
        entries.extend(entry);
    }
    archive::add(&entries).await
}
