//! From the lobby, a game's menu, a link and a code.

use serde_json::json;

use super::{await_game, make};
use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};
use crate::support::seat::plan;

#[test]
fn a_link_seats_a_newcomer_in_one_tap_and_names_stay_text() {
    let browser = Browser::new();
    let host = browser.arcade.as_ref().unwrap().player("<img src=x>");
    let code = host.make_room(plan("word", "race"));
    let mut seat = host.sit(&code);
    browser.open(&format!("room/#{code}"));
    browser.act("join");
    browser.until("$$('[data-seat]').length === 2");
    assert!(browser.text("[data-seat]").contains("<img src=x>"));
    assert_eq!(browser.count("[data-action=start], [data-seat] img"), 0);
    seat.send(json!({ "type": "react", "reaction": "hello" }));
    assert!(browser.text("[data-reaction]").ends_with("Hello!"));

    browser.open("");
    browser.fill("input[name=code]", &format!(" {} {} ", &code[..3], &code[3..]));
    browser.keys(thirtyfour::Key::Enter);
    assert_eq!(browser.attribute("[data-room]", "data-room"), code);
    seat.send(json!({ "type": "remove", "seat": 2 }));
    browser.until("$('main .notice')?.textContent.includes('removed you')");

    browser.open("room/?game=word&words=elvish");
    browser.until("$('main .notice')?.textContent.includes('an option that is not here')");

    browser.open("room/#000000");
    browser.until("$('main .notice')?.textContent.includes('No room has that code')");
    let other = host.make_room(plan("pairs", "race"));
    browser.fill("input[name=code]", &other);
    browser.act("join");
    assert_eq!(browser.attribute("[data-room]", "data-room"), other);

    browser.open("room/?code=12");
    browser.until("$('input[name=code]')?.value === '12'");
    browser.act("new-room");
    browser.find("[data-action=make-room]");
    assert_eq!(browser.count("input[name=nickname]"), 0);
}

#[test]
fn a_game_s_menu_makes_a_room_for_its_mode_and_options() {
    let browser = Browser::at("blocks/?mode=sprint&rows=20");
    browser.act("modes");
    browser.act("together");
    browser.act("make-room");
    let next = browser.text(".next-game");
    assert!(next.contains("Sprint") && next.contains("20"), "{next}");
}

#[test]
fn a_made_puzzle_is_raced_and_its_word_is_in_no_page_until_the_end() {
    let browser = Browser::new();
    let host = browser.arcade.as_ref().unwrap().player("하늘");
    let content = crate::word::puzzle("mould", "");
    let code = host.make_room(json!({ "game": "word", "mode": "custom", "content": content }));
    let mut seat = host.sit(&code);
    browser.open(&format!("room/#{code}"));
    browser.act("join");
    browser.find("[data-seat]");
    seat.start();
    seat.play(1, "mould");
    browser.find("[data-rival][data-outcome=won]");
    assert!(!browser.eval("document.documentElement.outerHTML").to_string().contains("mould"));
    browser.await_phase("play");
    browser.keys("mould" + thirtyfour::Key::Enter);
    assert_eq!(browser.text("[data-answer]"), "mould");
    assert_eq!(browser.verified()["score"], 1);
}

#[test]
fn axe_finds_nothing_in_a_room_and_a_match_fits_every_screen() {
    let browser = with_axe(Browser::new());
    browser.resize(PHONE);
    browser.open("room/");
    browser.find("[data-action=make-room]");
    audit(&browser, "the entrance");
    make(&browser, "game=word&words=en", "하늘");
    for seats in 2..=7 {
        browser.act("add-computer");
        browser.until(&format!("$$('[data-seat]').length === {seats}"));
    }
    // Until then the last seats lie under the buttons at the foot.
    browser.eval("scrollTo(0, document.documentElement.scrollHeight)");
    audit(&browser, "the hall");
    browser.act("start");
    await_game(&browser, "word");
    assert_eq!(browser.count("[data-rival]"), 4);
    audit(&browser, "a race");
    assert!(browser.fits_every_screen());
    browser.act("menu");
    browser.act("end");
    browser.act("confirm");
    browser.find("[data-standing]");
    audit(&browser, "the standings");
    assert!(browser.fits_every_screen());
    browser.play(
        &browser.eval("$('[data-action=match]').href").as_str().unwrap().replace('#', "?at=0#"),
    );
    audit(&browser, "a match's replay");
}
