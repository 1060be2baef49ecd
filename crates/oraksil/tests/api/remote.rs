//! PostgreSQL as hosts really have it: across a network, behind a pooler, and with TLS.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;

use assert_cmd::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{Caller, claim, seed};
use crate::support::postgres::Postgres;
use crate::support::{Arcade, play, serve, until};

/// A proxy that can stop forwarding. It closes nothing then, so neither end is told.
#[derive(Default)]
struct Wire {
    made: AtomicUsize,
    /// Connections numbered below this are dead for good.
    dead_below: AtomicUsize,
    spares_listener: AtomicBool,
    /// Whether everything dies when the next COMMIT is sent.
    dies_at_commit: AtomicBool,
}

impl Wire {
    /// To that database, whose URL through the wire is returned too.
    fn to(store: &Store) -> (Arc<Self>, String) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (wire, socket) = (Arc::<Self>::default(), Postgres::shared().socket());
        let url = format!("postgres://oraksil@{}/{}", listener.local_addr().unwrap(), name(store));
        let shared = wire.clone();
        thread::spawn(move || {
            for near in listener.incoming() {
                let (wire, far) = (shared.clone(), UnixStream::connect(&socket).unwrap());
                thread::spawn(move || wire.carry(&near.unwrap(), &far));
            }
        });
        (wire, url)
    }

    fn carry(&self, near: &TcpStream, far: &UnixStream) {
        near.set_nodelay(true).unwrap();
        let (number, listens) = (self.made.fetch_add(1, SeqCst), AtomicBool::new(false));
        let is_dead = || {
            number < self.dead_below.load(SeqCst)
                && !(listens.load(SeqCst) && self.spares_listener.load(SeqCst))
        };
        let forward = |from: &mut dyn Read, to: &mut dyn Write| {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = from.read(&mut buffer) {
                let text = String::from_utf8_lossy(&buffer[..count]);
                listens.fetch_or(text.contains("LISTEN"), SeqCst);
                if text.contains("COMMIT") && self.dies_at_commit.swap(false, SeqCst) {
                    self.dead_below.store(usize::MAX, SeqCst);
                }
                if !is_dead() {
                    let _ = to.write_all(&buffer[..count]);
                }
            }
        };
        thread::scope(|scope| {
            scope.spawn(|| forward(&mut &*far, &mut &*near));
            forward(&mut &*near, &mut &*far);
            if !is_dead() {
                let _ = far.shutdown(Shutdown::Both);
            }
        });
    }

    /// The connections made so far are dead, and new ones work.
    fn forget(&self) {
        self.dead_below.store(self.made.load(SeqCst), SeqCst);
    }
}

fn name(store: &Store) -> &str {
    store.url.split(['/', '?']).nth(3).unwrap()
}

fn until_readiness(visitor: &Caller, status: u16) {
    until("readiness to change", || (visitor.get("/readyz").status == status).then_some(()));
}

/// A node at which one address may use the whole pool.
fn wide(url: &str) -> Arcade {
    Arcade::run(serve(url).args(["--rate-factor", "10"]))
}

/// Many requests at once, which fill the pool. Returns their statuses.
fn crowd(visitor: &Caller) -> Vec<u16> {
    thread::scope(|scope| {
        let ask = || visitor.get("boards/word/classic").status;
        let asked: Vec<_> = (0..40).map(|_| scope.spawn(ask)).collect();
        asked.into_iter().map(|asked| asked.join().unwrap()).collect()
    })
}

#[test]
fn the_api_comes_back_after_every_connection_died_in_silence() {
    let store = Store::postgres();
    let (wire, url) = Wire::to(&store);
    let arcade = wide(&url);
    let club = arcade.player("선생님").found_club();
    let (pupil, round) = (club.member("하늘").0, club.open_baseball());
    let mut projector = club.owner.watch(&club);
    let ticket = pupil.post(&format!("{round}/ticket"), Value::Null).is(201);
    let result = claim(&ticket, &play::baseball("", seed(&ticket), 2));
    assert_eq!(crowd(&pupil), [200; 40]);

    // PostgreSQL is left with a transaction that has locked the club and the ticket.
    wire.dies_at_commit.store(true, SeqCst);
    pupil.post("results", result.clone()).refuses(503, "unavailable");
    until_readiness(&pupil, 503);
    pupil.get("/word/").is(200);

    wire.forget();
    until_readiness(&pupil, 200);
    assert_eq!(crowd(&pupil), [200; 40]);
    pupil.post("results", result).is(201);
    projector.until(|club| club["rounds"][0]["rows"][0]["rank"] == 1);
    assert_eq!(store.count("results"), 1);
}

