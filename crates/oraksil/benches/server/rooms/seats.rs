//! Rooms of four in a race of baseball, where each seat makes a durable move every five seconds.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::Instant;

use super::crowd::{self, Seat, cpu};
use crate::load;
use crate::memory::megabytes;
use crate::store::Store;
use crate::support::Arcade;
use crate::support::nats::Nats;
use crate::support::postgres::Postgres;

const BETWEEN_MOVES: Duration = Duration::from_secs(5);
const MOVES: u32 = 6;

pub fn run() {
    head();
    for seats in [1000, 10_000] {
        let store = Store::sqlite();
        measure("SQLite", &[load::node(&store)], None, seats);
    }
}

pub fn nodes() {
    head();
    let (postgres, nats) = (Postgres::durable(), Nats::start());
    measure("PostgreSQL", &[load::node(&Store::on(&postgres))], None, 2000);
    let store = Store::on(&postgres);
    let node = |()| Arcade::run(load::command(&store).args(["--nats", &nats.url]));
    measure("two nodes, NATS", &[(); 2].map(node), Some(&nats), 2000);
}

fn head() {
    println!(
        "{:<18}{:>7}{:>10}{:>8}{:>9}{:>9}{:>9}{:>9}{:>9}",
        "rooms of four",
        "seats",
        "median ms",
        "99% ms",
        "peak MB",
        "kB/seat",
        "µs/move",
        "NATS µs",
        "load µs"
    );
}

#[tokio::main(flavor = "current_thread")]
async fn measure(name: &str, nodes: &[Arcade], nats: Option<&Nats>, count: usize) {
    let memory = |field| nodes.iter().map(|node| megabytes(node, field)).sum::<f64>();
    let plan = json!({ "game": "baseball", "mode": "classic", "match": "race", "digits": 5 });
    let parties = crowd::parties(&nodes[0], count / 4, 4, &plan);
    let idle = memory("VmRSS:");
    // A seat that has come must answer pings, so its room begins while later ones still enter.
    let (begin, begun) = tokio::sync::watch::channel(None);
    let mut rooms = Vec::new();
    for (at, parties) in parties.chunks(50).enumerate() {
        for (room, mut seats) in crowd::enter(nodes, parties).await.into_iter().enumerate() {
            let (room, begun) = (at * 50 + room, begun.clone());
            rooms.push(tokio::spawn(async move {
                crowd::start(&mut seats).await;
                let play = |(place, seat)| {
                    play(seat, begun.clone(), (place * count / 4 + room) as f64 / count as f64)
                };
                join_all(seats.into_iter().enumerate().map(play)).await
            }));
        }
    }
    let start = Instant::now() + BETWEEN_MOVES;
    begin.send_replace(Some(start));
    tokio::time::sleep_until(start).await;
    let used = || {
        let servers = nodes.iter().map(|node| cpu(node.process.0.id())).sum();
        [servers, nats.map(|nats| cpu(nats.id())).unwrap_or_default(), cpu(std::process::id())]
    };
    let before = used();
    tokio::time::sleep_until(start + BETWEEN_MOVES * MOVES).await;
    let (after, peak) = (used(), memory("VmHWM:"));

    let mut times: Vec<_> =
        join_all(rooms).await.into_iter().flat_map(Result::unwrap).flatten().collect();
    let [median, high] = [50, 99].map(|rank| load::percentile(&mut times, rank));
    let [server, broker, own] =
        [0, 1, 2].map(|at| (after[at] - before[at]).as_micros() / times.len() as u128);
    let each = (peak - idle) * 1000.0 / count as f64;
    println!(
        "{name:<18}{count:>7}{median:>10.1}{high:>8.1}{peak:>9.0}{each:>9.1}{server:>9}{broker:>9}{own:>9}"
    );
}

/// Each move is timed from when it was due. `share` spreads the seats evenly over the five seconds.
async fn play(
    mut seat: Seat,
    mut begun: tokio::sync::watch::Receiver<Option<Instant>>,
    share: f64,
) -> Vec<Duration> {
    let start = tokio::select! {
        start = begun.wait_for(Option::is_some) => start.unwrap().unwrap(),
        _ = seat.until("no such frame") => unreachable!(),
    };
    let mut times = Vec::new();
    for n in 0..MOVES {
        let due = start + BETWEEN_MOVES.mul_f64(f64::from(n) + share);
        seat.idle_until(due).await;
        seat.send(json!({ "type": "move", "n": n + 1, "move": "01234" })).await;
        let answer = seat.until(r#""type":"answer""#).await;
        times.push(due.elapsed());
        if answer.contains("5S0B") {
            break;
        }
        assert!(answer.contains("clue"), "{answer}");
    }
    seat.idle_until(start + BETWEEN_MOVES * (MOVES + 1)).await;
    times
}
