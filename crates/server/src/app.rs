//! What a node is started with, and what its requests share.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use oraksil_rules::Variant;
use tokio::sync::{mpsc, watch};

use crate::api::Feeds;
use crate::checker::Checker;
use crate::db::{Changes, Db, Location};
use crate::http::{Metrics, Proxy, Rates};

pub struct Config {
    pub listen: String,
    pub storage: Storage,
    /// Empty, or like `/arcade`.
    pub base_path: String,
    pub proxies: Vec<Proxy>,
    /// Multiplies every rate limit.
    pub rate_factor: NonZeroU32,
    /// Whether the API tells this machine's addresses on the local network.
    pub class: bool,
    pub site: Site,
}

#[derive(Clone, Copy)]
pub struct Site {
    /// Answers a path that begins with a slash, with the base path taken off.
    pub page: fn(&str, &Uri, &HeaderMap) -> Response,
    pub dictionary: fn(&Variant) -> &'static [u8],
}

pub enum Storage {
    /// The host asked for it, so it is an error if it cannot be used.
    Chosen(Location),
    /// The usual SQLite file, if the user has a data folder. The games are served without it.
    Default(Option<PathBuf>),
}

pub struct App {
    pub config: Config,
    pub address: SocketAddr,
    pub db: Db,
    pub checker: Checker,
    pub feeds: Feeds,
    pub rates: Rates,
    pub metrics: Metrics,
    /// Every connection and stream holds a receiver until it has ended.
    pub stopping: watch::Sender<bool>,
}

impl App {
    pub async fn start(config: Config, address: SocketAddr) -> Result<Arc<Self>> {
        let (changes, mut changed) = mpsc::unbounded_channel();
        let app = Arc::new(Self {
            address,
            db: config.storage.open(changes).await?,
            checker: Checker::new(config.site.dictionary),
            feeds: Feeds::default(),
            rates: Rates::new(config.rate_factor),
            metrics: Metrics::new(),
            stopping: watch::Sender::new(false),
            config,
        });
        tokio::spawn(crate::api::sweep(app.clone()));
        let relay = app.clone();
        tokio::spawn(async move {
            while let Some(change) = changed.recv().await {
                relay.feeds.wake(change);
            }
        });
        Ok(app)
    }
}

impl Storage {
    pub(crate) fn location(&self) -> Result<Location> {
        match self {
            Self::Chosen(location) => Ok(location.clone()),
            Self::Default(file) => {
                file.clone().map(Location::Sqlite).context("this user has no data folder")
            }
        }
    }

    async fn open(&self, changes: Changes) -> Result<Db> {
        let opened = async { Db::open(&self.location()?, changes).await }.await;
        match (opened, self) {
            (Err(error), Self::Default(_)) => {
                tracing::warn!(
                    "{error:#}. The games are served without boards and clubs; choose another \
                     place with --database"
                );
                Ok(Db::Absent)
            }
            (opened, _) => opened,
        }
    }
}
