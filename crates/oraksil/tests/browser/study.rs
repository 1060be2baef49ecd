//! Studying a deck: the match, the quiz, and what the device remembers of them.

use oraksil_rules::link;
use oraksil_rules::pairs::Deck;
use serde_json::json;

use crate::driver::{Browser, PHONE};

const WORDS: [[&str; 2]; 6] = [
    ["사과", "apple"],
    ["배", "pear"],
    ["물", "water"],
    ["불", "fire"],
    ["<b>말</b>", "horse"],
    ["눈", "snow"],
];

fn fragment_of(pairs: &[[&str; 2]]) -> String {
    let deck = Deck::new(pairs.iter().map(|pair| pair.map(String::from)).collect()).unwrap();
    format!("#{}", link::to_fragment('d', &deck.to_bytes()))
}

fn fragment() -> String {
    fragment_of(&WORDS)
}

fn start(browser: &Browser, query: &str) {
    browser.open("");
    browser.play(&format!("pairs/?{query}{}", fragment()));
    browser.act("start");
}

/// Answers the next question, and gives what it asked.
fn answer(browser: &Browser, is_right: bool) -> String {
    browser.find("main[data-phase=play] [data-choice]:not([data-mark])");
    let asked = browser.text("[data-prompt]");
    let pair = WORDS.iter().find(|pair| pair.contains(&&*asked)).unwrap();
    let choices: Vec<String> =
        serde_json::from_value(browser.eval("$$('[data-choice]').map((own) => own.textContent)"))
            .unwrap();
    let at = choices.iter().position(|own| pair.contains(&&**own) == is_right).unwrap();
    let count = "$$('.scores dd').slice(1).map((own) => own.textContent).join()";
    let before = browser.eval(count);
    browser.click(&format!("[data-choice='{at}']"));
    browser.until(&format!("{count} !== {before}"));
    asked
}

fn finish_quiz(browser: &Browser) {
    while browser.phase() != "won" {
        answer(browser, true);
    }
}

fn card(browser: &Browser, text: &str) -> String {
    let at = browser.until(&format!(
        "$$('[data-card]').find((card) => card.textContent === {text:?})?.dataset.card"
    ));
    format!("[data-card={at}]")
}

fn states(browser: &Browser, state: &str) -> usize {
    browser.count(&format!("[data-card][data-state={state}]"))
}

#[test]
fn a_deck_s_link_offers_a_match_whose_wrong_pair_costs_time() {
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.play(&format!("pairs/{}", fragment()));
    assert_eq!(browser.count("[data-way]"), 3);
    browser.click("[data-way=match]");
    browser.find("main[data-mode=match][data-phase=ready]");
    assert!(!browser.text(".cards").contains("apple"));
    browser.act("start");
    browser.click(&card(&browser, "사과"));
    assert_eq!(
        [states(&browser, "up"), states(&browser, "chosen"), browser.count("[data-face]")],
        [11, 1, 0]
    );
    browser.click(&card(&browser, "pear"));
    browser.until("$('.penalty') && $('main[data-phase=play]')");
    assert!(browser.text("[data-timer]").parse::<f64>().unwrap() > 3.0);
    assert!(browser.fits_every_screen());
    for text in WORDS.as_flattened() {
        browser.click(&card(&browser, text));
    }
    browser.await_phase("won");
    assert_eq!((states(&browser, "matched"), &browser.verified()["mode"]), (12, &json!("match")));
    assert_eq!(
        browser.eval("$$('[data-missed] bdi').map((own) => own.textContent)"),
        json!(["사과", "apple"])
    );

    browser.act("review");
    assert_eq!(browser.text(".summary"), "You have 1 card to go over again.");
    assert_eq!(
        browser.text("[data-move='1'] .sentence"),
        "You took it for ‘pear’, which goes with ‘배’."
    );
    assert_eq!(browser.count("[data-move]"), 7);
}

#[test]
fn what_a_quiz_missed_is_asked_again_at_once_and_first_until_a_later_day() {
    let browser = Browser::new();
    browser.resize(PHONE);
    start(&browser, "mode=quiz&ask=front");
    answer(&browser, true);
    let mut missed = [answer(&browser, false), answer(&browser, false)];
    missed.sort();
    assert!(browser.fits_every_screen());
    finish_quiz(&browser);
    browser.find("[data-missed]");
    assert!(browser.count("[data-missed]") == 2 && browser.fits());

    let asks_those_first = || {
        let mut asked = [answer(&browser, true), answer(&browser, true)];
        asked.sort();
        asked == missed
    };
    browser.act("missed");
    browser.await_phase("ready");
    browser.act("start");
    assert!(asks_those_first());
    browser.await_phase("won");

    browser.play("pairs/?mode=deck");
    assert_eq!(browser.text("[data-shelved=studied] small"), "6 pairs · 2 to go over");
    browser.eval(
        "localStorage['oraksil:pairs:shelf'] = localStorage['oraksil:pairs:shelf'].replace(/:(\\d+)/g, (_, day) => `:${day - 1}`)",
    );
    start(&browser, "mode=quiz&ask=front");
    assert!(asks_those_first());
    finish_quiz(&browser);
    browser.play("pairs/?mode=quiz");
    assert_eq!(browser.text("[data-shelved=studied] small"), "6 pairs");
}

