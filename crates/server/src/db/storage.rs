//! Where a host wants the data kept.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::location::Location;

pub enum Storage {
    /// The host asked for it, so it is an error if it cannot be used.
    Chosen(Location),
    /// The usual SQLite file, if the user has a data folder. The games are served without it.
    Default(Option<PathBuf>),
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
}
