//! SQLite has one writer, and a commit waits for the disk. So writers take turns inside one
//! transaction, each under a savepoint, and those who were waiting together share one commit.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyPool, ConnectOptions, Connection as _, Executor};
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc, oneshot};

use super::driver::{self, Change, Changes, Connection};
use super::schema;
use crate::problem::{Problem, Result};

const READERS: u32 = 4;
/// Bounds how long the first writer of a commit waits for the last.
const MOST_TURNS_A_COMMIT: usize = 64;

pub struct Sqlite {
    pub(super) readers: AnyPool,
    queue: mpsc::UnboundedSender<Waiter>,
    writer: Arc<Mutex<Connection>>,
}

type Waiter = oneshot::Sender<Turn>;

pub struct Turn {
    pub(super) connection: OwnedMutexGuard<Connection>,
    /// Dropped unsent, it undoes the turn.
    keep: oneshot::Sender<Kept>,
}

struct Kept {
    clubs: Vec<i64>,
    on_disk: oneshot::Sender<()>,
}

impl Sqlite {
    pub(super) async fn open(file: &Path, changes: Changes) -> anyhow::Result<Self> {
        std::fs::create_dir_all(file.parent().unwrap_or(file))?;
        let mut writer = options(file, "rwc")?.connect().await?;
        writer.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL").await?;
        // On macOS a plain fsync leaves the data in the drive's cache.
        writer.execute("PRAGMA fullfsync = ON; PRAGMA cache_size = -16000").await?;
        schema::migrate(&mut writer).await?;
        // A file that can only be read gets as far as this.
        writer.execute("BEGIN IMMEDIATE; DELETE FROM transfers WHERE 0; COMMIT").await?;

        let readers = AnyPoolOptions::new().max_connections(READERS).test_before_acquire(false);
        let readers = readers.connect_lazy_with(options(file, "ro")?);
        let writer = Arc::new(Mutex::new(writer));
        let (queue, waiters) = mpsc::unbounded_channel();
        tokio::spawn(Usher { writer: writer.clone(), waiters, changes }.run());
        Ok(Self { readers, queue, writer })
    }

    pub(super) async fn turn(&self) -> Result<Turn> {
        let (waiter, turn) = oneshot::channel();
        let _ = self.queue.send(waiter);
        turn.await.map_err(|_| Problem::unavailable())
    }

    /// Leaves everything in the one file, which can then be copied.
    pub(super) async fn close(&self) {
        self.readers.close().await;
        let _ = self.writer.lock().await.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
    }
}

impl Turn {
    pub(super) async fn commit(self, clubs: Vec<i64>) -> Result<()> {
        let (on_disk, committed) = oneshot::channel();
        drop(self.connection);
        let _ = self.keep.send(Kept { clubs, on_disk });
        committed.await.map_err(|_| Problem::unavailable())
    }
}

/// Hands out the turns. It is a task of its own, so a request that is cut off stalls nobody.
struct Usher {
    writer: Arc<Mutex<Connection>>,
    waiters: mpsc::UnboundedReceiver<Waiter>,
    changes: Changes,
}

impl Usher {
    async fn run(mut self) {
        while let Some(first) = self.waiters.recv().await {
            match self.transact(first).await {
                Ok(turns) => turns.into_iter().for_each(|kept| self.announce(kept)),
                Err(error) => {
                    tracing::warn!(%error, "the database cannot be written");
                    // It fails if SQLite has rolled back by itself.
                    let _ = self.execute("ROLLBACK").await;
                }
            }
        }
    }

    async fn transact(&mut self, first: Waiter) -> sqlx::Result<Vec<Kept>> {
        self.execute("BEGIN IMMEDIATE; SAVEPOINT turn").await?;
        let mut turns = Vec::new();
        let mut next = Some(first);
        let mut taken = 0;
        while let Some(waiter) = next {
            let (keep, kept) = oneshot::channel();
            let connection = self.writer.clone().lock_owned().await;
            drop(waiter.send(Turn { connection, keep }));
            match kept.await {
                Ok(kept) => turns.push(kept),
                Err(_) => self.execute("ROLLBACK TO turn").await?,
            }
            taken += 1;
            next = (taken < MOST_TURNS_A_COMMIT).then(|| self.waiters.try_recv().ok()).flatten();
            self.execute(if next.is_some() { "RELEASE turn; SAVEPOINT turn" } else { "COMMIT" })
                .await?;
        }
        Ok(turns)
    }

    async fn execute(&self, sql: &'static str) -> sqlx::Result<()> {
        sqlx::query(sql).execute(&mut *self.writer.lock().await).await.map(drop)
    }

    fn announce(&self, kept: Kept) {
        for club in kept.clubs {
            let _ = self.changes.send(Change::Club(club));
        }
        let _ = kept.on_disk.send(());
    }
}

/// Reads one moment of the database, while writers go on.
pub async fn copy(file: &Path, to: &Path) -> anyhow::Result<()> {
    let mut source = options(file, "rw")?.connect().await?;
    sqlx::query("VACUUM INTO $1").bind(text(to)?).execute(&mut source).await?;
    Ok(source.close().await?)
}

fn options(file: &Path, mode: &str) -> anyhow::Result<AnyConnectOptions> {
    let path = text(file)?;
    Ok(driver::options(&format!(
        "sqlite:{}?mode={mode}",
        utf8_percent_encode(&path, NON_ALPHANUMERIC)
    ))?)
}

/// Absolute, so that SQLite takes no name for `:memory:` or a `file:` address.
fn text(file: &Path) -> anyhow::Result<String> {
    Ok(std::path::absolute(file)?.to_str().context("its path is not Unicode")?.to_owned())
}
