//! What a host does to a database, whether or not it is being served.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tokio::sync::mpsc;

use crate::db::{self, Db, Location, Storage};
use crate::{name, players, signal};

pub enum Who {
    Id(i64),
    Name(String),
}

/// A slip in a path must not make a new, empty database.
fn existing(storage: &Storage) -> Result<Location> {
    let location = storage.location()?;
    if let Location::Sqlite(file) = &location {
        ensure!(file.is_file(), "there is no database at {location}");
        ensure!(file.metadata()?.len() > 0, "{location} is empty, and so no database");
    }
    Ok(location)
}

/// Writes a consistent copy of a SQLite database to a new file, or nothing.
#[tokio::main(flavor = "current_thread")]
pub async fn back_up(storage: &Storage, copy: &Path) -> Result<()> {
    let Location::Sqlite(file) = existing(storage)? else {
        bail!("this command is for SQLite: back up PostgreSQL with pg_dump")
    };
    ensure!(!copy.exists(), "{} exists already: choose a new name", copy.display());
    let stop = signal::stop()?;
    let copied = tokio::select! {
        copied = db::back_up(&file, copy) => copied,
        // Dropping the work deletes what it has written.
        () = stop => Err(anyhow!("it was interrupted")),
    };
    copied.with_context(|| format!("cannot copy {} to {}", file.display(), copy.display()))
}

/// Deletes a player with their results and the clubs that they own, and returns their name.
#[tokio::main(flavor = "current_thread")]
pub async fn remove_player(storage: &Storage, who: &Who) -> Result<String> {
    let db = Db::open(&existing(storage)?, mpsc::unbounded_channel().0).await?;
    let (id, name) = match who {
        Who::Id(id) => (Some(*id), None),
        Who::Name(name) => (None, Some(name::compose(name))),
    };
    let found: Vec<(i64, String, i64, i64)> = sqlx::query_as(
        "SELECT id, name, created, (SELECT COUNT(*) FROM results WHERE player = players.id)
         FROM players WHERE id = $1 OR name = $2 ORDER BY id",
    )
    .bind(id)
    .bind(name)
    .fetch_all(&mut *db.read().await?)
    .await?;
    match &found[..] {
        [] => bail!("there is no such player"),
        [(id, name, ..)] => {
            players::erase(&db, *id).await?;
            db.close().await;
            Ok(name.clone())
        }
        _ => {
            let lines = found.iter().map(|(id, _, created, results)| {
                format!("\n  --id {id}: since {}, {results} results", crate::clock::spell(*created))
            });
            bail!("{} players have that name. Choose one:{}", found.len(), String::from_iter(lines))
        }
    }
}
