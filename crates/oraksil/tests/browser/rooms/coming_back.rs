//! A lost network, a second tab, and a turn that comes while one is away.

use serde_json::json;

use super::wire::Wire;
use super::{await_game, make, pitch, set_secret};
use crate::baseball::guess;
use crate::driver::Browser;
use crate::support::Arcade;

#[test]
fn a_move_made_without_a_network_is_pending_and_then_counts_once() {
    let arcade = Arcade::start();
    let wire = Wire::to(&arcade);
    let browser = Browser::visiting(&wire.url);
    make(&browser, "game=baseball&digits=5", "하늘");
    browser.act("start");
    browser.await_phase("play");
    wire.lead_to(None);
    guess(&browser, "01234");
    browser.keys(thirtyfour::Key::Enter);
    browser.until("$('main[data-pending]') && $('.away').textContent === 'Reconnecting…'");
    assert_eq!(browser.count("[data-try]"), 0);
    wire.lead_to(Some(&arcade));
    browser.until("$('main[data-pending]') === null && $('.away').textContent === ''");
    assert_eq!(browser.count("[data-try]"), 1);
}

#[test]
fn a_second_tab_takes_the_well_over_and_the_first_says_so() {
    let browser = Browser::new();
    let code = make(&browser, "game=blocks&mode=sprint", "하늘");
    browser.act("start");
    browser.await_phase("play");
    browser.keys("  ");
    // The room has a piece once a watcher could see it.
    let (mut watcher, _) = browser.arcade.as_ref().unwrap().player("바다").knock(&code).unwrap();
    let locked = "$('[data-well]').dataset.well.replace(/[a-z]/g, '.')";
    let well = browser.eval(locked);
    let cells = |frame: &serde_json::Value| {
        frame["seats"][0]["sketch"]["rows"]
            .as_str()
            .map_or(0, |rows| rows.matches(char::is_alphabetic).count())
    };
    watcher.try_until(|frame| cells(frame) >= 8).unwrap();

    let first = browser.tab();
    browser.open_tab();
    browser.play(&format!("room/#{code}"));
    assert_eq!(browser.eval(locked), well);
    browser.switch_to(&first);
    browser.until("$('main .notice')?.textContent.includes('Another tab')");
    browser.act("come-back");
    await_game(&browser, "blocks");
}

#[test]
fn a_slow_duel_keeps_notes_and_calls_its_player_in_the_title_and_the_lobby() {
    let browser = Browser::new();
    let code = make(&browser, "game=baseball&match=duel&turn=0", "하늘");
    let mut rival = browser.arcade.as_ref().unwrap().player("바다").sit(&code);
    browser.until("$$('[data-seat]').length === 2");
    browser.act("start");
    set_secret(&browser, "1123");
    browser.until("$('.curtain .fault').textContent.includes('cannot be the secret')");
    set_secret(&browser, "5061");
    rival.send(json!({ "type": "secret", "secret": "1234" }));
    pitch(&browser, "5678");
    browser.act("notes");
    browser.click("[data-digit='5']");
    browser.set_hidden(true);
    assert!(!browser.eval("document.title").to_string().contains("Your turn"));
    rival.play(1, "0123");
    browser.until("document.title.startsWith('● Your turn')");

    browser.open("");
    assert!(browser.text("[data-my-turn]").contains("바다"));
    browser.click("[data-my-turn]");
    assert_eq!(browser.attribute("[data-digit='5']", "data-note"), "out");
    assert_eq!(browser.count("[data-try]"), 1);
}
