//! The web server.

mod pages;

use std::io::ErrorKind;
use std::net::SocketAddr;

use anyhow::{Context, Result, bail};
use axum::Router;
use axum::routing::get;
use tokio::net::TcpListener;

#[derive(clap::Args)]
pub struct Options {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", env = "ORAKSIL_LISTEN", default_value = "127.0.0.1:8080")]
    listen: String,
}

#[tokio::main]
pub async fn run(options: &Options) -> Result<()> {
    let listener = bind(&options.listen).await?;
    println!("Oraksil is open at {}", address_to_open(listener.local_addr()?));
    let router = Router::new().route("/healthz", get(async || "ok\n")).fallback(get(pages::serve));
    axum::serve(listener, router).await.context("the server stopped")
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

fn address_to_open(bound: SocketAddr) -> String {
    if bound.ip().is_unspecified() {
        format!("http://127.0.0.1:{}/", bound.port())
    } else {
        format!("http://{bound}/")
    }
}
