//! The cabinet on small screens.

use serde_json::json;

use super::{browser, start};
use crate::driver::{Browser, DESKTOP, PHONE};

const SCREENS: [(u32, u32); 7] =
    [DESKTOP, (568, 270), (640, 360), (320, 568), (360, 520), (390, 750), PHONE];

/// All that is cut off, too small to read, or too small or crowded to press.
const FLAWS: &str = "(() => {
    const flaws = [], box = (part) => part.getBoundingClientRect();
    const name = (part) => part.getAttribute('aria-label') ?? (part.textContent || part.className);
    for (const part of $$('.well, .side > *, .board button, .cover .card, .result')) {
        const { left, top, right, bottom, width } = box(part);
        const isInView = left >= 0 && top >= box($('main')).top && right <= innerWidth && bottom <= innerHeight;
        if (width > 1 && !isInView) flaws.push(`cut off: ${name(part)}`);
    }
    for (const part of $$('main, .side, .board button')) {
        if (part.scrollHeight > part.clientHeight) flaws.push(`overflows: ${name(part)}`);
    }
    for (const part of $$('.board :is(dt, dd, span, li, b, button)')) {
        if (parseFloat(getComputedStyle(part).fontSize) < 12) flaws.push(`small print: ${name(part)}`);
    }
    const targets = $$('.side button, .thumb button').filter((button) => box(button).width > 0);
    for (const [at, one] of targets.entries()) {
        const a = box(one);
        if (Math.min(a.width, a.height) < 43.9) flaws.push(`small: ${name(one)}`);
        for (const other of targets.slice(0, at)) {
            const b = box(other);
            const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
            if (gap < 7.9) flaws.push(`crowded: ${name(one)}, ${name(other)}`);
        }
    }
    return flaws;
})()";

#[track_caller]
fn check(browser: &Browser, moment: &str) {
    for screen in SCREENS {
        browser.resize(screen);
        // A board is measured in the frame after the screen has changed.
        browser.eval("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
        browser.until("document.getAnimations().every((move) => move.animationName !== 'rise')");
        assert_eq!(browser.eval(FLAWS), json!([]), "{moment} at {screen:?}");
    }
}

#[test]
fn nothing_is_cut_off_or_under_12_pixels_and_every_button_has_44_and_room_around_it() {
    let browser = browser();
    browser.resize(PHONE);
    browser.play("blocks/?mode=classic&lang=en");
    check(&browser, "before the start");
    browser.act("start");
    check(&browser, "in play");
    browser.eval("tap(...Array(20).fill('Space'))");
    check(&browser, "with the result");

    start(&browser, "mode=sprint&lang=ko");
    browser.eval("tap('Escape')");
    check(&browser, "paused");

    start(&browser, "mode=practice&lang=en");
    check(&browser, "in practice");
    browser.act("paint");
    check(&browser, "painting");

    start(&browser, "mode=finesse&lang=ko");
    browser.eval("tap('ArrowRight', 'ArrowLeft', 'Space')");
    check(&browser, "in the drill");
}
