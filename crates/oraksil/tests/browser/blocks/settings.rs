//! Handling, keys and colours: set, saved, and safe when what was saved is broken.

use oraksil_rules::Replay;
use oraksil_rules::blocks::{ARR, DAS, DAS_CUT, SOFT_DROP};
use serde_json::json;
use thirtyfour::Key;

use super::{browser, practise, stack, start};
use crate::driver::Browser;

fn enter(browser: &Browser, selector: &str, value: &str) {
    browser.eval(&format!(
        "Object.assign($({selector:?}), {{ value: {value:?} }}).dispatchEvent(new Event('input'))"
    ));
}

/// Ends the practice, and reads its replay.
fn recorded_handling(browser: &Browser) -> [u32; 3] {
    browser.act("finish");
    let preferences = Replay::from_link(&browser.replay_link()).unwrap().setup.preferences;
    [DAS, ARR, SOFT_DROP].map(|setting| preferences.get(&setting))
}

#[test]
fn settings_are_tried_saved_and_recorded() {
    let browser = browser();
    browser.play("blocks/?das=999");
    assert!(browser.status().contains("0–300"));
    browser.act("settings");
    browser.find("[name=das]");
    for (name, place) in [("das", "0"), ("arr", "0"), ("soft", "7")] {
        enter(&browser, &format!("[name={name}]"), place);
    }
    browser.click("[data-trial]");
    browser.keys(Key::Left + Key::Down);
    let tried = browser.attribute("[data-trial]", "data-trial");
    assert!(tried.split('/').skip(22).any(|row| !row.starts_with('.')));

    browser.click("[data-bind=hard-drop]");
    browser.keys("x");
    assert!(browser.text(".remark").starts_with("X was taken from Turn right"));
    enter(&browser, "[data-colour=O]", "#102030");

    practise(&browser, "", "O");
    browser.keys(" x");
    assert_eq!(stack(&browser), "....OO..../....OO....");
    browser.until(
        "((canvas, cell = canvas.width / 10) => canvas.getContext('2d')
            .getImageData(4.5 * cell, canvas.height - cell / 2, 1, 1).data.join() === '16,32,48,255')
         ($('.cells canvas'))",
    );
    assert_eq!(recorded_handling(&browser), [0, 0, 0]);

    let broken = json!({ "das": "301", "arr": "-1", "soft": "7", "keys": "Space,".repeat(23), "colours": "#zz" });
    browser.eval(&format!("Object.entries({broken}).map(([name, text]) => localStorage.setItem(`oraksil:blocks:${{name}}`, text))"));
    start(&browser, "mode=practice");
    browser.keys(" ");
    assert_ne!(stack(&browser), "");
    assert_eq!(recorded_handling(&browser), [167, 33, 20]);
}

#[test]
fn the_usual_colours_the_ghost_the_grid_the_cut_and_the_volume_are_kept() {
    const PIXEL: &str = "((canvas, cell = canvas.width / 10) => canvas.getContext('2d')
        .getImageData(4.5 * cell, canvas.height - cell / 2, 1, 1).data)($('.cells canvas'))";
    let browser = browser();
    browser.before_load(
        "{ const ramp = AudioParam.prototype.linearRampToValueAtTime;
           AudioParam.prototype.linearRampToValueAtTime = function (gain, at) { return ramp.call(this, window.gain = gain, at); }; }",
    );
    let look = || {
        practise(&browser, "", "O");
        let ghost =
            browser.eval(&format!("new Promise(requestAnimationFrame).then(() => {PIXEL}[3])"));
        browser.eval("window.gain = null, true");
        browser.keys(" ");
        let gain = browser.until("gain").as_f64().unwrap();
        (ghost, browser.eval("getComputedStyle($('.cells')).backgroundImage.split(')')[0]"), gain)
    };
    let (ghost, grid, gain) = look();
    assert_eq!((ghost, grid), (json!(38), json!("linear-gradient(rgba(13, 12, 22, 0.7")));

    browser.act("settings");
    browser.find("[name=ghost]");
    for (name, value) in [("ghost", "0"), ("grid", "10"), ("cut", "40"), ("volume", "1")] {
        enter(&browser, &format!("[name={name}]"), value);
    }
    browser.click("[aria-label=Colours] button + button");
    let (ghost, grid, softer) = look();
    assert_eq!((ghost, grid), (json!(0), json!("linear-gradient(rgba(13, 12, 22, 0")));
    assert!(softer < gain / 10.0, "{softer} after {gain}");
    browser.until(&format!("{PIXEL}.join() === '247,217,49,255'"));
    browser.act("finish");
    assert_eq!(
        Replay::from_link(&browser.replay_link()).unwrap().setup.preferences.get(&DAS_CUT),
        40
    );
}

#[test]
fn a_hard_drop_jolts_the_well_unless_motion_is_reduced() {
    let browser = browser();
    for (wish, animation) in [("no-preference", "jolt"), ("reduce", "none")] {
        let features = [json!({ "name": "prefers-reduced-motion", "value": wish })];
        browser.cdp("Emulation.setEmulatedMedia", json!({ "features": features }));
        start(&browser, &format!("mode=practice&seed={wish}"));
        browser.keys(" ");
        browser.find("[data-jolt]");
        assert_eq!(browser.eval("getComputedStyle($('[data-well]')).animationName"), animation);
    }
}
