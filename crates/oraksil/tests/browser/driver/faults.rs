//! No test passes with an uncaught error or a broken Content-Security-Policy on any of its pages.

use super::Browser;

/// Sets a fault apart from the rest of Chromium's log.
const MARK: &str = "page fault: ";

/// A script that hands each fault of its page, as text, to the JavaScript function `report`.
pub fn fault_watcher(report: &str) -> String {
    format!("({})({report});", include_str!("faults.js"))
}

impl Browser {
    pub(super) fn watch_for_faults(&self) {
        self.before_load(&fault_watcher(&format!("(fault) => console.error({MARK:?} + fault)")));
    }

    /// The faults of every page and tab since the last call. Those that a test does not take fail it.
    pub fn take_faults(&self) -> Vec<String> {
        let log = self.runtime.block_on(self.driver.browser_log()).expect("the browser's log");
        let fault = |line: &str| Some(line.split_once(MARK)?.1.trim_end_matches('"').to_owned());
        log.iter().filter_map(|entry| fault(&entry.message)).collect()
    }
}
