//! What happens to the SQLite file and its disk under a running server is seen, and said.

use std::fs::{self, File};
use std::path::Path;

use assert_cmd::prelude::*;
use serde_json::json;

use crate::store::Store;
use crate::support::api::{Caller, claim, seed};
use crate::support::{Arcade, oraksil, play, serve, until};

fn has_metric(visitor: &Caller, line: &str) -> bool {
    visitor.get("/metrics").text.lines().any(|own| own.strip_prefix("oraksil_") == Some(line))
}

/// Serves a database with one result, does the harm, and sees that nothing more is taken. Returns
/// the log, once the server has stopped.
fn harm(store: &Store, harm: impl FnOnce()) -> String {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut arcade = Arcade::run(store.command().stderr(File::create(&log).unwrap()));
    let player = arcade.player("하늘");
    player.score(3);
    let ticket = player.ticket("baseball", "classic");
    harm();
    let refusal = player.send(&ticket, &play::baseball("", seed(&ticket), 2));
    refusal.refuses(503, "unavailable");
    player.post("players", json!({ "name": "바다" })).refuses(503, "unavailable");
    assert!(player.get("/readyz").refuses(503, "unavailable").to_string().contains("replaced"));
    assert!(has_metric(&player, "database_up 0"));
    player.get("/word/").is(200);
    let told = || fs::read_to_string(&log).ok().filter(|log| log.contains("deleted or replaced"));
    let log = until("the log", told);
    arcade.stop();
    log
}

fn assert_rescued(log: &str) {
    let (_, rest) = log.split_once("All that it held is now in ").expect(log);
    let rescued =
        Arcade::run(&mut serve(&format!("sqlite://{}", rest.split(". ").next().unwrap())));
    assert_eq!(rescued.visitor().get("boards/baseball/classic").is(200)["rows"][0]["name"], "하늘");
}

/// A backup of a database with three players, and no result.
fn other_database() -> Store {
    let (other, copy) = (Store::sqlite(), Store::sqlite());
    let arcade = other.serve();
    drop(["가", "나", "다"].map(|name| arcade.player(name)));
    oraksil().arg("backup").arg(copy.file()).args(["--database", &other.url]).assert().success();
    copy
}

fn assert_whole(store: &Store, players: i64) {
    let _restarted = store.serve();
    assert_eq!(store.count("pragma_integrity_check WHERE integrity_check <> 'ok'"), 0);
    assert_eq!((store.count("players"), store.count("results")), (players, 0));
}

#[test]
fn a_deleted_database_takes_nothing_more_and_what_it_held_is_rescued() {
    let deletions: [fn(&Path); 3] = [
        |folder| fs::remove_file(folder.join("oraksil.db")).unwrap(),
        |folder| fs::remove_file(folder.join("oraksil.db-wal")).unwrap(),
        |folder| fs::remove_dir_all(folder).unwrap(),
    ];
    for delete in deletions {
        let store = Store::sqlite();
        assert_rescued(&harm(&store, || delete(store.folder.path())));
    }
}

#[test]
fn a_database_moved_into_its_place_is_not_harmed() {
    let (store, other) = (Store::sqlite(), other_database());
    assert_rescued(&harm(&store, || fs::rename(other.file(), store.file()).unwrap()));
    assert_whole(&store, 3);
}

#[test]
fn a_backup_copied_over_it_is_not_harmed() {
    let (store, other) = (Store::sqlite(), other_database());
    harm(&store, || _ = fs::copy(other.file(), store.file()).unwrap());
    assert_whole(&store, 3);
}

#[test]
fn its_own_earlier_self_copied_over_it_is_not_harmed() {
    let store = Store::sqlite();
    let mut arcade = store.serve();
    arcade.player("가");
    arcade.stop();
    let earlier = fs::read(store.file()).unwrap();
    harm(&store, || fs::write(store.file(), earlier).unwrap());
    assert_whole(&store, 1);
}

#[test]
fn an_idle_server_is_not_ready_once_its_file_is_gone() {
    let store = Store::sqlite();
    let arcade = store.serve();
    arcade.visitor().get("/readyz").is(200);
    fs::remove_file(store.file()).unwrap();
    arcade.visitor().get("/readyz").refuses(503, "unavailable");
}

/// A limit on the size of the server's files stands in for the disk, which only root could fill.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_shows_until_there_is_room_again() {
    let store = Store::sqlite();
    let arcade = Arcade::run(&mut store.command_after("trap '' XFSZ"));
    let limit = |bytes| {
        let limits = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(arcade.process.0.id() as i32, rlimit::Resource::FSIZE, limits, None)
            .unwrap();
    };
    let player = arcade.player("하늘");
    let ticket = player.ticket("baseball", "classic");
    let result = claim(&ticket, &play::baseball("", seed(&ticket), 2));
    assert!(has_metric(&player, "database_full 0"));
    assert!(player.get("/metrics").text.contains("\noraksil_database_free_bytes"));

    limit(store.folder.path().join("oraksil.db-wal").metadata().unwrap().len());
    for refusal in [player.post("results", result.clone()), player.get("/readyz")] {
        assert!(refusal.refuses(503, "unavailable").to_string().contains("disk is full"));
    }
    // Past the server's first trials, which must not pass.
    std::thread::sleep(std::time::Duration::from_millis(2500));
    assert!(has_metric(&player, "database_full 1") && has_metric(&player, "database_up 0"));
    player.get("boards/baseball/classic").is(200);

    limit(rlimit::INFINITY);
    until("readiness", || (player.get("/readyz").status == 200).then_some(()));
    assert!(has_metric(&player, "database_full 0") && has_metric(&player, "database_up 1"));
    player.post("results", result).is(201);
}
