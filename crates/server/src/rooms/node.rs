//! This node among others. On PostgreSQL it shows that it is alive, which keeps its leases.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OnceCell, watch};

use crate::db::Db;
use crate::problem::{Because, Code, Problem, Result};
use crate::{clock, secret};

const BETWEEN_BEATS: Duration = Duration::from_secs(2);
/// A node that was last seen longer ago is dead.
const LEASE: i64 = 8 * clock::SECOND;

pub struct Node {
    pub id: String,
    /// Changes when it is back after a time in which others may have taken its rooms.
    pub doubts: watch::Sender<()>,
    db: Arc<Db>,
    relays: bool,
    joined: OnceCell<()>,
}

impl Node {
    pub fn new(db: Arc<Db>, relays: bool) -> Arc<Self> {
        let id = secret::code::<16>();
        Arc::new(Self { id, doubts: watch::Sender::new(()), db, relays, joined: OnceCell::new() })
    }

    /// A node that was seen after this is alive. SQLite has no other node.
    pub fn alive_since(&self) -> i64 {
        if self.db.is_shared() { clock::now() - LEASE } else { i64::MAX }
    }

    /// Begins with its first room, so that a node without NATS keeps out no other until then.
    pub async fn join(self: &Arc<Self>) -> Result<()> {
        let join = async || {
            if self.db.is_shared() {
                let strangers =
                    sqlx::query("SELECT id FROM nodes WHERE seen > $1 AND relays * $2 = 0");
                let strangers = strangers.bind(self.alive_since()).bind(i64::from(self.relays));
                if strangers.fetch_optional(&mut *self.db.read().await?).await?.is_some() {
                    return Err(lacks_nats());
                }
                self.beat().await?;
                tokio::spawn(self.clone().go_on_beating());
            }
            Ok(())
        };
        self.joined.get_or_try_init(join).await.copied()
    }

    async fn go_on_beating(self: Arc<Self>) {
        let mut last = clock::now();
        loop {
            tokio::time::sleep(BETWEEN_BEATS).await;
            let began = clock::now();
            if self.beat().await.is_ok()
                && clock::now() - std::mem::replace(&mut last, began) >= LEASE
            {
                self.doubts.send_replace(());
            }
        }
    }

    async fn beat(&self) -> Result<()> {
        self.note_seen(clock::now()).await
    }

    /// Lets the others take its rooms at once.
    pub async fn leave(&self) {
        if self.db.is_shared() && self.joined.initialized() {
            let _ = self.note_seen(0).await;
        }
    }

    async fn note_seen(&self, time: i64) -> Result<()> {
        let mut write = self.db.write().await?;
        sqlx::query(
            "INSERT INTO nodes VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET seen = $2",
        )
        .bind(&self.id)
        .bind(time)
        .bind(i64::from(self.relays))
        .execute(&mut *write)
        .await?;
        write.commit().await
    }
}

pub fn lacks_nats() -> Problem {
    let cause = "another node runs this database's rooms: to share them, give every node --nats";
    Code::Unavailable.because(cause).retry_after(Duration::from_secs(5))
}
