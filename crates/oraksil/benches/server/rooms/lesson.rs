//! Forty pupils in a lesson of three quizzes: from an answer until the projector is told of it.

use std::collections::HashMap;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::load;
use crate::store::Store;
use crate::support::lesson::quiz;
use crate::support::seat::Seat;

const PUPILS: u64 = 40;
const GAMES: u64 = 3;

/// By game, seat and count of right answers.
type Moments = HashMap<(u64, u64, u64), Instant>;

pub fn run() {
    for (name, store) in [("SQLite", Store::sqlite()), ("PostgreSQL", Store::postgres())] {
        // With the default limits.
        let arcade = store.serve();
        let club = arcade.player("Teacher").found_club();
        let (_, code) =
            club.open_lesson(json!({ "games": vec![quiz(); GAMES as usize], "teams": 4 }));
        let mut projector = club.owner.sit(&code);
        let seats: Vec<_> =
            (0..PUPILS).map(|at| club.member(&format!("Pupil {at}")).0.sit(&code)).collect();
        let mut times: Vec<_> = scope(|threads| {
            // The teacher has the first seat.
            let pupils = (2..).zip(seats).map(|(id, seat)| threads.spawn(move || answer(seat, id)));
            let (pupils, seen) = (pupils.collect::<Vec<_>>(), watch(&mut projector));
            let answers = pupils.into_iter().flat_map(|pupil| pupil.join().unwrap());
            answers.map(|(answer, sent)| seen[&answer] - sent).collect()
        });
        let [median, high] = [50, 99].map(|rank| load::percentile(&mut times, rank));
        let (count, worst) = (times.len(), times.iter().max().unwrap().as_millis());
        println!(
            "{name}: {count} answers at the projector: median {median:.0} ms, 99% {high:.0} ms, worst {worst} ms"
        );
    }
}

fn answer(mut seat: Seat, id: u64) -> Moments {
    let mut sent = Moments::new();
    for game in 0..GAMES {
        let mut count = 0;
        seat.answer_the_quiz_after(false, || {
            sleep(Duration::from_millis(300 + 37 * id % 700));
            count += 1;
            sent.insert((game, id, count), Instant::now());
        });
    }
    sent
}

fn watch(projector: &mut Seat) -> Moments {
    let mut seen = Moments::new();
    for game in 0..GAMES {
        projector.start();
        projector.try_until(|frame| {
            // A game's last answers come with its end.
            let seats =
                frame["seats"].as_array().or(frame["playing"]["course"]["seats"].as_array());
            for own in seats.into_iter().flatten() {
                let [seat, count] =
                    [&own["seat"], &own["headway"][0]].map(|it| it.as_u64().unwrap());
                seen.entry((game, seat, count)).or_insert_with(Instant::now);
            }
            frame["type"] == "over"
        });
    }
    seen
}
