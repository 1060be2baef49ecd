//! Starting, watching and stopping a node.

use std::fs::{self, File};
use std::process::Command;

use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::store::Store;
use crate::support::{Arcade, Process, oraksil, serve, until};

on_both!(sigterm_ends_streams_and_leaves_a_log_without_secrets);

fn sigterm_ends_streams_and_leaves_a_log_without_secrets(store: &Store) {
    let log = store.folder.path().join("log");
    let mut command = store.command();
    command.args(["--log", "trace", "--log-format", "json"]).stderr(File::create(&log).unwrap());
    let mut arcade = Arcade::run(&mut command);
    let club = arcade.player("선생님").found_club();
    let token = club.owner.token.as_ref().unwrap();
    club.member("하늘").0.score(3);
    club.owner.get(&format!("{token}?token={token}")).is(404);
    let stream = club.owner.watch(&club);

    let metrics = club.owner.get("/metrics").text;
    let request = r#"oraksil_requests_total{method="POST",route="/api/v1/players",status="201"} 2"#;
    for line in [request, "oraksil_results_total 1", "oraksil_streams 1", "oraksil_database_up 1"] {
        assert!(metrics.lines().any(|own| own == line), "{line} in {metrics}");
    }

    arcade.process.signal("TERM");
    // A stream that was cut, and not ended, would fail to be read.
    stream.for_each(drop);
    assert!(arcade.process.ended().success());

    let log = fs::read_to_string(log).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/v1/results" && line["status"] == 201));
    assert!(lines.iter().any(|line| line["message"] == "stopping"));
    for secret in [token, &club.code, "하늘"] {
        assert!(!log.contains(secret) && !metrics.contains(secret), "{secret}");
    }
}

#[test]
fn everything_is_served_under_a_base_path() {
    let store = Store::sqlite();
    let mut arcade = Arcade::run(store.command().env("ORAKSIL_BASE_PATH", "school/arcade/"));
    assert!(arcade.url.ends_with("/school/arcade/"));
    let player = arcade.player("하늘");
    player.score(2);
    player.get("/word/").is(200);
    assert!(player.get("/word/a").text.contains("href=\"./../\""));

    arcade.url = arcade.url.replace("school/arcade/", "");
    let outside = player.at(&arcade);
    for (path, status) in
        [("/healthz", 200), ("/word/", 404), ("me", 404), ("/school/arcades", 404)]
    {
        outside.get(path).is(status);
    }
    for path in ["/?lang=en", "/school/arcade?lang=en"] {
        assert_eq!(outside.get(path).headers["location"], "/school/arcade/?lang=en");
    }
}

#[test]
fn every_flag_of_the_server_is_also_a_variable() {
    for command in ["serve", "class", "backup", "remove-player"] {
        let help = oraksil().args([command, "--help"]).output().unwrap().stdout;
        let help = String::from_utf8(help).unwrap();
        let flags = help.lines().filter_map(|line| line.trim().strip_prefix("--"));
        let flags: Vec<_> = flags.filter_map(|flag| flag.split(' ').next()).collect();
        assert!(flags.contains(&"database"));
        for flag in flags {
            let variable = format!("[env: ORAKSIL_{}", flag.to_uppercase().replace('-', "_"));
            assert!(help.contains(&variable), "{command} --{flag}");
        }
    }
}

#[test]
fn the_usual_database_is_in_the_data_folder_and_the_games_do_without_it() {
    let folder = TempDir::new().unwrap();
    let at_home = |home: &str| {
        let mut command = serve("");
        command.env_remove("ORAKSIL_DATABASE").env_remove("XDG_DATA_HOME");
        command.env("HOME", folder.path().join(home));
        command
    };
    let kept = |line: &str| Some(line.split_once("are kept in ")?.1.to_owned());
    let (_process, file) = Process::start(&mut at_home("우리 집 #1?%41"), kept);
    assert!(file.starts_with(folder.path().to_str().unwrap()) && fs::exists(file).unwrap());

    // A home that is a file, because permissions do not stop root.
    let log = folder.path().join("log");
    let arcade = Arcade::run(at_home("log").stderr(File::create(&log).unwrap()));
    let visitor = arcade.visitor();
    visitor.get("/word/").is(200);
    visitor.get("server").refuses(503, "unavailable");
    let warning = || fs::read_to_string(&log).ok().filter(|text| text.contains("--database"));
    assert!(until("the warning", warning).contains("cannot use the database at"));
}

#[test]
fn a_chosen_database_that_cannot_be_used_is_named_without_its_password() {
    let (newer, postgres) = (Store::sqlite(), Store::postgres());
    drop(newer.serve());
    newer.sql("UPDATE _sqlx_migrations SET version = version + 1000");
    let text = newer.folder.path().join("letter.txt");
    fs::write(&text, "This is no database, and must stay as it is.").unwrap();
    let missing = postgres.url.replace("oraksil@", "oraksil:hunter2@").replace("/arcade", "/no");
    let cases = [
        (newer.url.clone(), "a newer version of Oraksil"),
        (format!("sqlite://{}", text.display()), "letter.txt"),
        (missing, "does not exist"),
        ("postgre://me:hunter2@localhost/arcade".into(), "sqlite://PATH or postgres://"),
    ];
    for (url, cause) in cases {
        serve(&url).assert().code(1).stderr(contains(cause).and(contains("hunter2").not()));
    }
    assert!(fs::read_to_string(text).unwrap().ends_with("as it is."));
}

#[test]
#[cfg(target_os = "linux")]
fn a_class_opens_the_club_page_and_tells_it_the_addresses() {
    let store = Store::sqlite();
    let folder = store.folder.path();
    // Written by a child: a file that this process has open for writing could not be run.
    let browser = r#"printf '#!/bin/sh\necho "$1" >opened\n' >xdg-open && chmod +x xdg-open"#;
    Command::new("sh").args(["-c", browser]).current_dir(folder).assert().success();
    let mut class = oraksil();
    class.args(["class", "--listen", "0.0.0.0:0", "--database", &store.url]).env("PATH", folder);
    let arcade = Arcade::run(class.current_dir(folder));
    let opened = until("the browser", || {
        fs::read_to_string(folder.join("opened")).ok().filter(|line| line.ends_with('\n'))
    });
    let code = opened.trim().strip_prefix(&format!("{}club/#class=", arcade.url)).unwrap();
    arcade.visitor().post("teacher", json!({ "code": code, "name": "선생님" })).is(201);

    let server = arcade.visitor().get("server").is(200);
    assert_eq!(server["class"], true);
    let port = arcade.url.rsplit(':').next().unwrap();
    let own = if_addrs::get_if_addrs().unwrap();
    let own = own.iter().filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    let mut expected: Vec<_> = own.map(|it| format!("http://{}:{port}", it.ip())).collect();
    let mut told: Vec<String> = serde_json::from_value(server["addresses"].clone()).unwrap();
    expected.sort();
    told.sort();
    assert_eq!(told, expected);

    let plain = Arcade::run(store.command().args(["--listen", "0.0.0.0:0"]));
    assert_eq!(plain.visitor().get("server").is(200)["addresses"], json!([]));
}
