//! The share sheet, by a stand-in, and files in a messenger's browser, which saves none.

use serde_json::json;

use crate::access::{audit, with_axe};
use crate::backups::{backup, finished_goldens, import};
use crate::driver::{Browser, PHONE};
use crate::records::lose;

const KAKAOTALK: &str = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/120 KAKAOTALK 10.4.5";

/// Its sheet ends in the error that `window.refusal` names, if any, and `ended` counts those ends.
/// `sheets` and `copies` hold what the page gave to the sheet and to the clipboard.
fn phone() -> Browser {
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.before_load(
        "Object.assign(window, { sheets: [], copies: [], ended: 0, refusal: '' });
         navigator.canShare = () => !location.search.includes('no-files');
         navigator.share = async (data) => {
            if (!navigator.userActivation.isActive) throw new DOMException('', 'NotAllowedError');
            sheets.push(data);
            setTimeout(() => ended++);
            if (refusal) throw new DOMException('', refusal);
         };
         if (navigator.clipboard) navigator.clipboard.writeText = async (text) => void copies.push(text);",
    );
    browser
}

/// Gives what the page says then.
fn share(browser: &Browser, action: &str, refusal: &str) -> String {
    browser.eval(&format!(
        "$('[role=status]').replaceChildren(), Object.assign(window, {{ sheets: [], copies: [], ended: 0, refusal: {refusal:?} }}), 0"
    ));
    browser.act(action);
    browser.until("ended === 1");
    browser.status()
}

#[test]
fn a_sheet_that_shares_or_is_cancelled_does_no_more_and_one_that_fails_copies() {
    let browser = phone();
    let check = |link: &str| {
        for refusal in ["", "AbortError"] {
            assert_eq!(share(&browser, "share", refusal), "", "{refusal}");
            assert_eq!(
                browser.eval("[sheets.length, copies, $$('dialog').length]"),
                json!([1, [], 0])
            );
        }
        let text = browser.eval("sheets[0].text");
        assert!(text.as_str().unwrap().contains(&format!("\n{}{link}", browser.base)), "{text}");
        assert!(share(&browser, "share", "NotAllowedError").starts_with("Copied."));
        assert_eq!(browser.eval("copies"), json!([text]));
    };
    browser.play("sequence/?mode=daily");
    lose(&browser);
    check("sequence/?vs=1#c=");
    browser.open("");
    browser.find("[data-progress]");
    check("?date=");
}

#[test]
fn a_backup_is_shared_or_copied_where_it_may_not_download() {
    let (browser, file) = (with_axe(phone()), backup(&finished_goldens()));
    browser.open("records/");
    import(&browser, &file);
    browser.cdp("Emulation.setUserAgentOverride", json!({ "userAgent": KAKAOTALK }));
    browser.open("records/#keep");
    browser.act("export");
    browser.find("dialog");
    audit(&browser, "the ways to take a file");
    share(&browser, "share-file", "AbortError");
    assert_eq!(browser.text("dialog [role=alert]"), "");
    share(&browser, "share-file", "NotAllowedError");
    assert!(browser.text("dialog [role=alert]").contains("could not be shared"));
    assert_eq!(browser.download("[data-action=download]").1, file);
    share(&browser, "share-file", "");
    let shared =
        "(async ({ files: [file] }) => [file.name.slice(-4), file.type, await file.text()])";
    assert_eq!(browser.eval(&format!("{shared}(sheets[0])")), json!([".txt", "text/plain", file]));

    // Any other browser downloads at once, and has the same ways beside that.
    browser.cdp("Emulation.setUserAgentOverride", json!({ "userAgent": "Mozilla/5.0" }));
    browser.open("records/?no-files#keep");
    browser.act("send");
    browser.find("dialog");
    assert_eq!(browser.count("[data-action=share-file]"), 0);
    browser.act("copy");
    assert_eq!(browser.until("copies[0]"), file);
}

#[cfg(unix)]
#[test]
fn a_clubs_results_are_shared_from_a_messenger() {
    let teacher = phone();
    teacher.cdp("Emulation.setUserAgentOverride", json!({ "userAgent": KAKAOTALK }));
    teacher.make_club("Class");
    teacher.act("new-round");
    teacher.act("open-round");
    teacher.click("[data-round] [data-action=csv]");
    share(&teacher, "share-file", "");
    assert_eq!(teacher.eval("sheets[0].files[0].name"), "Class Baseball.csv");
    assert_eq!(teacher.eval("sheets[0].files[0].type"), "text/csv");
}
