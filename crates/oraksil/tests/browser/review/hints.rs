//! Hints, each followed to see that it helps.

use oraksil_rules::sequence::Sequence;
use oraksil_rules::{Event, Replay};
use thirtyfour::Key;

use super::games::start;
use crate::driver::Browser;

const SMALLEST: (u32, u32) = (360, 520);

fn hint(browser: &Browser) -> String {
    browser.until("$('.advice') === null");
    browser.act("hint");
    let advice = browser.text("[data-advice]");
    assert!(browser.fits(), "{advice}");
    advice
}

fn guess_as_advised(browser: &Browser) {
    while browser.phase() == "play" {
        let advice = hint(browser);
        assert!(browser.status().ends_with("this game sets no record."));
        browser.keys(advice.split_once(": ").unwrap().1.split(' ').next().unwrap().to_lowercase());
        browser.keys(Key::Enter);
    }
    assert_eq!(browser.phase(), "won");
}

#[test]
fn hints_win_baseball_and_word_and_then_there_is_no_record() {
    let browser = Browser::new();
    browser.resize(SMALLEST);
    for page in ["baseball/?seed=hints", "word/?words=en&seed=hints"] {
        browser.play(page);
        guess_as_advised(&browser);
        assert!(Replay::from_link(&browser.replay_link()).unwrap().has(Event::Hint));
        browser.until("$('.standing').textContent.includes('No record: a hint was used')");
        assert!(browser.fits());
    }
}

#[test]
fn hints_mark_the_cards_the_pad_and_the_place() {
    let browser = Browser::new();
    browser.resize(SMALLEST);
    browser.play("pairs/?preview=0");
    browser.act("start");
    assert!(hint(&browser).starts_with("Turn row "));
    for _ in 0..2 {
        browser.click("[data-advised][data-state=down]");
    }
    browser.until("$$('[data-state=matched]').length === 2 && $('[data-advised]') === null");

    browser.play("sequence/?speed=fast&seed=hints");
    browser.act("start");
    browser.await_phase("play");
    let due = start::<Sequence>("speed=fast", "hints").game().pads()[0].index();
    assert_eq!(hint(&browser), format!("Pad {} comes next.", due + 1));
    assert_eq!(browser.attribute("[data-advised]", "data-pad"), due.to_string());
    browser.act("close-hint");
    assert_eq!(browser.count(".advice, [data-advised]"), 0);

    browser.play("blocks/?mode=practice");
    browser.act("start");
    browser.await_phase("play");
    assert!(hint(&browser).contains(" in column"));
    assert_eq!(browser.count("[data-well] [data-advised]"), 4);
    browser.keys(" ");
    browser.until("$('.advice, [data-advised]') === null");
}

#[test]
fn a_daily_has_hints_only_as_practice_and_some_modes_have_none() {
    let browser = Browser::new();
    for page in ["pairs/?mode=versus", "blocks/?mode=finesse", "baseball/?mode=daily"] {
        browser.play(page);
        assert_eq!(browser.count("[data-action=hint]"), 0, "{page}");
    }
    while browser.phase() == "play" {
        browser.eval("$('[data-guess]').value = '0123', $('[data-action=submit]').click()");
    }
    browser.act("start");
    assert_eq!(hint(&browser), "Optimal: 0123 · 5,040 answers left");
}
