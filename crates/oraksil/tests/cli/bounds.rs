//! No file and no flag makes a command take the whole machine.

use std::fs;
use std::process::Command;

use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::tempdir;

use crate::support::{goldens, oraksil, oraksil_after};

/// The binary, which ends in failure if it asks for more than 256 MiB.
fn capped() -> Command {
    oraksil_after("ulimit -d 262144")
}

#[test]
fn verify_counts_millions_of_bad_lines_and_still_reaches_a_good_one() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("links"), "a\n".repeat(3_000_000) + &goldens()[0].link).unwrap();
    let run = capped().args(["verify", "links"]).current_dir(&folder).assert().code(1);
    let causes = contains("oraksil: links, line").count(1000);
    run.stdout(contains("outcome")).stderr(causes.and(contains("3000000 replays are invalid")));
}

#[test]
fn solve_refuses_a_list_of_millions_of_lines() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("list"), "a\n".repeat(5_000_000)).unwrap();
    let run = capped().args(["solve", "word", "--guesses", "list"]).current_dir(&folder).assert();
    run.code(1).stderr(contains("list: it has over a million lines"));
}

#[test]
fn an_endless_file_is_refused() {
    for line in ["verify /dev/zero", "verify -", "solve word --answers /dev/zero"] {
        let mut command = capped();
        command.args(line.split(' ')).stdin(fs::File::open("/dev/zero").unwrap());
        command.assert().code(1).stderr(contains("it is larger than"));
    }
}

#[test]
fn an_export_reads_no_endless_list() {
    let folder = tempdir().unwrap();
    let list = fs::File::create(folder.path().join(".oraksil-export")).unwrap();
    std::io::Write::write_all(&mut &list, b"old.js\n").unwrap();
    list.set_len(1 << 30).unwrap();
    fs::write(folder.path().join("old.js"), "").unwrap();
    capped().arg("export").arg(folder.path()).assert().success();
    assert!(!folder.path().join("old.js").exists());
}

#[test]
fn more_threads_than_the_machine_can_use_are_not_started() {
    let most = 4 * std::thread::available_parallelism().unwrap().get();
    let asked = (most + 100).to_string();
    for line in ["perft IO --json", "solve baseball 0123:2S2B --tree --json"] {
        let run = oraksil().args(line.split(' ')).args(["--threads", &asked]).assert().success();
        run.stderr(format!("--threads {asked} is too many for this machine: using {most}.\n"));
    }
}
