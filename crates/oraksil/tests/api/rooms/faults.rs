//! A room loses nothing that it has answered, whatever happens to its node or its database.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{Caller, column};
use crate::support::postgres::Postgres;
use crate::support::seat::{Seat, plan};
use crate::support::until;

/// Guesses at baseball, and keeps its answers.
pub struct Guesser {
    pub player: Caller,
    pub code: String,
    pub seat: Seat,
    answers: BTreeMap<u32, Value>,
}

impl Guesser {
    /// In a race that has begun, in a room of their own.
    pub fn several<const N: usize>(host: &Caller) -> [Self; N] {
        let start = |()| {
            let player = host.new_player("하늘");
            let code = player.make_room(
                json!({ "game": "baseball", "mode": "classic", "match": "race", "digits": 5 }),
            );
            let mut seat = player.sit(&code);
            seat.send(json!({ "type": "start" }));
            Self { player, code, seat, answers: BTreeMap::new() }
        };
        let mut all = [(); N].map(start);
        all.iter_mut().for_each(|own| drop(own.seat.until_phase("play")));
        all
    }

    fn next_move(&self) -> Value {
        json!({ "type": "move", "n": self.answers.len() + 1, "move": "01234" })
    }

    /// Sends its next move, and does not wait.
    fn send(&mut self) {
        self.seat.send(self.next_move());
    }

    /// Makes its next move as a page does: it comes back, and sends it again at each whole view.
    pub fn guess(&mut self) {
        let (made, n) = (self.next_move(), self.answers.len() as u32 + 1);
        let answer = until("an answer", || {
            self.seat.try_send(&made);
            let is_news = |frame: &Value| {
                frame["type"] == "room" || frame["type"] == "answer" && frame["n"] == n
            };
            let frame = self.seat.try_until(is_news);
            if frame.is_none() {
                self.come_back();
            }
            frame.filter(|frame| frame["type"] == "answer")
        });
        self.answers.insert(n, answer);
    }

    /// The room must have its seat and every move that it answered, and no more than one besides.
    pub fn come_back(&mut self) -> Value {
        let is_in = |(_, first): &(Seat, Value)| first["type"] == "room";
        let (seat, view) = until("the room", || self.player.knock(&self.code).filter(is_in));
        self.seat = seat;
        assert_eq!(view["you"], 1);
        if view["phase"] == "play" {
            let tries = view["playing"]["own"]["view"]["tries"].as_array().unwrap().len();
            assert!((self.answers.len()..=self.answers.len() + 1).contains(&tries), "{view}");
            for (&n, answer) in &self.answers {
                assert_eq!(&self.seat.play(n, "56789"), answer);
            }
        }
        view
    }
}

on_both!(fifty_kills_lose_no_answered_move_no_seat_and_no_finished_match);

fn fifty_kills_lose_no_answered_move_no_seat_and_no_finished_match(store: &Store) {
    let mut arcade = store.serve();
    let mut guessers = Guesser::several::<10>(&arcade.visitor());
    for kill in 0..50 {
        let (own, next) = (kill / 5, (kill / 5 + 1) % 10);
        for at in [own, next] {
            guessers[at].player = guessers[at].player.at(&arcade);
            guessers[at].come_back();
        }
        // One is answered just before the kill, and another may or may not have been stored.
        guessers[own].guess();
        if next > 0 {
            guessers[next].send();
        }
        guessers[own].guess();
        drop(arcade);
        // Fifty leases would take minutes to run out. The tests of nodes wait for one.
        store.sql("UPDATE nodes SET seen = 0");
        arcade = store.serve();
    }
    for guesser in &mut guessers {
        guesser.player = guesser.player.at(&arcade);
        assert_eq!(guesser.come_back()["phase"], "over");
        let standings = &guesser.seat.until("over")["standings"];
        assert_eq!(standings[0]["sketch"]["guesses"], json!(vec!["01234"; 10]));
    }
}

#[test]
fn a_race_that_runs_in_the_pages_is_void_after_a_restart_and_the_room_goes_on() {
    let store = Store::sqlite();
    let mut arcade = store.serve();
    let host = arcade.player("하늘");
    let code = host.make_room(plan("blocks", "race"));
    let mut seats = [host.sit(&code), arcade.player("바다").sit(&code)];
    seats[0].start();
    arcade.stop();
    assert_eq!(seats[1].until("closed")["reason"], "unavailable");

    let arcade = store.serve();
    let (mut seat, view) = host.at(&arcade).knock(&code).unwrap();
    assert_eq!(column(&view["roster"]["members"], "name"), json!(["하늘", "바다"]));
    assert_eq!(seat.until("over")["replay"], Value::Null);
    assert_eq!(seat.start()["playing"]["number"], 2);
}

#[test]
fn a_room_waits_for_its_postgres_to_restart() {
    let postgres = Postgres::durable();
    let arcade = Store::on(&postgres).serve();
    let [mut guesser] = Guesser::several(&arcade.visitor());
    guesser.guess();
    postgres.stop();
    guesser.send();
    postgres.start();
    guesser.guess();
    assert_eq!(guesser.come_back()["playing"]["own"]["n"], 2);
}
