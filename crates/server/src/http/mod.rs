//! Connections, and what every request passes on its way to a page or to the API.

mod api;
mod app;
mod client;
mod guard;
mod input;
mod logging;
mod metrics;
mod rates;
mod refusal;
mod routes;

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use app::App;
pub use app::{Config, Site};
pub use client::Proxy;
pub use logging::{Log, LogFormat};
use routes::Routes;

use crate::db::Location;

/// For a request's head to arrive, and so also for an idle connection.
const HEAD_PATIENCE: Duration = Duration::from_secs(30);
const MOST_HEAD_BYTES: usize = 64 << 10;
/// For requests to finish, and then for the database to close: within the 10 s that Docker gives.
const STOP_PATIENCE: Duration = Duration::from_secs(4);

/// Serves until SIGTERM or Ctrl-C. `ready` is told the address, and the database if there is one.
pub fn serve(config: Config, ready: &dyn Fn(SocketAddr, Option<&Location>)) -> Result<()> {
    // The usual 256 or 1,024 open files are too few for a class or its viewers.
    if let Err(error) = rlimit::increase_nofile_limit(1 << 16) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = bind(&config.listen).await?;
        let app = App::start(config, listener.local_addr()?).await?;
        let stop = stop_signal()?;
        let is_kept = !matches!(*app.db, crate::db::Db::Absent);
        let accepting = tokio::spawn(accept(listener, Arc::new(Routes::new(app.clone()))));
        ready(app.address, app.config.storage.location().ok().as_ref().filter(|_| is_kept));

        stop.await;
        tracing::info!("stopping");
        accepting.abort();
        app.stopping.send_replace(true);
        let _ = timeout(STOP_PATIENCE, app.stopping.closed()).await;
        let _ = timeout(STOP_PATIENCE, app.db.close()).await;
        Ok(())
    })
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

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

async fn accept(listener: TcpListener, routes: Arc<Routes>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => drop(tokio::spawn(converse(stream, peer.ip(), routes.clone()))),
            Err(error) => {
                // Most likely out of files, which only time can mend.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, peer: IpAddr, routes: Arc<Routes>) {
    let _ = stream.set_nodelay(true);
    let mut stopping = routes.app.stopping.subscribe();
    let routes = &*routes;
    let service =
        service_fn(
            |request| async move { Ok::<_, Infallible>(routes.answer(request, peer).await) },
        );
    let mut connection = std::pin::pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_PATIENCE)
            .max_buf_size(MOST_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
    );
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.wait_for(|&stopping| stopping) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = connection.await;
}
