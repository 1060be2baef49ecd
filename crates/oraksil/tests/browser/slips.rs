//! No one slip destroys a game or its result.

use oraksil_rules::{Event, GameId, Replay};
use serde_json::json;
use thirtyfour::Key;

use crate::baseball::{guess, misses, secret};
use crate::driver::{Browser, PHONE};
use crate::players::GAMES;

pub const LOCKED: &str = "$('[data-well]').dataset.well.replace(/[a-z]/g, '.')";

pub fn drop_pieces(browser: &Browser, count: usize) {
    for _ in 0..count {
        let before = browser.eval(LOCKED);
        browser.keys(" ");
        browser.until(&format!("{LOCKED} !== {before}"));
    }
}

/// Two presses of Enter, the second stamped 120 ms after the first however slow the machine is.
fn enter_twice(browser: &Browser) {
    browser.eval(
        "(async () => {
            const first = performance.now();
            for (const at of [first, (window.lastEnter = first + 120)]) {
                const key = new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter', bubbles: true, cancelable: true });
                Object.defineProperty(key, 'timeStamp', { value: at });
                document.activeElement.dispatchEvent(key);
                document.activeElement.dispatchEvent(new KeyboardEvent('keyup', { key: 'Enter', code: 'Enter', bubbles: true }));
                await new Promise((done) => setTimeout(done, 120));
            }
        })()",
    );
}

#[test]
fn a_restart_is_instant_and_can_be_undone_even_after_a_second_one() {
    let browser = Browser::at("blocks/?mode=classic&seed=long");
    browser.act("start");
    drop_pieces(&browser, 3);
    let stack = browser.eval(LOCKED);
    browser.keys("r");
    assert_ne!(browser.eval(LOCKED), stack);
    browser.keys(Key::Left + "r");
    browser.act("undo-restart");
    browser.act("resume");
    assert_eq!(browser.eval(LOCKED), stack);
    assert_eq!(browser.eval("location.search"), "?mode=classic&seed=long");
    browser.reload();
    browser.act("resume");
    assert_eq!(browser.eval(LOCKED), stack);
}

#[test]
fn a_puzzle_that_was_restarted_comes_back_and_still_counts() {
    let browser = Browser::at("baseball/?seed=undone");
    browser.act("start");
    assert_eq!(browser.count("[data-action=undo-restart]"), 0, "it had no progress");

    browser.play("baseball/?seed=undone");
    let secret = secret("undone", 4);
    guess(&browser, misses(secret).next().unwrap());
    browser.act("start");
    assert_eq!(browser.count("[data-try]"), 0);
    browser.act("undo-restart");
    assert_eq!(browser.count("[data-try]"), 1);
    guess(&browser, secret);
    assert!(!Replay::from_link(&browser.replay_link()).unwrap().has(Event::Hint));
    assert_eq!(browser.verified()["score"], 2);
}

#[test]
fn what_would_cost_a_begun_game_its_record_asks_first() {
    let browser = Browser::at("baseball/?seed=asked");
    let secret = secret("asked", 4);
    guess(&browser, misses(secret).next().unwrap());
    browser.act("hint");
    browser.act("hint");
    browser.click(".second-chance .plain");
    guess(&browser, secret);
    assert!(!Replay::from_link(&browser.replay_link()).unwrap().has(Event::Hint));

    browser.act("start");
    guess(&browser, "0123");
    browser.act("hint");
    browser.act("confirm");
    browser.find("[data-advice]");

    browser.play("pairs/?mode=daily");
    browser.act("start");
    browser.await_phase("play");
    browser.click("[data-card]");
    browser.act("start");
    assert_eq!((browser.phase().as_str(), browser.count("[data-face]")), ("play", 1));
    browser.act("confirm");
    assert_eq!(browser.status(), "You have seen this one, so it sets no record.");
}

