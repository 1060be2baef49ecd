//! One client's connections take nothing from the rest. Linux has all of 127.0.0.0/8 on loopback,
//! which gives the tests many addresses.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::store::Store;
use crate::support::{Arcade, until};

fn get(path: &str, token: &str) -> String {
    format!("GET {path} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {token}\r\n\r\n")
}

fn status(stream: &TcpStream) -> u16 {
    let line = BufReader::new(stream).lines().next().unwrap().unwrap();
    line.split(' ').nth(1).unwrap().parse().unwrap()
}

/// A connection that has been answered once, and the status of that answer.
fn visit(arcade: &Arcade, from: u8) -> (TcpStream, u16) {
    let mut stream = arcade.connect_from(from, None);
    // A refusal does not wait for this.
    let _ = stream.write_all(get("/healthz", "").as_bytes());
    let status = status(&stream);
    (stream, status)
}

fn hold(arcade: &Arcade, from: u8, count: usize) -> Vec<TcpStream> {
    let admitted = |_| {
        let (stream, status) = visit(arcade, from);
        assert_eq!(status, 200);
        stream
    };
    (0..count).map(admitted).collect()
}

/// Whether the server's end of it is still open.
fn is_served(stream: &TcpStream) -> bool {
    let [own, server] = [stream.local_addr(), stream.peer_addr()].map(|end| Some(end.ok()?.port()));
    let (Some(own), Some(server)) = (own, server) else { return false };
    let established = format!(":{server:04X} 0100007F:{own:04X} 01 ");
    std::fs::read_to_string("/proc/net/tcp").unwrap().contains(&established)
}

#[test]
fn a_client_that_never_reads_is_dropped_and_one_that_reads_is_not() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    store.fill_club(200);
    let mut reader = club.owner.watch(&club);
    reader.until(|club| club["members"][200].is_object());

    let token = club.owner.token.as_ref().unwrap();
    let asked = [("/about/", 400), ("/api/v1/openapi.json", 400), ("/api/v1/clubs/1/events", 1)];
    let deaf = asked.map(|(path, times)| {
        let mut stream = arcade.connect_from(1, Some(2048));
        stream.write_all(get(path, token).repeat(times).as_bytes()).unwrap();
        assert!(is_served(&stream));
        (path, stream)
    });
    for (path, stream) in &deaf {
        until(&format!("{path} to be dropped"), || (!is_served(stream)).then_some(()));
    }
    let is_free = || club.owner.get("/metrics").text.contains("\noraksil_streams 1\n");
    until("the stream's place", || is_free().then_some(()));
    club.member("하늘");
    reader.until(|club| club["members"][201]["name"] == "하늘");
}

#[test]
fn an_address_has_room_for_a_class_and_no_more_than_a_thousand_connections() {
    rlimit::increase_nofile_limit(1 << 16).unwrap();
    let arcade = Arcade::start();
    // Sixty browsers open six each, and a stream.
    let mut held = hold(&arcade, 2, 1000);

    let mut refusal = String::new();
    let mut refused = arcade.connect_from(2, None);
    refused.read_to_string(&mut refusal).unwrap();
    assert!(refusal.starts_with("HTTP/1.1 429") && refusal.contains("retry-after"), "{refusal}");
    assert!(refusal.contains("too many connections from this address"), "{refusal}");

    let bystander = arcade.player("하늘");
    bystander.score(3);
    assert!(bystander.get("/metrics").text.contains("\noraksil_refused_connections_total 1\n"));
    held.pop();
    until("the place to be free", || (visit(&arcade, 2).1 == 200).then_some(()));
}

#[test]
fn a_trusted_proxy_meets_only_the_limit_on_all_connections() {
    let store = Store::sqlite();
    let flags = "--connections-per-address 3 --connections 10 --trusted-proxy 127.0.0.9";
    let arcade = Arcade::run(store.command().args(flags.split(' ')));
    let _own = hold(&arcade, 2, 3);
    assert_eq!(visit(&arcade, 2).1, 429);
    let _proxied = hold(&arcade, 9, 7);
    assert_eq!([9, 3].map(|from| visit(&arcade, from).1), [503, 503]);
}

#[test]
fn connections_leave_the_database_some_of_the_files_that_may_be_open() {
    let store = Store::sqlite();
    let arcade = Arcade::run(&mut store.command_after("ulimit -n 200"));
    let player = arcade.player("하늘");
    let mut held = Vec::new();
    while let (stream, 200) = visit(&arcade, 2) {
        held.push(stream);
        assert!(held.len() < 150, "no connection is refused");
    }
    player.score(3);
}

#[test]
fn an_address_cannot_fill_the_memory_with_bodies_that_never_end() {
    let arcade = Arcade::start();
    let begin = |from| {
        let mut stream = arcade.connect_from(from, None);
        let head = "POST /api/v1/players HTTP/1.1\r\nhost: localhost\r\nexpect: 100-continue";
        write!(stream, "{head}\r\ncontent-length: 500000\r\n\r\n").unwrap();
        let status = status(&stream);
        (stream, status)
    };
    let begun: Vec<_> = (0..100).map(|_| begin(1)).collect();
    let statuses: Vec<_> = begun.iter().map(|(_, status)| *status).collect();
    assert_eq!(statuses, [vec![100; 64], vec![429; 36]].concat());
    assert_eq!(begin(2).1, 100);
    arcade.player("하늘").score(3);
}

#[test]
fn one_address_does_not_take_every_connection_to_the_database() {
    let store = Store::postgres();
    let arcade = store.serve();
    let player = arcade.player("하늘");
    let is_waiting = "pg_locks WHERE NOT granted AND database IN
                      (SELECT oid FROM pg_database WHERE datname = current_database())";
    let sleeper = "pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
    std::thread::scope(|scope| {
        // Makes every read of a board slow, until it is cancelled.
        scope.spawn(|| {
            store.sql(
                "DO $$ BEGIN LOCK bests; PERFORM pg_sleep(60);
                 EXCEPTION WHEN query_canceled THEN END $$",
            )
        });
        until("the lock", || (store.count(sleeper) == 1).then_some(()));
        let ask = |_| {
            let mut stream = arcade.connect_from(2, None);
            stream.write_all(get("/api/v1/boards/word/classic", "").as_bytes()).unwrap();
            stream
        };
        let flood: Vec<_> = (0..40).map(ask).collect();
        until("the reads", || (store.count(is_waiting) >= 2).then_some(()));
        let ticket = player.post("tickets", json!({ "game": "word", "mode": "classic" }));
        let waiting = store.count(is_waiting);
        store.count(&format!("(SELECT pg_cancel_backend(pid) FROM {sleeper}) AS cancelled"));
        assert_eq!((ticket.status, waiting), (201, 2));
        flood.iter().for_each(|stream| assert_eq!(status(stream), 200));
    });
}
