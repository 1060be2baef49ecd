//! The commands that a host runs on a database that is being served.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use assert_cmd::assert::Assert;
use assert_cmd::prelude::*;
use predicates::str::contains;
use serde_json::json;

use crate::store::Store;
use crate::support::api::column;
use crate::support::oraksil;

on_both!(a_player_is_removed_by_name_or_id);

fn run(store: &Store, arguments: &[&str]) -> Assert {
    oraksil().args(arguments).env("ORAKSIL_DATABASE", &store.url).assert()
}

fn a_player_is_removed_by_name_or_id(store: &Store) {
    let arcade = store.serve();
    let players = ["하늘", "하늘", "바다"].map(|name| arcade.player(name));
    players.iter().for_each(|player| player.score(4));
    run(store, &["remove-player", "하늘"]).code(1).stderr(contains("--id 2"));
    run(store, &["remove-player", "구름"]).code(1).stderr(contains("no such player"));
    run(store, &["remove-player", "--id", "2"]).success().stdout(contains("하늘 was removed"));
    run(store, &["remove-player", "바다"]).success();
    assert_eq!(players.each_ref().map(|player| player.get("me").status), [200, 401, 401]);
    let board = players[0].get("boards/baseball/classic").is(200);
    assert_eq!(column(&board["rows"], "player"), json!([1]));
}

#[test]
fn a_backup_taken_under_load_can_be_served() {
    let (live, copy) = (Store::sqlite(), Store::sqlite());
    let file = copy.url.strip_prefix("sqlite://").unwrap();
    let arcade = live.serve();
    let [early, busy] = ["하늘", "바다"].map(|name| arcade.player(name));
    early.score(1);
    let is_done = AtomicBool::new(false);
    let backup = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                busy.score(5);
            }
        });
        let backup = run(&live, &["backup", file]);
        is_done.store(true, Ordering::Relaxed);
        backup
    });
    backup.success();
    run(&live, &["backup", file]).code(1).stderr(contains("exists already"));

    assert_eq!(copy.count("pragma_integrity_check WHERE integrity_check <> 'ok'"), 0);
    let restored = copy.serve();
    assert_eq!(early.at(&restored).get("boards/baseball/classic").is(200)["me"]["rank"], 1);
}

#[test]
fn a_backup_needs_a_sqlite_database_that_exists() {
    let store = Store::sqlite();
    let file = store.folder.path().join("copy.db");
    let arguments = ["backup", file.to_str().unwrap()];
    run(&store, &arguments).code(1).stderr(contains("there is no database"));
    run(&Store::postgres(), &arguments).code(1).stderr(contains("pg_dump"));
    assert_eq!(store.folder.path().read_dir().unwrap().count(), 0);
}
