//! What both databases have in common.

use tokio::sync::mpsc;

pub type Connection = sqlx::AnyConnection;

/// What was committed, by this node or another.
#[derive(Clone, Copy)]
pub enum Change {
    Club(i64),
    /// After a time in which changes were not heard of.
    Anything,
}

pub type Changes = mpsc::UnboundedSender<Change>;

pub fn options(url: &str) -> sqlx::Result<sqlx::any::AnyConnectOptions> {
    use sqlx::ConnectOptions;
    sqlx::any::install_default_drivers();
    Ok(url.parse::<sqlx::any::AnyConnectOptions>()?.disable_statement_logging())
}
