//! Ranks on a board that is large enough to have milestones, against the plain count.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use oraksil_rules::Rng;

use crate::store::Store;
use crate::support::api::Caller;
use crate::support::{self, Arcade, until};

on_both!(a_rank_is_the_plain_count_whatever_happens_to_the_board);

const BOARD: &str = "boards/baseball/classic";
/// The board of all time, as the release numbered it.
const NUMBER: i64 = -1_503_645_858_879_060_854;
/// The crowd's players, and their first results, have ids from here on.
const FIRST: u32 = 1_000_000;

/// A time of use that no other device has, and that the server sees no need to renew.
const MARK: i64 = 1 << 60;

fn serve(store: &Store) -> Arcade {
    Arcade::run(store.command().env("ORAKSIL_RATE_FACTOR", "1000"))
}

/// Adds the crowd's players of these numbers, with a merit that is an expression of the number `i`.
pub fn add_crowd(store: &Store, numbers: std::ops::Range<u32>, merit: &str) {
    let (from, to) = (FIRST + numbers.start, FIRST + numbers.end - 1);
    let each = format!(
        "WITH RECURSIVE n (i) AS
             (SELECT CAST({from} AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {to})"
    );
    store.sql(&format!(
        "{each} INSERT INTO players (id, name, created) SELECT i, 'crowd', 0 FROM n;
         {each} INSERT INTO results (id, ticket, player, variant, outcome, score, millis, received, replay)
                SELECT i, 'ticket ' || i, i, 'crowd', 'won', 3, 0, 0, '' FROM n;
         {each} INSERT INTO bests (player, board, merit, result) SELECT i, {NUMBER}, {merit}, i FROM n"
    ));
}

/// The merit of that many tries.
fn tries(count: &str) -> String {
    format!("({count}) * CAST(86400001 AS BIGINT)")
}

/// Asks as the first, the last, some by chance, and those at and beside some milestones.
pub fn assert_ranks_are_counted(store: &Store, reader: &Caller, chance: &mut Rng) {
    let order = format!("SELECT player FROM bests WHERE board = {NUMBER} ORDER BY merit, result");
    let order = store.sql(&order);
    let at_milestones = store.sql(&format!(
        "SELECT player FROM milestones JOIN bests USING (board, merit, result) WHERE board = {NUMBER}"
    ));
    let mut places = vec![0, order.len() - 1];
    places.extend([(); 4].map(|()| chance.below(order.len() as u32) as usize));
    if !at_milestones.is_empty() {
        let player = at_milestones[chance.below(at_milestones.len() as u32) as usize];
        let at = order.iter().position(|&other| other == player).unwrap();
        places.extend([at.saturating_sub(1), at, (at + 1).min(order.len() - 1)]);
    }
    let own = reader.get("me").is(200)["id"].take();
    for place in places {
        // The reader's device becomes that player's for one call.
        let player = order[place];
        store.sql(&format!(
            "UPDATE tokens SET player = {player}, used = {MARK} WHERE player = {own}"
        ));
        let rank = reader.get(BOARD).is(200)["me"]["rank"].take();
        store.sql(&format!("UPDATE tokens SET player = {own}, used = 0 WHERE used = {MARK}"));
        assert_eq!(rank, place + 1, "of {}", order.len());
    }
}

/// Waits for the moves to be folded, and holds the milestones to what makes a rank quick.
pub fn assert_stretches_are_short(store: &Store) {
    until("the moves to be folded", || (store.count("moves") < 1000).then_some(()));
    let aheads = store.sql(&format!(
        "SELECT (SELECT COUNT(*) FROM bests WHERE board = {NUMBER}
                 AND (merit, result) < (milestones.merit, milestones.result))
         FROM milestones WHERE board = {NUMBER} ORDER BY merit, result"
    ));
    let size = store.count(&format!("bests WHERE board = {NUMBER}"));
    let marks = [&[0], &aheads[..], &[size]].concat();
    assert!(marks.windows(2).all(|pair| pair[1] - pair[0] < 5000), "{marks:?}");
    assert!(aheads.len() as i64 <= 3 + size / 1000, "{marks:?}");
}

