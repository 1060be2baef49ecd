//! The rooms that this node is running.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{mpsc, watch};

use super::link::{Guest, Letter, Link, MOST_LETTERS};
use super::task::{self, Common};
use crate::db::Change;

pub struct Local {
    pub common: Arc<Common>,
    /// Held only to find a room, never while one works.
    running: Mutex<HashMap<String, Running>>,
}

struct Running {
    letters: mpsc::Sender<Letter>,
    club: Option<i64>,
}

impl Local {
    pub fn new(common: Common, mut doubts: watch::Receiver<()>) -> Arc<Self> {
        let local = Arc::new(Self { common: Arc::new(common), running: Mutex::default() });
        let doubter = local.clone();
        tokio::spawn(async move {
            while doubts.changed().await.is_ok() {
                doubter
                    .running()
                    .values()
                    .for_each(|room| _ = room.letters.try_send(Letter::Doubt));
            }
        });
        local
    }

    pub fn has(&self, code: &str) -> bool {
        self.running().contains_key(code)
    }

    pub fn wake(&self, change: Change) {
        let is_changed = |club| !matches!(change, Change::Club(other) if other != club);
        for room in self.running().values().filter(|room| room.club.is_some_and(is_changed)) {
            let _ = room.letters.try_send(Letter::ClubChanged);
        }
    }

    /// Starts the room if it is not running.
    pub fn link(self: &Arc<Self>, guest: &Guest) -> Link {
        let start = || {
            let (room, letters) = mpsc::channel(MOST_LETTERS);
            let (local, code, to_itself) = (self.clone(), guest.code.clone(), room.clone());
            tokio::spawn(async move {
                let (common, own) = (local.common.clone(), code.clone());
                // A task of its own, so that a room that panics is also taken off the list.
                let _ =
                    tokio::spawn(async move { task::run(common, &own, to_itself, letters).await })
                        .await;
                local.running().remove(&code);
            });
            Running { letters: room, club: guest.club }
        };
        let room = self.running().entry(guest.code.clone()).or_insert_with(start).letters.clone();
        Link::open(room, guest)
    }

    fn running(&self) -> MutexGuard<'_, HashMap<String, Running>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
