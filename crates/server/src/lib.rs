//! The server of Oraksil: its HTTP API, and the storage behind it. The pages and the dictionaries
//! are handed in, so a changed page does not rebuild this crate.

mod admin;
mod api;
mod app;
mod causes;
mod checker;
mod clock;
mod db;
mod http;
mod lan;
mod name;
mod problem;
mod secret;

pub use admin::{Who, back_up, remove_player};
pub use app::{Config, Site, Storage};
pub use causes::explain;
pub use db::Location;
pub use http::{Log, LogFormat, Proxy, serve};
pub use lan::addresses as lan_addresses;
pub use tracing::level_filters::LevelFilter as LogLevel;
