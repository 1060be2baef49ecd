//! One player's results, while others do their worst to a server that may take 512 MB. Each of
//! them has an address of its own on loopback, and the server has its usual limits.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use oraksil_rules::baseball::Baseball;

use crate::load::{self, Connection};
use crate::memory::megabytes;
use crate::store::Store;
use crate::support::api::{Caller, Club, claim, seed};
use crate::support::postgres::Postgres;
use crate::support::{Arcade, play};

/// In KiB. It counts all that the server asks for, touched or not, and past it the server dies.
const CAP: &str = "ulimit -d 500000";
/// Long enough for the clients that do not read to be dropped, and to come back.
const RESULTS: u32 = 1500;
const BETWEEN_RESULTS: Duration = Duration::from_millis(30);
const TARGET_MILLIS: f64 = 100.0;

const DOWNLOADS: usize = 4;
const PADDERS: usize = 4;
const PAUSES: usize = 393_000;
/// Of each kind: for files, and for the large club.
const DEAF_CLIENTS: usize = 200;
const DEAF_STREAMS: usize = 10;

pub fn run() {
    rlimit::increase_nofile_limit(1 << 16).unwrap();
    println!(
        "{:<14}{:>10}{:>9}{:>9}{:>9}{:>8}{:>8}{:>8}",
        "a bystander", "median ms", "99% ms", "most ms", "peak MB", "CSV MB", "padded", "deaf"
    );
    measure("SQLite", &Store::sqlite());
    measure("PostgreSQL", &Store::on(&Postgres::durable()));
}

fn measure(name: &str, store: &Store) {
    let node = Arcade::run(&mut store.command_after(CAP));
    let crowd = Crowd::gather(&node, store);
    let claims = claims(&node);

    let mut times = thread::scope(|scope| {
        (0..DOWNLOADS).for_each(|_| _ = scope.spawn(|| crowd.repeat(Crowd::download)));
        (0..PADDERS).for_each(|_| _ = scope.spawn(|| crowd.repeat(Crowd::pad)));
        scope.spawn(|| crowd.repeat(Crowd::ask_and_never_read));
        let times = scope.spawn(|| send(&node, &claims)).join();
        crowd.is_done.store(true, Relaxed);
        times.unwrap()
    });

    let [median, high, most] = [50, 99, 100].map(|rank| load::percentile(&mut times, rank));
    let peak = megabytes(&node, "VmHWM:");
    let [csv, padded, deaf] =
        [&crowd.csv_bytes, &crowd.padded, &crowd.deaf].map(|n| n.load(Relaxed));
    assert!(csv > 0 && padded > 0 && deaf > 0, "a part of the crowd did nothing");
    let verdict = if high < TARGET_MILLIS { "" } else { "  over the target of 100 ms" };
    println!(
        "{name:<14}{median:>10.1}{high:>9.1}{most:>9.1}{peak:>9.0}{:>8}{padded:>8}{deaf:>8}{verdict}",
        csv / 1_000_000
    );
}

/// Each with its player's token. One player's rate would not allow so many.
fn claims(node: &Arcade) -> Vec<(String, String)> {
    let mut player = node.visitor();
    let make = |count: u32| {
        if count.is_multiple_of(100) {
            player = player.new_player("bystander");
        }
        let ticket = player.ticket("baseball", "classic");
        let replay = play::baseball("mode=classic", seed(&ticket), 6);
        (player.token.clone().unwrap(), claim(&ticket, &replay).to_string())
    };
    (0..RESULTS).map(make).collect()
}

/// Each is timed from when it was due, so a stall counts against all that it held up.
fn send(node: &Arcade, claims: &[(String, String)]) -> Vec<Duration> {
    let (mut connection, start) = (Connection::to(node), Instant::now());
    let send = |(count, (token, claim)): (u32, &(String, String))| {
        let due = start + BETWEEN_RESULTS * count;
        sleep(due.saturating_duration_since(Instant::now()));
        connection.call("201", ["POST", "results", token, claim]);
        due.elapsed()
    };
    (0..).zip(claims).map(send).collect()
}

