//! The meaning of word's answer, on the result sheet.

use serde_json::json;
use thirtyfour::Key;

use crate::driver::Browser;
use crate::host::Host;
use crate::support::meanings::{Row, rows};
use crate::word::puzzle;

const FETCHED: &str =
    "performance.getEntriesByType('resource').filter((file) => file.name.includes('meanings'))";
const SHOWN: &str = "$$('[data-meaning] span').map((gloss) => [gloss.lang, gloss.textContent])";

fn row(word: &str) -> Row {
    rows().into_iter().find(|row| row.word == word).unwrap()
}

fn guess(browser: &Browser, word: &str) {
    browser.keys(word);
    browser.keys(Key::Enter);
}

fn win(browser: &Browser, word: &str) {
    browser.play(&puzzle(word, "lang=en"));
    guess(browser, word);
    browser.await_phase("won");
}

#[test]
fn the_meaning_is_fetched_and_shown_only_at_the_end_and_leaves_with_its_game() {
    let browser = Browser::new();
    browser.cdp("Network.enable", json!({}));
    browser.cdp("Network.setBypassServiceWorker", json!({ "bypass": true }));
    browser.play("word/?words=en&relaxed=1&seed=meaning&lang=en");
    for miss in ["aaaaa", "bbbbb", "ccccc", "ddddd", "eeeee"] {
        guess(&browser, miss);
    }
    browser.until("performance.getEntriesByType('resource').some((file) => /word-later.*wasm/.test(file.name))");
    assert_eq!(browser.eval(&format!("{FETCHED}.length")), 0);
    assert_eq!(browser.count("[data-meaning]"), 0);

    guess(&browser, "fffff");
    browser.find("[data-meaning]");
    let Row { ko, en, .. } = row(browser.eval("$('[data-answer]').textContent").as_str().unwrap());
    assert_eq!(browser.eval(SHOWN), json!([["en", en], ["ko", ko]]));
    let sizes = browser.eval(&format!("{FETCHED}.map((file) => file.transferSize)"));
    let sizes: Vec<u64> = serde_json::from_value(sizes).unwrap();
    assert!(sizes.len() == 2 && sizes.iter().sum::<u64>() < 12_000, "{sizes:?}");

    browser.act("start");
    browser.await_phase("play");
    assert_eq!(browser.count("[data-meaning]"), 0);
}

#[test]
fn a_korean_page_puts_korean_first_offline_in_an_export_under_a_sub_path() {
    let host = Host::start();
    let browser = Browser::visiting(&host.url);
    browser.open("");
    browser.until("navigator.serviceWorker.controller !== null");
    drop(host);
    browser.play(&puzzle("한글", "lang=ko"));
    guess(&browser, "gksrmf");
    browser.find("[data-meaning]");
    let Row { ko, en, .. } = row("한글");
    assert_eq!(browser.eval(SHOWN), json!([["ko", ko], ["en", en]]));
}

#[test]
fn even_short_glosses_have_a_line_each() {
    let browser = Browser::new();
    win(&browser, "movie");
    browser.find("[data-meaning]");
    let boxes = "$$('[data-meaning] span').map((gloss) => gloss.getBoundingClientRect())";
    let is_below = format!("(([own, other]) => own.bottom <= other.top + 1)({boxes})");
    assert_eq!(browser.eval(&is_below), true);
}

#[test]
fn the_longest_meaning_fits_a_small_phone() {
    let width = |row: &Row| row.en.len() + 2 * row.ko.chars().count();
    let longest = rows().into_iter().filter(|row| row.word.is_ascii()).max_by_key(width).unwrap();
    let browser = Browser::new();
    browser.resize((360, 640));
    win(&browser, &longest.word);
    browser.find("[data-meaning]");
    browser.until("$('.result').getAnimations().length === 0");
    assert!(browser.fits());
    let is_clear = "$$('[data-tile]').every((tile) =>
        tile.getBoundingClientRect().bottom <= $('.result').getBoundingClientRect().top)";
    assert_eq!(browser.eval(is_clear), true);
}

#[test]
fn with_a_failed_fetch_or_a_word_that_has_no_meaning_the_sheet_is_whole() {
    let failures = [
        ("apple", "Promise.reject(new TypeError('no network'))"),
        ("apple", "Promise.resolve(new Response('apple\\tx\\ty', { status: 404 }))"),
        ("apple", "Promise.resolve(new Response('<!doctype html>'))"),
        // It is only the start of a word that has a row in the same part.
        ("cham", "real(address)"),
    ];
    for (word, answer) in failures {
        let browser = Browser::new();
        browser.before_load(&format!(
            "{{ const real = fetch;
                const over = () => setTimeout(() => (window.isOver = true));
                const spied = (response) => (response.clone().text().then(over), response);
                window.fetch = (address, ...rest) => /meanings\\d/.test(address)
                    ? {answer}.then(spied, (error) => {{ over(); throw error; }})
                    : real(address, ...rest); }}"
        ));
        win(&browser, word);
        browser.until("window.isOver");
        assert_eq!(browser.text("[data-answer]").to_lowercase(), word);
        assert_eq!(browser.count("[data-meaning]"), 0, "{answer}");
        browser.act("start");
        browser.await_phase("play");
    }
}
