use oraksil_rules::link;
use oraksil_rules::pairs::{Deck, Pairs};
use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{Caller, column, seed};
use crate::support::play;

on_both! {
    a_puzzle_counts_its_first_attempt_and_shows_replays_once_closed,
    blocks_counts_the_best_attempt,
    a_round_of_a_deck_takes_only_that_deck,
    a_round_is_refused_with_its_cause,
}

fn a_puzzle_counts_its_first_attempt_and_shows_replays_once_closed(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let [late, loser, second, first] = ["늦음", "짐", "둘째", "첫째"].map(|it| club.member(it).0);
    let round = club.open_baseball();
    let deal = |player: &Caller| player.post(&format!("{round}/ticket"), Value::Null);
    let ticket = deal(&late).is(201);
    assert_eq!(deal(&late).is(201), ticket);
    assert_eq!(deal(&first).is(201)["seed"], ticket["seed"]);
    for (player, tries) in [(&loser, 11), (&second, 5), (&first, 3)] {
        player.play_round(&round, tries).is(201);
        deal(player).refuses(409, "already-played");
    }

    let rows = |reader: &Caller| reader.get(&round).is(200)["rows"].take();
    assert_eq!(column(&rows(&late), "name"), json!(["첫째", "둘째", "짐", "늦음"]));
    assert_eq!(column(&rows(&late), "rank"), json!([1, 2, null, null]));
    assert_eq!(column(&rows(&late), "outcome"), json!(["won", "won", "lost", "unfinished"]));
    let shown = |reader| [0, 1, 2].map(|row| rows(reader)[row]["replay"].is_string());
    assert_eq!([shown(&club.owner), shown(&second)], [[false; 3], [false, true, false]]);
    assert!(!second.get(&club.path).text.contains(seed(&ticket)));
    assert_eq!(first.get("boards/baseball/classic").is(200)["rows"], json!([]));

    club.owner.call("PATCH", &round, json!({ "seconds": 0 })).is(204);
    assert_eq!(shown(&late), [true; 3]);
    late.send(&ticket, &play::baseball("", seed(&ticket), 1)).refuses(409, "round-closed");
    deal(&club.owner).refuses(409, "round-closed");
    club.owner.call("PATCH", &round, json!({ "seconds": 60 })).refuses(409, "round-closed");

    club.owner.delete(&round).is(204);
    assert_eq!([store.count("results"), store.count("tickets")], [0, 0]);
}

fn blocks_counts_the_best_attempt(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let round =
        club.open(json!({ "game": "blocks", "mode": "marathon", "seconds": 60, "seed": "봄" }));
    let scores = [3, 0, 2].map(|soft_drops| {
        let ticket = club.owner.post(&format!("{round}/ticket"), Value::Null).is(201);
        store.age_tickets();
        let replay = play::finish_blocks(play::start("mode=marathon", "봄"), soft_drops);
        club.owner.send(&ticket, &replay).is(201)["score"].take()
    });
    let rows = club.owner.get(&round).is(200)["rows"].take();
    assert_ne!(scores[0], scores[1]);
    assert_eq!((column(&rows, "score"), &rows[0]["attempts"]), (json!([scores[1]]), &json!(3)));
}

fn a_round_of_a_deck_takes_only_that_deck(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let deck = |last: &str| {
        let pairs = [["사과", "apple"], ["배", last]].map(|pair| pair.map(str::to_owned));
        Deck::new(pairs.into()).unwrap().to_bytes()
    };
    let fragment = link::to_fragment('d', &deck("pear"));
    let content = format!("{}pairs/#{fragment}", arcade.url);
    let round =
        club.open(json!({ "game": "pairs", "mode": "deck", "seconds": 60, "content": content }));
    let ticket = club.owner.post(&format!("{round}/ticket"), Value::Null).is(201);
    assert_eq!(ticket["content"], fragment);
    store.age_tickets();
    let send = |last| {
        let mut setup = play::setup::<Pairs>("mode=deck", seed(&ticket));
        setup.variant = setup.variant.with_content(deck(last)).unwrap();
        club.owner.send(&ticket, &play::pairs(setup))
    };
    send("ship").refuses(422, "other-setup");
    send("pear").is(201);
}

fn a_round_is_refused_with_its_cause(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let rounds = format!("{}/rounds", club.path);
    let open = |change: Value| {
        let mut round = json!({ "game": "pairs", "mode": "classic", "seconds": 30 * 86_400 });
        round.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        club.owner.post(&rounds, round)
    };
    let refused = [
        (json!({ "mode": "daily" }), 422, "bad-variant"),
        (json!({ "mode": "versus" }), 422, "bad-variant"),
        (json!({ "mode": "deck" }), 422, "bad-variant"),
        (
            json!({ "mode": "deck", "content": link::to_fragment('d', b"one\n") }),
            422,
            "bad-variant",
        ),
        (json!({ "content": "d=AAAA" }), 422, "bad-variant"),
        (json!({ "title": "가".repeat(41) }), 422, "bad-name"),
        (json!({ "seed": "a".repeat(65) }), 400, "bad-request"),
        (json!({ "seed": "\0" }), 400, "bad-request"),
        (json!({ "seconds": 0 }), 400, "bad-request"),
        (json!({ "seconds": 30 * 86_400 + 1 }), 400, "bad-request"),
    ];
    for (change, status, code) in refused {
        open(change).refuses(status, code);
    }
    let mut ids: Vec<_> =
        (0..5).map(|_| open(json!({ "board": "4x4" })).is(201)["id"].take()).collect();
    open(json!({})).refuses(409, "full");
    ids.reverse();
    assert_eq!(column(&club.owner.get(&rounds).is(200)["rounds"], "id"), json!(ids));
}