struct Crowd<'a> {
    node: &'a Arcade,
    /// As large as a club can be: 300 members, each with a result in each of 500 rounds.
    club: Club,
    padder: Caller,
    padded_claim: String,
    is_done: AtomicBool,
    csv_bytes: AtomicUsize,
    padded: AtomicUsize,
    deaf: AtomicUsize,
}

impl<'a> Crowd<'a> {
    fn gather(node: &'a Arcade, store: &Store) -> Self {
        let club = node.player("teacher").found_club();
        store.fill_club(299);
        (0..5).for_each(|_| _ = club.open_baseball());
        store.sql(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 495)
             INSERT INTO rounds (club, variant, seed, opened, closes)
             SELECT club, variant, seed, 0, 1 FROM n, rounds WHERE id = 1",
        );
        store.fill_rounds(&play::baseball("mode=classic", "seed", 9));
        if store.url.starts_with("postgres") {
            store.sql("VACUUM ANALYZE");
        }

        let padder = node.player("padder");
        let ticket = padder.ticket("baseball", "classic");
        let mut run = play::start::<Baseball>("mode=classic", seed(&ticket));
        (0..PAUSES).for_each(|_| run.pause(0).unwrap());
        let padded_claim = claim(&ticket, &play::finish_baseball(run, 2)).to_string();
        let [csv_bytes, padded, deaf] = Default::default();
        Self { node, club, padder, padded_claim, is_done: false.into(), csv_bytes, padded, deaf }
    }

    fn repeat(&self, deed: fn(&Self)) {
        while !self.is_done.load(Relaxed) {
            deed(self);
        }
    }

    /// From 127.0.0.`from`, as the club's owner, that many times without waiting for an answer.
    fn get(&self, from: u8, path: &str, more: &str, times: usize) -> TcpStream {
        let token = self.club.owner.token.as_ref().unwrap();
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n{more}\r\n"
        );
        let mut stream = self.node.connect_from(from, None);
        stream.write_all(request.repeat(times).as_bytes()).unwrap();
        stream
    }

    fn download(&self) {
        let path = format!("/api/v1/{}/results.csv", self.club.path);
        let mut file = BufReader::new(self.get(2, &path, "Connection: close\r\n", 1));
        assert!(file.fill_buf().unwrap().starts_with(b"HTTP/1.1 200"));
        while let count @ 1.. = file.fill_buf().unwrap().len()
            && !self.is_done.load(Relaxed)
        {
            self.csv_bytes.fetch_add(count, Relaxed);
            file.consume(count);
        }
    }

    fn pad(&self) {
        let (token, claim) = (self.padder.token.as_ref().unwrap(), &self.padded_claim);
        let request = format!(
            "POST /api/v1/results HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n\
             Content-Length: {}\r\n\r\n{claim}",
            claim.len()
        );
        let mut stream = self.node.connect_from(3, None);
        let status = stream.write_all(request.as_bytes()).and_then(|()| {
            BufReader::new(stream)
                .lines()
                .next()
                .unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()))
        });
        match status {
            Ok(status) if status.contains("413") => _ = self.padded.fetch_add(1, Relaxed),
            Ok(status) if !status.contains("429") => panic!("a padded replay got {status}"),
            // Past its rate, it is refused before it has been read.
            _ => sleep(Duration::from_millis(100)),
        }
    }

    /// Holds its connections until the server has had the time to drop them.
    fn ask_and_never_read(&self) {
        let club = format!("/api/v1/{}", self.club.path);
        let events = format!("{club}/events");
        let kinds =
            [("/about/", 200, DEAF_CLIENTS), (&club, 20, DEAF_CLIENTS), (&events, 1, DEAF_STREAMS)];
        let open = |(path, times, clients)| (0..clients).map(move |_| self.get(4, path, "", times));
        let held: Vec<_> = kinds.into_iter().flat_map(open).collect();
        self.deaf.fetch_add(held.len(), Relaxed);
        let since = Instant::now();
        while since.elapsed().as_secs() < 30 && !self.is_done.load(Relaxed) {
            sleep(Duration::from_millis(100));
        }
    }
}
