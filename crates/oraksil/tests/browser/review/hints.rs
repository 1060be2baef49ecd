//! Hints, each followed to see that it helps.

use oraksil_rules::baseball::{Baseball, Number};
use oraksil_rules::sequence::Sequence;
use oraksil_rules::word::{Spelling, Word};
use oraksil_rules::{Event, Replay};
use serde_json::json;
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

/// The words of the step that follows, by the hint's button or the strip's own.
fn further(browser: &Browser, action: &str) -> String {
    let before = browser.text("[data-advice]");
    browser.find("[data-action=more-hint][aria-disabled=false]");
    browser.act(action);
    browser.until(&format!("$('[data-advice]').textContent !== {}", json!(before)));
    assert!(browser.fits());
    browser.text("[data-advice]")
}

fn guess_as_advised(browser: &Browser) {
    while browser.phase() == "play" {
        hint(browser);
        assert!(browser.status().ends_with("this game sets no record."));
        further(browser, "more-hint");
        let advice = further(browser, "hint");
        assert_eq!(browser.count("[data-action=more-hint]"), 0);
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
fn a_hint_comes_in_steps_and_its_nudge_alone_costs_the_record() {
    let secret = start::<Baseball>("", "hints").game().secret();
    let out = Number::all(4).into_iter().find(|own| secret.score(*own).is_out()).unwrap();
    let [a, b, c, d] = out.digits().collect::<Vec<_>>()[..] else { panic!("four digits") };
    let browser = Browser::at("baseball/?seed=hints");
    browser.keys(out.to_string());
    browser.keys(Key::Enter);
    browser.act("hint");
    browser.act("confirm");
    assert_eq!(
        browser.text("[data-advice]"),
        format!("Look again at {out}. Which digits must be in, or out?")
    );
    assert_eq!(
        further(&browser, "more-hint"),
        format!("{a}, {b}, {c} and {d} are out, since {out} has none of the answer's digits.")
    );

    browser.play("baseball/?seed=nudged");
    hint(&browser);
    browser.keys(start::<Baseball>("", "nudged").game().secret().to_string());
    browser.keys(Key::Enter);
    browser.until("$('.standing')?.textContent.includes('No record: a hint was used')");
}

#[test]
fn a_deduction_of_baseball_is_short_and_a_double_tap_does_not_skip_it() {
    let browser = Browser::new();
    browser.play("baseball/?seed=b3");
    for guess in ["1234", "1235", "4962", "7149"] {
        browser.eval(&format!(
            "$('[data-guess]').value = '{guess}', $('[data-action=submit]').click()"
        ));
    }
    browser.until("$$('[data-try]').length === 4");
    browser.act("hint");
    browser.act("confirm");
    assert!(browser.text("[data-advice]").ends_with("Can you tell where one digit must go?"));
    browser.find("[data-action=more-hint][aria-disabled=false]");
    browser.eval("$('[data-action=more-hint]').click(), $('[data-action=more-hint]').click()");
    assert_eq!(
        browser.text("[data-advice]").replace('\u{a0}', " "),
        "4 is in, but it got no strike in places 1 (4962), 3 (7149) and 4 (1234). So it is in place 2."
    );
    assert_eq!(browser.text("[data-action=more-hint]"), "Show move");
}

#[test]
fn word_advises_a_common_word_and_names_the_best_of_all_under_it() {
    let browser = Browser::new();
    browser.play("word/?words=en&edition=1&seed=hints");
    assert_eq!(hint(&browser), "Start with a word of common letters, all different.");
    assert!(further(&browser, "hint").starts_with("E is in "));
    let advised = Spelling::parse(&further(&browser, "hint")[5..10].to_lowercase()).unwrap();
    let game = start::<Word>("words=en&edition=1", "hints");
    assert!(game.game().words().unwrap().answers().contains(&advised));
    assert_eq!(browser.text(".advice small"), "Best found of all words: REAST");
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
    hint(&browser);
    further(&browser, "hint");
    assert_eq!(further(&browser, "hint"), "Optimal: 0123 · 5,040 answers left");
}
