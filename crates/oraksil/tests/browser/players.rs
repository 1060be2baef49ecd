//! The shortest way through each game, by nothing but what every WebDriver has.

use oraksil_rules::pairs::PREVIEW;
use oraksil_rules::{GameId, Variant};
use thirtyfour::Key;

use crate::driver::Browser;
use crate::pairs::Twin;
use crate::sequence::watch;

pub struct Game {
    pub page: &'static str,
    /// From the page as it opens to a game that is under way.
    pub begin: fn(&Browser),
    /// From there to its result.
    pub finish: fn(&Browser),
}

pub const GAMES: [Game; 5] = [
    Game {
        page: "baseball/?seed=short",
        begin: |browser| browser.keys("0123" + Key::Enter),
        finish: |browser| lose_by(browser, "0123\u{e007}".repeat(9)),
    },
    Game { page: "pairs/?seed=short&preview=0", begin: start, finish: match_every_pair },
    Game {
        page: "sequence/?speed=fast",
        begin: |browser| {
            watch(browser);
            start(browser);
        },
        finish: |browser| lose_by(browser, browser.eval("(flashes[0] + 1) % 9 + 1").to_string()),
    },
    Game {
        page: "word/?seed=short&words=en",
        begin: |browser| browser.keys("crane" + Key::Enter),
        finish: |browser| {
            let words = ["mould", "pinky", "fjord", "waltz", "vixen"];
            lose_by(browser, words.map(|word| format!("{word}\u{e007}")).concat());
        },
    },
    Game {
        page: "blocks/?mode=classic",
        begin: start,
        finish: |browser| {
            while browser.phase() == "play" {
                browser.keys(" ");
            }
        },
    },
];

fn start(browser: &Browser) {
    browser.click_anywhere("[data-action=start]");
    browser.await_phase("play");
}

fn lose_by(browser: &Browser, keys: String) {
    browser.keys(keys);
    browser.await_phase("lost");
}

fn match_every_pair(browser: &Browser) {
    let variant = Variant::new(GameId::Pairs, "classic").unwrap().with(&PREVIEW, 0).unwrap();
    for place in Twin::new(variant, "short").solve_round() {
        browser.click_anywhere(&format!("[data-card='{place}']"));
    }
    browser.await_phase("won");
}
