//! What a node is started with, and what its requests share.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use tokio::sync::{mpsc, watch};

use super::client::Proxy;
use super::lanes::Lanes;
use super::metrics::Metrics;
use super::places::Places;
use super::rates::Rates;
use crate::causes::explain;
use crate::challenge::Dictionaries;
use crate::clubs::{Feeds, Sheets};
use crate::db::{Changes, Db, Storage};
use crate::players::{self, ClassCode};
use crate::results::Checker;
use crate::rooms::{RoomLimits, Rooms};
use crate::spreadsheet::Titles;
use crate::{boards, tickets};

/// Of up to 512 KiB each, on their way in at once: from one address, and in all.
const LARGE_BODIES: (u32, u32) = (64, 256);

pub struct Config {
    pub listen: String,
    pub storage: Storage,
    /// Empty, or like `/arcade`.
    pub base_path: String,
    pub proxies: Vec<Proxy>,
    /// Multiplies every rate limit.
    pub rate_factor: NonZeroU32,
    /// How many may be open at once: in all, and from one address that is no trusted proxy.
    pub connections: u32,
    pub connections_per_address: u32,
    /// For `oraksil class`, whose API also tells this machine's addresses on the local network.
    pub class: Option<ClassCode>,
    pub rooms: RoomLimits,
    /// The way to the other nodes, for rooms.
    pub nats: Option<String>,
    pub site: Site,
}

/// Answers a path that begins with a slash, with the base path taken off.
type Page = dyn Fn(&str, &Uri, &HeaderMap) -> Response + Send + Sync;

pub struct Site {
    pub page: Box<Page>,
    pub dictionary: Dictionaries,
    pub titles: Titles,
}

pub struct App {
    pub config: Config,
    pub address: SocketAddr,
    pub db: Arc<Db>,
    pub checker: Checker,
    pub feeds: Arc<Feeds>,
    pub sheets: Sheets,
    pub rooms: Rooms,
    pub rates: Rates,
    pub lanes: Lanes,
    pub connections: Arc<Places>,
    pub large_bodies: Arc<Places>,
    pub metrics: Metrics,
    /// Every connection and stream holds a receiver until it has ended.
    pub stopping: watch::Sender<bool>,
}

impl App {
    pub async fn start(config: Config, address: SocketAddr) -> Result<Arc<Self>> {
        let (changes, mut changed) = mpsc::unbounded_channel();
        let db = Arc::new(open(&config.storage, changes).await?);
        db.claim().await;
        let metrics = Metrics::new();
        let bounds = (config.rooms, metrics.rooms.clone());
        let rooms =
            Rooms::start(db.clone(), config.nats.as_deref(), bounds, config.site.dictionary);
        let app = Arc::new(Self {
            rooms: rooms.await?,
            address,
            checker: Checker::new(config.site.dictionary),
            feeds: Feeds::new(db.clone(), metrics.streams.clone()),
            sheets: Sheets::new(db.clone(), config.site.titles),
            rates: Rates::new(config.rate_factor, &config.rooms),
            lanes: Lanes::new(config.rate_factor),
            connections: Places::new(
                "connections",
                config.connections_per_address,
                config.connections,
            ),
            large_bodies: Places::new("large requests", LARGE_BODIES.0, LARGE_BODIES.1),
            metrics,
            stopping: watch::Sender::new(false),
            config,
            db,
        });
        tokio::spawn(sweep(app.clone()));
        let db = app.db.clone();
        tokio::spawn(async move { db.watch_for_room().await });
        let db = app.db.clone();
        tokio::spawn(async move { boards::keep_milestones(&db).await });
        let relay = app.clone();
        tokio::spawn(async move {
            while let Some(change) = changed.recv().await {
                relay.feeds.wake(change);
                relay.rooms.wake(change);
            }
        });
        Ok(app)
    }
}

async fn open(storage: &Storage, changes: Changes) -> Result<Db> {
    let opened = async { Db::open(&storage.location()?, changes).await }.await;
    match (opened, storage) {
        (Err(error), Storage::Default(_)) => {
            tracing::warn!(
                "{}. The games are served without boards and clubs; choose another place with \
                 --database",
                explain(&error)
            );
            Ok(Db::absent())
        }
        (opened, _) => opened,
    }
}

/// Forgets what has expired: at the start, and every ten minutes.
async fn sweep(app: Arc<App>) {
    loop {
        app.rates.forget_the_idle();
        let swept = tickets::sweep(&app.db).await.and(players::sweep_transfers(&app.db).await);
        if let Err(cause) = swept.and(app.rooms.sweep().await) {
            tracing::debug!(%cause, "nothing was swept");
        }
        tokio::time::sleep(Duration::from_secs(600)).await;
    }
}
