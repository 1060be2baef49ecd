//! The server of Oraksil: its HTTP API, and the storage behind it. The pages, the dictionaries and
//! the games' titles are handed in, so a changed page does not rebuild this crate.
//!
//! `http` is the transport. It calls a folder for each subject (`results`, `players`, `clubs`,
//! `boards`, `tickets`, `rooms`), which holds that subject's rules and queries and calls `db`. Nothing
//! points back up.

mod admin;
mod boards;
mod causes;
mod challenge;
mod clock;
mod clubs;
mod db;
mod http;
mod lan;
mod lessons;
mod name;
mod players;
mod problem;
mod replay_link;
mod results;
mod rooms;
mod secret;
mod signal;
mod spreadsheet;
mod tickets;
mod turns;

pub use admin::{Who, back_up, remove_player};
pub use causes::explain;
pub use db::{Location, Storage};
pub use http::{Config, Log, LogFormat, Proxy, Site, serve};
pub use lan::addresses as lan_addresses;
pub use players::ClassCode;
pub use rooms::RoomLimits;
pub use spreadsheet::{Language, Title};
pub use tracing::level_filters::LevelFilter as LogLevel;
