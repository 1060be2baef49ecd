//! IndexedDB, one transaction at a time. Each has a connection of its own, so a page holds none that
//! could go stale, keep it out of the back-forward cache, or block a newer version's upgrade.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{
    DomException, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode,
};

use crate::browser::{settle, window};

const NAME: &str = "oraksil";
const VERSION: u32 = 1;
const STORES: [&str; 3] = ["games", "summaries", "damaged"];
/// Safari drops connections, above all in a tab that was in the background.
const ATTEMPTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Denied, missing or broken.
    Unavailable,
    Full,
    /// A newer version has changed the schema.
    Newer,
}

impl From<JsValue> for Fault {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref().map(DomException::name).as_deref() {
            Some("QuotaExceededError") => Self::Full,
            Some("VersionError") => Self::Newer,
            _ => Self::Unavailable,
        }
    }
}

/// All three are keyed by a record's id, and hold text.
pub struct Stores {
    /// The time and the replay.
    pub games: IdbObjectStore,
    /// The record's line, so that figures need no replay to be read.
    pub summaries: IdbObjectStore,
    /// Whatever could not be read, as it was found.
    pub damaged: IdbObjectStore,
}

/// Makes the requests whose results are wanted. It may be run more than once.
type Work<'a> = &'a dyn Fn(&Stores) -> Result<Vec<IdbRequest>, JsValue>;

pub async fn read(work: Work<'_>) -> Result<Vec<JsValue>, Fault> {
    persevere(IdbTransactionMode::Readonly, work).await
}

/// All of it is written, or none.
pub async fn write(work: &dyn Fn(&Stores) -> Result<(), JsValue>) -> Result<(), Fault> {
    let work = |stores: &Stores| work(stores).map(|()| Vec::new());
    persevere(IdbTransactionMode::Readwrite, &work).await.map(drop)
}

async fn persevere(mode: IdbTransactionMode, work: Work<'_>) -> Result<Vec<JsValue>, Fault> {
    for _ in 0..ATTEMPTS {
        match attempt(mode, work).await.map_err(Fault::from) {
            Err(Fault::Unavailable) => {}
            outcome => return outcome,
        }
    }
    Err(Fault::Unavailable)
}

async fn attempt(mode: IdbTransactionMode, work: Work<'_>) -> Result<Vec<JsValue>, JsValue> {
    let database = open().await?;
    let names: Array = STORES.into_iter().map(JsValue::from).collect();
    let transaction = database.transaction_with_str_sequence_and_mode(&names, mode);
    // It closes once the transaction is over.
    database.close();
    let transaction = transaction?;
    let [games, summaries, damaged] = STORES.map(|name| transaction.object_store(name));
    let requests = work(&Stores { games: games?, summaries: summaries?, damaged: damaged? })
        .inspect_err(|_| drop(transaction.abort()))?;
    let ended = Promise::new(&mut |done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    });
    let running = transaction.clone();
    let ended = abort_if_left(ended, Box::new(move || Some(running.clone())));
    ended.await.map_err(|_| JsValue::from(transaction.error()))?;
    requests.iter().map(IdbRequest::result).collect()
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
    let upgrading = request.clone();
    let upgrade = Closure::<dyn Fn()>::new(move || {
        let Ok(database) = upgrading.result().map(IdbDatabase::unchecked_from_js) else { return };
        for name in STORES {
            // A store that could not be made fails the transaction that asks for it.
            let _ = database.create_object_store(name);
        }
    });
    request.set_onupgradeneeded(Some(upgrade.as_ref().unchecked_ref()));
    let opened = Promise::new(&mut |done, failed| {
        request.set_onsuccess(Some(&done));
        request.set_onerror(Some(&failed));
    });
    let opening = request.clone();
    let opened = abort_if_left(opened, Box::new(move || opening.transaction()));
    opened.await.map_err(|_| JsValue::from(request.error().ok().flatten()))?;
    Ok(request.result()?.unchecked_into())
}

/// Safari freezes a page that is left with its transaction still open, and every later page would
/// wait for that for ever. A page that is come back to makes its next attempt.
async fn abort_if_left(
    outcome: Promise,
    running: Box<dyn Fn() -> Option<IdbTransaction>>,
) -> Result<JsValue, JsValue> {
    // One that is already committing refuses, and ends without the page.
    let abort = Closure::<dyn Fn()>::new(move || drop(running().map(|running| running.abort())));
    window().add_event_listener_with_callback("pagehide", abort.as_ref().unchecked_ref())?;
    let outcome = settle(outcome).await;
    window().remove_event_listener_with_callback("pagehide", abort.as_ref().unchecked_ref())?;
    outcome
}
