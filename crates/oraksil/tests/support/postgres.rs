//! A real PostgreSQL in a temporary folder, on a socket in that folder.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{LazyLock, Mutex};

use tempfile::TempDir;

use super::Process;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    /// A shell that stops the server when its input closes, so also when the tests are killed.
    keeper: Mutex<Option<Child>>,
    folder: TempDir,
    /// Part of the socket's name. Only a server with TLS also listens on it.
    pub port: u16,
    is_root: bool,
    is_shared: bool,
    databases: AtomicU32,
}

impl Postgres {
    /// One server for a whole suite. It does not wait for the disk.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Postgres> = LazyLock::new(|| Postgres::create(true).started());
        &SHARED
    }

    /// A server with the usual durability, for stopping or for measuring.
    pub fn durable() -> Self {
        Self::create(false).started()
    }

    /// A server that takes connections on 127.0.0.1, but only with TLS.
    pub fn with_tls() -> Self {
        let mut postgres = Self::create(false);
        postgres.port = super::free_address().port();
        let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
            -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
            -keyout data/server.key -out data/server.crt";
        succeed(postgres.command(tool("openssl")).args(request.split(' ')));
        let write = |name, text| fs::write(postgres.folder.path().join(name), text).unwrap();
        write("data/postgresql.auto.conf", "ssl = on\nlisten_addresses = '127.0.0.1'");
        write("data/pg_hba.conf", "local all all trust\nhostssl all all 127.0.0.1/32 trust");
        postgres.started()
    }

    pub fn certificate(&self) -> PathBuf {
        self.folder.path().join("data/server.crt")
    }

    pub fn socket(&self) -> PathBuf {
        self.folder.path().join(format!(".s.PGSQL.{}", self.port))
    }

    /// A PgBouncer before that database, and the URL through it.
    pub fn pooler(&self, database: &str, mode: &str) -> (Process, String) {
        let (folder, port) = (self.folder.path().display(), self.port);
        // Only a part of a socket's name, as above.
        let own_port = 6000 + self.databases.fetch_add(1, Ordering::Relaxed);
        let settings = format!(
            "[databases]\n{database} = host={folder} port={port} user=oraksil\n\
             [pgbouncer]\nunix_socket_dir = {folder}\nlisten_port = {own_port}\nauth_type = any\n\
             pool_mode = {mode}\ndefault_pool_size = 40\n"
        );
        let file = self.folder.path().join(format!("{own_port}.ini"));
        fs::write(&file, settings).unwrap();
        let pooler = Process(self.command(tool("pgbouncer")).arg("-q").arg(file).spawn().unwrap());
        let socket = self.folder.path().join(format!(".s.PGSQL.{own_port}"));
        super::until("PgBouncer to start", || UnixStream::connect(&socket).ok());
        (pooler, format!("postgres://oraksil@localhost:{own_port}/{database}?host={folder}"))
    }

    fn create(is_shared: bool) -> Self {
        let folder = TempDir::new().unwrap();
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        if is_root {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let postgres = Self {
            keeper: Mutex::default(),
            folder,
            port: 5432,
            is_root,
            is_shared,
            databases: 0.into(),
        };
        let options = "-D data -U oraksil --auth=trust --encoding=UTF8 --locale=C --no-sync";
        succeed(postgres.command(program("initdb")).args(options.split(' ')));
        fs::write(
            postgres.folder.path().join("data/postgresql.auto.conf"),
            "listen_addresses = ''",
        )
        .unwrap();
        postgres
    }

    fn started(self) -> Self {
        self.start();
        self
    }

    pub fn start(&self) {
        let mut script = r#""$@" 2>>log & read -r _; kill -QUIT $!; wait"#.to_owned();
        if self.is_shared {
            // A static is never dropped.
            script += r#"; rm -r "$0""#;
        }
        let mut keeper = self.command("/bin/sh");
        keeper.args(["-c", &script]).arg(self.folder.path()).arg(program("postgres"));
        keeper
            .args(["-D", "data", "-p", &self.port.to_string(), "-N", "300", "-k"])
            .arg(self.folder.path());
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
        let (port, folder) = (self.port, self.folder.path().display());
        format!("postgres://oraksil@localhost:{port}/{name}?host={folder}")
    }

    fn client(&self, name: &str) -> Command {
        let mut client = self.command(program(name));
        client.args(["-U", "oraksil", "-p", &self.port.to_string(), "-h"]).arg(self.folder.path());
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

/// From the PATH, or from where Debian keeps servers.
fn tool(name: &str) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(["/usr/sbin".into()]);
    let found = folders.map(|folder| folder.join(name)).find(|file| file.is_file());
    found.unwrap_or_else(|| panic!("{name} is missing: ./x test installs it"))
}
