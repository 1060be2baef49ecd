//! axe-core on every page in both themes, and games that still fit their screen.

use serde_json::json;

use crate::driver::{Browser, PHONE};
use crate::players::GAMES;

const AXE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../tools/node_modules/axe-core/axe.min.js");

/// Every page but a game's, with something that is there once it is ready.
const PAGES: &[(&str, &str)] = &[
    ("", "[data-action=language]"),
    ("#calendar", "dialog"),
    ("about/", "details"),
    ("nothing", ".notice"),
    ("sequence/?mode=none", "main .notice"),
    ("pairs/?mode=deck", "[data-deck]"),
    ("word/?mode=custom", "main input"),
];

pub fn with_axe(browser: Browser) -> Browser {
    browser.before_load(&std::fs::read_to_string(AXE).expect("`./x test` installs axe-core"));
    browser
}

#[track_caller]
pub fn audit(browser: &Browser, moment: &str) {
    for theme in ["light", "dark"] {
        browser.eval(&format!("document.documentElement.dataset.theme = '{theme}'"));
        // Colours are judged at rest, and a message while it shows.
        browser.until("document.getAnimations().every((move) => move.playState !== 'running' || move.animationName === 'leave')");
        browser.eval("document.getAnimations().forEach((move) => move.animationName === 'leave' && move.cancel())");
        let found = browser.eval(
            "axe.run({ rules: { 'target-size': { enabled: true } } }).then(({ violations }) =>
                violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)))",
        );
        assert_eq!(found, json!([]), "{moment}, {theme}");
    }
}

#[test]
fn axe_finds_nothing_in_a_game_at_its_start_in_play_on_its_result_or_in_its_replay() {
    let browser = with_axe(Browser::new());
    browser.resize(PHONE);
    for game in GAMES {
        browser.play(game.page);
        audit(&browser, &format!("{} at the start", game.page));
        (game.begin)(&browser);
        audit(&browser, &format!("{} in play", game.page));
        (game.finish)(&browser);
        audit(&browser, &format!("{} on the result", game.page));
        browser.play(&browser.replay_link().replace('#', "?at=99999999#"));
        audit(&browser, &format!("{} in the viewer", game.page));
    }
    browser.open("records/");
    browser.find("[data-record]");
    audit(&browser, "the records");
}

#[test]
fn axe_finds_nothing_on_the_other_pages_or_in_the_dialogs_which_give_the_focus_back() {
    let browser = with_axe(Browser::new());
    for (page, ready) in PAGES {
        browser.open(page);
        browser.find(ready);
        audit(&browser, page);
    }
    for (page, dialog) in [("word/", "modes"), ("word/", "help"), ("blocks/", "settings")] {
        browser.play(page);
        let button = format!("[data-action={dialog}]");
        browser.eval(&format!("$('{button}').focus()"));
        browser.keys(" ");
        browser.find("dialog");
        audit(&browser, dialog);
        browser.keys(thirtyfour::Key::Escape);
        browser.until("$('dialog') === null");
        assert_eq!(browser.count(&format!("{button}:focus")), 1, "{page} {dialog}");
    }
}

#[test]
fn every_game_fits_a_small_phone_upright_and_on_its_side() {
    let browser = Browser::new();
    for game in GAMES {
        browser.play(&format!("{}&lang=ko", game.page));
        (game.begin)(&browser);
        assert!(browser.fits_every_screen(), "{} in play", game.page);
        (game.finish)(&browser);
        assert!(browser.fits_every_screen(), "{} on the result", game.page);
        browser.play(&browser.replay_link().replace('#', "?at=99999999#"));
        assert!(browser.fits_every_screen(), "{} in the viewer", game.page);
    }
}
