//! The tools of practice, and the drill.

use serde_json::json;

use super::{browser, columns, practise, stack, start, submit, well};
use crate::driver::Browser;

/// Drags the mouse along the floor, between two columns.
fn paint(browser: &Browser, from: u32, to: u32) {
    let cells = browser.eval("$('.cells').getBoundingClientRect().toJSON()");
    let [left, bottom, width] =
        ["left", "bottom", "width"].map(|side| cells[side].as_f64().unwrap());
    for (kind, column) in [("mousePressed", from), ("mouseMoved", to), ("mouseReleased", to)] {
        let x = left + (f64::from(column) + 0.5) * width / 10.0;
        let event = json!({ "type": kind, "x": x, "y": bottom - 4.0, "button": "left" });
        browser.cdp("Input.dispatchMouseEvent", event);
    }
}

#[test]
fn a_position_is_painted_played_undone_and_sent_as_fumen() {
    let browser = browser();
    practise(&browser, "", "i, o t");
    browser.act("paint");
    paint(&browser, 0, 9);
    assert_eq!(stack(&browser), "GGGGGGGGG.");
    assert_eq!(browser.status(), "Every row needs a gap.");
    paint(&browser, 3, 6);
    browser.click("[data-paint=S]");
    browser.eval("tap('ArrowRight', 'ArrowRight', 'ArrowRight', 'Space')");
    let painted = "GGG....GGS";
    assert_eq!(stack(&browser), painted);

    browser.act("paint");
    browser.keys(" ");
    assert_eq!(browser.text(".callout"), "SingleAll clear!");
    browser.act("undo");
    assert_eq!(stack(&browser), painted);
    browser.act("redo");
    assert_eq!(browser.text("[data-lines]"), "1");
    browser.keys("r");
    assert_eq!(stack(&browser), painted, "a restart comes back to what was built");
    browser.reload();
    browser.act("resume");

    browser.act("edit");
    let fumen = browser.until("$('[name=export]')?.value").as_str().unwrap().to_owned();
    for (field, text, fault) in [
        ("queue", "TIX", "Character 3 is not a piece"),
        ("fumen", "hello", "It has no v115@"),
        ("fumen", &fumen[..8], "cut short after character 8"),
        ("fumen", "v115@v!", "Character 7 does not belong"),
    ] {
        submit(&browser, field, text);
        assert!(browser.text("dialog").contains(fault), "{fault}");
    }
    submit(&browser, "fumen", &fumen);
    browser.await_phase("ready");
    assert_eq!(stack(&browser), painted);
    browser.act("start");
    assert!(browser.attribute("[data-next]", "data-next").starts_with("OT"));
    browser.act("finish");
    assert_eq!(browser.verified()["score"], json!(null));
}

#[test]
fn a_restart_leaves_out_the_paint_that_was_undone() {
    let browser = browser();
    start(&browser, "mode=practice");
    browser.act("paint");
    paint(&browser, 0, 2);
    browser.act("undo");
    browser.keys("r");
    assert_eq!(stack(&browser), "GG........");

    browser.act("paint");
    paint(&browser, 9, 9);
    browser.act("undo");
    browser.keys("r");
    assert_eq!(stack(&browser), "GG........");
}

#[test]
fn undo_takes_back_a_hold_and_nothing_more() {
    let browser = browser();
    practise(&browser, "", "OTI");
    browser.keys(" ");
    let moment = || (well(&browser), browser.attribute("[data-hold]", "data-hold"));
    let before = moment();
    browser.keys("c");
    assert_eq!(moment().1, "T");
    browser.act("undo");
    assert_eq!(moment(), before);
    browser.act("finish");
    assert_eq!(browser.verified()["outcome"], "won");
}

/// Opens the end of a game that was lost by hard drops alone, and gives how many cells it filled.
fn view_a_lost_game(browser: &Browser) -> usize {
    start(browser, "mode=classic&seed=tower");
    browser.keys(" ".repeat(20));
    browser.await_phase("lost");
    browser.play(&browser.replay_link().replace('#', "?at=99999999#"));
    well(browser).matches(char::is_uppercase).count()
}

fn take_over(browser: &Browser) {
    browser.act("take-over");
    browser.find("main[data-mode=practice]");
}

#[test]
fn a_lost_game_is_taken_over_with_its_last_piece_in_play() {
    let browser = browser();
    let cells = view_a_lost_game(&browser);
    take_over(&browser);
    browser.act("start");
    assert_eq!(well(&browser).matches(char::is_uppercase).count(), cells - 4);
    assert_eq!(well(&browser).matches(char::is_lowercase).count(), 4);
}

#[test]
fn a_second_take_over_is_a_new_attempt_and_a_reload_is_not() {
    let browser = browser();
    view_a_lost_game(&browser);
    let viewer = browser.eval("location.href").as_str().unwrap().replace("99999999", "0");
    for _ in 0..2 {
        browser.play(&viewer);
        take_over(&browser);
        assert_eq!(browser.phase(), "ready");
        browser.act("start");
        browser.keys(" ");
        let attempt = stack(&browser);
        browser.reload();
        assert_eq!((browser.phase(), stack(&browser)), ("paused".into(), attempt));
    }
}

#[test]
fn the_drill_gives_a_wasteful_piece_back_with_its_shortest_keys() {
    let browser = browser();
    start(&browser, "mode=finesse&das=0&arr=0");
    let entered = columns(&browser);
    browser.eval("tap('ArrowRight', 'ArrowLeft', 'Space')");
    assert_eq!((stack(&browser), columns(&browser)), (String::new(), entered));
    assert_eq!(browser.status(), "1 key too many. Left, held. Hard drop");
    assert_eq!(browser.count("[data-shortest] li"), 2);
    browser.eval("tap('ArrowLeft', 'Space')");
    assert_ne!(stack(&browser), "");
    assert_eq!((browser.count("[data-shortest]"), browser.text("[data-faults]")), (0, "1".into()));
}
