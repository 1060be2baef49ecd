//! What every command does when its output cannot be written, and how it words a failure.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::tempdir;

use crate::support::{Arcade, goldens, oraksil, serve};

/// Every command that prints and ends, each able to succeed once in that folder.
fn commands(folder: &Path) -> Vec<Command> {
    Arcade::run(serve("sqlite://arcade.db").current_dir(folder)).player("하늘");
    let verify = format!("verify {}", goldens()[0].link);
    let lines = [
        "export site",
        "backup copy.db",
        "remove-player 하늘",
        &verify,
        "solve baseball 0123:2S2B",
        "solve baseball 0123:2S2B --tree --json",
        "perft IO",
        "bot",
        "completions bash",
        "--help",
        "--version",
    ];
    let command = |line: &str| {
        let mut command = oraksil();
        command.args(line.split(' ')).env("ORAKSIL_DATABASE", "sqlite://arcade.db");
        command.current_dir(folder);
        command
    };
    lines.map(command).into()
}

fn full() -> Stdio {
    File::create("/dev/full").unwrap().into()
}

fn closed() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn a_command_whose_reader_has_left_finishes_quietly() {
    let folder = tempdir().unwrap();
    for mut command in commands(folder.path()) {
        command.stdout(closed()).assert().success().stderr("");
    }
    assert!(["site/index.html", "copy.db"].iter().all(|file| folder.path().join(file).exists()));
}

#[test]
fn a_full_standard_output_is_an_error_that_tells_what_was_done() {
    let folder = tempdir().unwrap();
    let mut done = ["The arcade is in site", "The backup is in copy.db", "하늘 was removed"].iter();
    for mut command in commands(folder.path()) {
        let cause = contains("oraksil: cannot write to standard output: No space left");
        let told = contains(*done.next().unwrap_or(&""));
        command.stdout(full()).assert().code(1).stderr(cause.and(told));
    }
}

#[test]
fn a_standard_error_that_cannot_be_written_changes_no_exit_status() {
    for (line, status) in [("verify missing", 1), ("perft X", 1), ("perft I --threads 9999", 0)] {
        for stderr in [full(), closed()] {
            oraksil().args(line.split(' ')).stderr(stderr).assert().code(status);
        }
    }
}

#[test]
fn a_cause_is_said_once() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("letter"), "This is no database. ".repeat(50)).unwrap();
    for (line, cause) in [
        ("serve --listen 127.0.0.1:0 --database sqlite://letter", "not a database"),
        ("serve --listen 127.0.0.1:0 --database postgres://localhost:99999", "invalid port"),
        ("backup copy.db --database sqlite://letter", "not a database"),
        ("remove-player 하늘 --database sqlite://letter", "not a database"),
    ] {
        let run = oraksil().args(line.split(' ')).current_dir(&folder).assert().code(1);
        run.stderr(contains(cause).count(1));
    }
}
