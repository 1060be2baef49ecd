//! Takes connections, as many as there are places for, and speaks HTTP on them.

use std::convert::Infallible;
use std::io::{self, Read, Write};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;

use super::client::Client;
use super::places::Place;
use super::refusal;
use super::routes::Routes;
use super::socket::Socket;
use crate::problem::Problem;

/// For a request's head to arrive, and so also for an idle connection.
const HEAD_PATIENCE: Duration = Duration::from_secs(30);
const MOST_HEAD_BYTES: usize = 64 << 10;

pub async fn accept(listener: TcpListener, routes: Arc<Routes>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => admit(stream, peer.ip(), &routes),
            Err(error) => {
                // Most likely out of files, which only time can mend.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

fn admit(stream: TcpStream, peer: IpAddr, routes: &Arc<Routes>) {
    let app = &routes.app;
    match app.connections.take(Client::unless_proxy(peer, &app.config.proxies)) {
        Ok(place) => drop(tokio::spawn(converse(stream, peer, routes.clone(), place))),
        Err(problem) => {
            // Ever more rarely, so that a flood does not fill the log.
            let refused = app.metrics.refused_connections.inc() + 1;
            if refused.is_power_of_two() {
                tracing::warn!(%peer, %problem, refused, "a connection was refused");
            }
            let _ = refuse(stream, problem);
        }
    }
}

/// Answers before it is asked, and waits for nothing: a refusal must cost less than a place.
fn refuse(stream: TcpStream, problem: Problem) -> io::Result<()> {
    let mut stream = stream.into_std()?;
    // Closing with a request unread would reset the connection, and lose the answer.
    let _ = stream.read(&mut [0; 4096]);
    stream.write_all(refusal::at_the_door(problem)?.as_bytes())
}

async fn converse(stream: TcpStream, peer: IpAddr, routes: Arc<Routes>, place: Place) {
    let mut stopping = routes.app.stopping.subscribe();
    let routes = &*routes;
    let place = Arc::new(place);
    let answer = |request| {
        let place = &place;
        async move { Ok::<_, Infallible>(routes.answer(request, peer, place).await) }
    };
    let mut connection = std::pin::pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_PATIENCE)
            .max_buf_size(MOST_HEAD_BYTES)
            .serve_connection(TokioIo::new(Socket::new(stream)), service_fn(answer))
            .with_upgrades()
    );
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.wait_for(|&stopping| stopping) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = connection.await;
}
