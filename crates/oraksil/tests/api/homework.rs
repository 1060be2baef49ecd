//! Sealed rounds, which are played with the secret on the server.

use oraksil_rules::baseball::Baseball;
use oraksil_rules::{Game, GameId, Seed, Setup, Variant};
use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{Caller, Club, column, text};
use crate::support::lesson::quiz;
use crate::support::verify;

on_both!(
    a_sealed_round_tells_no_seed_and_counts_one_attempt,
    an_attempt_outlasts_a_restart_and_a_seat_that_is_given_back,
    a_game_that_ends_after_its_round_does_not_count,
);

const SEED: &str = "homework";

fn secret() -> String {
    let setup = Setup::new(Variant::usual(GameId::Baseball), Seed::new(SEED).unwrap());
    Baseball::new(&setup.unwrap(), &[]).unwrap().secret().to_string()
}

fn set_homework(club: &Club) -> String {
    club.open(json!({ "game": "baseball", "mode": "classic", "seconds": 600, "seed": SEED, "sealed": true }))
}

fn room_of(member: &Caller, round: &str) -> String {
    text(&member.post(&format!("{round}/room"), Value::Null).is(201)["code"]).to_owned()
}

fn a_sealed_round_tells_no_seed_and_counts_one_attempt(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let [member, other] = ["하늘", "바다"].map(|name| club.member(name).0);
    let round = set_homework(&club);
    member.post(&format!("{round}/ticket"), Value::Null).refuses(409, "sealed");
    let code = room_of(&member, &round);
    assert_eq!(room_of(&member, &round), code);
    for stranger in [&other, &club.owner] {
        assert_eq!(stranger.knock(&code).unwrap().1["reason"], "locked");
    }

    let mut seat = member.sit(&code);
    let told = [seat.start(), seat.play(1, "0123"), member.get(&round).is(200)];
    assert_eq!(
        (&told[2]["sealed"], &told[2]["rows"][0]["outcome"]),
        (&json!(true), &json!("unfinished"))
    );
    assert!(
        [SEED, &format!("\"{}", secret())].iter().all(|it| !json!(told).to_string().contains(it))
    );
    seat.play(2, secret());
    seat.until("over");
    assert_eq!(other.get(&round).is(200)["rows"][0]["replay"], Value::Null);
    let own = member.get(&round).is(200)["rows"][0].take();
    assert_eq!((&own["score"], &verify(text(&own["replay"]))["score"]), (&json!(2), &json!(2)));
    member.post(&format!("{round}/room"), Value::Null).refuses(409, "already-played");

    let mut seat = other.sit(&room_of(&other, &round));
    seat.start();
    seat.send(json!({ "type": "end" }));
    seat.until("over");
    other.post(&format!("{round}/room"), Value::Null).refuses(409, "already-played");
    assert_eq!(column(&other.get(&round).is(200)["rows"], "attempts"), json!([1, 1]));
}

fn an_attempt_outlasts_a_restart_and_a_seat_that_is_given_back(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let ((member, path), round) = (club.member("하늘"), set_homework(&club));
    let mut seat = member.sit(&room_of(&member, &round));
    seat.start();
    seat.play(1, "0123");
    drop(arcade);
    // Its lease runs out.
    store.sql("UPDATE nodes SET seen = 0");
    store.sql("UPDATE rooms SET expires = expires - 864000000");

    let arcade = store.serve();
    let pass = club.owner.at(&arcade).post(&format!("{path}/seat"), Value::Null).is(201);
    let heir = arcade.player("새 기기");
    heir.accept(text(&pass["code"])).is(200);
    let mut seat = heir.sit(&room_of(&heir, &round));
    seat.play(2, secret());
    seat.until("over");
    assert_eq!(column(&heir.get(&round).is(200)["rows"], "score"), json!([2]));
}

fn a_game_that_ends_after_its_round_does_not_count(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let (member, round) = (club.member("하늘").0, set_homework(&club));
    let mut seat = member.sit(&room_of(&member, &round));
    seat.start();
    club.owner.call("PATCH", &round, json!({ "seconds": 0 })).is(204);
    seat.play(1, secret());
    seat.until("over");
    assert_eq!(column(&member.get(&round).is(200)["rows"], "score"), json!([null]));
    club.owner.delete(&round).is(204);
    assert_eq!(seat.until("closed")["reason"], "no-room");
}

#[test]
fn a_quiz_can_be_sealed_and_a_game_that_runs_in_the_page_cannot() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let sealed = |mut round: Value| {
        (round["seconds"], round["sealed"]) = (600.into(), true.into());
        round
    };
    for (game, mode) in [("blocks", "sprint"), ("sequence", "classic")] {
        let round = sealed(json!({ "game": game, "mode": mode }));
        club.owner.post(&format!("{}/rounds", club.path), round).refuses(422, "bad-variant");
    }
    let (member, round) = (club.member("하늘").0, club.open(sealed(quiz())));
    let mut seat = member.sit(&room_of(&member, &round));
    seat.send(json!({ "type": "start" }));
    seat.answer_the_quiz(true);
    seat.until("over");
    assert!(member.get(&round).is(200)["rows"][0]["score"].as_u64().unwrap() >= 3000);
}
