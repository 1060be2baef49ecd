//! A family's table of the daily five.

use serde_json::json;

use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};
use crate::support::api::Caller;
use crate::support::play;

const POINTS: &str = "$$('[data-daily-row]').map((row) => `${row.querySelector('bdi').textContent} ${row.querySelector('[data-points]').textContent}`).join()";

fn today(browser: &Browser) -> String {
    browser.eval("new Date().toLocaleDateString('sv')").as_str().unwrap().to_owned()
}

fn play_baseball(player: &Caller, date: &str, tries: usize) {
    let ticket =
        player.post("tickets", json!({ "game": "baseball", "mode": "daily", "date": date }));
    player.send(&ticket.is(201), &play::baseball("mode=daily", date, tries)).is(201);
}

#[test]
fn the_table_fills_by_itself_and_opens_a_game_to_one_who_has_played_it() {
    let child = with_axe(Browser::new());
    child.resize(PHONE);
    let club = child.join_new_club("하늘");
    assert_eq!(child.count("[data-dailies] [data-action=play-daily]"), 5);
    assert_eq!(child.eval("$('[data-dailies]').offsetHeight < 200"), true);

    let date = today(&child);
    play_baseball(&club.owner, &date, 2);
    child.until(&format!("{POINTS} === '선생님 1,하늘 0'"));
    assert_eq!([child.count("[data-daily=hidden]"), child.count("[data-daily=shown]")], [1, 0]);
    audit(&child, "a hidden result");

    child.click("[data-mine] [data-cabinet=baseball] [data-action=play-daily]");
    child.find("main[data-phase]");
    child.win(&date, 3);
    child.ranking("counted");
    child.back();
    child.until(&format!("{POINTS} === '선생님 4,하늘 3'"));
    assert_eq!(child.count("[data-mine] [data-action=play-daily]"), 4);
    assert_eq!(child.eval("document.documentElement.scrollWidth <= innerWidth"), true);
    audit(&child, "results");

    assert_eq!(child.text("[data-rank='1'] [data-daily=shown] b"), "2 tries");
    child.click("[data-rank='1'] a[data-daily=shown]");
    child.until("location.pathname.endsWith('/baseball/') && location.hash.startsWith('#r=')");
}

#[test]
fn a_large_club_shows_its_first_rows_and_the_readers_until_all_are_asked_for() {
    let reader = Browser::new();
    let club = reader.join_new_club("하늘");
    let date = today(&reader);
    let members: Vec<_> = (1..=12).map(|number| club.member(&format!("{number}번")).0).collect();
    play_baseball(&members[0], &date, 4);
    reader.reload();
    reader.until(&format!("{POINTS} === '1번 1,하늘 0'"));

    members[1..].iter().for_each(|member| play_baseball(member, &date, 4));
    reader.reload();
    reader.find("[data-daily-row]:nth-child(9)[data-mine]");
    assert_eq!(reader.count("[data-daily-row]"), 9);
    reader.act("all-dailies");
    reader.until("$$('[data-daily-row]').length === 14");
}
