//! Matches from their making to `oraksil verify`.

use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{column, text};
use crate::support::seat::{duel, plan};
use crate::support::{oraksil, until};

on_both!(
    a_duel_ends_in_a_link_that_verifies,
    a_slow_duel_is_listed_for_whoever_it_waits_for,
    a_room_closes_when_it_has_been_idle,
);

fn a_duel_ends_in_a_link_that_verifies(store: &Store) {
    let arcade = store.serve();
    let players = ["하늘", "바다"].map(|name| arcade.player(name));
    let code = players[0].make_room(plan("baseball", "duel"));
    assert!(code.len() == 6 && code.parse::<u32>().is_ok());
    let mut seats = players.each_ref().map(|player| player.sit(&code));
    duel(&mut seats, ["5061", "1234"]);
    assert_eq!(seats[0].play(1, "1243"), json!({ "type": "answer", "n": 1, "clue": "2S2B" }));

    let mut newer = players[1].sit(&code);
    assert_eq!(seats[1].until("closed")["reason"], "replaced");
    assert_eq!(newer.play(1, "5061")["clue"], "4S0B");
    let over = seats[0].until("over");
    assert_eq!(column(&over["standings"], "name"), json!(["바다", "하늘"]));

    let verified = oraksil().args(["verify", text(&over["replay"])]).output().unwrap();
    let lines = serde_json::Deserializer::from_slice(&verified.stdout).into_iter::<Value>();
    let lines: Value = lines.map(Result::unwrap).collect();
    assert_eq!(column(&lines, "outcome"), json!(["won", "unfinished"]));
    assert_eq!(column(&lines, "score"), json!([1, null]));

    let metrics = || arcade.visitor().get("/metrics").text;
    assert!(metrics().contains("oraksil_rooms 1\n") && !metrics().contains("frames_out_total 0"));
    drop(seats);
    until("the count of seats", || metrics().contains("oraksil_room_seats 1\n").then_some(()));
}

fn a_slow_duel_is_listed_for_whoever_it_waits_for(store: &Store) {
    let arcade = store.serve();
    let players = ["하늘", "바다"].map(|name| arcade.player(name));
    let code = players[0].make_room(
        json!({ "game": "word", "mode": "classic", "match": "duel", "turn": 0, "words": "ko" }),
    );
    let mut seats = players.each_ref().map(|player| player.sit(&code));
    duel(&mut seats, ["한글", "강물"]);
    assert_eq!(seats[0].play(1, "한글")["clue"], "bgbybg");
    let turns = players.map(|player| player.get("rooms").is(200)["turns"].take());
    assert_eq!(turns, [json!([]), json!([{ "code": code, "game": "word", "rival": "하늘" }])]);
}

fn a_room_closes_when_it_has_been_idle(store: &Store) {
    let arcade = store.serve();
    let host = arcade.player("하늘");
    let code = host.make_room(plan("word", "race"));
    store.sql("UPDATE rooms SET expires = expires - 7100000");
    host.get(&format!("rooms/{code}")).is(200);
    store.sql("UPDATE rooms SET expires = expires - 100000");
    host.get(&format!("rooms/{code}")).is(404);
    assert_eq!(host.knock(&code).unwrap().1["reason"], "no-room");
}

#[test]
fn a_computer_takes_its_turns_on_the_server() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let host = arcade.player("하늘");
    let mut seat = host.sit(&host.make_room(plan("baseball", "duel")));
    for frame in [
        json!({ "type": "add-computer", "level": 5 }),
        json!({ "type": "start" }),
        json!({ "type": "secret" }),
    ] {
        seat.send(frame);
    }
    seat.until_phase("play");
    seat.play(1, "0123");
    let has_guessed = |own: &Value| own["seat"] == 2 && own["sketch"]["guesses"].is_array();
    let has_moved =
        |frame: &Value| frame["seats"].as_array().is_some_and(|all| all.iter().any(has_guessed));
    assert!(seat.try_until(|frame| has_moved(frame) || frame["type"] == "over").is_some());
}
