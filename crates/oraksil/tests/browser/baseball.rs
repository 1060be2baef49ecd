//! Baseball, played from the secret that the seed gives.

use oraksil_rules::baseball::{Baseball, Clue, DIGITS, Move, Number};
use oraksil_rules::{Event, Game, GameId, Replay, Seed, Setup, Variant};
use serde_json::{Value, json};
use thirtyfour::Key;

use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};
use crate::word::compose;

/// The rules tell a secret only after the game, so this plays one to its end.
pub fn secret(seed: &str, digits: u32) -> Number {
    let variant = Variant::new(GameId::Baseball, "classic").unwrap().with(&DIGITS, digits).unwrap();
    let setup = Setup::new(variant, Seed::new(seed).unwrap()).unwrap();
    let mut game = Baseball::new(&setup, &[]).unwrap();
    let guess = Number::all(game.length())[0];
    while game.apply(0, Move::Guess(guess)).is_ok() {}
    game.answer().unwrap()
}

pub fn misses(secret: Number) -> impl Iterator<Item = Number> {
    Number::all(secret.length()).into_iter().filter(move |&number| number != secret)
}

pub fn guess(browser: &Browser, text: impl ToString) {
    browser.keys(text.to_string());
    browser.keys(Key::Enter);
}

fn paste(browser: &Browser, text: &str) {
    browser.eval("$('[data-guess]').select()");
    browser.cdp("Input.insertText", json!({ "text": text }));
}

fn field(browser: &Browser) -> Value {
    browser.eval("$('[data-guess]').value")
}

fn digit(digit: u8) -> String {
    format!("[data-digit='{digit}']")
}

fn pitch(browser: &Browser) -> Number {
    let text = browser.text("[data-pitch]");
    Number::parse(&text, text.len()).unwrap()
}

fn call(browser: &Browser, Clue { strikes, balls }: Clue) {
    guess(browser, format!("{strikes}{balls}"));
}

#[test]
fn a_bad_guess_is_named_and_costs_no_try_and_a_leading_zero_is_kept() {
    let seed =
        (0..).map(|n: u32| n.to_string()).find(|seed| secret(seed, 4).digits().next() == Some(0));
    let seed = seed.unwrap();
    let secret = secret(&seed, 4);
    let browser = Browser::at(&format!("baseball/?seed={seed}&lang=ko"));
    assert_eq!(
        [browser.text("main label"), browser.text("[data-action=submit]")],
        ["정답은?", "도전"]
    );
    let cases = [
        ("1e23", "숫자만"),
        ("-123", "숫자만"),
        ("1.23", "숫자만"),
        ("123", "3개예요"),
        ("12345", "5개예요"),
        ("1231", "(1)가 겹쳐요"),
    ];
    for (text, message) in cases {
        browser.eval("$('[data-guess]').select()");
        guess(&browser, text);
        assert!(browser.status().contains(message), "{text}");
        assert_eq!((field(&browser), browser.count("[data-try]")), (json!(text), 0));
    }

    paste(&browser, " ９８ ７６ ");
    browser.act("submit");
    let Clue { strikes, balls } = secret.score(Number::parse("9876", 4).unwrap());
    let line = browser.text(&format!("[data-try][data-strikes='{strikes}'][data-balls='{balls}']"));
    assert!(line.starts_with("1차 시도 9876"), "{line}");
    let out = misses(secret).find(|&number| secret.score(number).is_out()).unwrap();
    guess(&browser, out);
    assert_eq!(browser.text("[data-try='2']"), format!("2차 시도 {out} 아웃"));
    assert_eq!(browser.count("[data-answer]"), 0);

    guess(&browser, secret);
    assert_eq!(browser.text(".result h2"), "홈런!!!");
    assert_eq!(browser.text("[data-answer]"), secret.to_string());
    assert_eq!(browser.verified()["score"], 3);
}

#[test]
fn the_tenth_miss_ends_the_game_and_nothing_is_played_after_it() {
    let secret = secret("ten", 4);
    let browser = Browser::at("baseball/?seed=ten&lang=ko");
    misses(secret).take(10).for_each(|miss| guess(&browser, miss));
    assert_eq!(browser.status(), format!("쓰리아웃!! 정답: {secret}"));
    assert_eq!(browser.text(".verdict"), browser.status());
    browser.keys(secret.to_string());
    browser
        .eval(&format!("$('[data-guess]').value = '{secret}', $('[data-action=submit]').click()"));
    assert_eq!((browser.phase().as_str(), browser.count("[data-try]")), ("lost", 10));
    browser.verified();
    assert!(browser.fits_every_screen());

    browser.keys(Key::Enter);
    browser.await_phase("play");
    browser.keys("7");
    assert_eq!((field(&browser), browser.count("[data-try]")), (json!("7"), 0));
}

