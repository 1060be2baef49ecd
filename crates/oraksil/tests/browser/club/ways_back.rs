//! An owner whose browser has forgotten them.

use serde_json::json;

use super::store::Store;
use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};
use crate::support::class::Class;

#[test]
fn a_class_comes_back_to_a_browser_that_has_forgotten_it() {
    let store = Store::sqlite();
    let class = Class::start(&store.url, &[]);
    let browser = Browser::visiting(&class.arcade.url);
    let first = format!("club/#class={}", class.next_code());
    browser.open(&first);
    let invitation = browser.text("[data-code]");
    assert_eq!(browser.eval("location.hash"), "", "the code leaves the address");
    assert_eq!(browser.count("[data-action=get-recovery]"), 0);
    browser.open(&first);
    assert_eq!(browser.text("[data-code]"), invitation, "its own used code does no harm");

    browser.eval("localStorage.clear()");
    browser.open(&first);
    assert!(browser.text(".notice [role=alert]").contains("has been used"));
    browser.open(&format!("club/#class={}", class.next_code()));
    assert_eq!(browser.text("[data-code]"), invitation);

    // Another day and another port, which to a browser is another site.
    let class = Class::start(&store.url, &[]);
    browser.open(&format!("{}club/#class={}", class.arcade.url, class.next_code()));
    assert_eq!(browser.text("[data-code]"), invitation);
    browser.await_player("Teacher");
    assert_eq!([store.count("players"), store.count("clubs")], [1, 1]);
}

#[test]
fn an_owner_keeps_a_recovery_code_and_comes_back_with_it() {
    let browser = with_axe(Browser::new());
    browser.resize(PHONE);
    browser.make_club("Office");
    let invitation = browser.text("[data-code]");
    audit(&browser, "the advice to keep a code");
    browser.act("get-recovery");
    browser.act("make-recovery");
    let lapsed = browser.text("[data-recovery]");
    audit(&browser, "a recovery code");
    browser.act("kept");
    browser.until("!$('dialog') && !$('[data-action=get-recovery]')");

    browser.reload();
    browser.find("[data-code]");
    assert_eq!(browser.count("[data-action=get-recovery]"), 0);
    browser.act("player");
    browser.act("recovery");
    assert!(browser.text("dialog .warning").contains("one already"));
    browser.act("make-recovery");
    let code = browser.text("[data-recovery]");

    for page in ["club/?id=1", "club/"] {
        browser.eval("localStorage.clear()");
        browser.open(page);
        browser.act("come-back");
        browser.fill("[name=recovery]", &lapsed);
        browser.act("recover");
        assert!(browser.text(".fault:not(:empty)").contains("no longer works"));
        browser.fill("[name=recovery]", &code.to_lowercase());
        browser.act("recover");
        browser.await_player("선생님");
    }
    browser.click("[data-club] a");
    assert_eq!(browser.text("[data-code]"), invitation);
    assert_eq!(browser.caller().get("me").is(200)["recovery"], json!(true));
}
