//! How long a review takes in Chromium, and for how long the page is ever busy meanwhile.
#![allow(clippy::unwrap_used)]

#[expect(dead_code, reason = "the tests use more of these")]
#[path = "../tests/browser/driver/mod.rs"]
mod driver;
#[path = "../tests/browser/review/games.rs"]
mod games;
#[path = "../../rules/tests/rules/blocks/player.rs"]
mod player;
#[path = "../tests/support/mod.rs"]
mod support;

use oraksil_rules::Replay;

use driver::Browser;

/// Notes when the coach is asked, when the moves are in the page, and the longest task.
const PROBE: &str = "
    window.longest = 0;
    new PerformanceObserver((tasks) => {
        longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: 'longtask' });
    window.Worker = class extends Worker {
        constructor(...given) { window.asked = performance.now(); super(...given); }
    };
    new MutationObserver(() => {
        if (document.querySelector('[data-move]')) window.shown ??= performance.now();
    }).observe(document, { childList: true, subtree: true });";
/// Two frames later, so that the first layout counts as a task too.
const TIMES: &str = "window.shown && new Promise((done) => requestAnimationFrame(() =>
    requestAnimationFrame(() => setTimeout(() => done([shown - asked, shown, longest])))))";

fn main() {
    let browser = Browser::new();
    browser.before_load(PROBE);
    // As for a player who comes from a game: the service worker has the site.
    browser.open("");
    browser.until("navigator.serviceWorker.controller !== null");

    println!(
        "{:<28}{:>18}{:>18}{:>14}",
        "ms: median, worst", "review", "from navigation", "longest task"
    );
    for query in ["digits=3", "digits=4", "digits=5"] {
        let game = |seed: &str| games::baseball(query, seed, &[]).replay().clone();
        measure(&browser, &format!("baseball {query}"), 15, game);
    }
    for query in ["words=en", "words=en&hard=1", "words=ko", "words=ko&jamo=5"] {
        let game = |seed: &str| games::word(query, seed, &[]).replay().clone();
        measure(&browser, &format!("word {query}"), 15, game);
    }
    for (name, query, pieces, games) in [
        ("blocks, 40-row sprint", "mode=sprint", u32::MAX, 9),
        ("blocks, 2,000 pieces", "mode=classic", 2000, 3),
    ] {
        measure(&browser, name, games, |seed| games::blocks(query, seed, pieces).replay().clone());
    }
}

fn measure(browser: &Browser, name: &str, games: usize, game: impl Fn(&str) -> Replay) {
    let time = |seed: usize| -> [f64; 3] {
        browser.open(&games::review_path(&game(&seed.to_string())));
        // One long wait: polling would take time from the coach.
        browser.eval("new Promise((done) => { const look = () => window.shown ? done() : setTimeout(look, 50); look(); })");
        serde_json::from_value(browser.until(TIMES)).unwrap()
    };
    let times: Vec<_> = (0..games).map(time).collect();
    let [review, whole, task] = [0, 1, 2].map(|column| {
        let mut sorted: Vec<_> = times.iter().map(|row| row[column] as u32).collect();
        sorted.sort_unstable();
        (sorted[games / 2], sorted[games - 1])
    });
    // A browser reports no task of under 50 ms.
    let task = if task.1 == 0 { "under 50".into() } else { task.1.to_string() };
    println!("{name:<28}{:>12}{:>6}{:>12}{:>6}{task:>14}", review.0, review.1, whole.0, whole.1);
}
