//! The other two engines: each game played to its end, and what one of them alone gets wrong.

use std::net::{TcpListener, TcpStream};
use std::process::Command;

use serde_json::json;
use thirtyfour::Capabilities;

use crate::driver::Browser;
use crate::harness::{assert_names_the_planted, failure_of, plant_faults};
use crate::players::GAMES;
use crate::relay::Relay;
use crate::support::{self, Arcade, Process};

fn play_every_game(browser: &Browser, relay: Relay) {
    for game in GAMES {
        browser.play(game.page);
        (game.begin)(browser);
        (game.finish)(browser);
        browser.verified();
    }
    browser.open("records/");
    browser.until("$$('[data-record]').length === 5");
    assert_eq!(relay.take_faults(), [""; 0]);

    // There would have been some, if the pages had had any.
    plant_faults(browser);
    browser.open("about/");
    assert_names_the_planted(&failure_of(|| drop(relay)), "records/");
}

fn capabilities(wanted: serde_json::Value) -> Capabilities {
    serde_json::from_value(wanted).unwrap()
}

#[test]
fn firefox_plays_every_game() {
    let relay = Relay::to(Arcade::start());
    let port = |line: &str| Some(line.split("Listening on 127.0.0.1:").nth(1)?.to_owned());
    let mut geckodriver = Command::new("geckodriver");
    let (driver, port) = Process::start(geckodriver.args(["--port=0", "--websocket-port=0"]), port);
    let wanted = capabilities(json!({ "moz:firefoxOptions": { "args": ["-headless"] } }));
    play_every_game(&Browser::attach(&relay.url, &port, wanted, vec![driver]), relay);
}

#[test]
fn webkit_plays_every_game() {
    let relay = Relay::to(Arcade::start());
    play_every_game(&webkit(&relay), relay);
}

#[test]
fn webkit_opens_the_records_after_a_page_was_left_in_the_middle_of_a_transaction() {
    // The first makes the database, and the second files the game in it.
    for held in ["IDBDatabase.prototype.createObjectStore", "IDBObjectStore.prototype.put"] {
        let relay = Relay::to(Arcade::start());
        let (browser, game) = (webkit(&relay), &GAMES[0]);
        browser.play(game.page);
        browser.eval(&format!(
            "((original) => {held} = function (...given) {{
                const made = original.apply(this, given), store = made.source ?? made;
                const hold = () => {{ store.count().onsuccess = hold; }};
                hold();
                window.isHeld = true;
                return made;
            }})({held}), true"
        ));
        (game.begin)(&browser);
        (game.finish)(&browser);
        browser.until("window.isHeld");
        browser.open("records/");
        browser.until("$$('[data-record]').length === 1");
    }
}

fn webkit(relay: &Relay) -> Browser {
    let mut xvfb = Command::new("Xvfb");
    let screen = xvfb.args(["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
    let (screen, display) = Process::start(screen, |line| Some(format!(":{line}")));

    // This driver cannot choose a port and tell it, so it is given one that was free just now.
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut command = Command::new("WebKitWebDriver");
    command
        .arg(format!("--port={port}"))
        .env("DISPLAY", display)
        .env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    let mut driver = Process(command.spawn().expect("WebKitWebDriver"));
    support::until("WebKitWebDriver to listen", || {
        assert!(driver.0.try_wait().unwrap().is_none(), "WebKitWebDriver ended");
        TcpStream::connect(("127.0.0.1", port)).ok()
    });
    Browser::attach(&relay.url, &port.to_string(), capabilities(json!({})), vec![driver, screen])
}
