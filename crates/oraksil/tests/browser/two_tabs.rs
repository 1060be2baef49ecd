//! One game in two tabs, or in a page that the browser kept for Back.

use thirtyfour::Key;

use crate::baseball::{guess, misses, secret};
use crate::driver::Browser;
use crate::slips::{LOCKED, drop_pieces};

fn count_records(browser: &Browser) -> usize {
    browser.open("records/");
    browser.find("[data-record]");
    browser.count("[data-record]")
}

#[test]
fn two_tabs_take_turns_at_one_game_of_blocks_and_record_it_once() {
    let browser = Browser::at("blocks/?mode=classic");
    browser.act("start");
    drop_pieces(&browser, 1);
    browser.keys(Key::Escape);
    let first = browser.tab();
    let second = browser.open_tab();
    browser.play("blocks/?mode=classic");
    browser.act("resume");
    drop_pieces(&browser, 2);
    let stack = browser.eval(LOCKED);
    browser.keys(Key::Escape);

    browser.switch_to(&first);
    browser.until("$('[role=status]').textContent.includes('another tab')");
    browser.act("resume");
    assert_eq!(browser.eval(LOCKED), stack);
    while browser.phase() == "play" {
        browser.keys(" ");
    }
    let link = browser.replay_link();

    browser.switch_to(&second);
    assert_eq!(browser.replay_link(), link);
    assert_eq!(count_records(&browser), 1);
}

#[test]
fn two_games_of_one_mode_in_two_tabs_are_both_kept() {
    let browser = Browser::at("baseball/");
    let first = browser.tab();
    browser.open_tab();
    browser.play("baseball/");
    guess(&browser, "0123");
    browser.switch_to(&first);
    guess(&browser, "4567");
    browser.open("");
    browser.find("[data-unfinished]");
    assert_eq!(browser.count("[data-unfinished]"), 2);
}

#[test]
fn a_page_that_comes_back_out_of_the_cache_goes_on_or_learns_of_its_end() {
    let browser = Browser::with_back_forward_cache();
    browser.play("baseball/?seed=cached");
    let secret = secret("cached", 4);
    let mut misses = misses(secret);
    guess(&browser, misses.next().unwrap());
    // A service worker that takes over a page drops it from that cache.
    browser.until("navigator.serviceWorker.controller !== null");
    browser.eval("window.isKept = true");
    browser.open("about/");
    browser.back();
    assert_eq!(browser.eval("window.isKept"), true, "it came out of the cache");
    browser.await_phase("play");
    guess(&browser, misses.next().unwrap());

    browser.play("baseball/?seed=cached&lang=en");
    guess(&browser, secret);
    let link = browser.replay_link().replace("?lang=en", "");
    browser.back();
    assert_eq!(browser.eval("window.isKept"), true, "it came out of the cache");
    assert_eq!((browser.replay_link(), browser.count("[data-try]")), (link, 3));
    assert_eq!(count_records(&browser), 1);
}