#[test]
fn no_request_fails_when_a_router_forgets_the_idle_connections() {
    let store = Store::postgres();
    let (wire, url) = Wire::to(&store);
    let arcade = wide(&url);
    let player = arcade.player("하늘");
    assert_eq!(crowd(&player), [200; 40]);
    // The one that listens is never idle for long.
    wire.spares_listener.store(true, SeqCst);
    wire.forget();
    player.score(3);
    assert_eq!(crowd(&player), [200; 40]);
}

#[test]
fn a_database_that_takes_no_writes_is_not_ready_until_it_does() {
    let store = Store::postgres();
    let arcade = store.serve();
    let player = arcade.player("하늘");
    store.sql(
        "CREATE FUNCTION no_room() RETURNS event_trigger LANGUAGE plpgsql
         AS $$ BEGIN IF tg_tag = 'CREATE TABLE' THEN RAISE disk_full; END IF; END $$;
         CREATE FUNCTION no_row() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
         CREATE TRIGGER no_row BEFORE INSERT ON players EXECUTE FUNCTION no_row();
         CREATE EVENT TRIGGER no_room ON ddl_command_start EXECUTE FUNCTION no_room()",
    );
    for refusal in [player.post("players", json!({ "name": "바다" })), player.get("/readyz")] {
        assert!(refusal.refuses(503, "unavailable").to_string().contains("disk is full"));
    }
    player.get("me").is(200);
    store.sql("DROP FUNCTION no_row, no_room CASCADE");
    until_readiness(&player, 200);
    arcade.player("바다");
}

#[test]
fn postgres_is_reached_over_tls_and_its_certificate_is_checked() {
    let postgres = Postgres::with_tls();
    let store = Store::on(&postgres);
    let url = |host: &str, query: &str| {
        format!("postgres://oraksil@{host}:{}/{}?{query}", postgres.port, name(&store))
    };
    let trusted = format!("sslmode=verify-full&sslrootcert={}", postgres.certificate().display());
    for query in ["", "sslmode=require", &trusted] {
        Arcade::run(&mut serve(&url("127.0.0.1", query))).player("하늘").score(3);
    }
    assert_eq!(store.count("results"), 3);

    for (url, cause) in [
        (url("127.0.0.1", "sslmode=disable"), "no encryption"),
        (url("127.0.0.1", "sslmode=verify-full"), "UnknownIssuer"),
        (url("localhost", &trusted), "not valid for name"),
        (url("127.0.0.1", "sslmode=verify-full&sslrootcert=lost.pem"), "sslrootcert, lost.pem"),
    ] {
        let mut refused = assert_cmd::Command::from_std(serve(&url));
        let refused = refused.timeout(std::time::Duration::from_secs(60)).assert();
        refused.code(1).stderr(contains(cause));
    }
}

#[test]
fn two_nodes_work_through_pgbouncer_as_it_comes() {
    let store = Store::postgres();
    let (_pooler, url) = Postgres::shared().pooler(name(&store), "session");
    // The second life gets the sessions in which the first prepared its statements.
    for _life in 0..2 {
        let nodes = [(); 2].map(|()| wide(&url));
        let club = nodes[0].player("선생님").found_club();
        let mut projector = club.owner.at(&nodes[1]).watch(&club);
        projector.until(|club| club["rounds"] == json!([]));
        club.member("하늘").0.play_round(&club.open_baseball(), 2).is(201);
        projector.until(|club| club["rounds"][0]["rows"][0]["name"] == "하늘");
        assert_eq!(crowd(&club.owner), [200; 40]);
    }
    let mut removal = crate::support::oraksil();
    removal.args(["remove-player", "--id", "1", "--database", &url]).assert().success();
}

#[test]
fn a_pooler_that_works_by_transaction_is_warned_of() {
    let store = Store::postgres();
    let (_pooler, url) = Postgres::shared().pooler(name(&store), "transaction");
    let log = store.folder.path().join("log");
    let _arcade = Arcade::run(serve(&url).stderr(File::create(&log).unwrap()));
    let is_warned = || fs::read_to_string(&log).unwrap().contains("pool_mode to session");
    until("the warning", || is_warned().then_some(()));
}
