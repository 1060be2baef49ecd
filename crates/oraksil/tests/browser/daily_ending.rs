//! The result sheet of a daily.

use oraksil_rules::Date;
use serde_json::json;

use crate::backups::{finished_goldens, lost_daily};
use crate::baseball::{guess, misses, secret};
use crate::driver::Browser;
use crate::lobby::with_history;
use crate::records::lose;

const SHARING: &str = "navigator.share = async ({ text }) => { window.shared = text; }";

fn win_in(browser: &Browser, date: &str, tries: usize) {
    browser.play(&format!("baseball/?mode=daily&date={date}"));
    let secret = secret(date, 4);
    misses(secret).take(tries - 1).for_each(|number| guess(browser, number));
    guess(browser, secret);
    browser.find("[data-spread]");
}

fn spread(browser: &Browser) -> serde_json::Value {
    browser.eval(
        "$$('[data-spread] li').map((li) =>
            li.querySelector('.count').textContent + (li.ariaCurrent ? '*' : ''))",
    )
}

#[test]
fn it_leads_with_share_and_tells_the_streak_the_spread_the_wait_and_the_next_game() {
    let browser = with_history(&[lost_daily(Date::new(2026, 3, 8).unwrap())]);
    browser.before_load(SHARING);
    // In New York the 8th has 23 hours.
    browser.set_clock("America/New_York", "2026-03-08T00:30:00-05:00");
    win_in(&browser, "2026-03-06", 3);
    assert_eq!(browser.attribute("[data-action=today]", "href"), "../baseball/?mode=daily");
    let next = browser.attribute("[data-action=next-daily]", "href");
    assert_eq!(next, "../pairs/?mode=daily&date=2026-03-06");
    win_in(&browser, "2026-03-07", 3);
    browser.set_clock("America/New_York", "2026-03-08T00:30:00-05:00");
    win_in(&browser, "2026-03-08", 2);

    assert_eq!(spread(&browser), json!(["", "1*", "2", "", "", "", ""]));
    assert!(browser.text(".standing").ends_with("3-day streak"));
    let look_at = |moment: &str| {
        browser.eval(&format!(
            "travel({moment:?}), document.dispatchEvent(new Event('visibilitychange'))"
        ))
    };
    look_at("2026-03-08T00:30:01-05:00");
    assert_eq!(browser.text("[data-next-in]"), "22 h 30 min");
    assert!(browser.fits_every_screen());
    browser.click(".result .primary");
    assert!(browser.until("window.shared").as_str().unwrap().contains("Daily · Mar 8"));

    browser.reload();
    browser.find("[data-next-in]");
    assert_eq!(spread(&browser), json!(["", "1*", "2", "", "", "", ""]));
    assert!(browser.text(".standing").ends_with("3-day streak"));

    look_at("2026-03-08T23:59:59-04:00");
    browser.find("[data-action=today]");
    browser.act("next-daily");
    browser.find("main[data-game=pairs][data-phase]");
    assert_eq!(browser.eval("location.search"), "?mode=daily&date=2026-03-08");
}

#[test]
fn the_fifth_offers_one_card_of_all_five_and_practice_changes_no_figure() {
    let mut four = finished_goldens();
    four.retain(|link| !link.contains("sequence/"));
    let browser = with_history(&four);
    browser.before_load(SHARING);
    browser.play("sequence/?mode=daily&date=2026-03-15");
    lose(&browser);
    browser.act("share-five");
    let card = browser.until("window.shared");
    let lines: Vec<_> = card.as_str().unwrap().lines().collect();
    assert!(lines[0].contains("5/5") && lines[3] == "🟥 Sequence 0 points", "{card}");

    lose(&browser);
    browser.until("$('.standing').textContent.startsWith('Practice')");
    assert_eq!(browser.text(".daily dd"), "1");
}
