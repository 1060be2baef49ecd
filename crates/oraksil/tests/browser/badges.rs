//! Badges, tags and pills keep to one line, and to the screen, on a phone in both languages.

use std::collections::BTreeSet;

use serde_json::json;

use crate::backups::{backup, finished_goldens, import};
use crate::driver::{Browser, PHONE};

/// Each with whether it is whole. They are found by their round ends, whatever they are called.
/// A player's name (`bdi`) may take two lines, since two names may differ only at their ends.
const BADGES: &str = "$$('body *').filter((box) => {
    const style = getComputedStyle(box);
    const isPill = parseFloat(style.borderTopLeftRadius) >= parseFloat(style.fontSize)
        && !box.matches('.card, .button, .toast, dialog') && !box.querySelector('p, div, h2, button');
    return (isPill || box.matches('.tag')) && box.textContent.trim() && box.offsetWidth > 1;
}).map((box) => {
    const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT), range = new Range(), lines = [];
    while (texts.nextNode()) {
        range.selectNode(texts.currentNode);
        if (!texts.currentNode.parentNode.closest('.unseen, bdi')) lines.push(...range.getClientRects());
    }
    const { left, right } = box.getBoundingClientRect();
    const isOneLine = lines.every((line) => line.top + line.height / 2 < lines[0].bottom);
    return [box.textContent.trim(), isOneLine && left >= 0 && right <= 360];
})";

/// The badges that do not fit, on a page that has this one.
fn broken(browser: &Browser, known: &str) -> BTreeSet<String> {
    browser.find(known);
    browser.eval("document.fonts.ready.then(() => true)");
    let badges: Vec<(String, bool)> = serde_json::from_value(browser.eval(BADGES)).unwrap();
    let own = browser.text(known);
    assert!(badges.iter().any(|(text, _)| text == own.trim()), "{own} is not in {badges:?}");
    let page = browser.eval("location.pathname");
    badges
        .into_iter()
        .filter(|(_, fits)| !fits)
        .map(|(text, _)| format!("{page}: {text}"))
        .collect()
}

#[test]
fn in_games_records_and_reviews() {
    let (browser, goldens) = (Browser::new(), finished_goldens());
    browser.resize(PHONE);
    browser.open("records/");
    import(&browser, backup(&goldens));
    let mut found = BTreeSet::new();
    for lang in ["ko", "en"] {
        let mut visit = |page: &str, known: &str| {
            browser.open(&page.replace("LANG", lang));
            found.extend(broken(&browser, known));
        };
        visit("records/?lang=LANG", ".tag");
        visit("records/?lang=LANG&game=baseball&variant=baseball%3Fmode%3Dclassic", ".tag");
        visit("pairs/?lang=LANG&mode=versus", ".mode");
        visit("blocks/?lang=LANG&mode=marathon&level=15&endless=1", ".mode");
        visit("baseball/?lang=LANG&mode=duel&digits=5&level=hard", ".mode");
        visit("word/?lang=LANG&words=ko&jamo=5&hard=1&relaxed=1", ".terms span");
        visit("word/?lang=LANG&words=en&mode=daily&hard=1", ".terms span");
        for game in ["baseball", "pairs", "sequence", "word", "blocks"] {
            for link in goldens.iter().filter(|link| link.starts_with(game)).take(2) {
                visit(&format!("review/?lang=LANG#{}", link.split_once('#').unwrap().1), ".tag");
            }
        }
    }
    assert_eq!(json!(found), json!([]));
}

#[cfg(unix)]
#[test]
fn on_a_result_on_the_boards_and_in_a_club() {
    let browser = Browser::new();
    browser.resize(PHONE);
    let club = browser.join_new_club(&"가나다라마".repeat(4));
    let mut found = BTreeSet::new();
    for (lang, tries) in [("ko", 2), ("en", 1)] {
        club.open_baseball();
        browser.open(&format!("club/?id=1&lang={lang}"));
        let seed = browser.enter_round();
        browser.win(&seed, tries);
        browser.find("[data-ranking=counted]");
        found.extend(broken(&browser, "[data-new-best]"));
        for (page, known) in [
            ("club/?id=1", "[data-standing] .tag"),
            ("boards/?game=word&mode=classic&words=ko&jamo=5&hard=1", "main .chip"),
        ] {
            browser.open(&format!("{page}&lang={lang}"));
            found.extend(broken(&browser, known));
        }
    }
    assert_eq!(json!(found), json!([]));
}
