//! A page of a board with the reader's own rank. All the results are of that one board, and the
//! reader is last on it, which is the most work.

use serde_json::Value;

use crate::load::{self, Connection};
use crate::store::Store;
use crate::support::postgres::Postgres;

pub fn run() {
    println!(
        "{:<12}{:>10}{:>10}{:>12}{:>12}",
        "a board", "results", "players", "median ms", "99% ms"
    );
    let postgres = Postgres::durable();
    for (results, each) in [(100_000, 10), (100_000, 1), (1_000_000, 10), (1_000_000, 1)] {
        measure("SQLite", &Store::sqlite(), results, results / each);
        measure("PostgreSQL", &Store::on(&postgres), results, results / each);
    }
}

/// Copies the one real result, with better scores, behind the server's back.
fn fill(store: &Store, results: u32, players: u32) {
    let count = |to| {
        format!("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {to})")
    };
    store.sql(&format!(
        "{} INSERT INTO players (id, name, created) SELECT i + 1, 'player ' || i, 0 FROM n",
        count(players)
    ));
    store.sql(&format!(
        "{} INSERT INTO results (id, ticket, player, variant, outcome, score, millis, merit, received, replay)
         SELECT i + 1, 'ticket ' || i, i % {players} + 2, variant, outcome, i % 9 + 1, i * 97 % 600011,
                (i % 9 + 1) * CAST(86400001 AS BIGINT) + i * 97 % 600011, received, replay
         FROM n, results WHERE results.id = 1",
        count(results)
    ));
    store.sql(
        "INSERT INTO bests (player, board, merit, result)
         SELECT player, (SELECT MIN(board) FROM bests), merit, id
         FROM (SELECT id, player, merit, ROW_NUMBER() OVER (PARTITION BY player ORDER BY merit, id) AS place
               FROM results WHERE id > 1) AS ranked WHERE place = 1",
    );
    if store.url.starts_with("postgres") {
        // As its own upkeep would have, over the time in which so many games are played.
        store.sql("VACUUM ANALYZE");
    }
}

fn measure(name: &str, store: &Store, results: u32, players: u32) {
    let node = load::node(store);
    let reader = node.player("last");
    reader.score(10);
    fill(store, results, players);
    // One of the reader's three boards was filled.
    let paths =
        ["today", "week", "all"].map(|period| format!("boards/baseball/classic?period={period}"));
    let path = paths.iter().find(|path| reader.get(path).is(200)["more"] == true).unwrap();

    let (mut connection, token) = (Connection::to(&node), reader.token.unwrap());
    let ask = |_| {
        let (board, time) = connection.call("200", ["GET", path, &token, ""]);
        assert_eq!(serde_json::from_slice::<Value>(&board).unwrap()["me"]["rank"], players + 1);
        time
    };
    let mut times: Vec<_> = (0..101).map(ask).collect();
    let [median, high] = [50, 99].map(|rank| load::percentile(&mut times, rank));
    println!("{name:<12}{results:>10}{players:>10}{median:>12.1}{high:>12.1}");
}
