//! Playing together, in several browsers at once.

mod alone;
mod coming_back;
mod evening;
mod versus;
mod versus_alone;
mod ways_in;
mod wire;

use crate::driver::{Browser, PHONE};

/// Makes a room at `room/?QUERY`, and gives its code.
fn make(host: &Browser, query: &str, name: &str) -> String {
    host.open(&format!("room/?{query}"));
    host.fill("input[name=nickname]", name);
    host.act("make-room");
    host.attribute("[data-room]", "data-room")
}

/// A phone that has come by the room's link.
fn guest(base: &str, code: &str, name: &str) -> Browser {
    let guest = Browser::visiting(base);
    guest.resize(PHONE);
    guest.open(&format!("room/#{code}"));
    guest.fill("input[name=nickname]", name);
    guest.act("join");
    guest.find("[data-seat]");
    guest
}

fn await_game(browser: &Browser, game: &str) {
    browser.find(&format!("main[data-game={game}] .arena[data-open]"));
}

fn set_secret(browser: &Browser, secret: &str) {
    browser.fill("input[name=secret]", secret);
    browser.act("set-secret");
}

/// In a duel of baseball, once it is that player's turn.
fn pitch(browser: &Browser, guess: &str) {
    browser.find(".turn-line[data-own]");
    browser.await_phase("play");
    let tries = browser.count("[data-try]");
    crate::baseball::guess(browser, guess);
    browser.until(&format!("$$('[data-try]').length > {tries}"));
}

/// In versus: drops pieces where they enter until that round is lost.
fn lose_round(browser: &Browser, round: u32) {
    browser.until(&format!(
        "$('main[data-phase=play]') && [...$$('[data-rounds]')].reduce((sum, own) => sum + +own.dataset.rounds, 1) === {round}"
    ));
    while browser.phase() == "play" {
        browser.keys("   ");
    }
}

/// The names, best first.
fn standings(browser: &Browser) -> serde_json::Value {
    browser.find("[data-standing]");
    browser.eval("$$('[data-standing] bdi').map((name) => name.textContent)")
}
