//! Matches of versus for two, where each seat places three pieces a second and is heard every 50 ms.

use std::time::Duration;

use futures_util::future::join_all;
use oraksil_rules::{Choices, Millis};
use serde_json::json;
use tokio::time::{Instant, sleep, timeout_at};

use super::crowd::{self, Seat, cpu};
use crate::load;
use crate::page::Page;
use crate::store::Store;

const MATCHES: usize = 500;
const PACE: Millis = 333;
const BETWEEN_MOVES: Duration = Duration::from_millis(50);
/// Until every match has begun.
const WARMING_UP: Duration = Duration::from_secs(6);
const MEASURED: Duration = Duration::from_secs(20);

#[tokio::main(flavor = "current_thread")]
pub async fn run() {
    let store = Store::sqlite();
    let nodes = [load::node(&store)];
    let plan = json!({ "game": "blocks", "mode": "versus", "match": "versus" });
    let rooms = crowd::enter(&nodes, &crowd::parties(&nodes[0], MATCHES, 2, &plan)).await;
    let end = Instant::now() + WARMING_UP + MEASURED;
    let matches = rooms.into_iter().enumerate().map(|(room, mut seats)| {
        tokio::spawn(async move {
            sleep(Duration::from_millis(room as u64)).await;
            let frames = crowd::start(&mut seats).await;
            let pages = frames.iter().map(|frame| Page::new(frame, PACE, Choices::default()));
            join_all(seats.into_iter().zip(pages).map(|(seat, page)| play(seat, page, end))).await
        })
    });
    let matches: Vec<_> = matches.collect();

    let used = || [nodes[0].process.0.id(), std::process::id()].map(cpu);
    sleep(WARMING_UP).await;
    let before = used();
    sleep(MEASURED).await;
    let after = used();
    let pages: Vec<_> = join_all(matches).await.into_iter().flat_map(Result::unwrap).collect();

    let sum =
        |of: &dyn Fn(&Page) -> u32| pages.iter().map(|own| f64::from(of(&own.0))).sum::<f64>();
    let pace = 1e3 * sum(&|page| page.game.run().game().stats().pieces)
        / sum(&|page| page.game.run().game().clock(page.game.run().now()));
    let [server, own] = [0, 1].map(|at| (after[at] - before[at]).div_duration_f64(MEASURED));
    println!(
        "{MATCHES} matches at {pace:.2} pieces a second take {server:.2} cores, and the load {own:.2}: {:.0} matches a core",
        MATCHES as f64 / server
    );
}

/// Gives the seat too, which must stay until the last is measured.
async fn play(mut seat: Seat, mut page: Page, end: Instant) -> (Page, Seat) {
    let began = Instant::now();
    let (now, mut due) = (|| began.elapsed().as_millis() as Millis, began);
    while due < end {
        due += BETWEEN_MOVES;
        while let Ok(frame) = timeout_at(due, seat.until("")).await {
            page.hear(&frame, now());
        }
        page.play(now());
        if let Some(frame) = page.unsent(now()) {
            seat.send(frame).await;
        }
    }
    (page, seat)
}
