use oraksil_rules::word::SECOND_EDITION_FROM;
use serde_json::{Value, json};

use crate::store::{Store, date};
use crate::support::api::{Caller, column, seed, text};
use crate::support::{self, play};

on_both! {
    a_board_has_each_players_best_in_pages_with_their_own_rank,
    more_points_and_then_less_time_are_better,
    periods_go_by_the_date,
    editions_share_a_board_and_a_ticket_keeps_its_own,
    a_current_daily_is_hidden_from_those_who_have_not_played_it,
}

fn a_board_has_each_players_best_in_pages_with_their_own_rank(store: &Store) {
    let arcade = store.serve();
    let visitor = arcade.visitor();
    let players: Vec<_> =
        (1..=22).map(|number| visitor.new_player(&format!("{number}번"))).collect();
    players.iter().for_each(|player| player.score(5));
    [7, 2, 4].into_iter().for_each(|tries| players[10].score(tries));
    players[0].score(5);

    let first = visitor.get("boards/baseball/classic").is(200);
    assert_eq!(column(&first["rows"], "rank"), Value::from_iter(1..=20));
    assert_eq!([&first["rows"][0]["name"], &first["rows"][1]["name"]], ["11번", "1번"]);
    assert_eq!((&first["more"], &first["me"]), (&json!(true), &Value::Null));
    assert_eq!(support::verify(text(&first["rows"][0]["replay"]))["score"], 2);

    let second = players[21].get("boards/baseball/classic?page=2").is(200);
    assert_eq!(column(&second["rows"], "name"), json!(["21번", "22번"]));
    assert_eq!((&second["more"], &second["me"]), (&json!(false), &second["rows"][1]));
    let beyond = players[10].get("boards/baseball/classic?page=4000000000").is(200);
    assert_eq!((&beyond["rows"], &beyond["me"]), (&json!([]), &first["rows"][0]));

    players[3].delete("me").is(204);
    assert_eq!(players[21].get("boards/baseball/classic").is(200)["me"]["rank"], 21);
}

fn more_points_and_then_less_time_are_better(store: &Store) {
    let arcade = store.serve();
    for (name, soft_drops, wait) in [("few", 0, 0), ("slow", 0, 500), ("other", 3, 0)] {
        let player = arcade.player(name);
        let ticket = player.ticket("blocks", "marathon");
        store.sql("UPDATE tickets SET seed = 'same', issued = 0");
        let mut run = play::start("mode=marathon", "same");
        run.advance(wait);
        player.send(&ticket, &play::finish_blocks(run, soft_drops)).is(201);
    }
    // A row of soft drop earns less than one of hard drop.
    let board = arcade.visitor().get("boards/blocks/marathon").is(200);
    assert_eq!(column(&board["rows"], "name"), json!(["few", "slow", "other"]));
    assert!(board["rows"][1]["score"].as_u64() > board["rows"][2]["score"].as_u64());
    assert_eq!(board["measure"], "points");
}

fn periods_go_by_the_date(store: &Store) {
    let arcade = store.serve();
    let player = arcade.player("하늘");
    let today = date(0);
    let asked = json!({ "game": "baseball", "mode": "daily", "date": today });
    let ticket = player.post("tickets", asked).is(201);
    player.send(&ticket, &play::baseball("mode=daily", &today, 4)).is(201);
    let has_row = |query: String| {
        player.get(&format!("boards/baseball/daily?{query}")).is(200)["me"].is_object()
    };
    let count = |period| {
        (-8..=8).filter(|&days| has_row(format!("period={period}&date={}", date(days)))).count()
    };
    assert_eq!(["today", "week", "all"].map(count), [1, 7, 17]);
    assert!(has_row(format!("period=today&date={today}")));

    player.score(3);
    for period in ["today", "week", "all"] {
        let board = player.get(&format!("boards/baseball/classic?period={period}")).is(200);
        assert_eq!(column(&board["rows"], "score"), json!([3]));
    }
}

fn editions_share_a_board_and_a_ticket_keeps_its_own(store: &Store) {
    let arcade = store.serve();
    for (name, edition, other) in [("하늘", 1, 2), ("바다", 2, 1)] {
        let player = arcade.player(name);
        let asked = json!({ "game": "word", "mode": "classic", "edition": edition });
        let ticket = player.post("tickets", asked).is(201);
        let played = |edition| play::word(&format!("edition={edition}"), seed(&ticket));
        player.send(&ticket, &played(other)).is(422);
        player.send(&ticket, &played(edition)).is(201);
    }
    for path in ["boards/word/classic", "boards/word/classic?edition=2"] {
        let board = arcade.visitor().get(path).is(200);
        assert_eq!(column(&board["rows"], "name"), json!(["하늘", "바다"]));
    }

    // Whichever side of the change today is on, the day gives no second daily.
    let (player, today) = (arcade.player("구름"), date(0));
    let daily = |edition: u8| {
        let asked = json!({ "game": "word", "mode": "daily", "date": today, "edition": edition });
        player.post("tickets", asked)
    };
    player.send(&daily(1).is(201), &play::word("mode=daily", &today)).is(201);
    if today < SECOND_EDITION_FROM.to_string() {
        daily(2).refuses(422, "bad-variant");
    } else {
        assert_eq!(daily(2).is(201)["played"], true);
    }
}

fn a_current_daily_is_hidden_from_those_who_have_not_played_it(store: &Store) {
    let arcade = store.serve();
    let [winner, loser, idler] = ["하늘", "바다", "구름"].map(|name| arcade.player(name));
    for (player, tries) in [(&winner, 2), (&loser, 11)] {
        let ticket = player.ticket("baseball", "daily");
        player.send(&ticket, &play::baseball("mode=daily", seed(&ticket), tries)).is(201);
    }
    let sees = |reader: &Caller| {
        let board = reader.get("boards/baseball/daily").is(200);
        assert_eq!(board["rows"][0]["score"], 2);
        board["rows"][0]["replay"].is_string()
    };
    let readers = [&winner, &loser, &idler, &arcade.visitor()];
    assert_eq!(readers.map(sees), [true, true, false, false]);
    store.sql("UPDATE results SET day = day - 3");
    assert_eq!(readers.map(sees), [true; 4]);
}
