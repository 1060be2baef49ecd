//! Games that count by themselves, and the boards that they reach.

use oraksil_rules::Date;
use serde_json::json;

use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};
use crate::host::Host;
use crate::support::api::{column, seed, text};
use crate::support::play;

impl Browser {
    /// The seeds of the tickets in that state.
    fn tickets(&self, state: &str, count: usize) -> Vec<String> {
        let seeds = self.until(&format!(
            "((seeds) => seeds.length === {count} && seeds)(Object.keys(localStorage)
                .filter((key) => key.includes(' {state} ')).map((key) => key.split(' ').pop()))"
        ));
        serde_json::from_value(seeds).unwrap()
    }

    fn today(&self) -> String {
        let today = self.eval("new Date().toLocaleDateString('sv')");
        Date::parse(today.as_str().unwrap()).unwrap().to_string()
    }
}

#[test]
fn a_result_is_sent_by_itself_and_kept_through_a_lost_connection() {
    let browser = Browser::new();
    browser.play("baseball/");
    assert_eq!(
        browser.eval("performance.getEntries().some(({ name }) => /ranking|api/.test(name))"),
        false
    );
    browser.sign_up("하늘");

    // The very first game opens with no ticket, and takes one before it is touched.
    browser.play("baseball/");
    let seed = browser.tickets("dealt", 1).remove(0);
    browser.win(&seed, 4);
    assert_eq!(browser.ranking("counted"), "It counts · No. 1 today");
    browser.act("same");
    browser.win(&seed, 1);
    browser.ranking("unranked");

    browser.tickets("ready", 3);
    browser.set_offline(true);
    browser.act("start");
    browser.win(&browser.tickets("dealt", 1)[0], 3);
    browser.ranking("waiting");
    browser.set_offline(false);
    browser.ranking("counted");

    browser.set_offline(true);
    browser.act("start");
    browser.win(&browser.tickets("dealt", 1)[0], 2);
    browser.ranking("waiting");
    browser.close_page();
    browser.set_offline(false);
    browser.open("");
    browser.until("$('[role=status]').textContent === 'An earlier game of Baseball now counts.'");
    let board = browser.caller().get("boards/baseball/classic").is(200);
    assert_eq!(column(&board["rows"], "score"), json!([2]));
}

#[test]
fn a_board_has_pages_the_own_rank_and_replays_but_hides_todays_daily() {
    let browser = with_axe(Browser::new());
    browser.resize(PHONE);
    let arcade = browser.arcade.as_ref().unwrap();
    (0..22).for_each(|number| arcade.player(&format!("p{number}")).score(1 + number / 11));
    browser.sign_up("<i>나</i>");
    browser.caller().score(5);
    browser.open("boards/?game=baseball&period=all");
    assert_eq!(browser.attribute("[data-own]", "data-standing"), "23");
    assert_eq!(browser.count("[data-standing]"), 21);
    audit(&browser, "a board");
    browser.act("next");
    browser.await_standings(json!(["p20", "p21", "<i>나</i>"]));
    browser.reload();
    browser.click("[data-standing='23'] [data-action=watch]");
    browser.find("main[data-viewer]");

    let (early, today) = (arcade.player("early"), browser.today());
    let ticket = early
        .post("tickets", json!({ "game": "baseball", "mode": "daily", "date": today }))
        .is(201);
    early.send(&ticket, &play::baseball("mode=daily", &today, 6)).is(201);
    browser.open("boards/");
    browser.act("modes");
    browser.click("[data-mode=daily]");
    browser.click("dialog .primary");
    browser.await_standings(json!(["early"]));
    assert_eq!(browser.count("[data-action=watch]"), 0);
    browser.act("play");
    browser.find("main[data-phase]");
    browser.win(&today, 2);
    browser.click("[data-ranking=counted] a");
    browser.await_standings(json!(["<i>나</i>", "early"]));
    assert_eq!(browser.count("[data-action=watch]"), 2);
}

#[test]
fn an_export_shows_none_of_it() {
    let host = Host::start();
    let browser = Browser::visiting(&host.url);
    browser.open("");
    browser.find("[data-progress]");
    assert_eq!(browser.count("a[href*=club], a[href*=boards]"), 0);
    let found =
        "Promise.all(['club/', 'boards/'].map((path) => fetch(path).then(({ status }) => status)))";
    assert_eq!(browser.eval(found), json!([404, 404]));
    assert_eq!(
        browser.eval(
            "fetch('sw.js').then((file) => file.text()).then((text) => /ranking|club/.test(text))"
        ),
        false
    );
}

#[test]
fn what_the_first_version_stored_is_taken_up() {
    let browser = Browser::new();
    let player = browser.arcade.as_ref().unwrap().player("하늘");
    let [ready, spent] = [(); 2].map(|()| player.ticket("baseball", "classic"));
    let replay = play::baseball("", seed(&spent), 6);
    // The capitals stand for what only a running server can give.
    let stored = [
        ("TOKEN", player.token.as_deref().unwrap()),
        ("SEED", seed(&ready)),
        ("TICKET", text(&ready["ticket"])),
        ("EARLIER", seed(&spent)),
        ("SPENT", text(&spent["ticket"])),
        ("REPLAY", replay.split('#').nth(1).unwrap()),
    ]
    .iter()
    .fold(include_str!("../../fixtures/online-1.json").to_owned(), |all, (mark, own)| {
        all.replace(mark, own)
    });
    browser.open("about/");
    browser
        .eval(&format!("Object.entries({stored}).map((entry) => localStorage.setItem(...entry))"));

    browser.play("sequence/");
    assert_eq!(browser.phase(), "paused");
    browser.until("$('[role=status]').textContent.endsWith('now counts.')");
    browser.play("baseball/");
    browser.win(seed(&ready), 1);
    browser.ranking("counted");
    browser.open("club/");
    browser.act("player");
    assert_eq!(browser.text("[data-player='2']"), "바다 b");
}
