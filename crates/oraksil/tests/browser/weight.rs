//! What a first visit to each game, and to a room, downloads.

use serde_json::json;

use crate::driver::{Browser, over_plain_http};

pub const PAGES: [&str; 6] =
    ["baseball/", "pairs/", "sequence/", "word/?words=en", "word/?words=ko", "blocks/"];

/// The bytes on the wire, headers included.
pub struct Weight {
    /// Until the page takes input and has its font.
    pub playable: u64,
    /// Until its empty board is drawn: all of that but the program and the dictionary.
    pub drawn: u64,
}

/// Over plain HTTP a browser takes gzip, and otherwise brotli.
pub fn weigh(browser: &Browser, page: &str, is_plain: bool) -> Weight {
    weigh_until(browser, page, is_plain, "main[data-phase]")
}

pub fn weigh_room(browser: &Browser, is_plain: bool) -> u64 {
    weigh_until(browser, "room/", is_plain, "[data-action=make-room]").playable
}

/// The page takes input once it has that element.
fn weigh_until(browser: &Browser, page: &str, is_plain: bool, ready: &str) -> Weight {
    browser.cdp("Network.clearBrowserCache", json!({}));
    browser.cdp("Network.enable", json!({}));
    browser.cdp("Network.setBypassServiceWorker", json!({ "bypass": true }));
    browser.before_load(&format!(
        "new MutationObserver(() => document.querySelector({ready:?}) && (window.playableAt ??= performance.now()))
            .observe(document, {{ subtree: true, childList: true, attributeFilter: ['data-phase'] }})"
    ));
    let base = if is_plain { over_plain_http(&browser.base) } else { browser.base.clone() };
    browser.open(&(base + page));
    browser.find(ready);
    let files = browser.eval(
        "document.fonts.ready.then(() => performance.getEntries()
            .filter((file) => 'transferSize' in file && (file.startTime <= playableAt || file.name.endsWith('.woff2')))
            .map((file) => [file.name, file.transferSize]))",
    );
    let files: Vec<(String, u64)> = serde_json::from_value(files).unwrap();
    let is_program = |name: &str| [".wasm", ".js", ".words"].iter().any(|end| name.ends_with(end));
    assert!(
        files.iter().any(|(name, bytes)| name.ends_with(".wasm") && *bytes > 20_000),
        "{files:?}"
    );
    Weight {
        playable: files.iter().map(|file| file.1).sum(),
        drawn: files.iter().filter(|file| !is_program(&file.0)).map(|file| file.1).sum(),
    }
}

#[test]
fn with_gzip_no_game_takes_more_than_130_000_bytes_nor_its_board_more_than_25_000() {
    let browser = Browser::new();
    for page in PAGES {
        let Weight { playable, drawn } = weigh(&browser, page, true);
        assert!(playable <= 130_000, "{page} takes {playable} bytes");
        assert!(drawn <= 25_000, "the board of {page} takes {drawn} bytes");
    }
}

#[test]
fn with_brotli_no_game_takes_more_than_130_000_bytes_and_the_lightest_80_000() {
    let browser = Browser::new();
    let weights = PAGES.map(|page| weigh(&browser, page, false).playable);
    assert!(weights.iter().all(|&bytes| bytes <= 130_000), "{weights:?}");
    assert!(weights.iter().any(|&bytes| bytes <= 80_000), "{weights:?}");
}

#[test]
fn with_gzip_a_room_takes_input_within_200_000_bytes() {
    let bytes = weigh_room(&Browser::new(), true);
    assert!(bytes <= 200_000, "a room takes {bytes} bytes");
}
