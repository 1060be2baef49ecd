//! Every finished game on this device: those in the database, and any that still wait in the inbox
//! because the database would not take them.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::IdbKeyRange;

pub use super::database::Fault;
use super::database::{self, Stores};
use super::{Ledger, Record, StoredGame, cache, inbox};
use crate::browser::store;

/// The scope that takes in every game.
pub const EVERYTHING: &str = "";

#[derive(Default, PartialEq)]
pub struct Contents {
    pub ledger: Ledger,
    /// Why the ledger may lack games, or new ones cannot be kept.
    pub fault: Option<Fault>,
}

/// Files the inbox and `handed`, and reads the games whose variant's key begins with `scope`.
pub async fn open(scope: &str, handed: Option<&StoredGame>) -> Contents {
    let filed = file_inbox(handed).await;
    // The inbox first: what another tab takes out of it meanwhile is in the database by then.
    let unfiled = waiting().into_iter().map(|(_, entry)| entry).chain(handed.cloned());
    let mut records: Vec<_> = unfiled.map(|entry| entry.record).collect();
    records.retain(|record| record.kind.key.starts_with(scope));
    let read = summaries(scope).await.map(|stored| records.extend(stored));
    let ledger = Ledger::new(records);
    if read.is_ok() {
        cache::refresh(&ledger, scope);
    }
    Contents { ledger, fault: read.and(filed).err() }
}

fn waiting() -> Vec<(String, StoredGame)> {
    let parse = |(name, text): (String, String)| Some((name, StoredGame::parse(&text)?));
    inbox::waiting().into_iter().filter_map(parse).collect()
}

async fn file_inbox(handed: Option<&StoredGame>) -> Result<(), Fault> {
    let waiting = inbox::waiting();
    if waiting.is_empty() && handed.is_none() {
        return Ok(());
    }
    database::write(&|stores| {
        for (name, text) in &waiting {
            match StoredGame::parse(text) {
                Some(entry) => put(stores, &entry)?,
                None => drop(stores.damaged.put_with_key(&text.into(), &name.into())?),
            }
        }
        handed.map_or(Ok(()), |entry| put(stores, entry))
    })
    .await?;
    waiting.iter().for_each(|(name, _)| store::remove(name));
    Ok(())
}

fn put(stores: &Stores, entry: &StoredGame) -> Result<(), JsValue> {
    let id = entry.record.id().into();
    stores.games.put_with_key(&entry.source().into(), &id)?;
    stores.summaries.put_with_key(&entry.line.as_str().into(), &id).map(drop)
}

/// A line that cannot be read is passed over. The records page mends it.
async fn summaries(scope: &str) -> Result<Vec<Record>, Fault> {
    let range = IdbKeyRange::bound(&scope.into(), &[scope, "\u{ffff}"].concat().into())?;
    let in_range = |stores: &Stores| Ok(vec![stores.summaries.get_all_with_key(&range)?]);
    let mut records = Vec::new();
    for line in database::read(&in_range).await?[0].unchecked_ref::<Array>().iter() {
        records.extend(line.as_string().and_then(|line| Record::parse(&line, records.last())));
    }
    Ok(records)
}

pub async fn add(entries: &[StoredGame]) -> Result<(), Fault> {
    database::write(&|stores| entries.iter().try_for_each(|entry| put(stores, entry))).await
}

pub async fn delete(id: &str) -> Result<(), Fault> {
    let unfiled = waiting().into_iter().find(|(_, entry)| entry.record.id() == id);
    let deleted = database::write(&|stores| remove(stores, &id.into())).await;
    match unfiled {
        Some((name, _)) => {
            store::remove(&name);
            Ok(())
        }
        None => deleted,
    }
}

fn remove(stores: &Stores, id: &JsValue) -> Result<(), JsValue> {
    stores.games.delete(id)?;
    stores.summaries.delete(id).map(drop)
}

/// The [source](StoredGame::source) of each of these games; `None` for one that has no text.
pub async fn sources(ids: &[String]) -> Result<Vec<Option<String>>, Fault> {
    let unfiled: Vec<_> = waiting().into_iter().map(|(_, one)| (one.record.id(), one)).collect();
    let stored =
        database::read(&|stores| ids.iter().map(|id| stores.games.get(&id.into())).collect()).await;
    let source = |(at, id): (usize, &String)| match unfiled.iter().find(|(own, _)| own == id) {
        Some((_, entry)) => Ok(Some(entry.source())),
        None => Ok(stored.as_ref().map_err(|&fault| fault)?[at].as_string()),
    };
    ids.iter().enumerate().map(source).collect()
}

/// The ids of everything in the database that should be a game, readable or not.
pub async fn ids() -> Result<Vec<String>, Fault> {
    let keys =
        |stores: &Stores| Ok(vec![stores.games.get_all_keys()?, stores.summaries.get_all_keys()?]);
    let lists = database::read(&keys).await?;
    let keys = lists.iter().flat_map(|keys| keys.unchecked_ref::<Array>().iter());
    Ok(keys.filter_map(|key| key.as_string()).collect())
}

/// Takes a game out of the records, and keeps what there was of it.
pub async fn set_aside(id: &str) -> Result<(), Fault> {
    let id = JsValue::from(id);
    let both = |stores: &Stores| Ok(vec![stores.games.get(&id)?, stores.summaries.get(&id)?]);
    let remains = database::read(&both).await?;
    if remains.iter().all(JsValue::is_undefined) {
        return Ok(());
    }
    let remains: Array = remains.into_iter().collect();
    database::write(&|stores| {
        stores.damaged.put_with_key(&remains, &id)?;
        remove(stores, &id)
    })
    .await
}

pub async fn count_set_aside() -> Result<u32, Fault> {
    let counts = database::read(&|stores| Ok(vec![stores.damaged.count()?])).await?;
    Ok(counts[0].as_f64().unwrap_or(0.0) as u32)
}
