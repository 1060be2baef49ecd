//! A page of a board with the reader's own rank. All the results are of that one board. The reader
//! is last on it, and as far from a milestone as anyone can be, which is the most work.

use serde_json::Value;

use crate::load::{self, Connection};
use crate::store::Store;
use crate::support::postgres::Postgres;
use crate::support::until;

pub fn run() {
    println!(
        "{:<12}{:>10}{:>10}{:>10}{:>12}{:>12}",
        "a board", "results", "players", "times", "median ms", "99% ms"
    );
    let postgres = Postgres::durable();
    let sizes = [(100_000, 10), (100_000, 1), (1_000_000, 10), (1_000_000, 1)];
    // With one time for all, a ninth of the players are tied with each other.
    for ((results, each), times) in
        sizes.map(|size| (size, 600_011)).into_iter().chain([(sizes[3], 1)])
    {
        measure("SQLite", &Store::sqlite(), results, results / each, times);
        measure("PostgreSQL", &Store::on(&postgres), results, results / each, times);
    }
}

/// Copies the one real result, with better scores, behind the server's back.
fn fill(store: &Store, results: u32, players: u32, times: u32) {
    let count = |to| {
        format!("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {to})")
    };
    store.sql(&format!(
        "{} INSERT INTO players (id, name, created) SELECT i + 1, 'player ' || i, 0 FROM n",
        count(players)
    ));
    store.sql(&format!(
        "{} INSERT INTO results (id, ticket, player, variant, outcome, score, millis, merit, received, replay)
         SELECT i + 1, 'ticket ' || i, i % {players} + 2, variant, outcome, i % 9 + 1, i * 97 % {times},
                (i % 9 + 1) * CAST(86400001 AS BIGINT) + i * 97 % {times}, received, replay
         FROM n, results WHERE results.id = 1",
        count(results)
    ));
    store.sql(
        "INSERT INTO bests (player, board, merit, result)
         SELECT player, (SELECT MIN(board) FROM bests), merit, id
         FROM (SELECT id, player, merit, ROW_NUMBER() OVER (PARTITION BY player ORDER BY merit, id) AS place
               FROM results WHERE id > 1) AS ranked WHERE place = 1",
    );
    leave_the_most_to_count(store, players);
    if store.url.starts_with("postgres") {
        // As its own upkeep would have, over the time in which so many games are played.
        store.sql("VACUUM ANALYZE");
    }
}

/// The server lets a stretch grow to 4,000 bests, and 999 moves wait. Neither edit changes a rank.
fn leave_the_most_to_count(store: &Store, players: u32) {
    let mut waiting = i64::MAX;
    while waiting >= 1000 {
        let fewer = || {
            std::thread::sleep(std::time::Duration::from_secs(1));
            Some(store.count("moves")).filter(|&left| left < waiting)
        };
        waiting = until("moves to be folded", fewer);
    }
    store.sql(&format!(
        "DELETE FROM milestones WHERE ahead > {players} - 4999 AND result > 0;
         INSERT INTO moves SELECT board, 0, 0, 0 FROM bests WHERE result > 1 LIMIT 999 - {waiting}"
    ));
}

fn measure(name: &str, store: &Store, results: u32, players: u32, times: u32) {
    let node = load::node(store);
    let reader = node.player("last");
    reader.score(10);
    fill(store, results, players, times);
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
    let mut waits: Vec<_> = (0..101).map(ask).collect();
    let [median, high] = [50, 99].map(|rank| load::percentile(&mut waits, rank));
    println!("{name:<12}{results:>10}{players:>10}{times:>10}{median:>12.1}{high:>12.1}");
}
