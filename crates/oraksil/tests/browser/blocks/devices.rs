//! Gestures, the buttons on the screen and a gamepad.

use std::time::{SystemTime, UNIX_EPOCH};

use oraksil_rules::blocks::{Side, Stroke, Turn};
use serde_json::json;

use super::{await_wall, browser, columns, practise, stack, start, strokes, well};
use crate::driver::{Browser, PHONE};

/// One finger's way from the well's middle: cells across, cells down, and milliseconds. The events
/// carry those times, so a busy machine makes no flick slower.
fn swipe(browser: &Browser, way: &[(f64, f64, f64)]) {
    let (x, y) = browser.middle(".cells");
    let cell = browser.eval("Math.max($('.cells').clientWidth / 10, 18)").as_f64().unwrap();
    let began = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64() - 1.0;
    let send = |kind: &str, (across, down, millis): (f64, f64, f64)| {
        let finger = json!({ "x": x + across * cell, "y": y + down * cell });
        let fingers = if kind == "touchEnd" { json!([]) } else { json!([finger]) };
        let event =
            json!({ "type": kind, "touchPoints": fingers, "timestamp": began + millis / 1000.0 });
        browser.cdp("Input.dispatchTouchEvent", event);
    };
    send("touchStart", way[0]);
    way[1..].iter().for_each(|&point| send("touchMove", point));
    send("touchEnd", way[way.len() - 1]);
}

fn swipe_piece(browser: &Browser, strokes: &[Stroke]) {
    let tap = |across| swipe(browser, &[(across, 0.0, 0.0)]);
    let mut across: f64 = 0.0;
    for stroke in strokes {
        match stroke {
            Stroke::Turn(Turn::Clockwise) => tap(2.0),
            Stroke::Turn(Turn::Counter) => tap(-2.0),
            Stroke::Turn(Turn::Half) => (0..2).for_each(|_| tap(2.0)),
            Stroke::Tap(Side::Left) => across -= 1.05,
            Stroke::Tap(_) | Stroke::Slide(_) => across += 1.05,
        }
    }
    let flick = [(across, 1.0, 312.0), (across, 5.0, 360.0)];
    swipe(browser, &[(0.0, 0.0, 0.0), (across, 0.0, 300.0), flick[0], flick[1]]);
}

#[test]
fn gestures_clear_rows_and_only_a_flick_drops() {
    let browser = browser();
    browser.resize(PHONE);
    practise(&browser, "seed=fingers", "TIOJLI");
    swipe(&browser, &[(0.0, 0.0, 0.0), (0.0, 5.0, 60.0), (0.1, 5.0, 400.0)]);
    assert_eq!((stack(&browser), browser.text("[data-score]")), (String::new(), "5".into()));
    swipe(&browser, &[(0.0, 0.0, 0.0), (0.0, -5.0, 60.0)]);
    assert_eq!(browser.attribute("[data-hold]", "data-hold"), "T");
    for _ in 0..8 {
        swipe_piece(&browser, &strokes(&browser).unwrap());
    }
    assert!(browser.text("[data-lines]").parse::<u32>().unwrap() >= 2, "{}", well(&browser));
}

#[test]
fn buttons_take_two_thumbs_and_a_mouse() {
    let browser = browser();
    browser.resize((640, 360));
    practise(&browser, "das=50", "III");
    let [left, drop] =
        ["left", "hard-drop"].map(|name| browser.middle(&format!("[data-command={name}]")));
    browser.touch("touchStart", &[left]);
    await_wall(&browser, Side::Left);
    browser.touch("touchStart", &[left, drop]);
    assert_eq!(stack(&browser), "IIII......");
    // The thumb that stayed down takes the next piece along.
    await_wall(&browser, Side::Left);
    browser.touch("touchEnd", &[]);
    browser.until("!$('[data-down]')");
    browser.touch("touchStart", &[left]);
    browser.touch("touchMove", &[browser.middle("[data-command=right]")]);
    await_wall(&browser, Side::Right);
    browser.touch("touchMove", &[left]);
    await_wall(&browser, Side::Left);
    browser.touch("touchEnd", &[]);

    browser.click("[data-command=hard-drop]");
    assert_eq!((stack(&browser), columns(&browser)), ("IIII....../IIII......".into(), 3..=6));
}

#[test]
fn a_tap_beside_restart_turns_and_the_tap_that_ends_a_game_presses_nothing() {
    let browser = browser();
    browser.resize(PHONE);
    practise(&browser, "", "OI");
    browser.keys(" ");
    let restart = browser.eval("$('[data-action=start]').getBoundingClientRect().toJSON()");
    let [left, top] = ["left", "top"].map(|side| restart[side].as_f64().unwrap());
    browser.touch("touchStart", &[(left - 4.0, top + 16.0)]);
    browser.touch("touchEnd", &[]);
    assert_eq!((stack(&browser), columns(&browser)), ("....OO..../....OO....".into(), 5..=5));

    start(&browser, "mode=classic");
    // However slow the machine, the sheet stays in its first moments.
    browser.cdp("Animation.setPlaybackRate", json!({ "playbackRate": 0 }));
    let drop = browser.middle("[data-command=hard-drop]");
    for _ in 0..20 {
        browser.touch("touchStart", &[drop]);
        browser.touch("touchEnd", &[]);
    }
    assert_eq!(browser.phase(), "lost");
}

#[test]
fn a_gamepad_plays_and_is_read_only_while_it_is_connected() {
    let browser = browser();
    browser.before_load(
        "window.reads = 0, window.pads = [null], navigator.getGamepads = () => (reads++, pads);
         window.frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));",
    );
    practise(&browser, "das=50", "IT");
    let is_idle = "frame().then(async () => { const before = reads; await frame(); await frame(); return reads === before; })";
    assert_eq!(browser.eval(is_idle), true);
    browser.eval(
        "pads[0] = { axes: [0.9, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) },
         dispatchEvent(new Event('gamepadconnected'))",
    );
    await_wall(&browser, Side::Right);
    let press = |button: u32| {
        for pressed in [true, false] {
            browser.eval(&format!(
                "pads[0].buttons[{button}].pressed = {pressed}, frame().then(frame)"
            ));
        }
    };
    browser.eval("pads[0].axes[0] = 0");
    [12, 1].into_iter().for_each(press);
    assert_eq!((stack(&browser), columns(&browser)), ("......IIII".into(), 4..=5));
    press(9);
    assert_eq!(browser.phase(), "paused");
    press(8);
    assert_eq!((browser.phase(), stack(&browser)), ("play".into(), String::new()));
    browser.eval("pads[0] = null");
    assert_eq!(browser.eval(is_idle), true);
}

#[test]
fn a_gamepad_of_unknown_layout_presses_nothing_and_the_page_says_so() {
    let browser = browser();
    browser.before_load("window.pads = [], navigator.getGamepads = () => pads");
    practise(&browser, "", "OI");
    browser.keys(" ");
    let connect = |mapping: &str| {
        browser.eval(&format!(
            "pads.push({{ mapping: {mapping:?}, axes: [], buttons: Object.assign([], {{ 8: {{ pressed: true }} }}) }}),
             dispatchEvent(new Event('gamepadconnected')),
             new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        ));
    };
    connect("");
    assert_eq!(stack(&browser), "....OO..../....OO....");
    assert!(browser.status().contains("layout is unknown"));
    connect("standard");
    assert_eq!(stack(&browser), "", "the same button is Restart on a standard pad");
}
