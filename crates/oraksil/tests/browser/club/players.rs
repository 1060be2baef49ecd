//! A player's name, a second device, and a tablet that several share.

use serde_json::json;

use crate::access::{audit, with_axe};
use crate::baseball::{guess, misses, secret};
use crate::driver::{Browser, over_plain_http};
use crate::support::api::column;

#[test]
fn a_player_is_renamed_carried_to_another_device_and_deleted() {
    let browser = with_axe(Browser::new());
    browser.sign_up("하늘");
    let player = browser.caller();
    player.score(3);
    browser.act("player");
    audit(&browser, "the player");
    browser.fill("[name=nickname]", "바다");
    browser.act("rename");
    browser.await_player("바다");
    browser.act("player");
    browser.act("transfer");

    // Another origin has a storage of its own, as another device has.
    let link = over_plain_http(&browser.attribute("[data-link]", "data-link"));
    browser.open(&link);
    browser.act("take-player");
    browser.await_player("바다");
    browser.open(&link);
    browser.act("take-player");
    assert!(browser.text(".fault:not(:empty)").contains("no longer works"));
    browser.act("player");
    browser.act("delete-player");
    browser.act("confirm");
    browser.until("$('[data-action=make-club]') && !$('[data-action=player]')");
    player.get("me").refuses(401, "no-player");
    assert_eq!(
        browser.arcade.as_ref().unwrap().visitor().get("boards/baseball/classic").is(200)["rows"],
        json!([])
    );

    browser.open("club/");
    assert!(browser.text(".warning").contains("does not know this player"));
    browser.make_club("Anew");
}

#[test]
fn a_shared_tablet_switches_in_two_taps_and_each_has_their_own_game() {
    let tablet = Browser::new();
    let club = tablet.join_new_club("하늘");
    let round = club.open_baseball();
    let seed = tablet.enter_round();
    misses(secret(&seed, 4)).take(2).for_each(|number| guess(&tablet, number));

    tablet.open("club/?id=1");
    tablet.act("player");
    tablet.act("add-player");
    tablet.fill("dialog:last-of-type [name=nickname]", "바다");
    tablet.act("sign-up");
    tablet.await_player("바다");
    tablet.enter_round();
    tablet.win(&seed, 1);
    tablet.ranking("counted");

    tablet.open("");
    tablet.act("player");
    tablet.click("[data-player][aria-pressed=false]");
    tablet.await_player("하늘");
    tablet.open("club/?id=1");
    tablet.enter_round();
    tablet.win(&seed, 1);
    tablet.ranking("counted");
    let rows = &club.owner.get(&round).is(200)["rows"];
    assert_eq!(
        [column(rows, "name"), column(rows, "score")],
        [json!(["바다", "하늘"]), json!([1, 3])]
    );
}

#[test]
fn a_browser_that_keeps_nothing_is_told_so_and_makes_no_player() {
    let browser = Browser::new();
    browser.before_load("Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }");
    browser.open("boards/");
    browser.act("nickname");
    browser.fill("[name=nickname]", "하늘");
    browser.act("sign-up");
    assert!(browser.text(".fault:not(:empty)").contains("cannot keep a player"));
    assert_eq!(browser.arcade.as_ref().unwrap().player("first").get("me").is(200)["id"], 1);
}
