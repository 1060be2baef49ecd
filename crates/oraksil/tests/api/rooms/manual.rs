//! What the docs give to be copied is run as it stands there.

use std::process::Command;

use crate::store::Store;
use crate::support::Arcade;
use crate::support::nginx::Nginx;

/// The first block of code in that language.
fn block<'a>(page: &'a str, language: &str) -> &'a str {
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_protocol_s_script_wins_a_race_behind_the_hosting_page_s_nginx() {
    let store = Store::sqlite();
    let config = block(include_str!("../../../../../docs/hosting.md"), "nginx");
    let flags = config.lines().next().unwrap().strip_prefix("# oraksil serve ").unwrap();
    let arcade = Arcade::run(store.command().args(flags.split(' ')));
    let config = config.replace("127.0.0.1:8080", arcade.url.split('/').nth(2).unwrap());
    let nginx = Nginx::start(store.folder.path(), &config);

    let script = block(include_str!("../../../../../docs/rooms-protocol.md"), "js");
    let file = store.folder.path().join("race.mjs");
    std::fs::write(&file, script).unwrap();
    let mut node = Command::new("node");
    let output = node
        .arg("--experimental-websocket")
        .arg(file)
        .arg(format!("{}arcade/", nginx.url))
        .output();
    let output = output.expect("`./x test` installs Node.js");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let link = printed.lines().last().unwrap();
    assert_eq!(crate::support::verify(link)["outcome"], "won", "{printed}");
}
