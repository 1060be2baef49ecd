//! The connections for queries. One can die in silence, when a proxy stops forwarding or a router
//! forgets it, and sqlx's pool would wait on it for ever. So every wait here has an end.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{PgConnection, PgPool, Postgres};
use tokio::time::timeout;

use crate::db::connection::{Backend, Loan};

const CONNECTIONS: u32 = 16;
pub const PATIENCE: Duration = Duration::from_secs(5);
/// Leaves time within `PATIENCE` to make a new connection.
const PING_PATIENCE: Duration = Duration::from_secs(2);

/// PostgreSQL does not learn of such a death either, and would keep the transaction's locks.
pub const BEGIN: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'";

#[derive(Clone)]
pub struct Pool {
    connections: PgPool,
    doubt: Doubt,
}

impl Pool {
    pub fn new(options: PgConnectOptions) -> Self {
        let doubt = Doubt(Arc::new(Instant::now().into()));
        let shared = doubt.clone();
        let connections = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(PATIENCE)
            .test_before_acquire(false)
            .before_acquire(move |idle, about| Box::pin(shared.clone().vet(idle, about.age)))
            .connect_lazy_with(options);
        Self { connections, doubt }
    }

    pub fn options(&self) -> PgConnectOptions {
        (*self.connections.connect_options()).clone()
    }

    pub async fn lend(&self) -> sqlx::Result<Lent> {
        self.connections.acquire().await.map(Lent)
    }

    /// None of the present connections is lent again.
    pub fn renew(&self) {
        *self.doubt.since() = Instant::now();
    }

    pub async fn close(&self) {
        self.connections.close().await;
    }
}

/// When a connection was last found dead. The others of that time most likely are too, and asking
/// each in turn would fail request after request.
#[derive(Clone)]
struct Doubt(Arc<Mutex<Instant>>);

impl Doubt {
    async fn vet(self, idle: &mut PgConnection, age: Duration) -> sqlx::Result<bool> {
        if age > self.since().elapsed() {
            return Ok(false);
        }
        let answer = timeout(PING_PATIENCE, sqlx::Connection::ping(idle)).await;
        if answer.is_err() {
            *self.since() = Instant::now();
        }
        Ok(matches!(answer, Ok(Ok(()))))
    }

    fn since(&self) -> MutexGuard<'_, Instant> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Lent(PoolConnection<Postgres>);

impl Loan for Lent {
    fn backend(&mut self) -> &mut dyn Backend {
        &mut *self.0
    }
}

impl Drop for Lent {
    /// The pool pings a connection that comes back. Giving up on that closes it, and frees its place.
    fn drop(&mut self) {
        self.0.start_rollback();
        let returning = self.0.return_to_pool();
        tokio::spawn(async { timeout(PATIENCE, returning).await });
    }
}
