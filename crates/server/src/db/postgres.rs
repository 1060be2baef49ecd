//! Nodes on PostgreSQL hear of each other's changes by LISTEN and NOTIFY. The connection that
//! listens also tells at once when the database is away, so that requests need not wait to learn it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::postgres::{PgListener, PgPoolOptions};
use sqlx::{Acquire, AnyPool, ConnectOptions, Connection as _, PgPool};
use tokio::time::{sleep, timeout};

use super::driver::{self, Change, Changes, Connection};
use super::schema;

const CONNECTIONS: u32 = 16;
const PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_TRIES: Duration = Duration::from_millis(250);

pub struct Postgres {
    pool: AnyPool,
    is_up: Arc<AtomicBool>,
}

impl Postgres {
    /// A database that cannot be reached is waited for. One that refuses is an error.
    pub(super) async fn open(url: &str, changes: Changes) -> anyhow::Result<Self> {
        let options = driver::options(url)?;
        let pool = AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(PATIENCE);
        let pool = pool.connect_lazy_with(options.clone());
        let ear = PgPoolOptions::new().max_connections(1).acquire_timeout(PATIENCE);
        let is_up = Arc::new(AtomicBool::new(false));
        let watch = Watch { options, ear: ear.connect_lazy(url)?, is_up: is_up.clone(), changes };
        let listener = match watch.connect().await {
            Ok(listener) => Some(listener),
            Err(error) if error.downcast_ref().is_some_and(may_pass) => {
                tracing::warn!(%error, "the database is away: the games are served meanwhile");
                None
            }
            Err(error) => return Err(error),
        };
        tokio::spawn(watch.run(listener));
        Ok(Self { pool, is_up })
    }

    pub(super) fn pool(&self) -> Option<&AnyPool> {
        self.is_up.load(Ordering::Relaxed).then_some(&self.pool)
    }

    pub(super) async fn close(&self) {
        self.pool.close().await;
    }
}

pub(super) async fn change_club(connection: &mut Connection, club: i64) -> sqlx::Result<()> {
    let sql = "SELECT pg_notify('clubs', id::text) FROM clubs WHERE id = $1 FOR NO KEY UPDATE";
    sqlx::query(sql).bind(club).execute(connection).await.map(drop)
}

fn may_pass(error: &sqlx::Error) -> bool {
    match error {
        // Class 53 is a lack of resources, and 57 is starting up or shutting down.
        sqlx::Error::Database(refusal) => {
            refusal.code().is_some_and(|code| code.starts_with("53") || code.starts_with("57"))
        }
        other => matches!(other, sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut),
    }
}

struct Watch {
    options: AnyConnectOptions,
    ear: PgPool,
    is_up: Arc<AtomicBool>,
    changes: Changes,
}

impl Watch {
    async fn connect(&self) -> anyhow::Result<PgListener> {
        let connecting = timeout(PATIENCE, self.options.connect()).await;
        let mut connection = connecting.map_err(|_| sqlx::Error::PoolTimedOut)??;
        schema::migrate(&mut connection).await?;
        connection.close().await?;
        let mut listener = PgListener::connect_with(&self.ear).await?;
        listener.eager_reconnect(false);
        listener.listen("clubs").await?;
        self.is_up.store(true, Ordering::Relaxed);
        let _ = self.changes.send(Change::Anything);
        Ok(listener)
    }

    async fn run(self, mut listener: Option<PgListener>) {
        loop {
            if let Some(listener) = listener {
                self.relay(listener).await;
                self.is_up.store(false, Ordering::Relaxed);
                tracing::warn!("the database is away: the games are served meanwhile");
            }
            listener = Some(self.reconnect().await);
            tracing::info!("the database is back");
        }
    }

    async fn reconnect(&self) -> PgListener {
        let mut last_cause = String::new();
        loop {
            match self.connect().await.map_err(|error| error.to_string()) {
                Ok(listener) => return listener,
                Err(cause) if cause == last_cause => {}
                Err(cause) => {
                    tracing::warn!(cause, "waiting for the database");
                    last_cause = cause;
                }
            }
            sleep(BETWEEN_TRIES).await;
        }
    }

    /// Until the connection is lost. One that is quiet is pinged, since a cut cable says nothing.
    async fn relay(&self, mut listener: PgListener) {
        loop {
            match timeout(PATIENCE, listener.try_recv()).await {
                Ok(Ok(Some(notice))) => {
                    let change = notice.payload().parse().map_or(Change::Anything, Change::Club);
                    let _ = self.changes.send(change);
                }
                Ok(_) => return,
                Err(_quiet) => {
                    let ping = async { listener.acquire().await?.ping().await };
                    if !matches!(timeout(PATIENCE, ping).await, Ok(Ok(()))) {
                        return;
                    }
                }
            }
        }
    }
}
