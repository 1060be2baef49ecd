//! A club's table of the daily five.

use serde_json::{Value, json};

use crate::store::{Store, date};
use crate::support::api::{Caller, Club, column, text};
use crate::support::{self, play};

on_both! {
    the_best_three_earn_more_and_ties_are_shared,
    a_game_that_the_reader_has_not_played_tells_only_who_has,
    a_members_first_dictionary_counts_and_a_replay_needs_the_same_one,
    the_week_runs_from_monday_to_the_readers_date,
}

const BASEBALL: usize = 0;
const WORD: usize = 3;

/// Won at that try; lost if it is beyond the tenth.
fn play_baseball(player: &Caller, date: &str, tries: usize) {
    let ticket =
        player.post("tickets", json!({ "game": "baseball", "mode": "daily", "date": date }));
    player.send(&ticket.is(201), &play::baseball("mode=daily", date, tries)).is(201);
}

fn play_word(player: &Caller, date: &str, words: &str, hard: u8) {
    let asked =
        json!({ "game": "word", "mode": "daily", "date": date, "words": words, "hard": hard });
    let replay = play::word(&format!("mode=daily&words={words}&hard={hard}"), date);
    player.send(&player.post("tickets", asked).is(201), &replay).is(201);
}

fn table(reader: &Caller, club: &Club, date: &str) -> Value {
    reader.get(&format!("{}/dailies?date={date}", club.path)).is(200)
}

fn result(table: &Value, name: &str, game: usize) -> Value {
    let rows = table["rows"].as_array().unwrap();
    rows.iter().find(|row| row["name"] == name).unwrap()["results"][game].clone()
}

fn the_best_three_earn_more_and_ties_are_shared(store: &Store) {
    let (arcade, today) = (store.serve(), date(0));
    let club = arcade.player("엄마").found_club();
    let tries = [("가", 5), ("나", 3), ("다", 11), ("라", 3), ("마", 4)];
    let members = tries.map(|(name, tries)| {
        let (player, seat) = club.member(name);
        play_baseball(&player, &today, tries);
        (player, seat)
    });
    store.sql("UPDATE results SET millis = id * 1000, merit = merit + id * 1000");
    // None of these is a member's daily.
    play_baseball(&arcade.player("손님"), &today, 1);
    club.owner.score(1);
    club.owner.play_round(&club.open_baseball(), 1).is(201);
    store.sql("UPDATE results SET day = (SELECT MAX(day) FROM results) WHERE round IS NOT NULL");

    let seen = table(&members[0].0, &club, &today);
    assert_eq!(column(&seen["rows"], "name"), json!(["나", "라", "마", "가", "다", "엄마"]));
    assert_eq!(column(&seen["rows"], "points"), json!([4, 4, 2, 1, 1, 0]));
    assert_eq!(column(&seen["rows"], "rank"), json!([1, 1, 3, 4, 4, null]));
    let results = Value::from_iter(tries.map(|(name, _)| result(&seen, name, BASEBALL)));
    assert_eq!(column(&results, "place"), json!([4, 1, null, 1, 3]));
    assert_eq!(column(&results, "score"), json!([5, 3, null, 3, 4]));
    assert_eq!(seen["rows"][5]["results"], json!([null, null, null, null, null]));

    club.owner.delete(&members[1].1).is(204);
    let seen = table(&members[0].0, &club, &today);
    assert_eq!(column(&seen["rows"], "points"), json!([4, 3, 2, 1, 0]));
}

fn a_game_that_the_reader_has_not_played_tells_only_who_has(store: &Store) {
    let (arcade, today) = (store.serve(), date(0));
    let club = arcade.player("엄마").found_club();
    for (name, tries) in [("바다", 11), ("하늘", 2)] {
        play_baseball(&club.member(name).0, &today, tries);
    }
    play_word(&club.owner, &today, "ko", 0);

    let seen = table(&club.owner, &club, &today);
    assert_eq!(column(&seen["games"], "hidden"), json!([true, true, true, false, true]));
    let played =
        json!({ "points": 1, "score": null, "place": null, "query": null, "replay": null });
    assert_eq!([&result(&seen, "하늘", BASEBALL), &result(&seen, "바다", BASEBALL)], [&played; 2]);
    // Neither the points nor the order tell who did better.
    assert_eq!(column(&seen["rows"], "name"), json!(["엄마", "바다", "하늘"]));
    assert_eq!(column(&seen["rows"], "points"), json!([4, 1, 1]));
    club.owner.get(&format!("{}/dailies?date={}", club.path, date(2))).refuses(422, "not-today");
    club.owner.get(&format!("{}/dailies?date=today", club.path)).refuses(400, "bad-request");

    play_baseball(&club.owner, &today, 11);
    let seen = table(&club.owner, &club, &today);
    assert_eq!(column(&seen["rows"], "points"), json!([5, 4, 1]));
    let link = format!("/{}", text(&result(&seen, "하늘", BASEBALL)["replay"]));
    assert_eq!(support::verify(text(&club.owner.get(&link).is(200)["replay"]))["score"], 2);
}

fn a_members_first_dictionary_counts_and_a_replay_needs_the_same_one(store: &Store) {
    let (arcade, today) = (store.serve(), date(0));
    let club = arcade.player("엄마").found_club();
    let (sky, _) = club.member("하늘");
    play_word(&sky, &today, "en", 1);
    store.sql("UPDATE results SET score = 5");
    play_word(&club.owner, &today, "ko", 0);
    play_word(&sky, &today, "ko", 0);

    let seen = table(&club.owner, &club, &today);
    let theirs = result(&seen, "하늘", WORD);
    assert_eq!([&theirs["score"], &theirs["replay"]], [&json!(5), &Value::Null]);
    assert_eq!(theirs["query"], "mode=daily&hard=1");
    assert_eq!(result(&seen, "엄마", WORD)["query"], "mode=daily&words=ko");
    assert_eq!(column(&seen["rows"], "points"), json!([4, 3]));

    play_word(&club.owner, &today, "en", 0);
    let seen = table(&club.owner, &club, &today);
    assert!(result(&seen, "하늘", WORD)["replay"].is_string());
    assert_eq!(column(&seen["rows"], "points"), json!([4, 3]));
}

fn the_week_runs_from_monday_to_the_readers_date(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("엄마").found_club();
    club.member("하늘");
    club.member("바다");
    // From Sunday the 10th of March 2024, which is day 19792, to the Monday of the week after next.
    // 하늘 has more points in the game each day.
    store.sql(
        "WITH RECURSIVE days (day) AS (SELECT 19792 UNION ALL SELECT day + 1 FROM days WHERE day < 19800)
         INSERT INTO results (ticket, player, variant, once, day, outcome, score, millis, received, replay)
         SELECT id || '-' || day, id, 'sequence?mode=daily', 'sequence?mode=daily@' || day, day, 'lost',
                100 - id, 0, 0, ''
         FROM days, players WHERE id > 1",
    );
    let points = |day: u32| {
        let seen = table(&club.owner, &club, &format!("2024-03-{day}"));
        assert_eq!(column(&seen["rows"], "name"), json!(["하늘", "바다", "엄마"]));
        // A day that is over everywhere can be spoilt no more.
        assert!(result(&seen, "하늘", 2)["replay"].is_string());
        column(&seen["rows"], "points")
    };
    let expected = [[4, 3, 0], [12, 9, 0], [28, 21, 0], [4, 3, 0]];
    assert_eq!(json!([11, 13, 17, 18].map(points)), json!(expected));
}
