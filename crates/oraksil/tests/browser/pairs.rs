//! Pairs, played from the deal that its seed gives.

use oraksil_rules::pairs::{Pairs, Place};
use oraksil_rules::{Game, GameId, Phase, Seed, Setup, Variant};
use serde_json::json;
use thirtyfour::Key;

use crate::driver::{Browser, DESKTOP, PHONE};

/// Everything in the page by which one card could be told from another, apart from its place.
const LOOKS: &str = "new Set($$('[data-card]').map((card) =>
    [card.innerHTML, card.dataset.face, card.ariaLabel.split(':')[1]].join())).size";

/// The same game as the page's, which tells where the pairs lie.
pub struct Twin(Pairs);

impl Twin {
    pub fn new(variant: Variant, seed: &str) -> Self {
        Self(Pairs::new(&Setup::new(variant, Seed::new(seed).unwrap()).unwrap(), &[]).unwrap())
    }

    /// The next round's places, each beside its partner.
    pub fn solve_round(&mut self) -> Vec<usize> {
        while self.0.phase() == Phase::Watch {
            self.0.advance(self.0.deadline().unwrap());
        }
        let mut places: Vec<_> = (0..self.0.cards().len()).collect();
        places.sort_by_key(|&place| self.0.cards()[place].face());
        for &place in &places {
            self.0.apply(self.0.last_change().0, Place(place as u8)).unwrap();
        }
        places
    }
}

/// Opens a game, and gives its twin.
fn open(browser: &Browser, query: &[(&str, &str)]) -> Twin {
    let spelled: String = query.iter().map(|(name, value)| format!("&{name}={value}")).collect();
    browser.play(&format!("pairs/?seed=twin{spelled}"));
    let value = |name: &str| Some(query.iter().find(|own| own.0 == name)?.1.to_owned());
    Twin::new(Variant::from_query(GameId::Pairs, &value).unwrap(), "twin")
}

fn card(place: usize) -> String {
    format!("[data-card='{place}']")
}

/// An expression that turns cards. Its clicks are stamped before the game's present and so take
/// that present: however slow the machine, no deadline comes between them.
pub fn turn(places: &[usize]) -> String {
    let click = "Object.defineProperty(new MouseEvent('click'), 'timeStamp', { value: 0 })";
    format!("{places:?}.forEach((place) => $$('[data-card]')[place].dispatchEvent({click}))")
}

#[test]
fn mouse_touch_and_keys_win_the_classic_game_and_verify_agrees() {
    let browser = Browser::new();
    browser.resize(PHONE);
    let places = open(&browser, &[("lang", "ko")]).solve_round();
    browser.keys(Key::Enter);
    browser.await_phase("play");

    let mut cursor = 0;
    for (&place, key) in places[..4].iter().zip([Key::Enter, Key::Space, Key::Space, Key::Enter]) {
        (0..(4 + place % 4 - cursor % 4) % 4).for_each(|_| browser.keys(Key::Right));
        (0..(3 + cursor / 4 - place / 4) % 3).for_each(|_| browser.keys(Key::Up));
        browser.keys(key);
        cursor = place;
    }
    assert_eq!(browser.status(), "나뭇잎. 짝이에요. 2/6");
    assert_eq!(browser.count("[data-card][tabindex='0']"), 1);
    places[4..8].iter().for_each(|&place| browser.click(&card(place)));
    places[8..].iter().for_each(|&place| browser.tap(&card(place)));

    browser.await_phase("won");
    let millis = browser.verified()["score"].as_u64().unwrap();
    let result = format!("축하합니다. {}.{:03}초 걸렸습니다.", millis / 1000, millis % 1000);
    assert_eq!([browser.text(".verdict"), browser.status()], [result.as_str(); 2]);
    let colours = "[0, 1, 2, 3, 4, 5].map((face) =>
        $(`[data-face='${face}'] .face`).style.getPropertyValue('--colour')).join(' ')";
    assert_eq!(browser.eval(colours), "#ffc312 #c4e538 #12cbc4 #ed4c67 #fda7df #833471");
    assert!(browser.fits());

    // Enter was a move a moment ago, so it counts only once the sheet takes presses.
    browser.middle(".result .primary");
    browser.keys(Key::Enter);
    browser.until("$$('[data-state=matched]').length === 0");
}

#[test]
fn a_card_never_matches_itself_and_no_third_turns_during_the_wait() {
    let browser = Browser::new();
    let places = open(&browser, &[]).solve_round();
    let up = "[$('main').dataset.phase, $$('[data-state=up]').length, $$('[data-face]').length]";
    let previewing = format!("$('[data-action=start]').click(), {}, {up}", turn(&places));
    assert_eq!(browser.eval(&previewing), json!(["watch", 0, 0]));

    browser.await_phase("play");
    (0..2).for_each(|_| browser.click(&card(places[0])));
    assert_eq!(browser.eval(up), json!(["play", 1, 1]));
    let third = format!("{}, {up}", turn(&[places[2], places[1], places[3]]));
    assert_eq!(browser.eval(&third), json!(["watch", 2, 2]));
    browser.await_phase("play");
    assert_eq!(browser.eval(up), json!(["play", 0, 0]));
}

