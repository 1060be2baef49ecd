//! SQLite has one writer, and a commit waits for the disk. So writers take turns inside one
//! transaction, each under a savepoint, and those who were waiting together share one commit.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::writer::Writer;
use crate::db::change::{Change, Changes};
use crate::db::connection::Connection;
use crate::db::health::{Health, State};
use crate::problem::{Problem, Result};

/// Bounds how long the first writer of a commit waits for the last.
const MOST_TURNS_A_COMMIT: usize = 64;
/// The file is checked around every commit, and this often while there is none.
const BETWEEN_CHECKS: Duration = Duration::from_millis(500);

type Waiter = oneshot::Sender<(Connection, Turn)>;

pub struct Queue {
    waiters: mpsc::UnboundedSender<Waiter>,
    health: Health,
}

impl Queue {
    pub fn start(writer: Arc<Writer>, changes: Changes) -> Self {
        let (sender, waiters) = mpsc::unbounded_channel();
        let health = writer.health.clone();
        tokio::spawn(Usher { writer, waiters, changes }.run());
        Self { waiters: sender, health }
    }

    pub async fn wait(&self) -> Result<(Connection, Turn)> {
        let (waiter, turn) = oneshot::channel();
        let _ = self.waiters.send(waiter);
        turn.await.map_err(|_| failure(&self.health))
    }
}

/// If it is dropped, what was written in it is undone.
pub struct Turn {
    keep: oneshot::Sender<Kept>,
    health: Health,
}

struct Kept {
    clubs: Vec<i64>,
    on_disk: oneshot::Sender<()>,
}

impl Turn {
    pub async fn commit(self, connection: Connection, clubs: Vec<i64>) -> Result<()> {
        let (on_disk, committed) = oneshot::channel();
        drop(connection);
        let _ = self.keep.send(Kept { clubs, on_disk });
        committed.await.map_err(|_| failure(&self.health))
    }
}

/// Why a turn was not given, or not kept.
fn failure(health: &Health) -> Problem {
    match health.state() {
        State::Full => Problem::disk_full(),
        _ => health.check().err().unwrap_or_else(Problem::unavailable),
    }
}

/// Hands out the turns. It is a task of its own, so a request that is cut off stalls nobody.
struct Usher {
    writer: Arc<Writer>,
    waiters: mpsc::UnboundedReceiver<Waiter>,
    changes: Changes,
}

impl Usher {
    /// Until the database is dropped, or its file is lost.
    async fn run(mut self) -> Result<()> {
        loop {
            let first = timeout(BETWEEN_CHECKS, self.waiters.recv()).await;
            self.writer.check_file().await?;
            match first {
                Ok(Some(first)) => self.serve(first).await?,
                Ok(None) => return Ok(()),
                Err(_idle) => {}
            }
        }
    }

    async fn serve(&mut self, first: Waiter) -> Result<()> {
        match self.transact(first).await {
            Ok(turns) => {
                self.writer.check_file().await?;
                turns.into_iter().for_each(|kept| self.announce(kept));
            }
            Err(error) => {
                // A full disk is in the log already, once.
                if self.writer.health.state() != State::Full {
                    tracing::warn!(%error, "the database cannot be written");
                }
                // It fails if SQLite has rolled back by itself.
                let _ = self.writer.execute("ROLLBACK").await;
            }
        }
        Ok(())
    }

    async fn transact(&mut self, first: Waiter) -> sqlx::Result<Vec<Kept>> {
        let writer = &self.writer;
        writer.execute("BEGIN IMMEDIATE; SAVEPOINT turn").await?;
        let mut turns = Vec::new();
        let mut next = Some(first);
        let mut taken = 0;
        while let Some(waiter) = next {
            let (keep, kept) = oneshot::channel();
            drop(waiter.send((writer.lend().await, Turn { keep, health: writer.health.clone() })));
            match kept.await {
                Ok(kept) => turns.push(kept),
                Err(_) => writer.execute("ROLLBACK TO turn").await?,
            }
            taken += 1;
            next = (taken < MOST_TURNS_A_COMMIT).then(|| self.waiters.try_recv().ok()).flatten();
            let sql = if next.is_some() { "RELEASE turn; SAVEPOINT turn" } else { "COMMIT" };
            writer.execute(sql).await?;
        }
        Ok(turns)
    }

    fn announce(&self, kept: Kept) {
        for club in kept.clubs {
            let _ = self.changes.send(Change::Club(club));
        }
        let _ = kept.on_disk.send(());
    }
}
