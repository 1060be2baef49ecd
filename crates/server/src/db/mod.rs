//! The database. Queries are written once, in the SQL that SQLite and PostgreSQL share, and give
//! sqlx's `Any` rows. What differs is in the two folders of those names.

mod change;
mod connection;
mod health;
mod location;
mod postgres;
mod schema;
mod sqlite;
mod storage;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use anyhow::Context;

pub use change::{Change, Changes};
pub use connection::Connection;
use health::{Health, State};
pub use location::Location;
use postgres::Postgres;
pub use sqlite::back_up;
use sqlite::{Sqlite, Turn};
pub use storage::Storage;

use crate::problem::{Because, Code, Problem, Result};

/// With less than this left, a disk counts as full before any write has failed.
const LEAST_FREE_BYTES: u64 = 1 << 20;
/// What a full database must take before it counts as well again. A smaller write might fit where
/// the next result does not.
const TRIAL_BYTES: usize = 256 << 10;
const BETWEEN_TRIALS: Duration = Duration::from_secs(1);

pub struct Db {
    /// `None` on a server that has no database.
    engine: Option<Engine>,
    health: Health,
}

enum Engine {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Db {
    pub async fn open(location: &Location, changes: Changes) -> anyhow::Result<Self> {
        let health = Health::new();
        let opened = match location {
            Location::Sqlite(file) => {
                Sqlite::open(file, &health, changes).await.map(Engine::Sqlite)
            }
            Location::Postgres(url) => {
                Postgres::open(url, &health, changes).await.map(Engine::Postgres)
            }
        };
        let engine = opened.with_context(|| format!("cannot use the database at {location}"))?;
        Ok(Self { engine: Some(engine), health })
    }

    pub fn absent() -> Self {
        Self { engine: None, health: Health::new() }
    }

    pub fn is_absent(&self) -> bool {
        self.engine.is_none()
    }

    /// Whether other nodes may be serving it too.
    pub fn is_shared(&self) -> bool {
        matches!(self.engine, Some(Engine::Postgres(_)))
    }

    /// An error while the database is known to be out of reach.
    pub fn check(&self) -> Result<()> {
        self.engine().map(drop)
    }

    /// An error unless a result could be stored now.
    pub fn check_writable(&self) -> Result<()> {
        match self.engine()? {
            Engine::Sqlite(sqlite) if sqlite.has_moved() => Err(health::replaced()),
            _ if self.is_full() => Err(Problem::disk_full()),
            _ => Ok(()),
        }
    }

    pub fn is_full(&self) -> bool {
        self.health.state() == State::Full
            || self.free_bytes().is_some_and(|free| free < LEAST_FREE_BYTES)
    }

    /// On the database's disk. PostgreSQL does not tell.
    pub fn free_bytes(&self) -> Option<u64> {
        match &self.engine {
            Some(Engine::Sqlite(sqlite)) => sqlite.free_bytes(),
            _ => None,
        }
    }

    fn engine(&self) -> Result<&Engine> {
        self.health.check()?;
        self.engine.as_ref().ok_or_else(|| Code::Unavailable.because("this server has no database"))
    }

    pub async fn read(&self) -> Result<Read> {
        Ok(Read(match self.engine()? {
            Engine::Sqlite(sqlite) => sqlite.reader().await?,
            Engine::Postgres(postgres) => postgres.connection().await?,
        }))
    }

    /// On SQLite every other writer waits meanwhile, so do slow work first.
    pub async fn write(&self) -> Result<Write> {
        let (connection, turn) = match self.engine()? {
            Engine::Sqlite(sqlite) => sqlite.turn().await.map(|(own, turn)| (own, Some(turn)))?,
            Engine::Postgres(postgres) => (postgres.transaction().await?, None),
        };
        Ok(Write { connection, turn, clubs: Vec::new() })
    }

    /// Readies the database for being served, which a command that only visits it does not.
    pub async fn claim(&self) {
        if let Some(Engine::Sqlite(sqlite)) = &self.engine {
            sqlite.stamp().await;
        }
    }

    /// Never ends. It finds out when a full disk has room again, since a node that is not ready may
    /// be sent no write that would show it.
    pub async fn watch_for_room(&self) {
        loop {
            tokio::time::sleep(BETWEEN_TRIALS).await;
            if self.health.state() == State::Full
                && self.try_writing().await.is_some()
                && self.health.change(State::Full, State::Well)
            {
                tracing::info!("the database can be written again");
            }
        }
    }

    async fn try_writing(&self) -> Option<()> {
        let mut write = self.write().await.ok()?;
        let steps = [
            sqlx::query("CREATE TABLE trial (filler TEXT)"),
            sqlx::query("INSERT INTO trial VALUES ($1)").bind("-".repeat(TRIAL_BYTES)),
            sqlx::query("DROP TABLE trial"),
        ];
        for step in steps {
            step.execute(&mut *write).await.ok()?;
        }
        write.commit().await.ok()
    }

    pub async fn close(&self) {
        match &self.engine {
            None => {}
            Some(Engine::Sqlite(sqlite)) => sqlite.close().await,
            Some(Engine::Postgres(postgres)) => postgres.close().await,
        }
    }
}

/// A connection to read with. There are few, so do not hold one while a client is waited for.
pub struct Read(Connection);

/// A transaction, which is undone if it is dropped.
pub struct Write {
    connection: Connection,
    /// On SQLite, its place in a commit that writers share.
    turn: Option<Turn>,
    clubs: Vec<i64>,
}

impl Write {
    /// Waits for others who are changing the club, and has its viewers told after the commit.
    pub async fn change_club(&mut self, club: i64) -> Result<()> {
        match self.turn {
            Some(_) => self.clubs.push(club),
            None => postgres::change_club(&mut self.connection, club).await?,
        }
        Ok(())
    }

    /// Waits for any other node's transaction that has taken the turn of this name.
    pub async fn take_turn(&mut self, name: &str) -> Result<()> {
        if self.turn.is_none() {
            postgres::take_turn(&mut self.connection, name).await?;
        }
        Ok(())
    }

    /// Returns once the changes are on disk.
    pub async fn commit(mut self) -> Result<()> {
        match self.turn {
            Some(turn) => turn.commit(self.connection, self.clubs).await,
            None => Ok(self.connection.commit().await?),
        }
    }
}

impl Deref for Read {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.0
    }
}

impl DerefMut for Read {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.0
    }
}

impl Deref for Write {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}

impl DerefMut for Write {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.connection
    }
}