#[test]
fn the_keypad_plays_five_digits_by_touch_and_keeps_notes() {
    let secret = secret("five", 5);
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.play("baseball/?seed=five&digits=5");
    assert_eq!(browser.attribute("[data-guess]", "inputmode"), "none");
    browser.tap("[data-action=notes]");
    [1, 2, 2].into_iter().for_each(|own| browser.tap(&digit(own)));
    browser.keys("3334444");
    browser.keys(Key::Down);
    browser.eval("$('[data-digit]').dispatchEvent(new Event('contextmenu'))");
    assert_eq!(field(&browser), "");
    browser.reload();
    browser.await_phase("play");
    let notes = "$$('[data-digit]').slice(0, 5).map((key) => key.dataset.note ?? '')";
    assert_eq!(browser.eval(notes), json!(["out", "out", "maybe", "sure", ""]));
    assert!(browser.fits_every_screen());

    browser.tap(&digit(9));
    browser.tap("[data-action=erase]");
    secret.digits().chain([0]).for_each(|own| browser.tap(&digit(own)));
    assert_eq!(field(&browser), secret.to_string());
    browser.tap("[data-action=submit]");
    browser.await_phase("won");
    assert_eq!(browser.verified()["score"], 1);
}

#[test]
fn in_a_duel_the_computer_finds_a_number_from_true_calls() {
    let mut misses = misses(secret("duel", 3));
    let browser = Browser::at("baseball/?mode=duel&seed=duel&digits=3&level=hard");
    let mut own = None;
    while browser.phase() == "play" {
        guess(&browser, misses.next().unwrap());
        assert!(browser.status().contains("The computer guesses"));
        let pitch = pitch(&browser);
        let own = *own.get_or_insert_with(|| self::misses(pitch).next().unwrap());
        call(&browser, own.score(pitch));
        if own == pitch {
            browser.act("concede");
        }
    }
    assert_eq!(browser.text(".result h2"), "Computer wins");
    assert_eq!(browser.count("[data-try]"), browser.count("[data-computer-try]"));
    assert_eq!(browser.verified()["mode"], "duel");
}

#[test]
fn calls_that_cannot_all_be_true_are_said_so_and_one_is_corrected() {
    let secret = secret("slip", 5);
    let mut misses = misses(secret);
    let browser = Browser::at("baseball/?mode=duel&seed=slip&digits=5");
    guess(&browser, misses.next().unwrap());
    browser.keys(Key::Enter);
    assert!(browser.status().contains("Choose how many"));
    call(&browser, Clue { strikes: 4, balls: 1 });
    assert!(browser.status().contains("No guess of 5 digits"));
    // An out leaves five digits, so that the next guess has them all and cannot be an out too.
    call(&browser, Clue::OUT);
    guess(&browser, misses.next().unwrap());
    call(&browser, Clue::OUT);
    assert_eq!(browser.status(), "These calls cannot all be true. Check try 1, 2.");
    assert_eq!(browser.count("[data-suspect]"), 2);
    assert!(browser.fits_every_screen());

    browser.click("[data-computer-try='1']");
    browser.act("call");
    assert!(browser.status().contains("the same call"));
    browser.click("[data-count=balls] [value='5']");
    browser.act("call");
    assert!(browser.text("[data-computer-try='1']").ends_with("0S 5B"));
    assert_eq!(browser.count("[data-suspect]"), 0);
    guess(&browser, secret);
    assert_eq!(browser.verified()["score"], 3);
}

#[test]
fn a_call_that_would_end_the_duel_is_asked_about_and_can_be_changed() {
    let secret = secret("oops", 4);
    let mut misses = misses(secret);
    let browser = with_axe(Browser::new());
    browser.play("baseball/?mode=duel&seed=oops");
    guess(&browser, misses.next().unwrap());
    let first = pitch(&browser);
    call(&browser, Clue { strikes: 4, balls: 0 });
    assert_eq!(browser.phase(), "play");
    assert!(browser.text(".last-call").contains(&format!("Is your number {first}?")));
    assert!(browser.fits_every_screen());
    audit(&browser, "the question");
    // A second Enter goes back to the counts.
    browser.keys(Key::Enter);
    call(&browser, Clue { strikes: 1, balls: 0 });
    assert!(browser.text("[data-computer-try='1']").ends_with("1S 0B"));

    // A correction can end it too.
    browser.click("[data-computer-try='1']");
    audit(&browser, "a correction");
    call(&browser, Clue { strikes: 4, balls: 0 });
    assert_eq!(browser.phase(), "play");
    browser.act("concede");
    browser.await_phase("lost");
    let line = format!("It found your number first. The computer's number: {secret}");
    assert_eq!(browser.text(".verdict p"), line);
    browser.act("review");
    assert!(browser.text(".summary").ends_with(&format!("The computer's number was {secret}.")));
}

