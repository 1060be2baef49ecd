//! A club's door and its dealt names, as a teacher and newcomers meet them.

use serde_json::json;

use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};

/// With the path of the club's invitation.
fn teacher() -> (Browser, String) {
    let teacher = with_axe(Browser::new());
    teacher.resize(PHONE);
    teacher.make_club("Class");
    let invitation = format!("club/#join={}", teacher.text("[data-code]").replace(' ', ""));
    (teacher, invitation)
}

fn set_door(teacher: &Browser, door: &str) {
    teacher.click(&format!("[data-door={door}]"));
    teacher.find(&format!("[aria-pressed=true] [data-door={door}]"));
}

#[test]
fn a_newcomer_waits_is_turned_away_asks_again_and_is_let_in() {
    let (teacher, invitation) = teacher();
    let arcade = teacher.arcade.as_ref().unwrap();
    set_door(&teacher, "approval");
    let pupil = with_axe(Browser::visiting(&arcade.url));
    pupil.open(&invitation);
    pupil.fill(".letter [name=nickname]", "하늘");
    pupil.act("join");
    pupil.find("[data-waiting]");
    pupil.reload();
    assert!(pupil.text("[data-waiting]").contains("waiting as 하늘"));
    audit(&pupil, "waiting");

    assert_eq!(teacher.text("[data-newcomer] bdi"), "하늘");
    teacher.act("turn-away");
    pupil.find("[data-turned-away]");
    pupil.reload();
    pupil.find("[data-turned-away]");
    pupil.open(&invitation);
    pupil.act("join-as");
    pupil.find("[data-waiting]");
    pupil.open("club/");
    assert!(pupil.text("[data-club]").contains("Waiting"));
    pupil.click("[data-club] a");
    pupil.find("[data-waiting]");

    let code = teacher.text("[data-code]");
    for name in ["<b>바다", "구름"] {
        arcade.player(name).accept(&code).is(202);
    }
    teacher.until("$$('[data-newcomer]').length === 3");
    audit(&teacher, "the queue");
    teacher.act("admit");
    assert_eq!(pupil.text("[data-member][data-own] bdi"), "하늘");
    assert_eq!(pupil.count(".newcomers, .joining"), 0);
    teacher.until("$('[data-newcomer] bdi').textContent === '<b>바다'");
    teacher.act("admit-all");
    teacher.until("$$('[data-member]').length === 4 && !$('.newcomers')");

    set_door(&teacher, "locked");
    pupil.open(&invitation);
    pupil.find("[data-member][data-own]");
    pupil.act("player");
    pupil.act("delete-player");
    pupil.act("confirm");
    pupil.find("[data-action=make-club]");
    pupil.open(&invitation);
    assert!(pupil.text("[data-locked]").contains("locked"));
    assert_eq!(pupil.count("[data-action=join]"), 0);
}

#[test]
fn the_owner_is_shown_a_second_first_attempt() {
    let (teacher, _) = teacher();
    let (arcade, code) = (teacher.arcade.as_ref().unwrap(), teacher.text("[data-code]"));
    let pupil = arcade.player("하늘");
    pupil.accept(&code).is(200);
    teacher.act("new-round");
    teacher.act("open-round");
    let round = format!("clubs/1/rounds/{}", teacher.attribute("[data-round]", "data-round"));
    pupil.play_round(&round, 9).is(201);
    teacher.await_standings(json!(["하늘"]));
    assert_eq!(teacher.count(".passages"), 0);

    pupil.delete("me").is(204);
    arcade.player("하늘").accept(&code).is(200);
    teacher.until("$('.passages summary')?.textContent.endsWith('1 joined, 1 went')");
    teacher.click(".passages summary");
    assert!(teacher.text("[data-passage=deleted]").contains("after beginning an attempt"));
    assert_eq!(teacher.text("[data-passage=joined] bdi"), "하늘");
    audit(&teacher, "who came and went");
}

#[test]
fn a_newcomer_is_told_a_dealt_name_and_the_owner_deals_again() {
    let (teacher, invitation) = teacher();
    let arcade = teacher.arcade.as_ref().unwrap();
    arcade.player("하늘").accept(&teacher.text("[data-code]")).is(200);
    let first_is = |test| format!("$$('[data-member] bdi')[1]?.textContent.match(/^{test}$/)");
    teacher.click("[data-deal-names] button");
    teacher.until(&first_is("[A-Z][a-z]+ [A-Z][a-z]+"));

    let pupil = with_axe(Browser::visiting(&arcade.url));
    pupil.open(&invitation);
    pupil.find("[data-action=join]");
    assert_eq!(pupil.count("[name=nickname]"), 0);
    pupil.act("join");
    let name = pupil.text("[data-dealt-name]");
    pupil.await_player(&name);
    audit(&pupil, "a dealt name");

    teacher.click("[data-member]:nth-child(3) button");
    teacher.act("deal-again");
    pupil.until(&format!("$('[data-dealt-name]').textContent !== {name:?}"));
    teacher.until("!$('dialog')");
    teacher.click("[data-deal-names] button");
    teacher.until(&first_is("하늘"));
    pupil.until("!$('[data-dealt-name]')");
}
