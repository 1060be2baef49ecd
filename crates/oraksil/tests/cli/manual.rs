use assert_cmd::prelude::*;
use predicates::str::contains;

use crate::support::oraksil;

#[test]
fn completions_and_the_manual_know_the_commands() {
    oraksil().args(["completions", "bash"]).assert().success().stdout(contains("--listen"));
    let dir = tempfile::tempdir().unwrap();
    oraksil().arg("man").arg(dir.path()).assert().success();
    let page = std::fs::read_to_string(dir.path().join("oraksil-verify.1")).unwrap();
    assert!(page.contains("standard input"));
}
