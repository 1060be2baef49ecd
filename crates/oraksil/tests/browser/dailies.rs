//! A daily is one attempt, whose result can be looked at again.

use oraksil_rules::{Event, Replay};

use crate::baseball::{guess, misses, secret};
use crate::driver::Browser;
use crate::records::lose;

#[test]
fn a_finished_daily_comes_back_from_a_reload_and_from_the_lobby() {
    let browser = Browser::at("baseball/?mode=daily&date=2025-03-15");
    let secret = secret("2025-03-15", 4);
    misses(secret).take(10).for_each(|number| guess(&browser, number));
    let link = browser.replay_link();
    assert!(browser.text(".aside-status").contains("strike"), "the last try is told too");
    browser.reload();
    assert_eq!((browser.replay_link(), browser.count("[data-try]")), (link.clone(), 10));

    browser.open("?date=2025-03-15");
    browser.click(".today [data-done]");
    assert_eq!(browser.replay_link(), link);
    browser.act("start");
    browser.reload();
    browser.await_phase("play");
    assert!(browser.status().contains("practice"));
}

#[test]
fn hard_mode_gives_no_second_set_of_tries_and_a_tab_catches_up() {
    let daily = "word/?mode=daily&date=2025-03-15&words=en";
    let browser = Browser::at(&format!("{daily}&hard=1"));
    guess(&browser, "fjord");
    let early =
        browser.eval("Object.entries(localStorage).find(([key]) => key.includes(':game:'))");
    browser.play(daily);
    assert_eq!(browser.count("[data-tile][data-mark]"), 5);

    // Another tab has gone further than this one, which opened before that.
    browser.keys("abc");
    let later = browser.eval(&format!("localStorage[{}]", early[0]));
    browser.open("about/");
    browser.eval(&format!("localStorage.setItem(...{early})"));
    browser.play(daily);
    browser.eval(&format!("localStorage.setItem({}, {later})", early[0]));
    browser.eval("dispatchEvent(new Event('focus'))");
    browser.until(
        "$$('[data-tile]').map((tile) => tile.textContent).join('').toLowerCase() === 'fjordabc'",
    );
}

#[test]
fn a_second_look_at_a_puzzle_sets_no_record() {
    let browser = Browser::at("sequence/?mode=daily");
    let is_marked = || Replay::from_link(&browser.replay_link()).unwrap().has(Event::Hint);
    browser.act("start");
    lose(&browser);
    assert!(is_marked());
    assert!(browser.text(".standing:not(:empty)").starts_with("No record"));

    browser.play("baseball/?seed=seen");
    guess(&browser, secret("seen", 4));
    assert!(!is_marked());
    browser.act("same");
    assert_eq!(browser.status(), "You have seen this one, so it sets no record.");
    guess(&browser, secret("seen", 4));
    assert!(is_marked());
}