#[test]
fn the_longest_cards_stay_readable_on_a_phone() {
    let long: Vec<_> = (0..12)
        .map(|at| {
            format!("{at:02} {}", "가나다라 마바사 ".repeat(9).chars().take(77).collect::<String>())
        })
        .collect();
    let pairs: Vec<_> = long.chunks(2).map(|pair| [&*pair[0], &*pair[1]]).collect();
    let browser = Browser::new();
    browser.resize(PHONE);
    for mode in ["match", "quiz"] {
        browser.play(&format!("pairs/?mode={mode}{}", fragment_of(&pairs)));
        browser.act("start");
        browser.until(
            "$$('.words').length >= 5 && $$('.words').every((own) =>
                parseFloat(own.style.fontSize) >= 12 && own.offsetHeight <= own.parentElement.clientHeight)",
        );
    }
}

#[test]
fn a_card_is_spoken_only_where_there_is_a_voice_for_its_language() {
    let browser = Browser::new();
    browser.before_load(
        "window.spoken = [];
         window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
         speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }];
         speechSynthesis.speak = ({ text, lang }) => spoken.push([text, lang]);",
    );
    start(&browser, "mode=quiz&ask=front");
    browser.find("[data-choice]");
    assert_eq!(browser.count("[data-action=speak]:not([hidden])"), 0);
    start(&browser, "mode=quiz&ask=back");
    browser.act("speak");
    assert_eq!(browser.eval("spoken"), json!([[browser.text("[data-prompt]"), "en-GB"]]));
}

#[test]
fn the_menu_takes_the_deck_along_and_a_maker_hands_out_the_mode_that_it_was_opened_for() {
    let browser = Browser::new();
    browser.play(&format!("pairs/{}", fragment()));
    browser.act("modes");
    browser.click("dialog [data-mode=quiz]");
    assert_eq!(
        browser.count("dialog [data-mode=versus]") + browser.count("dialog [data-computer]"),
        1
    );
    browser.act("play");
    browser.find("main[data-mode=quiz] .quiz");

    browser.play("pairs/?mode=match");
    browser.fill("textarea[data-deck]", "a,1\nb,2");
    browser.click("a[data-deck-link]");
    browser.find("main[data-mode=match] [data-card]");
}

#[test]
fn a_quiz_is_raced_in_a_room() {
    let browser = Browser::new();
    browser.open(&format!("room/?game=pairs&mode=quiz{}", fragment()));
    browser.act("make-room");
    browser.act("add-computer");
    browser.find("[data-seat='2']");
    browser.act("start");
    answer(&browser, false);
    for _ in WORDS {
        answer(&browser, true);
    }
    browser.find("[data-standing]");
    assert_eq!(browser.verified()["mode"], "quiz");
}

#[test]
fn every_ready_deck_is_read_whole_and_takes_nothing_away() {
    let browser = Browser::new();
    browser.open("pairs/?mode=quiz");
    browser.fill("[data-deck]", "하나, one");
    for _ in 0..2 {
        browser.click("[data-ready=animals]");
    }
    browser.act("undo");
    browser.until("$('[data-deck]').value === '하나, one'");

    let names = browser.eval("$$('[data-ready]').map((own) => own.dataset.ready)");
    assert!(names.as_array().unwrap().len() >= 12);
    for name in names.as_array().unwrap() {
        browser.click(&format!("[data-ready={name}]"));
        browser.find(&format!("[data-ready={name}][aria-pressed=true]"));
        let text = browser.eval("$('[data-deck]').value");
        let pair = |line| <[&str; 2]>::try_from(Vec::from_iter(str::split(line, '\t'))).unwrap();
        let pairs: Vec<_> = text.as_str().unwrap().lines().map(pair).collect();
        let title =
            browser.eval("encodeURIComponent($('[aria-pressed=true][data-ready]').textContent)");
        let link =
            format!("pairs/?mode=quiz&title={}{}", title.as_str().unwrap(), fragment_of(&pairs));
        browser.until(&format!("$$('.handout a').some((own) => own.href.endsWith('{link}'))"));
    }
}
