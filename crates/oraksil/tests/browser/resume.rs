//! A reload in the middle of each game, and storage that fails.

use thirtyfour::Key;

use crate::driver::Browser;
use crate::sequence::{slip, watch};

/// `played` makes some moves; `state` is an expression that must be the same after the reload.
fn survives_reload(browser: &Browser, page: &str, played: impl Fn(), state: &str, phase: &str) {
    browser.play(page);
    played();
    let before = browser.eval(state);
    browser.reload();
    assert_eq!(browser.phase(), phase, "{page}");
    if phase == "paused" {
        browser.act("resume");
    }
    assert_eq!(browser.eval(state), before, "{page}");
}

#[test]
fn every_game_comes_back_as_it_was_and_paused_if_it_runs_against_the_clock() {
    let browser = Browser::new();
    let baseball = || {
        browser.keys("0123" + Key::Enter);
        browser.find("[data-try]");
    };
    survives_reload(
        &browser,
        "baseball/?seed=kept",
        baseball,
        "$$('[data-try]').map((row) => row.textContent)",
        "play",
    );

    let word = || {
        browser.keys("crane" + Key::Enter + "sl");
        browser.find("[data-tile][data-mark]");
    };
    survives_reload(
        &browser,
        "word/?seed=kept",
        word,
        "$$('[data-tile]').map((tile) => tile.textContent + tile.dataset.mark)",
        "play",
    );

    let pairs = || {
        browser.act("start");
        browser.await_phase("play");
        browser.click("[data-card]");
        browser.find("[data-face]");
    };
    survives_reload(
        &browser,
        "pairs/?preview=0",
        pairs,
        "$$('[data-card]').map(({ dataset }) => dataset.state + dataset.face)",
        "paused",
    );

    let sequence = || {
        watch(&browser);
        browser.act("start");
        browser.await_phase("play");
        browser.click(&format!("[data-pad='{}']", browser.eval("flashes[0]")));
        assert_eq!(browser.text("[data-score]"), "10");
    };
    survives_reload(
        &browser,
        "sequence/?speed=fast",
        sequence,
        "$('[data-score]').textContent",
        "paused",
    );

    let blocks = || {
        browser.act("start");
        browser.keys("  ");
        browser.until("$('[data-well]').dataset.well.match(/[A-Z]/g)?.length === 8");
    };
    survives_reload(
        &browser,
        "blocks/?mode=classic",
        blocks,
        "$('[data-well]').dataset.well.replace(/[a-z]/g, '.')",
        "paused",
    );
}

#[test]
fn with_storage_denied_or_full_a_game_plays_on_and_says_so_once() {
    let faults = [
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }",
        "for (const name of ['localStorage', 'indexedDB'])
            Object.defineProperty(window, name, { get() { throw new DOMException('denied', 'SecurityError'); } })",
    ];
    let browser = Browser::new();
    for fault in faults {
        browser.before_load(fault);
        browser.play("sequence/?speed=fast");
        watch(&browser);
        browser.act("start");
        slip(&browser);
        assert_eq!(browser.text("main").matches("Nothing is being saved").count(), 1);
        assert_eq!(browser.verified()["score"], 0);
    }
}

#[test]
fn with_no_share_sheet_or_clipboard_the_text_is_offered_selected() {
    let browser = Browser::new();
    browser.before_load("for (const name of ['share', 'clipboard', 'serviceWorker']) delete Navigator.prototype[name]");
    browser.play("sequence/?mode=daily&date=2025-03-15");
    watch(&browser);
    browser.act("start");
    slip(&browser);
    browser.act("share");
    browser.find("dialog textarea:focus");
    let selected = browser.eval(
        "$('textarea').value.slice($('textarea').selectionStart, $('textarea').selectionEnd)",
    );
    let link = browser.attribute("a[data-challenge]", "href");
    let lines = "Oraksil Sequence · Daily · Mar 15, 2025\n⬛ 0 points\nCan you beat me?";
    assert_eq!(selected, format!("{lines}\n{link}"));
    browser.open("");
    assert!(browser.text(".offline:not(:empty)").contains("offline play"));
}
