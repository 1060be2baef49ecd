//! Connections, and what every request passes on its way to a page or to the API.

mod api;
mod app;
mod client;
mod connections;
mod guard;
mod input;
mod lanes;
mod logging;
mod metrics;
mod places;
mod rates;
mod refusal;
mod routes;
mod seat;
mod socket;

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tokio::net::TcpListener;
use tokio::time::timeout;

use app::App;
pub use app::{Config, Site};
pub use client::Proxy;
pub use logging::{Log, LogFormat};
use routes::Routes;

use crate::db::Location;
use crate::signal;

/// Open files that connections may not take: those of the database, above all.
const SPARE_FILES: u64 = 64;
/// For requests to finish, and then for the database to close: within the 10 s that Docker gives.
const STOP_PATIENCE: Duration = Duration::from_secs(4);

/// Serves until SIGTERM or Ctrl-C. `ready` is told the address, and the database if there is one.
pub fn serve(mut config: Config, ready: &dyn Fn(SocketAddr, Option<&Location>)) -> Result<()> {
    config.connections = make_room_for(config.connections);
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = bind(&config.listen).await?;
        let app = App::start(config, listener.local_addr()?).await?;
        let stop = signal::stop()?;
        let is_kept = !app.db.is_absent();
        let routes = Arc::new(Routes::new(app.clone()));
        let accepting = tokio::spawn(connections::accept(listener, routes));
        ready(app.address, app.config.storage.location().ok().as_ref().filter(|_| is_kept));

        stop.await;
        tracing::info!("stopping");
        accepting.abort();
        app.stopping.send_replace(true);
        let _ = timeout(STOP_PATIENCE, app.stopping.closed()).await;
        let closed = async {
            app.rooms.stop().await;
            app.db.close().await;
        };
        let _ = timeout(STOP_PATIENCE, closed).await;
        Ok(())
    })
}

/// Raises the usual limit of 256 or 1,024 open files. Returns how many connections then fit.
fn make_room_for(connections: u32) -> u32 {
    let wanted = u64::from(connections) + SPARE_FILES;
    match rlimit::increase_nofile_limit(wanted) {
        Ok(files) if files < wanted => {
            let connections = files.saturating_sub(SPARE_FILES).max(1) as u32;
            tracing::info!(connections, "the system's limit on open files allows no more");
            connections
        }
        Ok(_) => connections,
        Err(error) => {
            tracing::warn!(%error, "cannot raise the limit on open files");
            connections
        }
    }
}

async fn bind(address: &str) -> Result<TcpListener> {
    match TcpListener::bind(address).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "{address} is already in use. Stop the program that has it, or choose another port \
             with --listen"
        ),
        bound => bound.with_context(|| {
            format!("cannot listen on {address} (an address looks like 127.0.0.1:8080)")
        }),
    }
}
