//! News of a commit, for those who show the data live.

use tokio::sync::mpsc;

/// What was committed, by this node or another.
#[derive(Clone, Copy)]
pub enum Change {
    Club(i64),
    /// After a time in which changes were not heard of.
    Anything,
}

pub type Changes = mpsc::UnboundedSender<Change>;
