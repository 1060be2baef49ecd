//! A room of 60 seats and 200 watchers: from a move until the last of them has seen it.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;
use oraksil_protocol::rooms::{Frame, SeatId};
use serde_json::json;
use tokio::time::{Instant, timeout_at};

use super::crowd::{self, Seat};
use crate::load;
use crate::store::Store;

const SEATS: usize = 60;
const WATCHERS: usize = 200;
const MOVES: usize = 8;
const BETWEEN_MOVES: Duration = Duration::from_secs(2);

#[tokio::main(flavor = "current_thread")]
pub async fn run() {
    let store = Store::sqlite();
    let nodes = [load::node(&store)];
    let plan = json!({ "game": "baseball", "mode": "classic", "match": "race", "digits": 5 });
    let parties = crowd::parties(&nodes[0], 1, SEATS + WATCHERS, &plan);
    let mut members = crowd::enter(&nodes, &parties).await.remove(0);
    crowd::start(&mut members).await;

    let start = Instant::now();
    let members = (1..).zip(members).map(|(id, seat)| tokio::spawn(attend(seat, id, start)));
    let mut last = HashMap::new();
    for ((seat, n), seen) in join_all(members).await.into_iter().flat_map(Result::unwrap) {
        let (longest, readers) = last.entry((seat, n)).or_insert((Duration::ZERO, 0));
        (*longest, *readers) = ((*longest).max(seen - due(start, seat, n)), *readers + 1);
    }
    assert!(last.values().all(|own| own.1 == SEATS + WATCHERS), "someone missed a move");
    let mut times: Vec<_> = last.into_values().map(|own| own.0).collect();
    let [median, high] = [50, 99].map(|rank| load::percentile(&mut times, rank));
    println!(
        "{} moves seen by all of a full room: median {median:.0} ms, 99% {high:.0} ms",
        times.len()
    );
}

fn due(start: Instant, seat: SeatId, n: usize) -> Instant {
    start + BETWEEN_MOVES.mul_f64((n - 1) as f64 + f64::from(seat) / SEATS as f64)
}

/// Gives when it first saw each seat's n-th move.
async fn attend(mut own: Seat, id: SeatId, start: Instant) -> HashMap<(SeatId, usize), Instant> {
    let mut seen = HashMap::new();
    for n in 1..=MOVES + 2 {
        while let Ok(frame) =
            timeout_at(due(start, id.min(SEATS as SeatId), n), own.until(r#""type":"progress""#))
                .await
        {
            let Ok(Frame::Progress(course)) = serde_json::from_str(&frame) else {
                panic!("{frame}")
            };
            for progress in course.seats {
                let moves = progress.sketch.rows.split('/').filter(|row| !row.is_empty()).count();
                seen.entry((progress.seat, moves)).or_insert_with(Instant::now);
            }
        }
        if id as usize <= SEATS && n <= MOVES {
            own.send(json!({ "type": "move", "n": n, "move": "01234" })).await;
        }
    }
    seen
}
