//! The built binary, as a command and as a running server.
// Each suite uses its own part.
#![allow(dead_code)]

pub mod api;
pub mod class;
pub mod deadline;
pub mod lesson;
pub mod meanings;
pub mod nats;
pub mod nginx;
pub mod play;
#[cfg(unix)]
pub mod postgres;
pub mod seat;
pub mod workbook;

use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};
use tempfile::TempDir;

/// Only what is broken is waited for this long, however busy the machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn oraksil() -> Command {
    isolated(Command::new(env!("CARGO_BIN_EXE_oraksil")))
}

/// The binary in the place of a shell that has first run that script, which may set limits.
pub fn oraksil_after(script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-ec", &format!(r#"{script}; exec "$0" "$@""#), env!("CARGO_BIN_EXE_oraksil")]);
    isolated(shell)
}

fn isolated(mut command: Command) -> Command {
    deadline::check();
    // No test may reach the user's own database. This one cannot be opened.
    command.env("ORAKSIL_DATABASE", concat!("sqlite://", env!("CARGO_BIN_EXE_oraksil"), "/none"));
    command.env("ORAKSIL_LOG", "warn");
    command
}

/// What `oraksil verify` says of a valid link.
pub fn verify(link: &str) -> Value {
    let output = oraksil().args(["verify", link]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// A child that ends when this is dropped.
pub struct Process(pub Child);

impl Process {
    /// Starts it, and waits for the line in which `find` sees what it is ready at.
    pub fn start(command: &mut Command, find: impl Fn(&str) -> Option<String>) -> (Self, String) {
        Self::try_start(command, find)
            .unwrap_or_else(|| panic!("{command:?} ended before it was ready"))
    }

    pub fn try_start(
        command: &mut Command,
        find: impl Fn(&str) -> Option<String>,
    ) -> Option<(Self, String)> {
        Self::start_and_hear(command, find, drop)
    }

    /// `hear` gets the lines that follow.
    fn start_and_hear(
        command: &mut Command,
        find: impl Fn(&str) -> Option<String>,
        hear: impl FnMut(String) + Send + 'static,
    ) -> Option<(Self, String)> {
        let child = command.stdout(Stdio::piped()).spawn();
        let mut process = Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")));
        let mut lines =
            BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        // A full or closed pipe would stop the child at its next line, so all are read.
        let (sender, printed) = mpsc::channel();
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        let started = Instant::now();
        let next = || match printed.recv_timeout(PATIENCE.saturating_sub(started.elapsed())) {
            Err(RecvTimeoutError::Timeout) => panic!("waited a minute for {command:?}"),
            line => line.ok(),
        };
        let found = std::iter::from_fn(next).find_map(|line| find(&line));
        std::thread::spawn(|| printed.into_iter().for_each(hear));
        Some((process, found?))
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for it to end by itself.
    pub fn ended(&mut self) -> ExitStatus {
        until("a process to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// On loopback, for a program that cannot pick a port by itself.
pub fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

/// `oraksil serve` on a free port.
pub fn serve(database: &str) -> Command {
    serve_by(oraksil(), database)
}

pub fn serve_by(mut command: Command, database: &str) -> Command {
    command.arg("serve").env("ORAKSIL_LISTEN", "127.0.0.1:0").env("ORAKSIL_DATABASE", database);
    command
}

/// A running server.
pub struct Arcade {
    /// Ends in a slash.
    pub url: String,
    pub process: Process,
    _folder: Option<TempDir>,
}

impl Arcade {
    /// With a new SQLite database of its own.
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let database = format!("sqlite://{}", folder.path().join("oraksil.db").display());
        Self { _folder: Some(folder), ..Self::run(&mut serve(&database)) }
    }

    pub fn run(command: &mut Command) -> Self {
        Self::run_and_hear(command, drop)
    }

    /// `hear` gets the lines that it prints after its address.
    pub fn run_and_hear(command: &mut Command, hear: impl FnMut(String) + Send + 'static) -> Self {
        let address = |line: &str| Some(line[line.find("http://")?..].to_owned());
        let (process, url) = Process::start_and_hear(command, address, hear)
            .unwrap_or_else(|| panic!("{command:?} ended before it was ready"));
        Self { url, process, _folder: None }
    }

    /// From 127.0.0.`from`, which Linux has on loopback. `room` is for what is not yet read.
    pub fn connect_from(&self, from: u8, room: Option<usize>) -> TcpStream {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        room.inspect(|&bytes| socket.set_recv_buffer_size(bytes).unwrap());
        socket.bind(&SocketAddr::from(([127, 0, 0, from], 0)).into()).unwrap();
        let address: SocketAddr = self.url.split('/').nth(2).unwrap().parse().unwrap();
        socket.connect(&address.into()).unwrap();
        socket.into()
    }

    /// As a supervisor stops it, which lets it close its database.
    pub fn stop(&mut self) {
        self.process.signal("TERM");
        assert!(self.process.0.wait().unwrap().success());
    }
}

/// A pinned replay, and the line that `verify` must print for it.
pub struct Golden {
    /// Relative to the site.
    pub link: String,
    pub line: Value,
}

pub fn goldens() -> Vec<Golden> {
    oraksil_rules::GameId::ALL.iter().flat_map(|game| goldens_of(game.name())).collect()
}

/// At least one, so that a loop over them checks something.
pub fn goldens_of(game: &str) -> Vec<Golden> {
    let file = format!("{}/../rules/tests/golden/{game}.tsv", env!("CARGO_MANIFEST_DIR"));
    let golden = |row: &str| {
        let [link, mode, outcome, score, millis] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let [score, millis] = [score, millis].map(|number| number.parse::<u32>().ok());
        let line = json!({ "game": game, "mode": mode, "outcome": outcome, "score": score, "millis": millis });
        Golden { link: link.to_owned(), line }
    };
    let rows = std::fs::read_to_string(&file).unwrap_or_default();
    let goldens: Vec<_> = rows.lines().skip(1).map(golden).collect();
    assert!(!goldens.is_empty(), "there is no golden replay in {file}");
    goldens
}

/// Asks again and again until there is an answer, for at most a minute.
pub fn until<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        match answer() {
            Some(answer) => return answer,
            None if started.elapsed() >= PATIENCE => panic!("waited a minute for {what}"),
            None => std::thread::sleep(Duration::from_millis(10)),
        }
    }
}
