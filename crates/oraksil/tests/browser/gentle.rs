//! The gentle games, played on a phone by their pictures.

use oraksil_rules::blocks::Action;
use oraksil_rules::pairs::Pairs;
use oraksil_rules::{Event, Input, Replay};
use serde_json::json;

use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};
use crate::sequence::{pad, shown, watch};
use crate::support::{self, play};

/// One tap from the lobby.
fn entered(game: &str) -> Browser {
    let browser = with_axe(Browser::new());
    browser.resize(PHONE);
    browser.open("");
    browser.tap(&format!("[data-gentle][data-cabinet={game}]"));
    browser.find(&format!("main[data-game={game}][data-mode=gentle][data-phase=ready]"));
    assert!(is_a_large_picture(&browser, "[data-action=start]"));
    audit(&browser, "at the start");
    browser
}

fn is_a_large_picture(browser: &Browser, button: &str) -> bool {
    browser.until(&format!("$('{button} svg')?.getBoundingClientRect().width")).as_f64()
        >= Some(36.0)
}

fn lit(browser: &Browser, row: &str) -> (usize, usize) {
    (browser.count(&format!(".{row} [data-on]")), browser.count(&format!(".{row} i")))
}

/// The result has no score, and these ways on as pictures.
#[track_caller]
fn assert_ends(browser: &Browser, phase: &str, ways: &[&str]) {
    browser.await_phase(phase);
    assert_eq!(browser.verified()["score"], json!(null));
    assert_eq!(
        browser.eval(
            "$$('.ways-on > *').filter((way) => way.offsetWidth).map((way) => way.dataset.action)"
        ),
        json!(ways)
    );
    assert!(ways.iter().all(|way| is_a_large_picture(browser, &format!("[data-action={way}]"))));
    assert!(browser.fits_every_screen());
    audit(browser, "on the result");
}

fn card(place: usize) -> String {
    format!("[data-card='{place}']")
}

#[test]
fn pairs_has_large_animals_stars_and_no_clock_and_goes_a_size_up() {
    let browser = entered("pairs");
    assert_eq!(browser.count("[data-card]"), 4);
    browser.tap("[data-cards='8']");
    browser.until("$$('[data-card]').length === 8");
    let is_large =
        "$$('[data-card]').every((card) => Math.min(card.offsetWidth, card.offsetHeight) >= 96)";
    browser.until(is_large);

    browser.play("pairs/?mode=gentle&cards=6&seed=zoo");
    // A tap on a card starts it too.
    let corner =
        browser.eval("(({ x, y }) => [x + 20, y + 20])($('[data-card]').getBoundingClientRect())");
    browser.touch("touchStart", &[serde_json::from_value(corner).unwrap()]);
    browser.touch("touchEnd", &[]);
    browser.await_phase("play");
    // Before any card has turned, so that the first shows no picture of the system's.
    browser.until("[...document.fonts].some((font) => font.family.includes('Pictures') && font.status === 'loaded')");
    assert!(browser.fits_every_screen());
    let run = play::start::<Pairs>("mode=gentle&cards=6", "zoo");
    let mut places: Vec<_> = (0..6).collect();
    places.sort_by_key(|&place| run.game().cards()[place].face());
    for (found, pair) in places.chunks(2).enumerate() {
        assert_eq!((lit(&browser, "stars"), browser.count("[data-timer]")), ((found, 3), 0));
        pair.iter().for_each(|&place| browser.tap(&card(place)));
        browser.find(&format!("{}[data-state=matched]", card(pair[1])));
        assert!(('🐀'..='🐿').contains(&browser.text(&card(pair[0])).parse::<char>().unwrap()));
    }
    assert_ends(&browser, "won", &["smaller", "start", "larger"]);
    assert_eq!(browser.text(".verdict"), "All found! You found 3 pairs of animals.");
    browser.tap("[data-action=larger]");
    browser.until("$$('[data-card]').length === 8");
}

#[test]
fn sequence_has_four_pads_hearts_and_stars_and_shows_a_missed_stage_again() {
    let browser = entered("sequence");
    watch(&browser);
    browser.tap("[data-action=start]");
    let first = shown(&browser);
    assert_eq!((browser.count("[data-pad]"), lit(&browser, "hearts")), (4, (3, 3)));
    assert_eq!(browser.eval("getComputedStyle($('.prompt'), '::after').opacity"), "1");
    audit(&browser, "in play");
    assert!(browser.fits_every_screen());
    // There is no fifth pad to be wrong with.
    browser.keys("5");
    assert_eq!(browser.phase(), "play");

    browser.click(&pad((first[0] + 1) % 4));
    assert_eq!((shown(&browser), lit(&browser, "hearts")), (first.clone(), (2, 3)));
    browser.click(&pad(first[0]));
    for stars in 1..5 {
        assert_eq!(lit(&browser, "stars"), (stars, 5));
        shown(&browser).into_iter().for_each(|index| browser.click(&pad(index)));
    }
    assert_ends(&browser, "won", &["start", "larger"]);
    assert_eq!(lit(&browser, "stars"), (5, 5));

    browser.tap("[data-action=start]");
    for _ in 0..3 {
        browser.click(&pad((shown(&browser)[0] + 1) % 4));
    }
    assert_ends(&browser, "lost", &["start"]);
    assert_eq!(browser.text(".verdict"), "Good try 0 of 5 stars.");
}

#[test]
fn blocks_has_four_buttons_and_stars_that_fill_and_no_clock() {
    const FILLED: &str = "$('.tally').style.getPropertyValue('--percent')";
    let browser = entered("blocks");
    browser.eval(
        "void new MutationObserver(() => window.waited ||= !!$('.result[data-waiting]'))
            .observe(document, { subtree: true, attributes: true })",
    );
    browser.tap("[data-action=start]");
    let buttons = "$$('.thumb .button').filter((own) => own.offsetHeight >= 64).map((own) => own.dataset.command)";
    assert_eq!(browser.eval(buttons), json!(["left", "right", "hard-drop", "clockwise"]));
    assert_eq!((browser.count("[data-timer]"), browser.eval(FILLED)), (0, json!("0")));
    assert_eq!(
        (browser.text("[data-left]"), browser.text("[data-level]")),
        ("5".into(), "1".into())
    );
    assert!(browser.fits_every_screen());
    while browser.count("[data-lost]") == 0 {
        browser.keys(" ");
    }
    let replay = Replay::from_link(&browser.replay_link()).unwrap();
    let drop = Event::Input(Action::HardDrop.code());
    let drops: Vec<_> =
        replay.events().iter().filter(|own| own.1 == drop).map(|own| own.0).collect();
    assert!(drops.len() > 5 && drops.windows(2).all(|two| two[1] - two[0] > 350), "{drops:?}");
    assert_ends(&browser, "lost", &["start"]);
    assert_eq!(browser.eval("window.waited"), true, "the next game waits for still hands");
    assert_eq!(browser.text(".verdict"), "What a tower! 0 rows cleared");

    let won = support::goldens_of("blocks").into_iter().find(|own| own.line["mode"] == "gentle");
    browser.play(&won.unwrap().link.replace('#', "?at=99999999#"));
    assert_eq!((browser.phase().as_str(), browser.eval(FILLED)), ("won", json!("100")));
}
