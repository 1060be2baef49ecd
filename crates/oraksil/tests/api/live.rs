use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{Reply, column};
use crate::support::{Arcade, until};

on_both! {
    a_projector_sees_a_round_as_it_goes,
    a_stream_ends_with_its_seat,
    a_player_has_ten_streams_at_most,
}

fn a_projector_sees_a_round_as_it_goes(store: &Store) {
    let arcade = store.serve();
    watch_a_round(&arcade, &arcade);
}

#[test]
fn a_projector_sees_what_another_node_took() {
    let store = Store::postgres();
    watch_a_round(&store.serve(), &store.serve());
}

fn watch_a_round(players_node: &Arcade, projectors_node: &Arcade) {
    let club = players_node.player("선생님").found_club();
    let mut projector = club.owner.at(projectors_node).watch(&club);
    assert_eq!(projector.until(|_| true)["rounds"], json!([]));
    let [one, two] = ["하늘", "바다"].map(|name| club.member(name).0);
    projector.until(|club| column(&club["members"], "name") == json!(["선생님", "하늘", "바다"]));

    let round = club.open_baseball();
    one.play_round(&round, 5).is(201);
    two.play_round(&round, 2).is(201);
    let seen = projector.until(|club| club["rounds"][0]["rows"][0]["score"] == 2);
    assert_eq!(column(&seen["rounds"][0]["rows"], "name"), json!(["바다", "하늘"]));
    assert_eq!(column(&seen["rounds"][0]["rows"], "replay"), json!([null, null]));
    assert_eq!(seen.get("code"), None);

    club.owner.call("PATCH", &round, json!({ "seconds": 1 })).is(204);
    projector.until(|club| club["rounds"][0]["open"] == false);
}

fn a_stream_ends_with_its_seat(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let owners = club.owner.watch(&club);
    let (pupil, seat) = club.member("하늘");
    let mut pupils = pupil.watch(&club);
    pupils.until(|_| true);

    club.owner.delete(&seat).is(204);
    club.open_baseball();
    assert_eq!(Vec::from_iter(pupils), [("gone".to_owned(), json!({}))]);
    club.owner.delete(&club.path).is(204);
    assert_eq!(owners.last().unwrap().0, "gone");
}

fn a_player_has_ten_streams_at_most(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let mut streams: Vec<_> = (0..10).map(|_| club.owner.watch(&club)).collect();
    let request = || club.owner.request("GET", &format!("{}/events", club.path));
    assert_ne!(Reply::to(request()).unwrap().refuses(429, "too-many")["retry_after"], Value::Null);
    streams.pop();
    until("a free stream", || request().send().unwrap().status().is_success().then_some(()));
}
