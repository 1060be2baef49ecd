use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use assert_cmd::prelude::*;
use predicates::str::contains;
use tempfile::tempdir;

use crate::support::oraksil;

fn export(dir: &Path) -> Assert {
    oraksil().arg("export").arg(dir).assert()
}

#[test]
fn an_export_replaces_an_earlier_one_and_removes_what_is_stale() {
    let temporary = tempdir().unwrap();
    let dir = temporary.path().join("new/site");
    export(&dir).success();
    let list = dir.join(".oraksil-export");
    fs::write(&list, fs::read_to_string(&list).unwrap() + "assets/old.js\n").unwrap();
    fs::write(dir.join("assets/old.js"), "").unwrap();
    fs::write(dir.join("CNAME"), "kept").unwrap();

    export(&dir).success();
    assert!(dir.join("word/index.html").exists() && dir.join("CNAME").exists());
    assert!(!dir.join("assets/old.js").exists());
}

#[test]
fn a_folder_that_holds_something_else_is_left_as_it_is() {
    let dir = tempdir().unwrap();
    let theirs = dir.path().join("index.html");
    fs::write(&theirs, "mine").unwrap();
    export(dir.path()).code(1).stderr(contains("it holds index.html"));
    export(&theirs).code(1).stderr(contains("it is a file"));
    assert_eq!(fs::read_to_string(&theirs).unwrap(), "mine");
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}