#[test]
fn restart_pause_and_hint_are_44_pixels_in_every_game() {
    let browser = Browser::new();
    browser.resize(PHONE);
    for game in GAMES {
        browser.play(game.page);
        (game.begin)(&browser);
        let sides = "$$('.controls button').filter((own) => own.offsetWidth)
            .map((own) => Math.min(own.offsetWidth, own.offsetHeight))";
        let sides: Vec<u32> = serde_json::from_value(browser.eval(sides)).unwrap();
        assert!(
            sides.len() >= 3 && sides.iter().all(|&side| side >= 44),
            "{}: {sides:?}",
            game.page
        );
    }
}

#[test]
fn the_buttons_of_the_marquee_take_a_tap_within_44_pixels() {
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.play("word/");
    let missed = "$$('.marquee :is(a, button)').filter((own) => {
        const { x, y, width, height } = own.getBoundingClientRect();
        const hits = ([dx, dy]) => own.contains(document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy));
        return width && ![[-21, 0], [21, 0], [0, -21], [0, 21]].every(hits);
    }).map((own) => own.outerHTML)";
    assert_eq!((browser.count(".marquee button"), browser.eval(missed)), (3, json!([])));
}

#[test]
fn those_buttons_leave_room_for_each_games_whole_name() {
    let browser = Browser::new();
    browser.resize(PHONE);
    for lang in ["ko", "en"] {
        for game in GameId::ALL {
            for mode in game.rulebook().modes.iter().filter(|mode| mode.content.is_none()) {
                let address = format!("{}/?mode={}&lang={lang}", game.name(), mode.name);
                browser.play(&address);
                browser.until("document.fonts.status === 'loaded'");
                let cut =
                    browser.eval("$('.marquee h1').scrollWidth - $('.marquee h1').clientWidth");
                assert_eq!(cut, 0, "{address}");
            }
        }
    }
}

#[test]
fn a_double_tap_on_play_again_does_not_reach_the_next_board() {
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.play("baseball/?seed=double");
    guess(&browser, secret("double", 4));
    browser.middle("[data-action=start]");
    let is_reached = "(() => {
        $('[data-action=start]').click();
        const { x, y, width, height } = $('.board [data-digit]').getBoundingClientRect();
        return $('.board').contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })()";
    assert_eq!((browser.eval(is_reached), browser.phase().as_str()), (json!(false), "play"));
    browser.click(".board [data-digit='7']");
    assert_eq!(browser.eval("$('[data-guess]').value"), "7");
}

#[test]
fn a_daily_that_is_under_way_at_midnight_is_there_after_a_reload() {
    let browser = Browser::new();
    browser.set_clock("Asia/Seoul", "2026-03-09T23:50:00+09:00");
    browser.play("baseball/?mode=daily");
    guess(&browser, misses(secret("2026-03-09", 4)).next().unwrap());
    assert_eq!(browser.eval("location.search"), "?mode=daily");
    browser.set_clock("Asia/Seoul", "2026-03-10T00:10:00+09:00");
    browser.reload();
    browser.await_phase("play");
    assert_eq!(browser.count("[data-try]"), 1);
    guess(&browser, secret("2026-03-09", 4));
    browser.await_phase("won");
    browser.reload();
    browser.await_phase("won");
}

#[test]
fn a_second_enter_leaves_the_result_up_and_a_later_one_plays_again() {
    let browser = Browser::at("baseball/?seed=twice");
    browser.keys(secret("twice", 4).to_string());
    browser.eval("$('[data-guess]').focus()");
    enter_twice(&browser);
    browser.await_phase("won");
    browser.until("performance.now() > lastEnter + 700");
    browser.middle("[data-action=start]");
    browser.keys(Key::Enter);
    browser.await_phase("play");
}

