//! SQLite: a few readers, and one writer that requests take turns at.

mod backup;
mod file;
mod usher;
mod writer;

use std::path::Path;
use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::sqlite::SqlitePoolOptions;
use sqlx::{ConnectOptions, Executor, SqlitePool};

pub use backup::back_up;
use usher::Queue;
pub use usher::Turn;
use writer::Writer;

use super::change::Changes;
use super::connection::{Backend, Connection, Loan};
use super::health::Health;
use super::schema;
use crate::problem::Result;

const READERS: u32 = 8;

pub struct Sqlite {
    readers: SqlitePool,
    writer: Arc<Writer>,
    queue: Queue,
}

impl Sqlite {
    pub async fn open(path: &Path, health: &Health, changes: Changes) -> anyhow::Result<Self> {
        std::fs::create_dir_all(path.parent().unwrap_or(path))?;
        let options = file::options(path)?;
        let mut writer = options.clone().create_if_missing(true).connect().await?;
        writer.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL").await?;
        // On macOS a plain fsync leaves the data in the drive's cache.
        writer.execute("PRAGMA fullfsync = ON; PRAGMA cache_size = -16000").await?;
        schema::migrate_sqlite(&mut writer).await?;
        // A file that can only be read gets as far as this.
        writer.execute("BEGIN IMMEDIATE; DELETE FROM transfers WHERE 0; COMMIT").await?;

        let readers = SqlitePoolOptions::new().max_connections(READERS).test_before_acquire(false);
        let readers = readers.connect_lazy_with(options.read_only(true));
        let writer = Arc::new(Writer::new(writer, path, health)?);
        Ok(Self { readers, queue: Queue::start(writer.clone(), changes), writer })
    }

    pub async fn reader(&self) -> Result<Connection> {
        // Another file's rows would be told as true: "no such ticket", and a result is dropped.
        if self.writer.has_new_header() {
            // The file is judged at every commit, an empty one too.
            let (connection, turn) = self.turn().await?;
            turn.commit(connection, Vec::new()).await?;
        }
        Ok(Connection::new(self.readers.acquire().await?, &self.writer.health))
    }

    pub async fn turn(&self) -> Result<(Connection, Turn)> {
        self.queue.wait().await
    }

    pub async fn stamp(&self) {
        self.writer.stamp().await;
    }

    pub fn has_moved(&self) -> bool {
        self.writer.file.has_moved()
    }

    pub fn free_bytes(&self) -> Option<u64> {
        self.writer.file.free_bytes()
    }

    /// Leaves everything in the one file, which can then be copied.
    pub async fn close(&self) {
        self.readers.close().await;
        if self.writer.check_file().await.is_ok() {
            let _ = self.writer.execute(writer::CHECKPOINT).await;
        }
    }
}

impl Loan for PoolConnection<sqlx::Sqlite> {
    fn backend(&mut self) -> &mut dyn Backend {
        &mut **self
    }
}
