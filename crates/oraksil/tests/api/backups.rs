//! A file that has a backup's name is a whole backup.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use assert_cmd::prelude::*;
use predicates::str::contains;

use crate::store::Store;
use crate::support::{oraksil, oraksil_after};

fn back_up(mut oraksil: Command, from: &Store, to: &Store) -> Command {
    oraksil.arg("backup").arg(to.file()).args(["--database", &from.url]);
    oraksil
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    folder.read_dir().unwrap().map(|entry| name(entry.unwrap())).collect()
}

/// With two players, all in the one file.
fn at_rest() -> Store {
    let store = Store::sqlite();
    let arcade = store.serve();
    ["하늘", "바다"].map(|name| arcade.player(name)).iter().for_each(|player| player.score(3));
    drop(arcade);
    store.sql("PRAGMA wal_checkpoint(TRUNCATE)");
    assert_eq!(names_in(store.folder.path()), ["oraksil.db"]);
    store
}

#[test]
fn an_interrupted_backup_leaves_no_file_of_its_name_and_can_be_run_again() {
    let (source, copy) = (at_rest(), Store::sqlite());
    // The system kills it at the write that passes that size.
    back_up(oraksil_after("ulimit -c 0; ulimit -f 80"), &source, &copy).assert().interrupted();
    assert!(!copy.file().exists());
    back_up(oraksil(), &source, &copy).assert().success();
    assert_eq!(copy.count("results"), 2);
}

#[test]
fn a_backup_that_finds_no_room_leaves_nothing() {
    let (source, copy) = (at_rest(), Store::sqlite());
    let mut cramped = back_up(oraksil_after("trap '' XFSZ; ulimit -f 80"), &source, &copy);
    cramped.assert().code(1).stderr(contains("cannot copy"));
    assert_eq!(names_in(copy.folder.path()), [""; 0]);
}

#[test]
fn what_is_no_whole_database_of_the_arcade_is_not_backed_up() {
    let [empty, foreign, copy] = [(); 3].map(|()| Store::sqlite());
    fs::write(empty.file(), "").unwrap();
    fs::write(foreign.file(), "").unwrap();
    foreign.sql("CREATE TABLE recipes (name TEXT)");
    let cut = at_rest();
    let bytes = fs::read(cut.file()).unwrap();
    fs::write(cut.file(), &bytes[..bytes.len() / 2]).unwrap();

    for (source, cause) in
        [(&empty, "is empty"), (&foreign, "no database of Oraksil"), (&cut, "malformed")]
    {
        back_up(oraksil(), source, &copy).assert().code(1).stderr(contains(cause));
        assert_eq!(names_in(copy.folder.path()), [""; 0]);
    }
    let mut removal = oraksil();
    removal.args(["remove-player", "하늘", "--database", &empty.url]);
    removal.assert().code(1).stderr(contains("is empty"));
    assert_eq!(empty.file().metadata().unwrap().len(), 0);
}

#[test]
fn a_read_only_database_is_backed_up_whole_and_left_as_it_is() {
    let crashed = Store::sqlite();
    let arcade = crashed.serve();
    ["하늘", "바다"].map(|name| arcade.player(name)).iter().for_each(|player| player.score(3));
    drop(arcade);

    for source in [at_rest(), crashed] {
        let (copy, folder) = (Store::sqlite(), source.folder.path());
        let before = names_in(folder);
        let allow = |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode));
        before.iter().for_each(|name| allow(&folder.join(name), 0o444).unwrap());
        allow(folder, 0o555).unwrap();
        allow(copy.folder.path(), 0o777).unwrap();

        // Permissions do not stop root, and nobody else may be able to reach the checkout.
        let program = copy.folder.path().join("oraksil");
        Command::new("cp").arg(env!("CARGO_BIN_EXE_oraksil")).arg(&program).assert().success();
        let mut command = back_up(Command::new(program), &source, &copy);
        if folder.metadata().unwrap().uid() == 0 {
            command.uid(65534).gid(65534);
        }
        let run = command.assert();
        allow(folder, 0o755).unwrap();
        run.success();
        assert_eq!((copy.count("results"), names_in(folder)), (2, before));
    }
}

#[test]
fn a_backup_through_a_link_has_the_latest_results() {
    let [live, link, copy] = [(); 3].map(|()| Store::sqlite());
    let arcade = live.serve();
    arcade.player("하늘").score(3);
    symlink(live.file(), link.file()).unwrap();
    back_up(oraksil(), &link, &copy).assert().success();
    assert_eq!(copy.count("results"), 1);
}
