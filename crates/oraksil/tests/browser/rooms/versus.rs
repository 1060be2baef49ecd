//! Blocks versus between people.

use std::time::Duration;

use oraksil_room::Record;
use oraksil_rules::blocks::{Action, Blocks};
use oraksil_rules::{Game, Playback};
use serde_json::{Value, json};

use super::wire::Wire;
use super::{await_game, guest, lose_round, make, standings};
use crate::blocks::{stack, strokes, type_piece};
use crate::driver::Browser;
use crate::support::{Arcade, oraksil};

fn match_link(browser: &Browser) -> String {
    browser.until("$('[data-action=match]')?.href").as_str().unwrap().to_owned()
}

#[test]
fn two_play_to_three_while_a_third_watches_and_the_link_tells_the_same() {
    let host = Browser::new();
    let code = make(&host, "game=blocks&match=versus", "하늘");
    let (phone, watcher) = (guest(&host.base, &code, "도윤"), guest(&host.base, &code, "구름"));
    watcher.click("summary");
    watcher.click("[role=switch]");
    host.find("[data-watcher]");
    host.click("[data-seat='2'] [data-action=handicap]");
    phone.until("$('[data-seat=\"2\"]').innerText.includes('50%')");
    host.act("start");

    lose_round(&phone, 1);
    watcher.find("[data-rival='2'][data-out] [data-round=out]");
    assert_eq!((watcher.count("[data-rival] canvas"), watcher.count("[data-well]")), (2, 0));
    assert_eq!((phone.count("[data-rival]"), phone.count("[data-action=pause]")), (1, 0));
    assert_eq!(phone.text("[data-well] .scoreline small"), "50%");
    lose_round(&host, 2);
    // A reload comes back to the same score.
    phone.find("[data-well] [data-rounds='1']");
    phone.reload();
    for round in [3, 4] {
        lose_round(&phone, round);
    }
    for browser in [&host, &phone, &watcher] {
        assert_eq!(standings(browser), json!(["하늘", "도윤"]));
    }
    assert_eq!((host.phase(), phone.phase()), ("won".into(), "lost".into()));
    assert_eq!(phone.verified()["mode"], "versus");

    let link = match_link(&watcher);
    let lines =
        String::from_utf8(oraksil().args(["verify", &link]).output().unwrap().stdout).unwrap();
    let told = |line: &str| {
        let line: Value = serde_json::from_str(line).unwrap();
        json!([line["name"], line["outcome"], line["score"]])
    };
    let lines: Vec<_> = lines.lines().map(told).collect();
    assert_eq!(lines, [json!(["하늘", "won", 3]), json!(["도윤", "lost", 1])]);

    watcher.play(&link.replace('#', "?at=9999999#"));
    watcher.find("[data-rival] [data-round=out]");
    assert_eq!(watcher.attribute("[data-well] [data-rounds]", "data-rounds"), "3");
    watcher.click("[data-standing='2']");
    watcher.find("[data-well] [data-round=out]");
    assert_eq!(watcher.attribute("[data-rival] [data-rounds]", "data-rounds"), "3");
    assert_eq!(
        ["[data-well] bdi", "[data-rival] bdi"].map(|own| watcher.text(own)),
        ["도윤", "하늘"]
    );
}

#[test]
fn through_delay_jitter_and_a_stall_the_room_has_the_pages_wells_at_every_piece() {
    let arcade = Arcade::start();
    let wire = Wire::with_delay(&arcade, 200, 100);
    let host = Browser::visiting(&wire.url);
    let code = make(&host, "game=blocks&match=versus&wins=1", "하늘");
    let pages = [host, guest(&wire.url, &code, "도윤")];
    pages[0].act("start");
    pages.iter().for_each(|page| await_game(page, "blocks"));

    let mut shown = [Vec::new(), Vec::new()];
    let mut play = || {
        for (page, shown) in pages.iter().zip(&mut shown) {
            type_piece(page, &strokes(page).unwrap());
            shown.push(stack(page));
        }
    };
    play();
    wire.stall(Duration::from_secs(3));
    while wire.is_stalled() {
        play();
    }
    // Until an attack has crossed and risen.
    while pages.iter().all(|page| !stack(page).contains('G')) {
        play();
    }
    lose_round(&pages[1], 1);

    let record = Record::from_link(&match_link(&pages[0])).unwrap().unwrap();
    for (replay, shown) in record.replays.iter().zip(shown) {
        let mut refereed = Vec::new();
        let game = Playback::<Blocks>::walk(replay, &[], &mut |game, at, action| {
            let mut game = game.clone();
            if action == Action::HardDrop && game.apply(at, action).is_ok() {
                let well = game.well().text(None);
                let rows: Vec<_> = well.split('/').filter(|row| *row != "..........").collect();
                refereed.push(rows.join("/"));
            }
        });
        assert_eq!(game.unwrap().fight().unwrap().past()[0].fault, None);
        let unfallen = |well: &String| well.replace(|cell: char| cell.is_lowercase(), ".");
        assert_eq!(refereed[..shown.len()], shown.iter().map(unfallen).collect::<Vec<_>>());
    }
}

#[test]
fn a_page_that_the_room_puts_out_is_told_why() {
    let host = Browser::new();
    let code = make(&host, "game=blocks&match=versus", "하늘");
    let mut script = host.arcade.as_ref().unwrap().player("바다").sit(&code);
    host.find("[data-seat='2']");
    host.act("start");
    script.until_phase("play");
    host.await_phase("play");
    host.eval(
        "performance.now = ((now) => () => now() + 2000)(performance.now.bind(performance)), true",
    );
    host.until("$('[data-well] .banner')?.textContent.includes('clock ran ahead')");
    assert!(host.status().contains("clock ran ahead"), "{}", host.status());
}

#[test]
fn a_page_that_was_away_for_the_end_of_a_round_is_told_that_it_was_out() {
    let arcade = Arcade::start();
    let (wire, host) = (Wire::to(&arcade), Browser::visiting(&arcade.url));
    let code = make(&host, "game=blocks&match=versus", "하늘");
    let phone = guest(&wire.url, &code, "도윤");
    host.act("start");
    phone.await_phase("play");
    wire.lead_to(None);
    host.until("$('.round-name')?.textContent === 'Round 2'");
    // By then the room has begun that round on the page's behalf.
    host.until("!$('.round-name')");
    wire.lead_to(Some(&arcade));
    phone.until("$('[role=status]').textContent.includes('The connection was lost')");
}

#[test]
fn handling_is_set_in_the_room_and_holds_in_its_match() {
    let browser = Browser::new();
    make(&browser, "game=blocks&match=versus&wins=1", "하늘");
    browser.act("settings");
    browser.click("[data-bind=hard-drop]");
    browser.keys("j");
    browser.keys(thirtyfour::Key::Escape);
    browser.until("!$('dialog[open]')");
    browser.act("add-computer");
    browser.find("[data-seat='2']");
    browser.act("start");
    browser.await_phase("play");
    browser.keys("j");
    browser.until("/[IJLOSTZ]/.test($('[data-well]').dataset.well.split('/').at(-1))");
}
