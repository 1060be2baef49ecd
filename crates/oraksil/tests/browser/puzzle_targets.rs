//! Whatever is pressed on the boards of baseball, word and pairs is large enough for a finger,
//! and in view.

use serde_json::json;

use crate::baseball::{guess, misses, secret};
use crate::driver::{Browser, DESKTOP, PHONE};
use crate::word::puzzle;

/// Ten keys in a row cannot be that wide on a phone, so a letter's width is not held to it. The
/// frame's own controls have their test.
const TOO_SMALL: &str = "$$('main :is(button, input, .make-one, .made-link)').flatMap((target) => {
    const { width, height } = target.getBoundingClientRect();
    const isExempt = width === 0 || getComputedStyle(target).visibility === 'hidden'
        || target.closest('.controls, .cover, .tools, .ways-on');
    const isWide = width > 43.9 || target.matches('.key:not(.wide)') && innerWidth < 700;
    return isExempt || isWide && height > 43.9 ? [] : [`${target.outerHTML.slice(0, 60)}: ${width} x ${height}`];
})";

#[track_caller]
fn check(browser: &Browser) {
    for screen in [DESKTOP, (640, 360), (360, 520), PHONE] {
        browser.resize(screen);
        browser.eval("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
        browser.until("document.getAnimations().every((move) => move.playState !== 'running')");
        assert_eq!(browser.eval(TOO_SMALL), json!([]), "at {screen:?}");
    }
}

#[test]
fn baseball_has_large_keys_counts_and_rows_to_correct() {
    let mut misses = misses(secret("large", 5));
    let browser = Browser::at("baseball/?mode=duel&seed=large&digits=5");
    check(&browser);
    guess(&browser, misses.next().unwrap());
    guess(&browser, "11");
    guess(&browser, misses.next().unwrap());
    browser.click("[data-computer-try='1']");
    check(&browser);
    guess(&browser, "01");
    assert!(browser.fits_every_screen());
}

#[test]
fn word_and_its_maker_have_tall_keys_and_fields() {
    let browser = Browser::at("word/?mode=custom");
    browser.fill("[data-word]", "those");
    check(&browser);
    browser.play(&puzzle("those", ""));
    check(&browser);
    guess(&browser, "those");
    browser.await_phase("won");
    check(&browser);
}

#[test]
fn pairs_has_large_cards_on_its_largest_board() {
    let browser = Browser::at("pairs/?board=6x6&preview=0");
    browser.act("start");
    check(&browser);
}

#[test]
fn each_board_fits_the_smallest_phone_on_its_side() {
    let browser = Browser::new();
    for screen in [(568, 320), (568, 270)] {
        browser.resize(screen);
        for page in ["baseball/?mode=duel", "word/?words=ko", "pairs/?mode=stages"] {
            browser.play(page);
            browser.eval("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
            assert!(browser.fits(), "{page} at {screen:?}");
        }
    }
}
