//! Copies of the database. A copy is written aside and checked, and only then gets its name, so a
//! file of that name is always whole.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tempfile::TempDir;

use super::file::{self, LOG};

/// Copies one moment of the database, while writers go on. It writes nothing to the source.
pub async fn back_up(source: &Path, to: &Path) -> Result<()> {
    let source = source.canonicalize()?;
    let changed = || source.metadata()?.modified();
    let before = changed()?;
    // With no log, no program has it open. SQLite would make one even to read, which a read-only
    // folder does not allow, unless it is promised that the file will not change.
    let is_at_rest = !file::beside(&source, LOG).try_exists()?;
    let options = file::options(&source)?.read_only(true).immutable(is_at_rest);
    let mut connection = options.connect().await?;
    let draft = Draft::write(&mut connection, to).await?;
    connection.close().await?;
    ensure!(!is_at_rest || changed()? == before, "it was changed meanwhile: run this again");
    draft.publish()
}

/// A checked copy, which is deleted if it is dropped.
pub struct Draft {
    /// Beside the copy's place, so that a rename can move it there.
    folder: TempDir,
    place: PathBuf,
}

impl Draft {
    pub async fn write(source: &mut SqliteConnection, to: &Path) -> Result<Self> {
        let place = std::path::absolute(to)?;
        let parent = place.parent().filter(|parent| parent.is_dir());
        let parent = parent.context("there is no such folder to write into")?;
        let folder = TempDir::with_prefix_in("unfinished-backup-", parent)?;
        let draft = Self { folder, place };
        let path = draft.path();
        let text = path.to_str().context("its path is not Unicode")?;
        sqlx::query("VACUUM INTO $1").bind(text).execute(source).await?;
        check(&path).await?;
        Ok(draft)
    }

    pub fn publish(self) -> Result<()> {
        File::options().write(true).open(self.path())?.sync_all()?;
        ensure!(!self.place.exists(), "a file of that name has appeared meanwhile");
        fs::rename(self.path(), &self.place)?;
        // So that the name outlasts a power cut too. Not every system can do this to a folder.
        if let Some(Ok(parent)) = self.place.parent().map(File::open) {
            let _ = parent.sync_all();
        }
        Ok(())
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("part")
    }
}

async fn check(copy: &Path) -> Result<()> {
    let mut copy = file::options(copy)?.read_only(true).connect().await?;
    let verdict: String =
        sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut copy).await?;
    let tables = "SELECT COUNT(*) FROM sqlite_schema WHERE name IN ('_sqlx_migrations', 'results')";
    let tables: i64 = sqlx::query_scalar(tables).fetch_one(&mut copy).await?;
    copy.close().await?;
    ensure!(verdict == "ok", "it is damaged: {verdict}");
    ensure!(tables == 2, "it is no database of Oraksil");
    Ok(())
}
