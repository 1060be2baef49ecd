//! The lobby as a whole: what is in view, and where its buttons lead.

use serde_json::json;
use thirtyfour::Key;

use crate::access::{audit, with_axe};
use crate::backups::finished_goldens;
use crate::driver::{Browser, DESKTOP, PHONE};
use crate::lobby::with_history;
use crate::sequence::{pad, shown, watch};

/// The ways in that are out of view, covered, or smaller than a finger.
const OUT_OF_REACH: &str =
    "$$('.cabinet, .together, [data-gentle], .records, .room-code :is(input, button)')
    .filter((way) => {
        const { x, y, width, height, bottom } = way.getBoundingClientRect();
        const isOnTop = way.contains(document.elementFromPoint(x + width / 2, y + height - 9));
        return !isOnTop || bottom > innerHeight || Math.min(width, height) < 44;
    }).map((way) => way.className)";

#[track_caller]
fn assert_fits(browser: &Browser, moment: &str) {
    for lang in ["ko", "en"] {
        for screen in [DESKTOP, PHONE] {
            browser.resize(screen);
            browser.open(&format!("?lang={lang}"));
            browser.find("[data-progress]");
            browser.until("document.fonts.status === 'loaded'");
            assert!(browser.fits(), "{moment}, {lang}, {screen:?}");
            assert_eq!(browser.eval(OUT_OF_REACH), json!([]), "{moment}, {lang}, {screen:?}");
        }
    }
}

fn leave_sequence_unfinished(browser: &Browser, query: &str) {
    browser.play(&format!("sequence/?{query}"));
    watch(browser);
    browser.act("start");
    browser.click(&pad(shown(browser)[0]));
    browser.until("$('[data-score]').textContent === '10'");
}

#[test]
fn it_fits_a_phone_and_a_desktop_at_a_first_visit_and_with_bests_and_unfinished_games() {
    assert_fits(&Browser::new(), "at first");

    let browser = with_history(&finished_goldens());
    for query in ["mode=classic", "mode=growing", "mode=reverse"] {
        leave_sequence_unfinished(&browser, query);
    }
    assert_fits(&browser, "later");
    assert_eq!((browser.count(".unfinished a"), browser.count("[data-gentle]")), (2, 3));
}

#[test]
fn no_two_links_lead_to_the_same_game() {
    let browser = Browser::new();
    browser.open("");
    browser.find("[data-progress]");
    let links = browser.eval("$$('a').map((link) => link.href)");
    let links: Vec<String> = serde_json::from_value(links).unwrap();
    let variant = |link: &String| {
        let path = link.strip_prefix(&browser.base)?;
        let (game, query) = path.split_once('/')?;
        let (game, query) =
            (oraksil_rules::GameId::from_name(game)?, query.trim_start_matches('?'));
        Some(oraksil_rules::Variant::parse(game, query).unwrap().key())
    };
    let games: Vec<_> = links.iter().filter_map(variant).collect();
    let distinct: std::collections::BTreeSet<_> = games.iter().collect();
    // Five cabinets, five dailies, three gentle games and two makers.
    assert_eq!((games.len(), distinct.len()), (15, 15), "{games:?}");
}

#[test]
fn each_unfinished_game_is_offered_once_and_on_its_own_button_if_it_has_one() {
    let browser = with_axe(Browser::new());
    browser.resize(PHONE);
    for query in ["mode=classic", "mode=gentle", "mode=classic&seed=named"] {
        leave_sequence_unfinished(&browser, query);
    }
    let ways = [".cabinet[data-unfinished]", "[data-gentle][data-unfinished]", ".unfinished a"];
    for (way, mode) in ways.into_iter().zip(["classic", "gentle", "classic"]) {
        browser.open("");
        browser.find(way);
        assert_eq!(browser.count("[data-unfinished]"), 3);
        assert_eq!(browser.eval("$$('.go-on').filter((mark) => mark.offsetWidth).length"), 2);
        audit(&browser, "with unfinished games");
        browser.tap(way);
        browser.await_phase("paused");
        assert_eq!(browser.attribute("main", "data-mode"), mode);
        assert_eq!(browser.text("[data-score]"), "10");
    }
}

#[test]
fn todays_unfinished_daily_is_offered_on_its_stamp_alone() {
    let browser = Browser::new();
    browser.resize(PHONE);
    leave_sequence_unfinished(&browser, "mode=daily");
    browser.open("");
    browser.find(".today [data-unfinished=sequence]");
    assert_eq!(browser.count("[data-unfinished]"), 1);
    browser.tap("[data-unfinished]");
    browser.await_phase("paused");
}

#[test]
fn a_phone_has_the_rest_in_a_menu_that_a_tap_beside_it_or_escape_closes() {
    const SHOWN: &str = "$$('.more :is(a, button)').filter((own) => own.offsetWidth).length";
    let browser = with_axe(Browser::new());
    browser.resize(PHONE);
    browser.open("?lang=en");
    browser.find("[data-action=language]");
    assert_eq!(browser.eval(SHOWN), 0);
    browser.act("menu");
    // Boards, clubs, the language, the settings, two makers and the licences.
    assert_eq!(browser.eval(SHOWN), 7);
    audit(&browser, "the menu");
    browser.act("language");
    browser.until("document.documentElement.lang === 'ko'");
    browser.keys(Key::Escape);
    browser.until(&format!("{SHOWN} === 0"));

    browser.act("menu");
    browser.touch("touchStart", &[(180.0, 540.0)]);
    browser.touch("touchEnd", &[]);
    browser.until(&format!("$('.more') !== null && {SHOWN} === 0"));
    browser.resize(DESKTOP);
    browser.until(&format!("{SHOWN} === 7"));
}
