//! Databases that version 0.1 made. Every later version must open them, so they never change.

use oraksil_rules::Rng;
use serde_json::json;

use crate::decks::{fruit, titled};
use crate::ranks;
use crate::store::Store;
use crate::support::api::{Club, column, text};
use crate::support::class::Class;
use crate::support::verify;

/// Of the club's owner. Its hash was put into both fixtures.
const TOKEN: &str = "fixture";

fn sqlite() -> Store {
    let store = Store::sqlite();
    std::fs::write(store.file(), include_bytes!("fixtures/0.1.sqlite")).unwrap();
    store
}

fn postgres() -> Store {
    let store = Store::postgres();
    store.sql(include_str!("fixtures/0.1.postgres.sql"));
    store
}

#[test]
fn a_sqlite_database_of_the_first_version_opens() {
    holds_everything_and_takes_more(&sqlite());
}

#[test]
fn a_postgres_database_of_the_first_version_opens() {
    holds_everything_and_takes_more(&postgres());
}

#[test]
fn a_club_of_the_first_version_has_an_open_door_and_its_own_names() {
    for store in [sqlite(), postgres()] {
        let rows =
            || ["players", "members", "seats", "rounds", "results"].map(|it| store.count(it));
        let before = rows();
        let arcade = store.serve();
        assert_eq!(rows(), before);
        let owner = arcade.visitor().with_token(TOKEN);
        let seen = owner.get("clubs/1").is(200);
        assert_eq!(seen["settings"], json!({ "door": "open", "names": "own" }));
        let club = Club { owner, path: "clubs/1".into(), code: text(&seen["code"]).into() };
        let names = json!(["선생님", "하늘", "2번"]);
        assert_eq!(club.names(), names);
        assert_eq!(club.owner.get("clubs/1/rounds/1/passages").is(200)["passages"], json!([]));

        club.set(json!({ "door": "approval", "names": "ko" }));
        assert_ne!(club.names(), names);
        arcade.player("구름").accept(&club.code).is(202);
        club.owner.post("clubs/1/decks", titled("과일", &fruit("pear"))).is(201);
        club.set(json!({ "names": "own" }));
        assert_eq!(club.names(), names);
    }
}

#[test]
fn a_large_board_of_the_first_version_has_its_milestones_at_once() {
    for store in [sqlite(), postgres()] {
        ranks::add_crowd(&store, 0..9000, "i % 2 * 400000000");
        let arcade = store.serve();
        assert_eq!(store.count("moves"), 0);
        ranks::assert_stretches_are_short(&store);
        ranks::assert_ranks_are_counted(
            &store,
            &arcade.player("구름"),
            &mut Rng::new("release", "test"),
        );
    }
}

fn holds_everything_and_takes_more(store: &Store) {
    let arcade = store.serve();
    let owner = arcade.visitor().with_token(TOKEN);
    assert_eq!(column(&owner.get("me").is(200)["clubs"], "name"), json!(["3학년 2반"]));

    let rows = owner.get("clubs/1/rounds/1").is(200)["rows"].take();
    assert_eq!(column(&rows, "name"), json!(["하늘", "2번"]));
    assert_eq!(verify(text(&rows[0]["replay"]))["score"], rows[0]["score"]);
    let code = owner.get("clubs/1").is(200)["code"].take();
    let newcomer = arcade.player("구름");
    newcomer.accept(text(&code)).is(200);

    newcomer.score(2);
    let names =
        |query| column(&owner.get(&format!("boards/baseball/{query}")).is(200)["rows"], "name");
    assert_eq!(names("classic"), json!(["하늘", "구름", "바다"]));
    for query in ["daily?period=today&date=2026-12-25", "daily?period=week&date=2026-12-21"] {
        assert_eq!(names(query), json!(["하늘", "바다"]));
    }

    let recovery = owner.post("me/recovery", json!(null)).is(201);
    let me = owner.get("me").is(200);
    assert_eq!(arcade.visitor().post("recoveries", recovery).is(201)["id"], me["id"]);
    // No browser has its teacher's token any more, and the class comes back all the same.
    newcomer.found_club();
    drop(arcade);
    let class = Class::start(&store.url, &[]);
    assert_eq!(class.open(&class.arcade.visitor()).get("me").is(200), me);
}
