//! A fumen of many pages, from which one is picked.

use thirtyfour::Key;

use super::{browser, stack, start, submit};
use crate::driver::PHONE;

#[test]
fn a_page_of_a_fumen_is_picked_and_practised() {
    let browser = browser();
    browser.resize(PHONE);
    start(&browser, "mode=practice");
    browser.act("edit");
    // An I is laid down, and then an O. The third page that it promises is missing.
    submit(&browser, "fumen", "https://example.org/?D115@vhCRQJTmB");
    assert_eq!(browser.text(".page-turner b"), "1 / 2");
    assert_eq!(browser.text(".page-facts dd"), "I");
    assert!(browser.text("dialog:last-of-type .remark").contains("only as far as page 2"));
    browser.keys(Key::Escape);
    browser.until("$$('dialog').length === 1 && getComputedStyle($('dialog')).opacity === '1'");
    browser.eval("$('[name=fumen]').form.requestSubmit()");

    for (action, page) in [("previous-page", "1"), ("next-page", "2"), ("next-page", "2")] {
        browser.act(action);
        assert_eq!(browser.text(".page-turner b"), format!("{page} / 2"));
    }
    assert_eq!(browser.text(".page-facts dd"), "O");
    browser.act("load-page");
    browser.await_phase("ready");
    assert_eq!(stack(&browser), "...IIII...");
}
