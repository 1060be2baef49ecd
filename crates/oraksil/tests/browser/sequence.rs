//! Sequence, played from what the page flashes.

use serde_json::json;
use thirtyfour::Key;

use crate::driver::{Browser, PHONE};

/// Notes every flash in `flashes`, as a player would. From here on the page's clock moves only when
/// one of its timers rings, so that no stall of the machine can swallow a flash.
pub fn watch(browser: &Browser) {
    browser.eval(
        "(() => {
            let now = performance.now();
            const later = setTimeout, nextFrame = requestAnimationFrame;
            performance.now = () => now;
            Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now, configurable: true });
            window.setTimeout = (ring, wait = 0) => {
                // A long wait is the driver's, not the game's.
                const due = wait < 2000 ? now + wait : 0;
                return later(() => { now = Math.max(now, due); ring(); }, wait);
            };
            // The game leaves its shortest waits to the next frame.
            window.requestAnimationFrame = (ring) => {
                const due = now + 17;
                return nextFrame(() => { now = Math.max(now, due); ring(now); });
            };
            window.flashes = [];
            new MutationObserver((changes) => {
                for (const { target } of changes) if (target.hasAttribute('data-lit')) flashes.push(Number(target.dataset.pad));
            }).observe($('main'), { subtree: true, attributeFilter: ['data-lit'] });
        })()",
    );
}

pub fn shown(browser: &Browser) -> Vec<usize> {
    browser.await_phase("play");
    serde_json::from_value(browser.eval("flashes.splice(0)")).unwrap()
}

pub fn pad(index: usize) -> String {
    format!("[data-pad='{index}']")
}

fn started(query: &str) -> Browser {
    let browser = Browser::at(&format!("sequence/?{query}"));
    watch(&browser);
    browser.act("start");
    browser
}

/// Presses a wrong pad, and gives the one that was due.
pub fn slip(browser: &Browser) -> usize {
    let due = shown(browser)[0];
    browser.click(&pad((due + 1) % 9));
    browser.await_phase("lost");
    due
}

#[test]
fn mouse_touch_and_keys_each_clear_a_stage_and_verify_agrees() {
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.play("sequence/?mode=classic&seed=three");
    assert_eq!(browser.phase(), "ready");
    watch(&browser);
    browser.keys(Key::Enter);
    shown(&browser).into_iter().for_each(|index| browser.click(&pad(index)));
    shown(&browser).into_iter().for_each(|index| browser.tap(&pad(index)));
    shown(&browser).into_iter().for_each(|index| browser.keys((index + 1).to_string()));
    assert_eq!(browser.count("[data-answer]"), 0);

    let due = slip(&browser);
    assert_eq!(browser.text("[data-score]"), "30");
    assert_eq!(browser.text("[data-answer]"), (due + 1).to_string());
    assert_eq!(browser.attribute("[data-slip=due]", "data-pad"), due.to_string());
    assert!(browser.text(".result").contains("Longest span3"));
    assert_eq!(browser.verified()["score"], 30);
    assert!(browser.fits());
}

#[test]
fn growing_keeps_its_sequence_and_reverse_takes_it_backwards() {
    let browser = started("mode=growing&speed=fast");
    let first = shown(&browser);
    browser.click(&pad(first[0]));
    assert_eq!(shown(&browser)[..1], first);

    browser.play("sequence/?mode=reverse&speed=fast&seed=back");
    watch(&browser);
    browser.act("start");
    for _ in 0..3 {
        shown(&browser).into_iter().rev().for_each(|index| browser.click(&pad(index)));
    }
    assert_eq!(browser.text("[data-score]"), "30");
}

#[test]
fn the_number_pad_goes_by_position() {
    let browser = started("speed=fast");
    let code = format!("Numpad{}", [7, 8, 9, 4, 5, 6, 1, 2, 3][shown(&browser)[0]]);
    browser.cdp("Input.dispatchKeyEvent", json!({ "type": "keyDown", "code": code }));
    assert_eq!(browser.text("[data-score]"), "10");
}

