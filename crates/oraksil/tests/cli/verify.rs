use std::fs;

use assert_cmd::Command;
use predicates::str::contains;
use serde_json::json;

use crate::support::{goldens, oraksil, verify};

fn command() -> Command {
    let mut command = Command::from_std(oraksil());
    command.arg("verify");
    command
}

#[test]
fn every_golden_replay_comes_out_as_pinned() {
    for golden in goldens() {
        assert_eq!(verify(&golden.link), golden.line);
    }
}

#[test]
fn a_challenge_gives_a_line_for_each_of_its_games() {
    let pinned = include_str!("../../../room/tests/room/fixtures/challenges-1.json");
    let pinned: serde_json::Value = serde_json::from_str(pinned).unwrap();
    let link = pinned[1]["link"].as_str().unwrap();
    let run = command().arg("-").write_stdin(link).assert().success();
    let lines = serde_json::Deserializer::from_slice(&run.get_output().stdout).into_iter();
    let scores = lines.map(|line: Result<serde_json::Value, _>| line.unwrap()["score"].take());
    assert_eq!(json!(scores.collect::<Vec<_>>()), json!([null, 4]));
    command().arg(&link[..link.len() - 1]).assert().code(1).stderr(contains("cut short"));
}

#[test]
fn links_come_from_arguments_files_and_standard_input() {
    let golden = &goldens()[0];
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("links #1.txt");
    let notepad = format!("\u{feff}{0}\r\n\r\n {0} \r\n", golden.link);
    fs::write(&file, notepad.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    let run = command()
        .arg(&golden.link)
        .arg(&file)
        .arg("-")
        .write_stdin(golden.link.clone())
        .assert()
        .success();
    let lines = serde_json::Deserializer::from_slice(&run.get_output().stdout).into_iter();
    let lines: Vec<serde_json::Value> = lines.map(Result::unwrap).collect();
    assert_eq!(json!(lines), json!(vec![&golden.line; 4]));
}

#[test]
fn an_invalid_replay_exits_1_with_its_cause_and_does_not_stop_the_rest() {
    let link = &goldens()[0].link;
    let cases = [
        (&link[..link.len() - 2], "link 1: it was cut short or altered"),
        ("http://arcade.example/word/", "it has no `#r=`"),
        ("missing.txt", "missing.txt: it is no replay link, and no file"),
        ("../web/art/icon-192.png", "icon-192.png: it holds no replay link"),
        ("-", "standard input: it is empty"),
    ];
    for (argument, cause) in cases {
        command()
            .args([argument, link])
            .assert()
            .code(1)
            .stderr(contains(cause))
            .stdout(contains("outcome"));
    }
}

#[test]
fn every_link_of_a_line_is_verified() {
    let link = &goldens()[0].link;
    for between in ["\r", " ", ",", "; "] {
        let done = command().arg("-").write_stdin(format!("{link}{between}{link}")).assert();
        assert_eq!(done.success().get_output().stdout.split(|&byte| byte == b'\n').count(), 3);
    }
}
