//! `oraksil class`, and the codes in the addresses that it shows.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::json;

use super::api::{Caller, Reply, text};
use super::{Arcade, oraksil};

pub struct Class {
    pub arcade: Arcade,
    codes: Receiver<String>,
}

impl Class {
    pub fn start(database: &str, flags: &[&str]) -> Self {
        let mut command = oraksil();
        command.args(["class", "--no-open", "--listen", "127.0.0.1:0", "--database", database]);
        let (sender, codes) = mpsc::channel();
        let arcade = Arcade::run_and_hear(command.args(flags), move |line| {
            if let Some((_, rest)) = line.split_once("club/#class=") {
                let _ = sender.send(rest.split(' ').next().unwrap().to_owned());
            }
        });
        Self { arcade, codes }
    }

    pub fn next_code(&self) -> String {
        self.codes.recv_timeout(Duration::from_secs(60)).unwrap()
    }

    /// Does what the page at the next address would do in that browser.
    pub fn open(&self, browser: &Caller) -> Caller {
        browser.with_token(text(&claim(browser, &self.next_code()).is(201)["token"]))
    }
}

pub fn claim(browser: &Caller, code: &str) -> Reply {
    browser.post("teacher", json!({ "code": code, "name": "선생님" }))
}
