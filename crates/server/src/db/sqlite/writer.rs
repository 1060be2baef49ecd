//! The one connection that writes, and what it does when its file is taken from under it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use sqlx::{AssertSqlSafe, Executor, SqliteConnection};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::backup;
use super::file::{Header, LOG, LOG_INDEX, OpenFile, beside};
use crate::causes::explain;
use crate::clock;
use crate::db::connection::{Backend, Connection, Loan};
use crate::db::health::{self, Health, State};
use crate::problem::Result;

/// Moves every commit from the log into the file.
pub const CHECKPOINT: &str = "PRAGMA wal_checkpoint(TRUNCATE)";

pub struct Writer {
    pub file: OpenFile,
    pub health: Health,
    connection: Arc<Mutex<SqliteConnection>>,
    /// What the file's header said when it was last known to be ours.
    has_log: bool,
    stamp: AtomicI32,
}

impl Writer {
    pub fn new(connection: SqliteConnection, path: &Path, health: &Health) -> io::Result<Self> {
        let file = OpenFile::new(path)?;
        let header = file.header()?;
        Ok(Self {
            file,
            health: health.clone(),
            connection: Arc::new(Mutex::new(connection)),
            has_log: header.has_log,
            stamp: header.stamp.into(),
        })
    }

    /// Waits until the last borrower has dropped theirs.
    pub async fn lend(&self) -> Connection {
        Connection::new(self.connection.clone().lock_owned().await, &self.health)
    }

    pub async fn execute(&self, sql: &'static str) -> sqlx::Result<()> {
        let done = sqlx::query(sql).execute(&mut *self.connection.lock().await).await;
        done.map(drop).inspect_err(|error| self.health.note(error))
    }

    /// Makes the file's header differ from that of every earlier copy of it.
    pub async fn stamp(&self) {
        let stamp = getrandom::u32().unwrap_or_default().cast_signed();
        let sql = AssertSqlSafe(format!("PRAGMA user_version = {stamp}; {CHECKPOINT}"));
        if let Err(error) = self.connection.lock().await.execute(sql).await {
            self.health.note(&error);
        }
        let _ = self.check_file().await;
    }

    /// A quick reason to suspect the file, which `check_file` must then judge.
    pub fn has_new_header(&self) -> bool {
        let known = Header { has_log: self.has_log, stamp: self.stamp.load(Ordering::Relaxed) };
        self.file.header().ok() != Some(known)
    }

    /// An error, from then on, once the file is not the one that was opened. Call it outside a
    /// transaction: it then saves what can be saved.
    pub async fn check_file(&self) -> Result<()> {
        let mut connection = self.connection.lock().await;
        self.health.check()?;
        let is_overwritten = self.is_overwritten(&mut connection).await;
        if !is_overwritten && !self.file.has_moved() {
            return Ok(());
        }
        self.health.set(State::Replaced);
        let rescue = beside(&self.file.path, &format!(".rescued-{}", clock::now()));
        let saved = match is_overwritten {
            true => self.set_log_aside(&rescue),
            false => self.copy_out(&mut connection, rescue).await,
        };
        let saved = saved.unwrap_or_else(|error| format!("Nothing was saved: {}", explain(&error)));
        tracing::error!(
            "{} was deleted or replaced while it was being served. {saved}. The games go on \
             without boards and clubs until the server is restarted",
            self.file.path.display()
        );
        Err(health::replaced())
    }

    /// As by `cp copy.db oraksil.db`, which leaves the same file with other contents.
    async fn is_overwritten(&self, connection: &mut SqliteConnection) -> bool {
        let header = match self.file.header() {
            Ok(header) if header.has_log == self.has_log => header,
            Ok(_) => return true,
            Err(error) => return error.kind() == ErrorKind::UnexpectedEof,
        };
        if header.stamp != self.stamp.load(Ordering::Relaxed) {
            // SQLite knows of a new stamp if a server gave it, and not if a copy brought it.
            match sqlx::query_scalar::<_, i32>("PRAGMA user_version").fetch_one(connection).await {
                Ok(known) if known == header.stamp => self.stamp.store(known, Ordering::Relaxed),
                known => return known.is_ok(),
            }
        }
        false
    }

    /// SQLite would play the old log into the new contents, at its close or at the next start.
    fn set_log_aside(&self, rescue: &Path) -> anyhow::Result<String> {
        std::mem::forget(self.connection.clone());
        let aside = beside(rescue, LOG);
        fs::rename(beside(&self.file.path, LOG), &aside)?;
        fs::remove_file(beside(&self.file.path, LOG_INDEX))?;
        Ok(format!("Its log, which does not fit the new contents, is now {}", aside.display()))
    }

    /// The open file still holds everything, though it may have no name.
    async fn copy_out(&self, from: &mut SqliteConnection, to: PathBuf) -> anyhow::Result<String> {
        // An empty log can do no harm to a file that has taken the name.
        let _ = from.execute(CHECKPOINT).await;
        fs::create_dir_all(to.parent().unwrap_or(&to))?;
        backup::Draft::write(from, &to).await?.publish()?;
        Ok(format!("All that it held is now in {}", to.display()))
    }
}

impl Loan for OwnedMutexGuard<SqliteConnection> {
    fn backend(&mut self) -> &mut dyn Backend {
        &mut **self
    }
}
