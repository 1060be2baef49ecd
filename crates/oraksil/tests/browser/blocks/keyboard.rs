//! Held keys, pauses and the frame rate.

use oraksil_rules::blocks::Side;
use serde_json::{Value, json};
use thirtyfour::Key;

use super::{await_wall, browser, columns, columns_in, practise, stack, start, well};

const WELL: &str = "$('[data-well]').dataset.well";

#[test]
fn keys_go_by_position_and_do_nothing_else() {
    let browser = browser();
    practise(&browser, "das=300", "TTTT");
    let after = |keys: &str| columns_in(browser.eval(&format!("{keys}, {WELL}")).as_str().unwrap());
    // The system's repeat, a Korean layout, a held Shift, and a shortcut of the browser's.
    assert_eq!(after("down('ArrowLeft', { repeat: true }), up('ArrowLeft')"), 3..=5);
    assert_eq!(after("down('KeyX', { key: 'Process', isComposing: true }), up('KeyX')"), 4..=5);
    assert_eq!(after("down('KeyZ', { key: 'Z', shiftKey: true }), up('KeyZ')"), 3..=5);
    assert_eq!(browser.eval("down('KeyA', { ctrlKey: true })"), true);
    // A hold and a turn in one frame turn the new piece once.
    assert_eq!(after("down('ShiftLeft'), down('ArrowUp'), up('ArrowUp'), up('ShiftLeft')"), 4..=5);
    assert_eq!(browser.attribute("[data-hold]", "data-hold"), "T");

    let scrolls = "['ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight'].some((code) =>
        [down(code), down(code, { repeat: true }), up(code)].includes(true))";
    assert_eq!(browser.eval(scrolls), false);
    browser.eval("$('[data-action=start]').focus()");
    browser.keys(" ");
    assert_eq!(stack(&browser).matches('T').count(), 4, "Space also pressed Restart");

    // A tap of the opposite key leaves the held one its charge.
    browser.eval("down('ArrowLeft'), tap('ArrowRight')");
    await_wall(&browser, Side::Left);
}

#[test]
fn a_held_key_outlasts_a_restart_but_not_the_focus() {
    let browser = browser();
    start(&browser, "mode=sprint&arr=0");
    let restart = "down('ArrowRight'), tap('KeyR'), $('main').dataset.phase + $('[data-next]').dataset.next.length";
    assert_eq!(browser.eval(restart), "watch5");
    browser.await_phase("play");
    assert_eq!(*columns(&browser).end(), 9);

    browser.eval("dispatchEvent(new Event('blur'))");
    assert_eq!(browser.phase(), "paused");
    assert_eq!(browser.attribute("[data-next]", "data-next"), "");
    let is_blank = "$$('.cells canvas, .pieces canvas').every((canvas) =>
        !canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))";
    assert_eq!(browser.eval(is_blank), true);
    browser.keys(Key::Escape);
    browser.keys(" ");
    assert_eq!(browser.eval(is_blank), false);
    assert!(*columns(&browser).end() <= 6, "Right is stuck");
}

/// A clock, timers and frames that move only when `runFrames` says so. A key arrives with the frame
/// after it was pressed, and carries the time at which it was.
const STILL_TIME: &str = "{
    let now = 0, ids = 0;
    const waiting = new Map();
    performance.now = () => now;
    const wait = (call, millis) => (waiting.set(++ids, [now + millis, call]), ids);
    window.freeze = () => {
        window.setTimeout = wait;
        window.requestAnimationFrame = (call) => wait(call, 0);
        window.clearTimeout = window.cancelAnimationFrame = (id) => waiting.delete(id);
    };
    window.runFrames = (rate, millis, keys = []) => {
        for (const end = now + millis; now < end;) {
            now = Math.min(now + 1000 / rate, end);
            while (keys[0]?.[0] <= now) {
                const [value, type, code] = keys.shift();
                const key = new KeyboardEvent(type, { code, bubbles: true, cancelable: true });
                document.body.dispatchEvent(Object.defineProperty(key, 'timeStamp', { value }));
            }
            for (const [id, [due, call]] of [...waiting]) if (due <= now && waiting.delete(id)) call();
        }
    };
}";

#[test]
fn the_frame_rate_changes_nothing_and_no_clock_runs_twice_or_unseen() {
    let browser = browser();
    browser.before_load(STILL_TIME);
    let codes = ["ArrowLeft", "KeyX", "ArrowRight", "ArrowDown", "KeyZ", "ArrowLeft", "Space"];
    let mut keys = Vec::new();
    for (at, code) in (0..70).zip(codes.iter().cycle()) {
        keys.extend([(at * 131, "keydown", code), (at * 131 + 20 + at * 37 % 290, "keyup", code)]);
    }
    keys.sort();
    let begin = |query: &str| {
        browser.play(&format!("blocks/?{query}"));
        browser.eval("freeze(), $('[data-action=start]').click()");
    };
    let links = [30, 60, 240].map(|rate| {
        begin("mode=marathon&level=10&seed=rates");
        browser.eval(&format!("runFrames({rate}, 60000, {})", json!(keys)));
        browser.replay_link()
    });
    assert!(links.iter().all(|link| *link == links[0]), "{links:#?}");
    assert_eq!(browser.verified()["outcome"], "lost");

    let depth = || well(&browser).rfind(|cell: char| cell.is_lowercase()).unwrap() / 11;
    begin("mode=classic");
    browser.eval("runFrames(60, 1500), tap('KeyR')");
    let entered = depth();
    browser.eval("runFrames(240, 4100)");
    assert_eq!(depth(), entered + 2);
    browser.set_hidden(true);
    browser.eval("runFrames(1, 60000)");
    browser.set_hidden(false);
    let resumed = browser.eval("tap('Escape'), runFrames(60, 100), $('main').dataset.phase");
    assert_eq!((resumed, depth()), (Value::from("play"), entered + 2));
}
