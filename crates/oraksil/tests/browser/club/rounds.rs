//! What the owner can do, and what a round asks of its games.

use oraksil_rules::pairs::Deck;
use oraksil_rules::{GameId, Variant, link};
use serde_json::json;

use crate::access::{audit, with_axe};
use crate::baseball::{guess, misses, secret};
use crate::driver::{Browser, PHONE};
use crate::pairs::Twin;

#[test]
fn the_owner_renames_reseats_and_removes_and_takes_the_results_away() {
    let teacher = with_axe(Browser::new());
    teacher.resize(PHONE);
    teacher.open("club/");
    teacher.fill("[name=code]", "AAAA AAAA");
    teacher.act("find-club");
    assert!(teacher.text(".fault:not(:empty)").starts_with("That code is wrong"));
    audit(&teacher, "the way in");
    teacher.make_club("=Class");
    let (arcade, code) = (teacher.arcade.as_ref().unwrap(), teacher.text("[data-code]"));
    let pupil = arcade.player("=1+1");
    let member = format!("[data-member='{}']", pupil.accept(&code).is(200)["me"]);
    teacher.act("new-round");
    teacher.open_unsealed();
    pupil
        .play_round(
            &format!("clubs/1/rounds/{}", teacher.attribute("[data-round]", "data-round")),
            4,
        )
        .is(201);
    teacher.await_standings(json!(["=1+1"]));
    let (name, sheet) = teacher.download("[data-round] [data-action=csv]");
    assert_eq!(name, "=Class Baseball.csv");
    assert!(sheet.starts_with('\u{feff}') && sheet.contains("'=1+1"), "{sheet}");

    teacher.click(&format!("{member} button"));
    teacher.fill("[name=member]", &"가".repeat(21));
    teacher.act("rename");
    assert!(teacher.text(".fault:not(:empty)").contains("1 to 20"));
    audit(&teacher, "a member");
    teacher.fill("[name=member]", "하늘");
    teacher.act("rename");
    teacher.await_standings(json!(["하늘"]));
    assert_eq!(teacher.count(&format!("{member} button:focus")), 1);

    teacher.click(&format!("{member} button"));
    teacher.act("seat");
    let tablet = with_axe(Browser::visiting(&arcade.url));
    tablet.open(&format!("club/#join={}", code.replace(' ', "")));
    tablet.join("바다");
    tablet.open(&teacher.attribute("dialog [data-link]", "data-link"));
    assert!(tablet.text(".letter").contains("the results of 하늘"));
    audit(&tablet, "an invitation");
    tablet.act("join");
    assert!(tablet.text("[data-standing][data-own]").contains("4 tries"));
    assert_eq!(tablet.count("[data-member]"), 3, "the tablet's other pupil keeps their seat");
    audit(&tablet, "a round");

    teacher.click("dialog:last-of-type .dialog-head button");
    teacher.act("remove");
    teacher.act("confirm");
    assert!(tablet.text("main .notice").contains("only for members"));
    teacher.until("$$('[data-member]').length === 2 && !$('dialog')");
    teacher.act("manage");
    teacher.act("renew");
    teacher.act("confirm");
    teacher.until(&format!("$('[data-code]').textContent !== {code:?}"));
    pupil.accept(&code).refuses(404, "wrong-code");

    teacher.act("manage");
    teacher.act("delete-club");
    teacher.act("confirm");
    teacher.find("[data-action=make-club]");
    assert_eq!(teacher.count("[data-club]"), 0);
}

#[test]
fn a_puzzle_has_one_attempt_with_no_restart_and_no_hint() {
    let pupil = Browser::new();
    let club = pupil.join_new_club("하늘");
    let round = club.open_baseball();
    let seed = pupil.enter_round();
    assert_eq!(pupil.count("[data-action=start], [data-action=hint]"), 0);
    guess(&pupil, misses(secret(&seed, 4)).next().unwrap());
    let game = pupil.eval("location.href");

    pupil.open("club/?id=1");
    pupil.enter_round();
    pupil.win(&seed, 1);
    pupil.ranking("counted");
    pupil.reload();
    pupil.await_phase("won");
    assert!(pupil.text(".marquee .round:not(:empty)").starts_with("하늘 "));
    assert_eq!(pupil.attribute(".marquee > a", "href"), "../club/?id=1");
    pupil.play(game.as_str().unwrap());
    pupil.win(&seed, 1);
    assert_eq!(pupil.ranking("refused"), "Unranked. Only the first attempt counts.");
    assert_eq!(club.owner.get(&round).is(200)["rows"][0]["score"], 2);
    pupil.act("start");
    assert_eq!(pupil.eval("/round|seed/.test(location.search)"), false);
    pupil.find(".marquee:not([data-round])");
}

#[test]
fn blocks_is_played_again_for_the_same_round_and_earlier_rounds_unfold() {
    let pupil = Browser::new();
    let club = pupil.join_new_club("하늘");
    let round = club.open(json!({ "game": "blocks", "mode": "classic", "seconds": 600 }));
    pupil.enter_round();
    for attempts in 1..=2 {
        pupil.act("start");
        pupil.await_phase("play");
        pupil.keys(" ".repeat(20));
        pupil.ranking("counted");
        assert_eq!(club.owner.get(&round).is(200)["rows"][0]["attempts"], attempts);
    }
    club.owner.call("PATCH", &round, json!({ "seconds": 0 })).is(204);
    pupil.act("start");
    pupil.eval("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
    pupil.until("$('.marquee .countdown')?.textContent === 'Closed'");
    club.open_baseball();
    pupil.open("club/?id=1&view=projector&round=1");
    pupil.find("[data-round='1'] [data-standing='1']");
    pupil.open("club/?id=1");
    pupil.click(".earlier summary");
    pupil.find(".earlier [data-standing='1'] [data-action=watch]");
}

#[test]
fn a_round_plays_the_deck_that_was_just_made() {
    let teacher = Browser::new();
    teacher.open("pairs/?mode=deck");
    teacher.fill("[data-deck]", "사과,apple\n배,pear");
    let deck =
        link::from_fragment('d', &teacher.attribute("[data-deck-link]", "href")).unwrap().unwrap();
    assert_eq!(Deck::from_bytes(&deck).unwrap().pairs().len(), 2);
    teacher.make_club("English");
    teacher.act("new-round");
    teacher.click("dialog .tabs [data-cabinet=pairs]");
    teacher.click("[data-mode=deck]");
    let made = teacher.eval("$('[name=deck]').value");
    teacher.fill("[name=deck]", "pairs/#d=cut");
    teacher.act("open-round");
    assert!(teacher.text(".fault:not(:empty)").starts_with("The deck's link cannot be read"));
    teacher.fill("[name=deck]", made.as_str().unwrap());
    teacher.open_unsealed();

    let seed = teacher.enter_round();
    teacher.act("start");
    let variant = Variant::new(GameId::Pairs, "deck").unwrap().with_content(deck).unwrap();
    for place in Twin::new(variant, &seed).solve_round() {
        teacher.click(&format!("[data-card='{place}']"));
    }
    teacher.ranking("counted");
}
