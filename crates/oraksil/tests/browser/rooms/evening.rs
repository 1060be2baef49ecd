//! Two phones and a desktop play all five games in one room, over plain HTTP on a slow network.

use std::collections::BTreeMap;

use serde_json::json;
use thirtyfour::Key;

use super::wire::Wire;
use super::{await_game, guest, make, pitch, set_secret, standings};
use crate::driver::{Browser, over_plain_http};
use crate::support::{self, Arcade, oraksil};

#[test]
fn three_people_play_all_five_games_through_a_reload_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let serve =
        || Arcade::run(&mut support::serve(&format!("sqlite://{}/db", folder.path().display())));
    let arcade = serve();
    let wire = Wire::to(&arcade);
    let base = over_plain_http(&wire.url);
    let host = Browser::visiting(&base);
    let code = make(&host, "game=baseball&match=duel", "하늘");
    let [second, third] = ["바다", "구름"].map(|name| guest(&base, &code, name));
    let all = [&host, &second, &third];
    host.until("$$('[data-seat]').length === 3");

    host.act("start");
    set_secret(&host, "5061");
    set_secret(&second, "1234");
    pitch(&host, "1243");
    assert_eq!(host.attribute("[data-try]", "data-balls"), "2");
    pitch(&second, "5016");
    second.reload();
    second.find("[data-try][data-strikes='2']");
    drop(arcade);
    host.until("$('.away').textContent !== ''");
    let arcade = serve();
    wire.lead_to(Some(&arcade));
    pitch(&host, "1234");
    assert_eq!(third.count("[data-rival]"), 2);
    assert!(!third.eval("document.body.innerHTML").to_string().contains("5061"));
    assert!(second.text(".turn-line[data-own]").starts_with("Last try!"));
    pitch(&second, "5601");
    assert_eq!(standings(&third), json!(["하늘", "바다"]));
    assert_eq!(second.text("[data-answer]"), "5061");
    assert_eq!(second.text("[data-standing] .guesses"), "12431234");

    start(
        &host,
        "word",
        &["[aria-label=Match] button", "[aria-label=Words] button[aria-pressed=false]"],
    );
    for browser in all {
        await_game(browser, "word");
        browser.await_phase("play");
        browser.keys("gksrmf" + Key::Enter);
        browser.find("[data-tile][data-mark]");
    }
    third.until("$$('[data-rival]').every((rival) => rival.querySelector('[data-cell]:not([data-cell=\".\"])'))");
    assert_eq!(third.count("[data-rival] [data-tile]"), 0);
    assert!(third.fits());
    host.act("menu");
    host.act("end");
    host.act("confirm");
    assert!(third.text("[data-answer]").chars().all(|letter| ('가'..='힣').contains(&letter)));

    start(&host, "pairs", &["[aria-label=Match] button:last-child"]);
    clear_the_table(all);

    host.click(".other-games [data-cabinet=sequence]");
    for browser in all {
        await_game(browser, "sequence");
    }
    for browser in all {
        while !["won", "lost"].contains(&&*browser.phase()) {
            browser.keys("1");
        }
    }
    assert_eq!(standings(&second).as_array().unwrap().len(), 3);

    start(&host, "blocks", &["[data-mode=sprint]"]);
    for browser in all {
        await_game(browser, "blocks");
        browser.await_phase("play");
        while browser.phase() == "play" {
            browser.keys(" ");
        }
    }
    let link = third.until("$('[data-action=match]')?.href").as_str().unwrap().to_owned();
    let lines =
        String::from_utf8(oraksil().args(["verify", &link]).output().unwrap().stdout).unwrap();
    assert_eq!(lines.matches(r#""mode":"sprint","outcome":"lost""#).count(), 3, "{lines}");
    let own = support::verify(&third.replay_link());
    assert!(lines.contains(&format!(r#""millis":{},"match":"race","name":"구름""#, own["millis"])));
    assert_eq!(third.attribute("[data-room]", "data-room"), code);

    third.play(&link);
    assert_eq!(third.count("[data-standing]"), 3);
    third.await_phase("lost");
    host.open("records/");
    assert!(
        host.text("[data-record]:last-child").contains("No record"),
        "a friend's secret is no best"
    );
    second.open("records/");
    second.until("$$('[data-record] [data-match]').length === 4");
    assert!(second.text("[data-past-match]:last-child").contains("2nd of 2"));
    assert_eq!(second.count("[data-past-match] a"), 5);
    second.click("[data-record]:last-child [data-action=review]");
    second.until("$$('[data-review] [data-move]').length === 2");
}

/// From the standings: chooses that game, with those clicks in the dialog, and starts it.
fn start(host: &Browser, game: &str, clicks: &[&str]) {
    host.act("hall");
    host.act("change");
    host.click(&format!("dialog .tabs [data-cabinet={game}]"));
    clicks.iter().for_each(|choice| host.click(&format!("dialog {choice}")));
    host.act("plan");
    host.find(&format!(".next-game[data-cabinet={game}]"));
    host.act("start");
}

/// Each plays in their turn, with the memory of all three.
fn clear_the_table(all: [&Browser; 3]) {
    all.iter().for_each(|browser| await_game(browser, "pairs"));
    let (mut faces, mut left) = (BTreeMap::new(), Vec::from_iter(0..12));
    while !left.is_empty() {
        let is_due =
            |browser: &&Browser| browser.count("main[data-phase=play] .turn-line[data-own]") == 1;
        let mover = support::until("a turn", || all.into_iter().find(is_due));
        let mut turn = |place: usize| {
            mover.click(&format!("[data-card='{place}'][data-state=down]"));
            faces.insert(place, mover.attribute(&format!("[data-card='{place}']"), "data-face"));
            faces.clone()
        };
        let first = left[0];
        let known = turn(first);
        let partner = left[1..].iter().find(|own| known.get(own) == known.get(&first));
        let second = *partner.or(left.iter().find(|own| !known.contains_key(own))).unwrap();
        if turn(second)[&second] == known[&first] {
            left.retain(|&own| own != first && own != second);
        } else {
            mover.until("$('.turn-line[data-own]') === null");
        }
    }
    let points =
        "$$('[data-standing] > b').reduce((sum, own) => sum + parseInt(own.textContent), 0)";
    all[1].until(&format!("{points} === 6"));
}
