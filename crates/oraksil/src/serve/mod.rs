//! Starts the web server: for any host, or for a class.

mod pages;
mod rooms;

use std::cell::Cell;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::mpsc::Receiver;

use anyhow::{Result, ensure};
use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use oraksil_server::{ClassCode, Config, Log, LogFormat, LogLevel, Proxy, Site};

use crate::database::Database;
use crate::{output, preview, site};
use pages::Pages;

/// A browser opens up to seven, so this is room for two classes of sixty.
const CONNECTIONS_PER_ADDRESS: u32 = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// The address and port to listen on; port 0 takes any free one
    /// [default: 127.0.0.1:8080; for a class, 0.0.0.0:8080]
    #[arg(long, value_name = "ADDR", env = "ORAKSIL_LISTEN")]
    listen: Option<String>,
    #[command(flatten)]
    database: Database,
    /// Serve under this path, for a proxy that passes it on: /arcade
    #[arg(long, value_name = "PATH", env = "ORAKSIL_BASE_PATH", value_parser = base_path)]
    base_path: Option<String>,
    #[command(flatten)]
    preview: preview::Options,
    /// Believe X-Forwarded-For from these addresses or networks: 127.0.0.1,10.0.0.0/8
    #[arg(long, value_name = "NET", env = "ORAKSIL_TRUSTED_PROXY", value_delimiter = ',')]
    trusted_proxy: Vec<Proxy>,
    /// Multiply the rate limits by this, for a large school behind one address
    #[arg(long, value_name = "N", env = "ORAKSIL_RATE_FACTOR", default_value = "1")]
    rate_factor: NonZeroU32,
    /// The most connections that may be open at once
    #[arg(long, value_name = "N", env = "ORAKSIL_CONNECTIONS", default_value = "20000")]
    connections: NonZeroU32,
    /// The most from one address that is no trusted proxy [default: 1000 times the rate factor]
    #[arg(long, value_name = "N", env = "ORAKSIL_CONNECTIONS_PER_ADDRESS")]
    connections_per_address: Option<NonZeroU32>,
    #[command(flatten)]
    rooms: rooms::RoomOptions,

    /// How much to log: off, error, warn, info or debug [default: info; for a class, warn]
    #[arg(long, value_name = "LEVEL", env = "ORAKSIL_LOG")]
    log: Option<LogLevel>,
    /// How to write the log
    #[arg(long, value_name = "FORMAT", env = "ORAKSIL_LOG_FORMAT", default_value = "text")]
    #[arg(value_parser = PossibleValuesParser::new(["text", "json"]).map(log_format))]
    log_format: LogFormat,
}

#[derive(clap::Args)]
pub struct ClassOptions {
    #[command(flatten)]
    serve: Options,
    /// Do not open the club page in a browser
    #[arg(long, env = "ORAKSIL_NO_OPEN", value_parser = BoolishValueParser::new())]
    no_open: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let _log = Log::start(options.log_format, options.log.unwrap_or(LogLevel::INFO));
    serve(options.config("127.0.0.1:8080")?, &|_, _| {})
}

pub fn class(options: &ClassOptions) -> Result<()> {
    let ClassOptions { serve: options, no_open } = options;
    let _log = Log::start(options.log_format, options.log.unwrap_or(LogLevel::WARN));
    let (class, codes) = ClassCode::new();
    let codes = Cell::new(Some(codes));
    let config = Config { class: Some(class), ..options.config("0.0.0.0:8080")? };
    let base_path = config.base_path.clone();
    serve(config, &|bound, lobby| {
        match oraksil_server::lan_addresses(bound, &base_path).first() {
            Some(address) => say(&format!("Others on this network join at {address}club/")),
            None => say("Nobody else can join yet: this computer is open to no network."),
        }
        if let Some(codes) = codes.take() {
            let_the_teacher_in(lobby, codes, *no_open);
        }
    })
}

/// Each code signs one browser in, so there is always a next one to show. `lobby` is the loopback
/// address: a browser keeps its token by address, and the one on the network may change.
fn let_the_teacher_in(lobby: &str, codes: Receiver<String>, no_open: bool) {
    let page = format!("{lobby}club/#class=");
    let mut pages = codes.into_iter().map(move |code| format!("{page}{code}"));
    if let Some(page) = pages.next()
        && (no_open || open::that_detached(&page).is_err())
    {
        say(&format!("Open {page} for the QR code."));
    }
    say("Keep this window open while the class plays. Ctrl+C stops the arcade.");
    std::thread::spawn(move || {
        pages.for_each(|page| say(&format!("For another browser on this computer: {page}")));
    });
}

/// `then` is told the bound address and the lobby's.
fn serve(config: Config, then: &dyn Fn(SocketAddr, &str)) -> Result<()> {
    let base_path = config.base_path.clone();
    oraksil_server::serve(config, &|bound, database| {
        let mut local = bound;
        if bound.ip().is_unspecified() {
            local.set_ip([127, 0, 0, 1].into());
        }
        let lobby = format!("http://{local}{base_path}/");
        say(&format!("Oraksil is open at {lobby}"));
        if let Some(database) = database {
            say(&format!("Players and results are kept in {database}"));
        }
        then(bound, &lobby);
    })
}

/// The arcade stays open though this cannot be written.
fn say(line: &str) {
    let _ = output::print(format!("{line}\n"));
}

impl Options {
    fn config(&self, usual_address: &str) -> Result<Config> {
        let pages = Pages::new(&self.preview)?;
        let usual = CONNECTIONS_PER_ADDRESS.saturating_mul(self.rate_factor.get());
        Ok(Config {
            listen: self.listen.as_deref().unwrap_or(usual_address).to_owned(),
            storage: self.database.storage()?,
            base_path: self.base_path.clone().unwrap_or_default(),
            proxies: self.trusted_proxy.clone(),
            rate_factor: self.rate_factor,
            connections: self.connections.get(),
            connections_per_address: self.connections_per_address.map_or(usual, NonZeroU32::get),
            class: None,
            rooms: self.rooms.limits(),
            nats: self.rooms.nats.clone(),
            site: Site {
                page: Box::new(move |path, uri, headers| pages.serve(path, uri, headers)),
                dictionary: site::dictionary,
                titles: site::title,
            },
        })
    }
}

fn base_path(text: &str) -> Result<String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._~/".contains(letter);
    ensure!(text.chars().all(is_plain), "a base path looks like /arcade");
    Ok(text.split('/').filter(|part| !part.is_empty()).flat_map(|part| ["/", part]).collect())
}

fn log_format(name: String) -> LogFormat {
    if name == "json" { LogFormat::Json } else { LogFormat::Text }
}
