//! PostgreSQL: a pool for the queries, and one connection that listens.

mod listener;
mod pool;

use anyhow::{Context, Result};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, SqlStr};
use sqlx_core::Url;

use listener::Listener;
use pool::{BEGIN, Pool};

use super::change::Changes;
use super::connection::Connection;
use super::health::Health;

pub struct Postgres {
    pool: Pool,
    health: Health,
}

impl Postgres {
    /// A database that cannot be reached is waited for. One that refuses is an error.
    pub async fn open(url: &str, health: &Health, changes: Changes) -> Result<Self> {
        let pool = Pool::new(options(url)?);
        Listener { pool: pool.clone(), health: health.clone(), changes }.start().await?;
        Ok(Self { pool, health: health.clone() })
    }

    pub async fn connection(&self) -> sqlx::Result<Connection> {
        Ok(Connection::new(self.health.attend(self.pool.lend()).await?, &self.health))
    }

    pub async fn transaction(&self) -> sqlx::Result<Connection> {
        let mut connection = self.connection().await?;
        connection.begin(SqlStr::from_static(BEGIN)).await?;
        Ok(connection)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

pub async fn change_club(connection: &mut Connection, club: i64) -> sqlx::Result<()> {
    let sql = "SELECT pg_notify('clubs', id::text) FROM clubs WHERE id = $1 FOR NO KEY UPDATE";
    sqlx::query(sql).bind(club).execute(connection).await.map(drop)
}

pub async fn take_turn(connection: &mut Connection, name: &str) -> sqlx::Result<()> {
    let sql = "SELECT pg_advisory_xact_lock(hashtext($1))";
    sqlx::query(sql).bind(name).execute(connection).await.map(drop)
}

fn options(url: &str) -> Result<PgConnectOptions> {
    let url = Url::parse(url)?;
    // sqlx would report a missing file as it reports a missing server, which is waited for.
    let is_file = |name: &str| matches!(name, "sslrootcert" | "sslcert" | "sslkey");
    for (name, path) in url.query_pairs().filter(|(name, _)| is_file(name)) {
        std::fs::File::open(&*path).with_context(|| format!("cannot read its {name}, {path}"))?;
    }
    // PgBouncer refuses `extra_float_digits`, and the arcade stores no floats.
    Ok(PgConnectOptions::from_url(&url)?.extra_float_digits(None).disable_statement_logging())
}