#[test]
fn no_input_counts_while_the_sequence_shows() {
    let browser = Browser::at("sequence/");
    // In one task with the start, so that no slowness of the machine lets the flashes end first.
    let phase = "$('[data-action=start]').click(), $$('[data-pad]').forEach((pad) => pad.click()), $('main').dataset.phase";
    assert_eq!(browser.eval(phase), "watch");
    browser.await_phase("play");
    assert_eq!(browser.text("[data-score]"), "0");
}

#[test]
fn an_old_games_flashes_stay_out_of_a_new_one() {
    let browser = started("speed=fast");
    browser.click(&pad(shown(&browser)[0]));
    browser.until(
        "flashes.length > 0 && ($('[data-action=start]').click(), flashes.length = 0, true)",
    );
    assert_eq!(shown(&browser).len(), 1);
    assert_eq!(browser.text("[data-score]"), "0");
}

#[test]
fn a_stage_that_was_cut_in_mid_flash_is_shown_again_and_sets_no_record() {
    let browser = Browser::new();
    let hide = "Object.defineProperty(document, 'hidden', { value: true }), document.dispatchEvent(new Event('visibilitychange'))";
    let pause = "$('[data-action=pause]').click()";
    for (seed, stop, reloads) in [("a", pause, false), ("b", hide, false), ("c", pause, true)] {
        browser.play(&format!("sequence/?speed=fast&seed={seed}"));
        watch(&browser);
        browser.act("start");
        let first = shown(&browser)[0];
        // In the task of the next stage's first flash, however slow the machine.
        browser.eval(&format!(
            "new MutationObserver((_, own) => flashes.length > 0 && (own.disconnect(), {stop}))
                .observe($('main'), {{ subtree: true, attributeFilter: ['data-lit'] }}), true"
        ));
        browser.click(&pad(first));
        browser.await_phase("paused");
        let seen = browser.eval("flashes.splice(0)");
        if reloads {
            browser.reload();
            browser.await_phase("paused");
            watch(&browser);
        }
        assert!(browser.text("[data-second-look]").contains("will be shown again"), "{seed}");
        browser.act("resume");
        let again = shown(&browser);
        assert_eq!((again.len(), json!([again[0]])), (2, seen), "{seed}");
        assert!(browser.text("[data-second-look]").contains("sets no record"), "{seed}");
        browser.click(&pad((again[0] + 1) % 9));
        browser.await_phase("lost");
        assert_eq!(browser.verified()["score"], 10);
        assert!(browser.text(".standing:not(:empty)").starts_with("No record"), "{seed}");
    }
}

#[test]
fn all_nine_pads_fit_the_smallest_phone_on_its_side() {
    let browser = started("speed=fast");
    browser.resize((568, 270));
    let in_view = "$$('[data-pad]').map((pad) => pad.getBoundingClientRect())
        .every((box) => box.width >= 44 && box.bottom <= innerHeight)";
    browser.until(in_view);
    assert!(browser.fits());
    slip(&browser);
    browser.until(in_view);
    assert!(browser.fits());
}

#[test]
fn hover_and_focus_look_like_no_flash_and_two_taps_do_not_zoom() {
    let browser = started("speed=fast");
    browser.await_phase("play");
    let (x, y) = browser.middle(&pad(0));
    browser.cdp("Input.dispatchMouseEvent", json!({ "type": "mouseMoved", "x": x, "y": y }));
    browser.keys(Key::Tab + Key::Tab);
    browser.until("document.getAnimations().length === 0");
    assert_eq!(browser.count("[data-pad]:hover, [data-pad]:focus"), 2);
    let looks = "[...new Set($$('[data-pad]').map(getComputedStyle).map((pad) => pad.backgroundColor + ' ' + pad.touchAction))]";
    assert_eq!(browser.eval(looks), json!(["rgb(255, 255, 255) manipulation"]));
}

#[test]
fn the_golden_replays_play_in_wasm() {
    crate::driver::goldens_play_in_wasm("sequence");
}