fn a_rank_is_the_plain_count_whatever_happens_to_the_board(store: &Store) {
    let arcade = serve(store);
    let reader = arcade.player("읽는 이");
    let (mut chance, mut crowd) = (Rng::new("ranks", "test"), 0);
    for step in 0..14 {
        let (some, salt) = (2 + chance.below(60), 1 + chance.below(9973));
        let chosen = format!("player >= {FIRST} AND (player + {salt}) % {some} = 0");
        match step % 7 {
            0 | 3 => {
                // Three merits in all, or three scores with many times.
                let times = if step % 7 == 0 { 1 } else { 5000 };
                let merit = format!("{} + i * {salt} % {times}", tries("3 + i % 3"));
                let more = 5000 + chance.below(3000);
                add_crowd(store, crowd..crowd + more, &merit);
                // SQLite gives the next real player an id that follows the crowd's.
                crowd += more + 100;
            }
            1 => drop(store.sql(&format!("UPDATE bests SET merit = merit / 2 WHERE {chosen}"))),
            2 => drop(store.sql(&format!(
                "DELETE FROM players WHERE id IN (SELECT player FROM bests WHERE {chosen})"
            ))),
            4 => {
                let player = arcade.player("하늘");
                [5, 4, 6, 3].into_iter().for_each(|tries| player.score(tries));
                let id = player.get("me").is(200)["id"].take();
                let ahead = format!(
                    "bests JOIN bests AS own USING (board) WHERE board = {NUMBER} AND own.player = {id}
                     AND (bests.merit, bests.result) < (own.merit, own.result)"
                );
                assert_eq!(player.get(BOARD).is(200)["me"]["rank"], store.count(&ahead) + 1);
                player.delete("me").is(204);
            }
            5 => {
                let first = store.sql("SELECT player FROM bests ORDER BY merit, result LIMIT 1")[0];
                let mut command = support::oraksil();
                command.args([
                    "remove-player",
                    "--database",
                    &store.url,
                    "--id",
                    &first.to_string(),
                ]);
                assert!(command.output().unwrap().status.success());
            }
            // Whole stretches are left empty.
            _ => drop(store.sql(&format!(
                "UPDATE bests SET merit = {} WHERE merit >= {}",
                tries("1"),
                tries("3")
            ))),
        }
        assert_ranks_are_counted(store, &reader, &mut chance);
        assert_stretches_are_short(store);
        assert_ranks_are_counted(store, &reader, &mut chance);
    }
}

/// Those ahead of the reader and those behind change places all the while, but none passes them.
#[test]
fn a_rank_holds_still_while_two_nodes_store_and_fold() {
    let store = Store::postgres();
    let nodes = [serve(&store), serve(&store)];
    let reader = nodes[0].player("읽는 이");
    reader.score(5);
    add_crowd(&store, 0..12_000, &tries("CASE WHEN i % 4 = 0 THEN 6 ELSE 3 END"));

    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for node in nodes.iter().chain(&nodes) {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    let player = node.player("하늘");
                    [9, 7].into_iter().for_each(|tries| player.score(tries));
                    player.delete("me").is(204);
                }
            });
        }
        let shuffle = scope.spawn(|| {
            for round in 0..24 {
                store.sql(&format!(
                    "UPDATE bests SET merit = {} + player % 7 WHERE merit < {} AND player % 5 = {round} % 5",
                    tries(&format!("1 + {round} % 4")),
                    tries("5")
                ));
                if round % 6 == 5 {
                    until("a fold", || (store.count("moves") < 1000).then_some(()));
                }
            }
        });
        let readers = nodes.each_ref().map(|node| reader.at(node));
        let asked = readers.iter().cycle().take_while(|_| !shuffle.is_finished());
        let ranks: Vec<_> = asked.map(|reader| reader.get(BOARD)).collect();
        is_done.store(true, Relaxed);
        assert!(ranks.len() > 10);
        ranks.into_iter().for_each(|board| assert_eq!(board.is(200)["me"]["rank"], 9001));
    });
    assert_stretches_are_short(&store);
    assert_ranks_are_counted(&store, &nodes[1].player("바다"), &mut Rng::new("nodes", "test"));
}
