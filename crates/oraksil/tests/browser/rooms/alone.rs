//! Against computers, with no server.

use serde_json::json;

use super::{await_game, pitch, set_secret, standings};
use crate::driver::{Browser, PHONE};
use crate::host::Host;

#[test]
fn an_export_with_its_host_gone_plays_a_duel_that_outlasts_a_reload() {
    let host = Host::start();
    let browser = Browser::visiting(&host.url);
    browser.open("");
    browser.until("navigator.serviceWorker.controller !== null");
    drop(host);
    browser.open("room/?game=baseball&match=duel&computer=5");
    set_secret(&browser, "5061");
    pitch(&browser, "0123");
    browser.find("[data-rival] .guesses li");
    browser.reload();
    browser
        .until("$$('[data-try]').length === 1 && $('[data-rival]').textContent.includes('5061')");
    browser.act("menu");
    browser.act("end");
    browser.act("confirm");
    assert_eq!(standings(&browser), json!(["Player", "Computer 5"]));
    assert_eq!(browser.count("[data-action=invite]"), 0);
}

#[test]
fn the_entrance_starts_a_race_against_a_computer_whose_well_fills() {
    let browser = Browser::new();
    browser.open("room/?game=blocks&mode=sprint&rows=20");
    browser.act("computer");
    browser.act("plan");
    await_game(&browser, "blocks");
    browser.until("$$('[data-rival] [data-cell]').length > 2");
    while browser.phase() != "lost" {
        browser.keys(" ");
    }
    assert_eq!(standings(&browser), json!(["Computer 2", "Player"]));
}

#[test]
fn on_a_phone_the_standings_of_blocks_show_names_and_wait_for_a_thumb_to_stop() {
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.open("room/?game=blocks&match=race&computer=1");
    browser.await_phase("play");
    browser.act("menu");
    browser.act("end");
    // Timers keep their order, so even on a slow machine a tap comes before the standings' alarm.
    browser.eval(
        "window.taps = 0, window.thumb = setInterval(() => {
            dispatchEvent(new Event('pointerdown'));
            taps += $$('.podium').length;
        }, 50)",
    );
    browser.act("confirm");
    browser.until("taps > 30");
    assert_eq!(browser.eval("getComputedStyle($('.other-games button')).pointerEvents"), "none");
    browser.eval("clearInterval(thumb), true");
    let (x, y) = browser.middle("[data-standing] bdi");
    assert!(x < 180.0 && y > 200.0, "a name stands at {x}, {y}");
    browser.click(".other-games [data-cabinet=word]");
    await_game(&browser, "word");
}

#[test]
fn on_a_phone_upright_or_on_its_side_rivals_leave_the_well_its_size() {
    const HEIGHT: &str = "$('.cells').getBoundingClientRect().height";
    let browser = Browser::new();
    for screen in [PHONE, (640, 360)] {
        browser.resize(screen);
        browser.play("blocks/?mode=sprint");
        let alone = browser.until(&format!("{HEIGHT} || null"));
        browser.open("room/?game=blocks&mode=sprint&match=race&computer=1");
        await_game(&browser, "blocks");
        browser.find("[data-rival]");
        browser.until(&format!("{HEIGHT} >= {alone}"));
        assert_eq!(browser.eval("$('.stage').offsetWidth"), screen.0);
    }
}
