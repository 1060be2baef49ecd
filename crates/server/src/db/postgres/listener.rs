//! Nodes hear of each other's changes by LISTEN and NOTIFY. The connection that listens also tells
//! when the database is away, so that requests need not wait to learn it.

use std::io::ErrorKind;
use std::time::Duration;

use anyhow::Result;
use sqlx::postgres::{PgListener, PgPoolOptions};
use sqlx::{Acquire, ConnectOptions, Connection, Executor, PgConnection};
use tokio::time::{sleep, timeout};

use super::pool::{BEGIN, PATIENCE, Pool};
use crate::causes::explain;
use crate::db::change::{Change, Changes};
use crate::db::health::{Health, State, silence};
use crate::db::schema;

const BETWEEN_TRIES: Duration = Duration::from_millis(250);
/// For bringing a large database up to date, or waiting for another node to.
const MIGRATION_PATIENCE: Duration = Duration::from_secs(300);

pub struct Listener {
    pub pool: Pool,
    pub health: Health,
    pub changes: Changes,
}

impl Listener {
    /// Goes on in a task of its own, unless the database refuses.
    pub async fn start(self) -> Result<()> {
        let ear = match self.connect().await {
            Ok(ear) => Some(ear),
            Err(error) if error.chain().filter_map(|it| it.downcast_ref()).any(may_pass) => None,
            Err(error) => return Err(error),
        };
        if ear.is_none() {
            self.go_away();
        }
        tokio::spawn(self.run(ear));
        Ok(())
    }

    async fn run(self, mut ear: Option<PgListener>) {
        loop {
            if let Some(ear) = ear {
                self.relay(ear).await;
                self.go_away();
            }
            ear = Some(self.reconnect().await);
            self.pool.renew();
            self.health.set(State::Well);
            let _ = self.changes.send(Change::Anything);
            tracing::info!("the database is back");
        }
    }

    fn go_away(&self) {
        self.health.set(State::Away);
        tracing::warn!("the database is away: the games are served meanwhile");
    }

    async fn reconnect(&self) -> PgListener {
        let mut last_cause = String::new();
        loop {
            match self.connect().await.map_err(|error| explain(&error)) {
                Ok(ear) => return ear,
                Err(cause) if cause == last_cause => {}
                Err(cause) => {
                    tracing::warn!(cause, "waiting for the database");
                    last_cause = cause;
                }
            }
            sleep(BETWEEN_TRIES).await;
        }
    }

    async fn connect(&self) -> Result<PgListener> {
        let options = self.pool.options();
        let mut other = in_time(options.connect()).await?;
        timeout(MIGRATION_PATIENCE, migrate(&mut other)).await.map_err(|_| silence())??;
        // A new pool each time: a listener that died in silence never gives its place back.
        let place = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
        let mut ear = in_time(PgListener::connect_with(&place)).await?;
        ear.eager_reconnect(false);
        in_time(ear.listen("clubs")).await?;

        in_time(other.execute("NOTIFY clubs")).await?;
        if in_time(ear.try_recv()).await.is_err() {
            tracing::warn!(
                "the database's notices do not arrive. If a pooler such as PgBouncer stands \
                 between, set its pool_mode to session"
            );
        }
        in_time(other.close()).await?;
        Ok(ear)
    }

    /// Until the connection is lost. One that is quiet is pinged, since a cut cable says nothing.
    async fn relay(&self, mut ear: PgListener) {
        loop {
            match timeout(PATIENCE, ear.try_recv()).await {
                Ok(Ok(Some(notice))) => {
                    let change = notice.payload().parse().map_or(Change::Anything, Change::Club);
                    let _ = self.changes.send(change);
                }
                Ok(_) => return,
                Err(_quiet) => {
                    if in_time(async { ear.acquire().await?.ping().await }).await.is_err() {
                        return;
                    }
                }
            }
        }
    }
}

async fn migrate(connection: &mut PgConnection) -> Result<()> {
    let mut transaction = in_time(connection.begin_with(BEGIN)).await?;
    schema::migrate_postgres(&mut transaction).await?;
    Ok(transaction.commit().await?)
}

async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    timeout(PATIENCE, work).await.map_err(|_| silence())?
}

fn may_pass(error: &sqlx::Error) -> bool {
    match error {
        // Class 53 is a lack of resources, and 57 is starting up or shutting down.
        sqlx::Error::Database(refusal) => {
            refusal.code().is_some_and(|code| code.starts_with("53") || code.starts_with("57"))
        }
        // A certificate that is not trusted comes as invalid data.
        sqlx::Error::Io(error) => error.kind() != ErrorKind::InvalidData,
        other => matches!(other, sqlx::Error::PoolTimedOut),
    }
}
