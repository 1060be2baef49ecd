//! Which database is meant, and the commands that a host runs on it.

use std::path::PathBuf;

use anyhow::Result;
use etcetera::BaseStrategy;
use oraksil_server::{Storage, Who};

use crate::output;

#[derive(clap::Args)]
pub struct Database {
    /// sqlite://PATH, made if missing, or postgres://USER:PASSWORD@HOST/NAME
    /// [default: a SQLite file in your data folder]
    #[arg(long, value_name = "URL", env = "ORAKSIL_DATABASE", hide_env_values = true)]
    // Text, because clap would repeat a mistyped URL with its password.
    database: Option<String>,
}

impl Database {
    pub fn storage(&self) -> Result<Storage> {
        Ok(match &self.database {
            Some(url) => Storage::Chosen(url.parse()?),
            None => Storage::Default(usual_file()),
        })
    }
}

fn usual_file() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.data_dir().join("oraksil").join("oraksil.db"))
}

#[derive(clap::Args)]
pub struct Backup {
    /// The copy to make. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

impl Backup {
    pub fn run(&self) -> Result<()> {
        oraksil_server::back_up(&self.database.storage()?, &self.file)?;
        output::report(&format!("The backup is in {}.", self.file.display()))
    }
}

#[derive(clap::Args)]
pub struct RemovePlayer {
    /// Their nickname, if nobody else has it
    #[arg(required_unless_present = "id", conflicts_with = "id")]
    name: Option<String>,
    /// Their id, which is `player` in a board's rows
    #[arg(long, env = "ORAKSIL_ID")]
    id: Option<i64>,
    #[command(flatten)]
    database: Database,
}

impl RemovePlayer {
    pub fn run(&self) -> Result<()> {
        let who = self.id.map_or_else(|| Who::Name(self.name.clone().unwrap_or_default()), Who::Id);
        let name = oraksil_server::remove_player(&self.database.storage()?, &who)?;
        output::report(&format!(
            "{name} was removed, with their results and the clubs that they owned."
        ))
    }
}
