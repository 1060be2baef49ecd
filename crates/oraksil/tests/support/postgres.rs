//! A real PostgreSQL in a temporary folder, on a socket in that folder and on no port.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{LazyLock, Mutex};

use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    /// A shell that stops the server when its input closes, so also when the tests are killed.
    keeper: Mutex<Option<Child>>,
    folder: TempDir,
    is_root: bool,
    is_shared: bool,
    databases: AtomicU32,
}

impl Postgres {
    /// One server for a whole suite. It does not wait for the disk.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Postgres> = LazyLock::new(|| Postgres::create(true));
        &SHARED
    }

    /// A server with the usual durability, for stopping or for measuring.
    pub fn durable() -> Self {
        Self::create(false)
    }

    fn create(is_shared: bool) -> Self {
        let folder = TempDir::new().unwrap();
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        if is_root {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let postgres =
            Self { keeper: Mutex::default(), folder, is_root, is_shared, databases: 0.into() };
        let options = "-D data -U oraksil --auth=trust --encoding=UTF8 --locale=C --no-sync";
        succeed(postgres.command(program("initdb")).args(options.split(' ')));
        postgres.start();
        postgres
    }

    pub fn start(&self) {
        let mut script = r#""$@" 2>>log & read -r _; kill -QUIT $!; wait"#.to_owned();
        if self.is_shared {
            // A static is never dropped.
            script += r#"; rm -r "$0""#;
        }
        let mut keeper = self.command("/bin/sh");
        keeper.args(["-c", &script]).arg(self.folder.path()).arg(program("postgres"));
        keeper.args(["-D", "data", "-h", "", "-N", "300", "-k"]).arg(self.folder.path());
        keeper.args(self.is_shared.then_some("-F"));
        keeper.stdin(Stdio::piped()).stdout(Stdio::null());
        *self.keeper.lock().unwrap() = Some(keeper.spawn().unwrap());
        let is_ready = || self.client("pg_isready").output().unwrap().status.success();
        super::until("PostgreSQL to start", || is_ready().then_some(()));
    }

    /// Without a checkpoint, as in a crash.
    pub fn stop(&self) {
        if let Some(mut keeper) = self.keeper.lock().unwrap().take() {
            keeper.wait().unwrap();
        }
    }

    /// The URL of a new, empty database.
    pub fn database(&self) -> String {
        let name = format!("arcade{}", self.databases.fetch_add(1, Ordering::Relaxed));
        succeed(self.client("createdb").arg(&name));
        format!("postgres://oraksil@localhost:5432/{name}?host={}", self.folder.path().display())
    }

    fn client(&self, name: &str) -> Command {
        let mut client = self.command(program(name));
        client.args(["-U", "oraksil", "-h"]).arg(self.folder.path());
        client
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().current_dir(self.folder.path());
        if self.is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

fn succeed(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

/// From the folder that has `initdb`: where Debian keeps it, or on the PATH.
fn program(name: &str) -> PathBuf {
    let debian = Path::new("/usr/lib/postgresql").read_dir().into_iter().flatten().flatten();
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders =
        debian.map(|version| version.path().join("bin")).chain(std::env::split_paths(&path));
    let folder = folders.find(|folder| folder.join("initdb").is_file());
    folder.expect("PostgreSQL is missing: ./x test installs it").join(name)
}
