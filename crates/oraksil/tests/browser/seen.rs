//! What is said of a game that is not a fair first attempt, and of a link that gives it away.

use oraksil_rules::{Event, Replay};

use crate::backups::{backup, import};
use crate::baseball::{guess, misses, secret};
use crate::driver::Browser;

const SECOND_LOOK: &str = "You have seen this one, so it sets no record.";
pub const CLIPBOARD: &str = "delete Navigator.prototype.share;
    if (navigator.clipboard) navigator.clipboard.writeText = async (text) => (window.copied = text)";

fn wins_with_a_record(browser: &Browser, seed: &str) -> bool {
    guess(browser, secret(seed, 4));
    !Replay::from_link(&browser.replay_link()).unwrap().has(Event::Hint)
}

pub fn copied(browser: &Browser, action: &str) -> String {
    browser.eval("window.copied = null");
    browser.act(action);
    browser.until("copied").as_str().unwrap().to_owned()
}

#[test]
fn a_puzzle_that_was_played_given_up_watched_reviewed_or_imported_sets_no_record() {
    let browser = Browser::at("baseball/?seed=once");
    assert!(wins_with_a_record(&browser, "once"));
    let link = browser.replay_link();
    let forget_and = |open: &dyn Fn()| {
        browser.open("about/");
        open();
        browser.play("baseball/?mode=classic&seed=once");
        assert_eq!(browser.status(), SECOND_LOOK);
        assert!(!wins_with_a_record(&browser, "once"));
        let standing = browser.text(".standing:not(:empty)");
        assert!(standing.starts_with("No record: you had seen this one"), "{standing}");
        browser.eval("localStorage.clear()");
    };
    forget_and(&|| {});
    forget_and(&|| browser.play(&link));
    forget_and(&|| {
        browser.open(&link.replace("baseball/", "review/"));
        browser.find("[data-review]");
    });
    forget_and(&|| {
        browser.play("baseball/?seed=once");
        guess(&browser, misses(secret("once", 4)).next().unwrap());
        browser.act("start");
    });
    forget_and(&|| {
        browser.open("records/");
        import(&browser, backup(&[link[link.find("baseball/").unwrap()..].to_owned()]));
    });
}

#[test]
fn a_daily_that_is_played_again_is_shared_as_practice() {
    let browser = Browser::new();
    browser.before_load(CLIPBOARD);
    browser.play("baseball/?mode=daily&date=2025-03-15");
    guess(&browser, secret("2025-03-15", 4));
    assert!(copied(&browser, "share").contains("Mar 15, 2025\n"));
    browser.act("start");
    guess(&browser, secret("2025-03-15", 4));
    for _ in 0..2 {
        assert!(copied(&browser, "share").contains("Mar 15, 2025 · Practice\n"));
        browser.reload();
    }
}

#[test]
fn the_replay_of_todays_daily_warns_its_sender_and_its_reader() {
    let browser = Browser::new();
    browser.before_load(CLIPBOARD);
    browser.play("baseball/?mode=daily");
    let today = browser.eval("new Date().toLocaleDateString('sv')").as_str().unwrap().to_owned();
    guess(&browser, secret(&today, 4));
    let link = browser.replay_link();
    browser.act("copy");
    assert!(browser.text("dialog").contains("shows the answer"));
    assert!(copied(&browser, "copy-daily").ends_with(&format!("?mode=daily&date={today}")));
    browser.act("copy");
    assert_eq!(copied(&browser, "copy-anyway"), link);
    browser.play(&link);

    let friend = Browser::visiting(&browser.base);
    friend.open(&link);
    assert!(friend.text("main .notice").contains("today's daily"));
    assert_eq!(friend.count("[data-try], [data-answer]"), 0);
    friend.act("watch");
    friend.await_phase("won");
}

#[test]
fn a_daily_that_has_begun_shows_the_options_that_it_is_played_with() {
    let daily = "word/?mode=daily&date=2025-03-15&words=en";
    let browser = Browser::at(daily);
    guess(&browser, "crane");
    browser.play(&format!("{daily}&hard=1"));
    assert!(browser.status().contains("keeps the options"));
    assert_eq!(browser.eval("new URLSearchParams(location.search).get('hard')"), "0");
    browser.act("modes");
    assert_eq!(browser.attribute("dialog [role=switch]", "aria-checked"), "false");
}

#[test]
fn nothing_that_was_said_of_one_game_stays_for_the_next() {
    let browser = Browser::at("baseball/?seed=said");
    misses(secret("said", 4)).take(10).for_each(|number| guess(&browser, number));
    browser.await_phase("lost");
    assert_ne!(browser.text(".aside-status"), "");
    browser.act("start");
    assert_eq!([browser.status(), browser.text(".aside-status")], ["", ""]);
}