#[test]
fn every_try_of_a_long_duel_stays_in_sight_on_a_small_screen() {
    const CUT_OFF: &str = "$$('[data-try], [data-computer-try], .asked').filter((line) => {
        const [own, list] = [line, line.closest('ol')].map((box) => box.getBoundingClientRect());
        return own.right > list.right + 1 || own.bottom > list.bottom + 1 || line.scrollWidth > line.clientWidth;
    }).map((line) => line.textContent)";
    let browser = Browser::at("baseball/?mode=duel&seed=long&digits=5&level=easy");
    let mut own = Number::all(5);
    for miss in misses(secret("long", 5)).take(9) {
        guess(&browser, miss);
        // The call that leaves the most numbers, so that the computer needs long.
        let pitch = pitch(&browser);
        let left = |clue: &Clue| own.iter().filter(|own| own.score(pitch) == *clue).count();
        let clue = Clue::all(5).filter(|clue| clue.strikes < 5).max_by_key(left).unwrap();
        own.retain(|own| own.score(pitch) == clue);
        if own.is_empty() {
            break;
        }
        call(&browser, clue);
    }
    for screen in [(640, 360), (568, 320), (360, 520), PHONE] {
        browser.resize(screen);
        browser.eval("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
        assert_eq!(browser.eval(CUT_OFF), json!([]), "at {screen:?}");
    }
}

#[test]
fn a_hint_waits_until_the_computers_guess_is_called() {
    let browser = Browser::at("baseball/?mode=duel&seed=oops");
    let secret = secret("oops", 4);
    guess(&browser, misses(secret).next().unwrap());
    browser.act("hint");
    assert!(browser.status().contains("once it is your turn"));
    call(&browser, Clue::OUT);
    guess(&browser, secret);
    assert!(!Replay::from_link(&browser.replay_link()).unwrap().has(Event::Hint));
}

#[test]
fn a_half_typed_guess_and_a_half_made_call_outlast_a_reload_and_back() {
    let browser = Browser::at("baseball/?mode=duel");
    let reload = || {
        browser.reload();
        browser.await_phase("play");
    };
    browser.keys("01");
    reload();
    assert_eq!(field(&browser), "01");
    browser.click(&digit(2));
    browser.open("records/");
    browser.back();
    browser.await_phase("play");
    assert_eq!(field(&browser), "012");

    // Neither another mode nor the next game has it.
    browser.play("baseball/");
    assert_eq!(field(&browser), "");
    browser.keys("98");
    browser.act("start");
    reload();
    assert_eq!(field(&browser), "");

    browser.play("baseball/?mode=duel&seed=oops");
    guess(&browser, misses(secret("oops", 4)).next().unwrap());
    browser.keys("12");
    reload();
    browser.keys(Key::Enter);
    assert!(browser.text("[data-computer-try='1']").ends_with("1S 2B"));
    reload();
    assert_eq!(field(&browser), "");
}

#[test]
fn a_number_that_was_tried_is_pointed_out_before_it_is_guessed_again() {
    let miss = misses(secret("again", 4)).next().unwrap();
    let browser = Browser::at("baseball/?seed=again");
    guess(&browser, miss);
    browser.keys(miss.to_string());
    assert_eq!(browser.text(".prompt"), "You guessed this in try 1.");
    assert_eq!(browser.status(), browser.text(".prompt"));
    assert_eq!(browser.count("[data-try][data-repeated]"), 1);
    // The classic rules take any four different digits as a try.
    browser.keys(Key::Enter);
    assert_eq!((browser.count("[data-try]"), browser.count("[data-repeated]")), (2, 0));
}

#[test]
fn the_enter_that_ends_a_composition_makes_no_guess() {
    let browser = Browser::at("baseball/?seed=again");
    browser.click("[data-guess]");
    compose(&browser, "９８７６");
    let enter = json!({ "type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "code": "Enter" });
    browser.cdp("Input.dispatchKeyEvent", enter);
    browser.cdp("Input.insertText", json!({ "text": "９８７６" }));
    assert_eq!((field(&browser), browser.count("[data-try]")), (json!("９８７６"), 0));
    browser.keys(Key::Enter);
    assert!(browser.text("[data-try]").contains("9876"));

    // A guess that is made by its button while it is still being composed is made once.
    compose(&browser, "５４３２");
    browser.act("submit");
    assert!(browser.text("[data-try='2']").contains("5432"));
    browser.keys("1");
    assert_eq!((field(&browser), browser.count("[data-try]")), (json!("1"), 2));
}

#[test]
fn the_golden_replays_play_in_wasm() {
    crate::driver::goldens_play_in_wasm("baseball");
}
