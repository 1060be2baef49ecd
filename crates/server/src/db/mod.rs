//! The database. Queries are written once, in the SQL that SQLite and PostgreSQL share, and run
//! through sqlx's `Any` driver. What differs is in the two modules below.

mod driver;
mod location;
mod postgres;
mod schema;
pub mod sqlite;
mod storage;

use std::ops::{Deref, DerefMut};

use anyhow::Context;
use sqlx::pool::PoolConnection;
use sqlx::{Any, Transaction};

pub use driver::{Change, Changes, Connection};
pub use location::Location;
pub use storage::Storage;

use crate::problem::{Because, Code, Problem, Result};

pub enum Db {
    Absent,
    Sqlite(sqlite::Sqlite),
    Postgres(postgres::Postgres),
}

impl Db {
    pub async fn open(location: &Location, changes: Changes) -> anyhow::Result<Self> {
        let opened = match location {
            Location::Sqlite(file) => sqlite::Sqlite::open(file, changes).await.map(Self::Sqlite),
            Location::Postgres(url) => {
                postgres::Postgres::open(url, changes).await.map(Self::Postgres)
            }
        };
        opened.with_context(|| format!("cannot use the database at {location}"))
    }

    /// An error while the database is known to be away.
    pub fn check(&self) -> Result<()> {
        self.pool().map(drop)
    }

    fn pool(&self) -> Result<&sqlx::AnyPool> {
        match self {
            Self::Absent => Err(Code::Unavailable.because("this server has no database")),
            Self::Sqlite(sqlite) => Ok(&sqlite.readers),
            Self::Postgres(postgres) => postgres.pool().ok_or_else(Problem::unavailable),
        }
    }

    pub async fn read(&self) -> Result<PoolConnection<Any>> {
        Ok(self.pool()?.acquire().await?)
    }

    /// On SQLite every other writer waits meanwhile, so do slow work first.
    pub async fn write(&self) -> Result<Write> {
        let scope = match self {
            Self::Sqlite(sqlite) => Scope::Sqlite(sqlite.turn().await?),
            _ => Scope::Postgres(self.pool()?.begin().await?),
        };
        Ok(Write { scope, clubs: Vec::new() })
    }

    pub async fn close(&self) {
        match self {
            Self::Absent => {}
            Self::Sqlite(sqlite) => sqlite.close().await,
            Self::Postgres(postgres) => postgres.close().await,
        }
    }
}

/// A transaction, which is undone if it is dropped.
pub struct Write {
    scope: Scope,
    clubs: Vec<i64>,
}

enum Scope {
    Sqlite(sqlite::Turn),
    Postgres(Transaction<'static, Any>),
}

impl Write {
    /// Waits for others who are changing the club, and has its viewers told after the commit.
    pub async fn change_club(&mut self, club: i64) -> Result<()> {
        if let Scope::Postgres(transaction) = &mut self.scope {
            postgres::change_club(transaction, club).await?;
        }
        self.clubs.push(club);
        Ok(())
    }

    /// Returns once the changes are on disk.
    pub async fn commit(self) -> Result<()> {
        match self.scope {
            Scope::Sqlite(turn) => turn.commit(self.clubs).await,
            Scope::Postgres(transaction) => Ok(transaction.commit().await?),
        }
    }
}

impl Deref for Write {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        match &self.scope {
            Scope::Sqlite(turn) => &turn.connection,
            Scope::Postgres(transaction) => transaction,
        }
    }
}

impl DerefMut for Write {
    fn deref_mut(&mut self) -> &mut Connection {
        match &mut self.scope {
            Scope::Sqlite(turn) => &mut turn.connection,
            Scope::Postgres(transaction) => transaction,
        }
    }
}
