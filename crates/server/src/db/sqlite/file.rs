//! The database's file as the system sees it. SQLite goes on writing to a file that was deleted or
//! replaced, and says nothing, so this tells whether it still is the one that was opened.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

/// SQLite keeps the latest commits, and an index of them, in files with these ends to their names.
pub const LOG: &str = "-wal";
pub const LOG_INDEX: &str = "-shm";

pub fn options(path: &Path) -> io::Result<SqliteConnectOptions> {
    // Absolute, so that SQLite takes no name for `:memory:` or a `file:` address.
    let options = SqliteConnectOptions::new().filename(std::path::absolute(path)?);
    Ok(options.disable_statement_logging())
}

/// The file whose name is that one's with an end added.
pub fn beside(path: &Path, end: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(end);
    name.into()
}

pub struct OpenFile {
    /// With links followed, as SQLite follows them.
    pub path: PathBuf,
    identities: Vec<(PathBuf, Identity)>,
    /// Open for as long as the database: closing it would release SQLite's own locks on the file.
    handle: Mutex<File>,
}

/// Two fields at the start of the file (<https://sqlite.org/fileformat.html>).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Header {
    /// True of a database that is served, and not of a backup.
    pub has_log: bool,
    /// `PRAGMA user_version`, to which each start of a server gives a random value.
    pub stamp: i32,
}

impl OpenFile {
    pub fn new(given: &Path) -> io::Result<Self> {
        let path = given.canonicalize()?;
        let parts = [given.to_owned(), beside(&path, LOG), beside(&path, LOG_INDEX)];
        let identify = |part: PathBuf| identity(&part).ok().map(|identity| (part, identity));
        let identities = parts.into_iter().filter_map(identify).collect();
        Ok(Self { handle: File::open(&path)?.into(), identities, path })
    }

    /// Whether it or its log was deleted, or another file took the name.
    pub fn has_moved(&self) -> bool {
        self.identities.iter().any(|(path, own)| match identity(path) {
            Ok(found) => found != *own,
            Err(error) => matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory),
        })
    }

    /// As it is on disk, whatever SQLite remembers.
    pub fn header(&self) -> io::Result<Header> {
        let mut handle = self.handle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = [0; 64];
        handle.rewind()?;
        handle.read_exact(&mut bytes)?;
        let [.., a, b, c, d] = bytes;
        Ok(Header { has_log: bytes[18] == 2, stamp: i32::from_be_bytes([a, b, c, d]) })
    }

    pub fn free_bytes(&self) -> Option<u64> {
        let disk = fs4::statvfs(self.path.parent()?).ok()?;
        // Some file systems tell nothing, and say so with zeros.
        (disk.total_space() > 0).then(|| disk.available_space())
    }
}

type Identity = (u64, u64);

#[cfg(unix)]
fn identity(path: &Path) -> io::Result<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or rename a file that SQLite has open.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<Identity> {
    fs::metadata(path).map(|_| (0, 0))
}
