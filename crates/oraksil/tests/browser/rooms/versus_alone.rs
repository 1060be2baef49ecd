//! Blocks versus against the computer, with no server.

use oraksil_rules::blocks::Blocks;
use oraksil_rules::{Playback, Replay};
use serde_json::json;

use super::{await_game, lose_round, standings};
use crate::driver::{Browser, PHONE};
use crate::host::Host;

fn against(level: u8, query: &str) -> String {
    format!("room/?game=blocks&match=versus&computer={level}{query}")
}

#[test]
fn with_the_server_stopped_a_match_against_level_three_plays_to_its_end_and_is_reviewed() {
    let host = Host::start();
    let browser = Browser::visiting(&host.url);
    browser.open("");
    browser.until("navigator.serviceWorker.controller !== null");
    drop(host);
    browser.play("blocks/");
    browser.act("modes");
    browser.click("[data-computer='3']");
    (1..=3).for_each(|round| lose_round(&browser, round));
    assert_eq!(standings(&browser), json!(["Computer 3", "Player"]));
    assert_eq!(browser.count("[data-action=next-level]"), 0);

    browser.open(browser.until("$('[data-action=review]')?.href").as_str().unwrap());
    assert!(browser.text(".summary").starts_with("You took 0 of 3 rounds."));
    let figures = browser.eval("$$('.overview dt').map((name) => name.textContent)");
    assert_eq!(figures, json!(["Attack/min", "Attack/pc", "Pieces/s", "Rows dug"]));
    let marked = browser.count(".highlights [data-move]");
    assert!((3..=9).contains(&marked), "{marked}");
    assert_eq!(browser.count(".highlights [data-action=take-over]"), marked);
    browser.click(".highlights [data-action=take-over]");
    browser.find("main[data-mode=practice]");
}

#[test]
fn an_attack_flies_waits_in_the_meter_and_rises() {
    let browser = Browser::new();
    browser.open(&against(5, ""));
    browser.until("$('.shot') && +$('[data-well] [data-ripe]').dataset.ripe > 0");
    browser.keys(" ");
    browser.until("$('[data-well]').dataset.well.includes('G')");
    browser.find("[data-well][data-jolt^=up]");
    let marks = "[data-well], [data-score], [data-lines], [data-level]";
    assert_eq!(browser.count(&format!("[data-rival] :is({marks})")), 0);
}

#[test]
fn a_pause_stops_the_computer_too_and_costs_no_round() {
    let browser = Browser::new();
    browser.open(&against(1, "&wins=1"));
    // The board is laid while the room still counts down.
    browser.find("main[data-game=blocks]");
    browser.keys(thirtyfour::Key::Escape);
    browser.await_phase("paused");
    browser.act("resume");
    browser.await_phase("play");
    for pause in [
        &(|| browser.keys(thirtyfour::Key::Escape)) as &dyn Fn(),
        &|| browser.set_hidden(true),
        &|| browser.act("pause"),
    ] {
        pause();
        browser.await_phase("paused");
        browser.set_hidden(false);
        browser.act("resume");
        browser.await_phase("play");
    }
    browser.act("pause");
    let well = browser.attribute("[data-well]", "data-well");
    // Longer than a page may be silent.
    browser.eval("window.pausedAt = performance.now()");
    browser.until("performance.now() > pausedAt + 11_000");
    assert_eq!(browser.attribute("[data-well]", "data-well"), well);
    browser.act("resume");
    lose_round(&browser, 1);
    browser.find("[data-standing]");
    let replay = Replay::from_link(&browser.replay_link()).unwrap();
    let game = Playback::<Blocks>::outcome(&replay, &[]).unwrap();
    assert_eq!(game.fight().unwrap().past()[0].fault, None);
}

#[test]
fn the_ladder_remembers_the_highest_level_beaten() {
    let browser = Browser::new();
    browser.open(&against(2, "&wins=1"));
    lose_round(&browser, 1);
    browser.find("[data-standing]");
    assert_eq!(browser.eval("localStorage['oraksil:blocks:ladder'] ?? 'none'"), "none");
    // No test can count on beating a computer, so the stored room is given the other ending.
    browser.eval(
        "history.replaceState(history.state.replace(/\"(won|lost)\"/g, (own) => own === '\"won\"' ? '\"lost\"' : '\"won\"'), ''), true",
    );
    browser.reload();
    assert!(browser.attribute("[data-action=next-level]", "href").contains("computer=3"));

    browser.play("blocks/");
    browser.act("modes");
    browser.find("[data-computer='3'].primary");
    assert_eq!(browser.count("[data-beaten]"), 2);
    browser.click("[data-mode=versus]");
    assert_eq!(browser.count("dialog [data-action=play]"), 0);
    browser.act("together");
    browser.act("make-room");
    browser.find("[data-action=handicap]");
    browser.play("blocks/?mode=versus");
    assert_eq!(browser.text("[data-rival] bdi"), "Computer 3");
}

#[test]
fn on_a_phone_seven_rivals_stand_beside_a_well_that_keeps_its_size() {
    const HEIGHT: &str = "$('[data-well] .cells').getBoundingClientRect().height";
    let browser = Browser::new();
    let screens = [PHONE, (360, 520), (640, 360)];
    browser.play("blocks/?mode=sprint");
    let alone = screens.map(|screen| {
        browser.resize(screen);
        browser.reload();
        browser.await_phase("ready");
        browser.until(&format!("{HEIGHT} || null"))
    });
    browser.open("room/?game=blocks&match=versus");
    browser.act("make-room");
    for seat in 2..=8 {
        browser.act("add-computer");
        browser.find(&format!("[data-seat='{seat}']"));
    }
    browser.act("start");
    await_game(&browser, "blocks");
    for (screen, alone) in screens.into_iter().zip(alone).chain([((1280, 720), json!(500))]) {
        browser.resize(screen);
        browser.until(&format!(
            "{HEIGHT} >= {alone} && $$('[data-rival] .well').filter((well) => {{
                const [own, box] = [$('[data-well]'), well].map((part) => part.getBoundingClientRect());
                const room = $('.wells').getBoundingClientRect();
                return box.left >= own.right && box.right <= innerWidth && box.bottom <= room.bottom + 1 && box.height >= 40;
            }}).length === 7"
        ));
        assert!(browser.fits(), "{screen:?}");
    }
}
