//! Two nodes on one PostgreSQL, with NATS between them.

use serde_json::json;

use super::faults::Guesser;
use crate::store::Store;
use crate::support::Arcade;
use crate::support::nats::Nats;
use crate::support::seat::{duel, plan};

fn two(store: &Store, nats: &Nats) -> [Arcade; 2] {
    [(); 2].map(|()| Arcade::run(store.command().args(["--nats", &nats.url])))
}

/// Their room runs on the first node, and their socket is on the second.
fn across(nodes: &[Arcade; 2]) -> Guesser {
    let [mut guesser] = Guesser::several(&nodes[0].visitor());
    guesser.player = guesser.player.at(&nodes[1]);
    guesser.come_back();
    guesser.guess();
    assert!(nodes[1].visitor().get("/metrics").text.contains("oraksil_rooms 0\n"));
    guesser
}

#[test]
fn players_on_two_nodes_play_one_duel() {
    let (store, nats) = (Store::postgres(), Nats::start());
    let nodes = two(&store, &nats);
    let players = [nodes[0].player("하늘"), nodes[1].player("바다")];
    let code = players[0].make_room(plan("word", "duel"));
    let mut seats = players.each_ref().map(|player| player.sit(&code));
    duel(&mut seats, ["crane", "mould"]);
    assert_eq!(seats[0].play(1, "would")["clue"], "bgggg");
    assert_eq!(seats[1].play(1, "crane")["clue"], "ggggg");
    assert_eq!(seats[0].until("over"), seats[1].until("over"));
    seats[0].send(json!({ "type": "remove", "seat": 2 }));
    assert_eq!(seats[1].until("closed")["reason"], "removed");
}

#[test]
fn the_rooms_of_a_node_that_dies_go_on() {
    let (store, nats) = (Store::postgres(), Nats::start());
    let nodes = two(&store, &nats);
    let mut guesser = across(&nodes);
    nodes[0].process.signal("KILL");
    guesser.guess();
    assert_eq!(guesser.come_back()["playing"]["own"]["n"], 2);
}

#[test]
fn a_node_that_froze_cannot_write_over_its_successor() {
    let (store, nats) = (Store::postgres(), Nats::start());
    let nodes = two(&store, &nats);
    let mut guesser = across(&nodes);
    let mut watcher = nodes[0].player("바다").sit(&guesser.code);
    nodes[0].process.signal("STOP");
    // This waits in the frozen node, and would have it store the room as it knew it.
    watcher.send(json!({ "type": "watch", "watching": true }));
    (0..2).for_each(|_| guesser.guess());
    nodes[0].process.signal("CONT");
    watcher.try_until(|frame| frame["type"] == "room");

    guesser.player = guesser.player.at(&nodes[0]);
    assert_eq!(guesser.come_back()["playing"]["own"]["n"], 3);
    assert_eq!(store.count(r#"rooms WHERE state LIKE '%"last":3%'"#), 1);
}

#[test]
fn rooms_recover_when_nats_restarts() {
    let (store, mut nats) = (Store::postgres(), Nats::start());
    let nodes = two(&store, &nats);
    let mut guesser = across(&nodes);
    nats.restart();
    guesser.guess();
    assert_eq!(guesser.come_back()["playing"]["own"]["n"], 2);
}

#[test]
fn a_second_node_without_nats_says_what_it_lacks() {
    let store = Store::postgres();
    let nodes = [store.serve(), store.serve()];
    let host = nodes[0].player("하늘");
    let code = host.make_room(plan("word", "race"));
    let (_seat, stray) = (host.sit(&code), host.at(&nodes[1]));
    let refusals =
        [stray.post("rooms", plan("word", "race")).is(503), stray.knock(&code).unwrap().1];
    for refusal in refusals {
        assert!(refusal["detail"].to_string().contains("--nats"), "{refusal}");
    }
}