#[test]
fn no_selection_or_timer_outlives_a_restart() {
    let browser = Browser::new();
    for turned in [1, 2] {
        let places = open(&browser, &[("preview", "0")]).solve_round();
        browser.act("start");
        let (before, after) = (turn(&[places[0], places[2]][..turned]), turn(&[5]));
        browser.eval(&format!("{before}, $('[data-action=start]').click(), {after}"));
        // By then the old mismatch would have turned the card down.
        browser.until("parseFloat($('[data-timer]').textContent) > 1.2");
        let state = "[$('main').dataset.phase, $$('[data-face]').map((card) => card.dataset.card)]";
        assert_eq!(browser.eval(state), json!(["play", ["5"]]));
    }
}

#[test]
fn nothing_gives_a_face_away_while_it_is_down_or_the_game_is_paused() {
    let browser = Browser::new();
    let places = open(&browser, &[("preview", "0")]).solve_round();
    assert_eq!(browser.eval(LOOKS), 1);
    browser.act("start");
    // In the very task in which a mismatch turns down, while the cards are still moving.
    browser.eval(&format!(
        "{}, new MutationObserver(() => window.left ??= [{LOOKS}, $('[role=status]').textContent])
            .observe($('main'), {{ attributeFilter: ['data-phase'] }})",
        turn(&[places[0], places[2]])
    ));
    assert_eq!(browser.until("window.left"), json!([1, ""]));

    browser.eval(&turn(&places[..3]));
    assert_eq!(browser.eval(LOOKS), 3);
    browser.set_hidden(true);
    assert_eq!((browser.eval(LOOKS), browser.status()), (json!(1), String::new()));
    browser.reload();
    browser.await_phase("paused");
    assert_eq!(browser.eval(LOOKS), 1);
    browser.act("resume");
    assert_eq!(browser.count("[data-face]"), 3);
}

#[test]
fn the_largest_board_has_eighteen_faces_and_fits_every_screen() {
    let browser = Browser::new();
    let places = open(&browser, &[("board", "6x6"), ("preview", "0")]).solve_round();
    let fits_everywhere = || {
        for screen in [(360, 520), (640, 360), DESKTOP] {
            browser.resize(screen);
            browser.until("$('.cards').offsetHeight <= $('.field-of-play').offsetHeight");
            browser.until("$('.cards').offsetWidth <= $('.field-of-play').offsetWidth");
            assert!(browser.fits(), "{screen:?}");
        }
    };
    browser.act("start");
    fits_everywhere();
    browser.eval(&turn(&places));
    fits_everywhere();
    let kinds = "[
        (card) => getComputedStyle(card.querySelector('.face')).backgroundColor,
        (card) => card.querySelector('path').getAttribute('d'),
        (card) => card.ariaLabel.split(':')[1],
    ].map((trait) => new Set($$('[data-card]').map(trait)).size)";
    assert_eq!(browser.eval(kinds), json!([18, 18, 18]));
}

#[test]
fn the_tap_that_wins_presses_nothing_on_the_sheet_that_comes_up_under_it() {
    let browser = Browser::new();
    browser.resize(PHONE);
    let places = open(&browser, &[("preview", "0")]).solve_round();
    browser.act("start");
    browser.eval(&format!(
        "{}, window.clicks = 0, addEventListener('click', () => clicks++)",
        turn(&places[..11])
    ));
    browser.touch("touchStart", &[browser.middle(&card(places[11]))]);
    browser.await_phase("won");
    browser.touch("touchEnd", &[]);
    browser.tap(".verdict");
    assert_eq!(browser.until("clicks || null"), 1);
}

#[test]
fn stages_give_less_time_each_and_end_when_it_is_up() {
    let browser = Browser::new();
    let mut twin = open(&browser, &[("mode", "stages"), ("preview", "0")]);
    assert_eq!(browser.text("[data-timer]"), "60.0");
    browser.act("start");
    browser.eval(&turn(&twin.solve_round()));
    browser.until("$('[data-round]').textContent === '2'");
    assert!(browser.text("[data-timer]").parse::<f32>().unwrap() <= 55.0);
    assert_eq!(browser.count("[data-card]:focus"), 1);

    browser.eval(
        "performance.now = ((now) => () => now() + 55000)(performance.now.bind(performance))",
    );
    browser.await_phase("lost");
    assert_eq!(browser.text(".verdict"), "Time is up You cleared 1 stage.");
    assert_eq!(browser.verified()["score"], 1);
}

#[test]
fn of_two_players_a_match_keeps_the_turn_and_a_mismatch_passes_it() {
    let browser = Browser::new();
    let places = open(&browser, &[("mode", "versus")]).solve_round();
    browser.act("start");
    browser.eval(&turn(&places[..2]));
    assert_eq!(browser.text("[data-turn]"), "Pink1");
    browser.eval(&turn(&[places[2], places[4]]));
    browser.await_phase("play");
    assert_eq!([browser.text("[data-turn]"), browser.status()], ["Blue0", "Blue to play"]);
    browser.eval(&turn(&places[2..]));
    assert_eq!(browser.text(".verdict"), "Blue wins! Pink 1 : 5 Blue");
    assert_eq!(browser.verified()["mode"], "versus");
}

#[test]
fn the_golden_replays_play_in_wasm() {
    crate::driver::goldens_play_in_wasm("pairs");
}