#[test]
fn enter_as_hard_drop_does_not_start_the_next_game() {
    let browser = Browser::at("blocks/?mode=classic");
    browser.act("settings");
    browser.click("[data-bind=hard-drop]");
    browser.keys(Key::Return);
    browser.click("dialog .dialog-head .plain");
    browser.act("start");
    browser.await_phase("play");
    // Many more than the well holds, at a sprinter's pace.
    browser.eval(
        "(async () => {
            const first = performance.now();
            for (let press = 0; press < 30; press++) {
                for (const kind of ['keydown', 'keyup']) {
                    const key = new KeyboardEvent(kind, { key: 'Enter', code: 'Enter', bubbles: true, cancelable: true });
                    Object.defineProperty(key, 'timeStamp', { value: first + 50 * press });
                    document.activeElement.dispatchEvent(key);
                }
                await new Promise((done) => setTimeout(done, 50));
            }
        })()",
    );
    browser.await_phase("lost");
    browser.open("records/");
    browser.find("[data-record]");
    assert_eq!(browser.count("[data-record]"), 1);
}

#[test]
fn every_finished_game_is_there_after_a_reload_and_after_back() {
    let browser = Browser::new();
    for game in GAMES {
        browser.play(game.page);
        (game.begin)(&browser);
        (game.finish)(&browser);
        let link = browser.replay_link();
        browser.reload();
        assert_eq!(browser.replay_link(), link, "{}", game.page);
        browser.open("about/");
        browser.back();
        assert_eq!(browser.replay_link(), link, "{}", game.page);
        browser.act("start");
        browser.reload();
        assert_eq!((browser.phase() == "lost", browser.count("a[data-replay]")), (false, 0));
    }
    browser.open("records/");
    browser.find("[data-record]");
    assert_eq!(browser.count("[data-record]"), GAMES.len());
}

#[test]
fn each_finished_daily_opens_as_it_was_played_from_the_shelf_or_the_records() {
    let browser = Browser::new();
    let days = ["2025-03-15", "2025-03-14"].map(|day| {
        browser.play(&format!("baseball/?mode=daily&date={day}"));
        guess(&browser, secret(day, 4));
        browser.text(".standing:not(:empty)");
        (day, browser.replay_link())
    });
    for is_shelved in [true, false] {
        for (day, link) in &days {
            browser.open(&format!("?date={day}"));
            if !is_shelved {
                browser.eval("Object.keys(localStorage).filter((key) => key.includes(':last:')).forEach((key) => delete localStorage[key])");
            }
            browser.click(".today [data-done]");
            assert_eq!((&browser.replay_link(), browser.count("[data-try]")), (link, 1));
        }
    }
}

#[test]
fn the_lobby_leads_back_into_what_was_left_even_a_daily_of_another_day() {
    let browser = Browser::at("baseball/?mode=daily&date=2025-03-15");
    guess(&browser, "0123");
    browser.play("word/?words=en");
    guess(&browser, "crane");
    browser.play("baseball/");
    browser.open("");
    browser.find("[data-unfinished]");
    let chips = browser.eval("$$('.unfinished a').map((own) => own.textContent)");
    assert_eq!(chips, json!(["Baseball Daily · Mar 15, 2025"]));
    assert_eq!(browser.attribute(".cabinet[data-unfinished]", "data-cabinet"), "word");
    browser.click("[data-unfinished=baseball]");
    assert!(browser.text("[data-try]").contains("0123"));
    browser.open("");
    browser.click("[data-unfinished=word]");
    browser.find("[data-tile][data-mark]");
    browser.play("word/?words=en");
    assert_eq!(browser.count("[data-tile][data-mark]"), 5);
}

#[test]
fn games_that_the_first_release_saved_are_taken_up() {
    let browser = Browser::new();
    browser.open("about/");
    let stored = include_str!("../fixtures/saved-1.json");
    browser.eval(&format!(
        "Object.entries({stored}).forEach((pair) => localStorage.setItem(...pair))"
    ));
    browser.play("baseball/");
    assert!(browser.text("[data-try]").contains("0123"));
    browser.play("baseball/?seed=named");
    assert!(browser.text("[data-try]").contains("4567"));
    browser.play("baseball/?mode=daily&date=2025-03-15&done=1");
    assert_eq!((browser.phase().as_str(), browser.count("[data-try]")), ("won", 1));
}
