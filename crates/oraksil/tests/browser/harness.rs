//! The tests' own tools: each check is shown a fault, and must fail.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;

use serde_json::json;

use crate::driver::{Browser, PHONE, goldens_play_in_wasm};
use crate::support::{self, deadline};

/// Makes an uncaught error, a rejection that nobody handles, and a script that the policy forbids.
/// The rejection is only told of, as Chromium hides one that a driver's script has made.
pub fn plant_faults(browser: &Browser) {
    browser.eval(
        "reportError(new Error('planted')),
         dispatchEvent(Object.assign(new Event('unhandledrejection'), { reason: 'rejected' })),
         void document.head.append(Object.assign(document.createElement('script'), { text: '1' }))",
    );
    browser.until("faults.some((fault) => fault.startsWith('script-src'))");
}

#[track_caller]
pub fn assert_names_the_planted(faults: &str, page: &str) {
    for fault in ["error", &format!("rejected at /{page}"), "script-src"] {
        assert!(faults.to_lowercase().contains(fault), "{fault} is not in {faults}");
    }
}

/// The message with which it panics.
#[track_caller]
pub fn failure_of(test: impl FnOnce()) -> String {
    let panic = catch_unwind(AssertUnwindSafe(test)).expect_err("it passed");
    *panic.downcast().unwrap()
}

#[test]
fn a_fault_fails_the_test_though_its_page_was_left_or_its_tab_closed() {
    let browser = Browser::new();
    let first = browser.tab();
    browser.open_tab();
    browser.open("about/");
    plant_faults(&browser);
    browser.close_tab(&first);
    assert_names_the_planted(&browser.take_faults().concat(), "about/");

    browser.open("about/?earlier");
    plant_faults(&browser);
    browser.open("about/");
    assert_names_the_planted(&failure_of(|| drop(browser)), "about/?earlier");
}

#[test]
fn a_second_tab_has_the_same_storage_screen_and_scripts() {
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.before_load("window.given = 7");
    browser.open("about/?first");
    browser.eval("localStorage.note = 'kept'");
    let (first, second) = (browser.tab(), browser.open_tab());
    browser.open("about/?second");
    assert_eq!(browser.eval("[localStorage.note, innerWidth, given]"), json!(["kept", 360, 7]));
    browser.switch_to(&first);
    assert_eq!(browser.eval("location.search"), "?first");
    browser.close_tab(&second);
    assert_eq!(browser.eval("location.search"), "?second");

    let every = "['body', '.none'].map((found) => $$(found).map(Boolean).every(Boolean))";
    assert_eq!(browser.eval(every), json!([true, false]), "nothing is true of no element");
}

#[test]
fn a_game_with_no_golden_replay_fails() {
    assert!(failure_of(|| goldens_play_in_wasm("chess")).contains("no golden replay"));
}

/// It runs itself again with a second to spare, and that run never ends by itself.
#[test]
fn a_test_that_is_stuck_ends_the_suite() {
    if std::env::var(deadline::VARIABLE).is_ok_and(|seconds| seconds == "1") {
        support::oraksil();
        loop {
            std::thread::park();
        }
    }
    let name = std::thread::current().name().unwrap().to_owned();
    let mut again = Command::new(std::env::current_exe().unwrap());
    again.args(["--exact", &name, "--test-threads=2"]).env(deadline::VARIABLE, "1");
    let ended = assert_cmd::Command::from_std(again).timeout(support::PATIENCE).assert().code(1);
    ended.stderr(format!("{name} is stuck after 1 s\n"));
}
