use oraksil_rules::baseball::Baseball;
use oraksil_rules::blocks::Blocks;
use serde_json::json;

use crate::store::{DAY, Store, date};
use crate::support::api::{column, seed, text};
use crate::support::{self, play, until};

on_both! {
    a_refusal_leaves_the_ticket_and_a_result_counts_once,
    every_golden_replay_gets_its_own_score,
    a_ticket_is_for_a_variant_with_a_board,
    a_pause_forfeits_a_race,
    a_daily_counts_once_while_its_date_is_current,
    old_tickets_are_swept,
}

fn a_refusal_leaves_the_ticket_and_a_result_counts_once(store: &Store) {
    let arcade = store.serve();
    let (player, other) = (arcade.player("하늘"), arcade.player("바다"));
    let ticket = player.ticket("baseball", "classic");
    let fresh = || play::start::<Baseball>("mode=classic", seed(&ticket));
    let (mut hinted, mut slow) = (fresh(), fresh());
    hinted.hint(0).unwrap();
    slow.advance(600_000);
    let (good, slow) = (play::finish_baseball(fresh(), 3), play::finish_baseball(slow, 4));

    let refused = [
        (play::baseball("mode=classic", "another", 1), "other-setup"),
        (play::baseball("digits=3", seed(&ticket), 1), "other-setup"),
        (play::finish_blocks(play::start("mode=classic", seed(&ticket)), 0), "other-setup"),
        (play::link(&fresh()), "unfinished"),
        (play::finish_baseball(hinted, 1), "aided"),
        (slow.clone(), "too-fast"),
        (good[..good.len() - 2].to_owned(), "bad-replay"),
        (String::new(), "bad-replay"),
    ];
    for (replay, code) in refused {
        player.send(&ticket, &replay).refuses(422, code);
    }
    let wait = player.send(&ticket, &slow).is(422)["retry_after"].as_u64().unwrap();
    assert!((500..=600).contains(&wait), "{wait}");
    other.send(&ticket, &good).refuses(403, "other-player");
    for unknown in ["", "nothing", "a\0"] {
        player.send(&json!({ "ticket": unknown }), &good).refuses(404, "no-ticket");
    }

    let claim = json!({ "ticket": ticket["ticket"], "replay": good, "score": 1 });
    let first = player.post("results", claim).is(201);
    assert_eq!(first, json!({ "outcome": "won", "score": 3, "millis": 0, "replay": good }));
    assert_eq!(player.send(&ticket, &format!("{}{good}", arcade.url)).is(200), first);
    player.send(&ticket, &play::finish_baseball(fresh(), 1)).refuses(409, "ticket-spent");
    other.send(&ticket, &good).refuses(403, "other-player");
    assert_eq!(store.count("results"), 1);
}

fn every_golden_replay_gets_its_own_score(store: &Store) {
    let arcade = store.serve();
    let player = arcade.player("하늘");
    let mut games = Vec::new();
    for golden in support::goldens() {
        let replay = oraksil_rules::Replay::from_link(&golden.link).unwrap();
        let (variant, mode) = (&replay.setup.variant, replay.setup.variant.mode());
        if mode.is_daily() || mode.measure.is_none() || mode.content.is_some() {
            continue;
        }
        let mut asked = json!({ "game": variant.game().name(), "mode": mode.name });
        for option in mode.options {
            asked[option.name] = option.spell(variant.get(option)).into();
        }
        let ticket = player.post("tickets", asked).is(201);
        let seed = replay.setup.seed.as_str().replace('\'', "''");
        store.sql(&format!("UPDATE tickets SET seed = '{seed}', issued = issued - {DAY}"));
        let reply = player.send(&ticket, &golden.link);
        if golden.line["outcome"] == "unfinished" {
            reply.refuses(422, "unfinished");
        } else if replay.has(oraksil_rules::Event::Hint) {
            reply.refuses(422, "aided");
        } else {
            let checked = reply.is(201);
            for field in ["outcome", "score", "millis"] {
                assert_eq!(checked[field], golden.line[field], "{}", golden.link);
            }
            games.push(variant.game());
        }
    }
    games.dedup();
    assert_eq!(games, oraksil_rules::GameId::ALL);
}

