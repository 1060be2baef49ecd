//! A game's page before its program has arrived.

use std::fs;
use std::path::Path;

use oraksil_rules::GameId;
use thirtyfour::Key;

use crate::driver::{Browser, DESKTOP, PHONE};

/// With this set, the empty boards are written and not compared.
const REWRITE: &str = "ORAKSIL_REWRITE";

/// Holds every program back until `release()` is called.
const HELD_BACK: &str = "{
    const real = fetch, released = new Promise((done) => (window.release = done));
    window.fetch = (url, ...rest) => String(url).endsWith('.wasm') ? released.then(() => real(url, ...rest)) : real(url, ...rest);
}";

fn held_back(screen: (u32, u32)) -> Browser {
    let browser = Browser::new();
    browser.resize(screen);
    browser.before_load(HELD_BACK);
    browser
}

fn release(browser: &Browser) {
    assert_eq!(browser.count("main[data-phase]"), 0);
    browser.eval("release()");
    browser.find("main[data-phase]");
}

#[test]
fn the_html_holds_the_board_that_the_program_draws() {
    let browser = Browser::new();
    browser.before_load(include_str!("first_second.js"));
    for game in GameId::ALL.iter().map(|game| game.name()) {
        let drawn = ["ko", "en"].map(|lang| {
            browser.play(&format!("{game}/?lang={lang}&seed=empty"));
            browser.eval("emptied")
        });
        for part in ["tools", "board"] {
            let markup: String = drawn.iter().map(|own| own[part].as_str().unwrap()).collect();
            let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("../web/src/games");
            let file = games.join(format!("{game}/empty/{part}.html"));
            if std::env::var_os(REWRITE).is_some() {
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(&file, &markup).unwrap();
            }
            let is_true = fs::read_to_string(&file).is_ok_and(|kept| kept == markup);
            assert!(is_true, "the empty {part} of {game} changed: run this with {REWRITE}=1");
        }
    }
}

#[test]
fn the_board_is_there_with_no_marks_and_stays_put_when_the_program_arrives() {
    // The largest part of the field, which is the grid, the pads, the table or the cabinet.
    const BOX: &str = "(() => {
        const boxes = $$('.field-of-play > :not(.cover)').map((part) => part.getBoundingClientRect());
        const { x, y, width, height } = boxes.sort((a, b) => b.width * b.height - a.width * a.height)[0];
        return height > 100 && [x + width / 2, y, height];
    })()";
    let browser = held_back(PHONE);
    browser.before_load(
        "window.shift = 0;
         new PerformanceObserver((all) => all.getEntries().forEach(({ value }) => (shift += value)))
            .observe({ type: 'layout-shift', buffered: true })",
    );
    let drawn = "document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))";
    for screen in [PHONE, DESKTOP] {
        browser.resize(screen);
        for game in GameId::ALL.iter().map(|game| game.name()) {
            browser.open(&format!("{game}/?lang=ko"));
            browser.eval(drawn);
            let before: [f64; 3] = serde_json::from_value(browser.until(BOX)).unwrap();
            assert_eq!(browser.count("[data-action], [data-key], [data-card], [data-well]"), 0);
            browser.eval("shift = 0");
            release(&browser);
            browser.eval(drawn);
            let after: [f64; 3] = serde_json::from_value(browser.until(BOX)).unwrap();
            let is_near = before.iter().zip(after).all(|(old, new)| (old - new).abs() <= 12.0);
            assert!(is_near, "{game} at {screen:?} went from {before:?} to {after:?}");
            assert!(browser.eval("shift").as_f64().unwrap() < 0.02, "{game} at {screen:?}");
        }
    }
}

#[test]
fn keys_and_taps_that_come_before_the_program_are_kept() {
    let browser = held_back(PHONE);
    let tap = |label: &str| {
        browser.until(&format!(
            "$$('.empty[data-in=en] button').find((own) => own.textContent.toLowerCase() === {label:?})
                ?.classList.toggle('wanted')"
        ));
        browser.tap(".wanted");
        browser.eval("$('.wanted').classList.remove('wanted')");
    };
    browser.open("word/?lang=en");
    browser.keys("crane" + Key::Enter + "s");
    tap("l");
    release(&browser);
    assert_eq!(browser.count("[data-tile][data-mark]"), 5);
    let typed = "$$('[data-tile]').map((tile) => tile.textContent).join('').toLowerCase()";
    assert_eq!(browser.eval(typed), "cranesl");

    browser.open("baseball/?lang=en&seed=early");
    browser.keys("0129" + Key::Backspace + "3" + Key::Enter + "4");
    tap("5");
    release(&browser);
    assert!(browser.text("[data-try]").contains("0123"));
    assert_eq!(browser.eval("$('[data-guess]').value"), "45");

    browser.open("blocks/?lang=en");
    tap("start");
    release(&browser);
    assert_ne!(browser.phase(), "ready");
}
