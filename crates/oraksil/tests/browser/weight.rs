//! What a first visit to each game downloads.

use serde_json::json;

use crate::driver::Browser;

pub const PAGES: [&str; 6] =
    ["baseball/", "pairs/", "sequence/", "word/?words=en", "word/?words=ko", "blocks/"];

/// The bytes on the wire, headers included, until the page takes input and has its font.
pub fn weigh(browser: &Browser, page: &str) -> u64 {
    browser.cdp("Network.clearBrowserCache", json!({}));
    browser.play(page);
    let total = "document.fonts.ready.then(() => performance.getEntries()
        .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0))";
    browser.eval(total).as_u64().unwrap()
}

#[test]
fn no_game_takes_more_than_130_000_bytes() {
    let browser = Browser::new();
    for page in PAGES {
        let bytes = weigh(&browser, page);
        assert!((20_000..=130_000).contains(&bytes), "{page} takes {bytes} bytes");
    }
}