fn a_ticket_is_for_a_variant_with_a_board(store: &Store) {
    let arcade = store.serve();
    let player = arcade.player("하늘");
    let refused = [
        (json!({ "game": "chess", "mode": "classic" }), "no such game"),
        (json!({ "game": "word", "mode": "sprint" }), "no such mode"),
        (json!({ "game": "blocks", "mode": "sprint", "rows": 41 }), "20, 40, 100"),
        (json!({ "game": "word", "mode": "classic", "seed": "mine" }), "no option `seed`"),
        (json!({ "game": "blocks", "mode": "practice" }), "no score"),
        (json!({ "game": "pairs", "mode": "deck" }), "only in a club"),
    ];
    for (asked, cause) in refused {
        let problem = player.post("tickets", asked).refuses(422, "bad-variant");
        assert!(text(&problem["detail"]).contains(cause), "{problem}");
    }
    for hard in [json!(true), json!(1), json!("1")] {
        let asked = json!({ "game": "word", "mode": "classic", "words": "ko", "hard": hard });
        let ticket = player.post("tickets", asked).is(201);
        player.send(&ticket, &play::word("words=ko&hard=1", seed(&ticket))).is(201);
    }
    let names = |path| column(&player.get(path).is(200)["rows"], "name");
    assert_eq!(names("boards/word/classic?hard=1&words=ko"), json!(["하늘"]));
    assert_eq!(names("boards/word/classic?words=ko"), json!([]));
}

fn a_pause_forfeits_a_race(store: &Store) {
    let arcade = store.serve();
    let player = arcade.player("하늘");
    let ticket = player.ticket("blocks", "ultra");
    store.age_tickets();
    let run = play::start::<Blocks>("mode=ultra", seed(&ticket));
    let mut paused = run.clone();
    paused.pause(2000).unwrap();
    player.send(&ticket, &play::finish_blocks(paused, 0)).refuses(422, "aided");
    player.send(&ticket, &play::finish_blocks(run, 0)).is(201);
}

fn a_daily_counts_once_while_its_date_is_current(store: &Store) {
    let arcade = store.serve();
    let player = arcade.player("하늘");
    let deal = |date: &str, words: &str, hard: u8| {
        let asked =
            json!({ "game": "word", "mode": "daily", "date": date, "words": words, "hard": hard });
        player.post("tickets", asked)
    };
    let today = date(0);
    let (first, hard) = (deal(&today, "en", 0).is(201), deal(&today, "en", 1).is(201));
    assert_eq!((seed(&first), &first["played"]), (&today[..], &json!(false)));
    player.send(&first, &play::word("mode=daily", &today)).is(201);
    player.send(&hard, &play::word("mode=daily&hard=1", &today)).refuses(409, "already-played");
    assert_eq!(deal(&today, "en", 0).is(201)["played"], true);
    let korean = deal(&today, "ko", 0).is(201);
    player.send(&korean, &play::word("mode=daily&words=ko", &today)).is(201);

    deal(&date(-2), "en", 0).refuses(422, "not-today");
    deal(&date(4), "en", 0).refuses(422, "not-today");
    deal("2026-3-1", "en", 0).refuses(400, "bad-request");
    let early = deal(&date(2), "en", 0).is(201);
    player.send(&early, &play::word("mode=daily", seed(&early))).refuses(422, "not-today");
    store.sql(&format!("UPDATE tickets SET seed = '{}'", date(-2)));
    player.send(&early, &play::word("mode=daily", &date(-2))).refuses(422, "not-today");

    // A loss is the day's attempt too.
    let [lost, again] = [(); 2].map(|()| player.ticket("baseball", "daily"));
    let checked = player.send(&lost, &play::baseball("mode=daily", seed(&lost), 11)).is(201);
    assert_eq!((&checked["outcome"], &checked["score"]), (&json!("lost"), &json!(null)));
    let won = play::baseball("mode=daily", seed(&again), 1);
    player.send(&again, &won).refuses(409, "already-played");
    assert_eq!(player.get("boards/baseball/daily").is(200)["rows"], json!([]));
}

fn old_tickets_are_swept(store: &Store) {
    let arcade = store.serve();
    let player = arcade.player("하늘");
    let old = player.ticket("baseball", "classic");
    store.sql(&format!("UPDATE tickets SET expires = expires - 30 * CAST({DAY} AS BIGINT)"));
    player.ticket("baseball", "classic");
    player.send(&old, &play::baseball("", seed(&old), 1)).refuses(404, "no-ticket");
    let _restarted = store.serve();
    until("the sweep", || (store.count("tickets") == 1).then_some(()));

    store.sql(
        "WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 600)
         INSERT INTO tickets (id, player, variant, seed, issued, expires)
         SELECT 'hoarded' || n, player, variant, seed, issued - n, expires FROM counter, tickets",
    );
    let other = player.ticket("word", "classic");
    store.sql("UPDATE tickets SET issued = issued - 9000 WHERE variant LIKE 'word%'");
    player.score(1);
    assert_eq!(store.count("tickets"), 499 + 1);
    player.send(&other, &play::word("", seed(&other))).is(201);
}
