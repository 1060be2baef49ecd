//! What each game's page downloads, how soon it answers an input, and what it does when idle.
#![allow(clippy::unwrap_used)]

#[expect(dead_code, reason = "the tests use more of these")]
#[path = "../tests/browser/driver/mod.rs"]
mod driver;
#[path = "../tests/support/mod.rs"]
mod support;
#[path = "../tests/browser/weight.rs"]
mod weight;

use std::time::Duration;

use serde_json::json;

use driver::Browser;

/// A page, and a move on it that changes what is shown.
const MOVES: [(&str, &str); 5] = [
    ("baseball/", "$('[data-guess]').value = '0123', $('[data-action=submit]').click()"),
    ("pairs/?preview=0", "$('[data-card]').click()"),
    ("sequence/", "$('[data-pad]').click()"),
    ("word/", "$('[data-key=a]').click()"),
    (
        "blocks/?mode=practice",
        "document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', bubbles: true }))",
    ),
];

fn main() {
    let browser = Browser::new();
    println!("{:<22} {:>8} {:>8} {:>14}", "bytes until input", "brotli", "gzip", "board, gzip");
    for page in weight::PAGES {
        let [brotli, gzip] = [false, true].map(|is_plain| weight::weigh(&browser, page, is_plain));
        println!("{page:<22} {:>8} {:>8} {:>14}", brotli.playable, gzip.playable, gzip.drawn);
    }
    let [brotli, gzip] = [false, true].map(|is_plain| weight::weigh_room(&browser, is_plain));
    println!("{:<22} {brotli:>8} {gzip:>8}", "room/");

    println!(
        "\n{:<22} {:>22} {:>28}",
        "", "frame that draws a move", "layouts and styles in 3 s idle"
    );
    browser.cdp("Performance.enable", json!({}));
    for (page, input) in MOVES {
        browser.play(page);
        let idle = idle_work(&browser);
        if browser.phase() == "ready" {
            browser.act("start");
        }
        browser.await_phase("play");
        println!("{page:<22} {:>22} {idle:>28}", frames_until_drawn(&browser, input));
    }
}

/// 1 is the next frame.
fn frames_until_drawn(browser: &Browser, input: &str) -> u64 {
    let frames = browser.eval(&format!(
        "new Promise((done) => {{
            const before = $('main').innerHTML;
            {input};
            const look = (frame) => requestAnimationFrame(() => $('main').innerHTML === before ? look(frame + 1) : done(frame));
            look(1);
        }})"
    ));
    frames.as_u64().unwrap()
}

fn idle_work(browser: &Browser) -> u64 {
    let count = || {
        let answer = browser.cdp("Performance.getMetrics", json!({}));
        let metrics = answer["metrics"].as_array().unwrap().iter();
        let work = metrics.filter(|metric| {
            metric["name"] == "LayoutCount" || metric["name"] == "RecalcStyleCount"
        });
        work.map(|metric| metric["value"].as_f64().unwrap() as u64).sum::<u64>()
    };
    browser.until("document.getAnimations().every((move) => move.playState !== 'running')");
    let before = count();
    std::thread::sleep(Duration::from_secs(3));
    count() - before
}
