//! Rooms of eight in a race of blocks, where each seat sends ten inputs a second.

use std::time::Duration;

use futures_util::future::join_all;
use oraksil_rules::Input;
use oraksil_rules::blocks::{Action, Side, Turn};
use serde_json::json;
use tokio::time::{Instant, timeout_at};

use super::crowd::{self, Seat, cpu};
use crate::load;
use crate::store::Store;

const ROOMS: usize = 100;
const SEATS: usize = 8;
const BETWEEN_INPUTS: Duration = Duration::from_millis(100);
const INPUTS: u32 = 200;
const ACTIONS: [Action; 3] =
    [Action::Step(Side::Left), Action::Turn(Turn::Clockwise), Action::Step(Side::Right)];

#[tokio::main(flavor = "current_thread")]
pub async fn run() {
    let store = Store::sqlite();
    let nodes = [load::node(&store)];
    let plan = json!({ "game": "blocks", "mode": "marathon", "match": "race" });
    let mut rooms = crowd::enter(&nodes, &crowd::parties(&nodes[0], ROOMS, SEATS, &plan)).await;
    join_all(rooms.iter_mut().map(|seats| crowd::start(seats))).await;

    let used = || [nodes[0].process.0.id(), std::process::id()].map(cpu);
    let (before, start) = (used(), Instant::now());
    let seats = rooms.into_iter().enumerate().flat_map(|(room, seats)| {
        let share = move |place| (place * ROOMS + room) as f64 / (ROOMS * SEATS) as f64;
        seats
            .into_iter()
            .enumerate()
            .map(move |(place, seat)| tokio::spawn(play(seat, start, share(place))))
    });
    let played: Vec<_> = join_all(seats).await.into_iter().map(Result::unwrap).collect();
    let after = used();

    // A seat is sent its own board in small as well, which is no update to it.
    let delivered = played.iter().map(|own| own.0).sum::<usize>() * (SEATS - 1) / SEATS;
    let [server, own] =
        [0, 1].map(|at| (after[at] - before[at]).as_secs_f64() * 1e6 / delivered as f64);
    println!(
        "{delivered} updates in rooms of eight: {server:.2} µs each, and {own:.2} µs in the load"
    );
}

/// Gives how many boards it was sent, and the seat, which must stay until the last is measured.
async fn play(mut seat: Seat, start: Instant, share: f64) -> (usize, Seat) {
    let mut boards = 0;
    for n in 0..INPUTS {
        let due = start + BETWEEN_INPUTS.mul_f64(f64::from(n) + share);
        while let Ok(frame) = timeout_at(due, seat.until("")).await {
            assert!(!frame.contains("refusal"), "{frame}");
            boards += frame.matches(r#""sketch""#).count();
        }
        let (at, code) =
            (start.elapsed().as_millis() as u32, ACTIONS[n as usize % ACTIONS.len()].code());
        let inputs = json!({ "after": n, "inputs": [[at, code]], "to": at });
        seat.send(json!({ "type": "move", "n": n + 1, "move": inputs })).await;
    }
    (boards, seat)
}
