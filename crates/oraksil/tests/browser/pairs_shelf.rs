//! The shelf of decks on the device, and the pictures of the ready ones.

use serde_json::{Value, json};

use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};
use crate::pairs_maker::{CLEAN, LINK, deck_link, enter, maker, typed};

fn keep(browser: &Browser, title: &str, text: &str) {
    enter(browser, text);
    browser.fill("[data-deck-title]", title);
    browser.act("keep");
}

fn await_titles(browser: &Browser, titles: Value) {
    browser.until(&format!(
        "JSON.stringify($$('[data-shelved=kept] h4').map((own) => own.textContent)) === JSON.stringify({titles})"
    ));
}

#[test]
fn a_title_travels_with_the_link_into_every_mode_and_to_a_room() {
    const TITLE: &str = "<b>3단원</b> & #1?";
    let browser = Browser::at("pairs/?mode=quiz");
    enter(&browser, CLEAN);
    let untitled = deck_link(&browser);
    keep(&browser, TITLE, CLEAN);
    let titled = deck_link(&browser);
    assert!(titled.contains("?mode=quiz&title="));
    assert_eq!(titled.split_once('#').unwrap().1, untitled.split_once('#').unwrap().1);
    let handed = browser.eval("localStorage['oraksil:pairs:deck']");
    assert_eq!(browser.base.clone() + handed.as_str().unwrap(), titled);

    browser.click("[data-shelved] [data-way=match]");
    browser.find("main[data-mode=match][data-phase=ready]");
    assert_eq!(browser.text("[data-title]"), TITLE);
    browser.click("[data-way=deck]");
    browser.find("main[data-mode=deck][data-phase=ready]");
    assert_eq!(browser.text("[data-title]"), TITLE);
}

#[test]
fn a_deck_is_kept_edited_copied_and_removed_and_each_loss_has_a_way_back() {
    let browser = with_axe(Browser::new());
    browser.resize(PHONE);
    browser.play("pairs/?mode=deck");
    keep(&browser, "Fruit", CLEAN);
    browser.act("keep");
    await_titles(&browser, json!(["Fruit"]));
    let first = deck_link(&browser);

    enter(&browser, "an unkept,draft\nof two,rows");
    assert!(!deck_link(&browser).contains("title="), "other cards do not take over the title");
    browser.act("edit-deck");
    browser.until(&format!("$({LINK:?}).href === {first:?}"));
    browser.act("undo");
    assert_eq!(typed(&browser), "an unkept,draft\nof two,rows");

    browser.act("edit-deck");
    browser.until(&format!("$({LINK:?}).href === {first:?}"));
    enter(&browser, &format!("{CLEAN}\n귤\ttangerine"));
    browser.reload();
    browser.act("save");
    assert_eq!(browser.text("[data-shelved=kept] small"), "4 pairs");
    audit(&browser, "a shelf");
    browser.act("restore");
    await_titles(&browser, json!(["Fruit", "Fruit"]));
    assert_eq!(
        browser.attribute("[data-at='1'] [data-way=deck]", "href").split('#').nth(1),
        first.split('#').nth(1)
    );

    browser.act("copy-deck");
    await_titles(&browser, json!(["Fruit", "Fruit (2)", "Fruit"]));
    browser.click("[data-at='1'] [data-action=remove-deck]");
    await_titles(&browser, json!(["Fruit", "Fruit"]));
    browser.find("[data-at='1'] [data-action=restore]:focus");
    browser.act("restore");
    await_titles(&browser, json!(["Fruit", "Fruit (2)", "Fruit"]));
    browser.act("remove-deck");
    browser.find("[data-shelved=gone]");
    browser.reload();
    await_titles(&browser, json!(["Fruit (2)", "Fruit"]));
}

#[test]
fn among_many_a_deck_is_found_by_its_title_or_a_card_and_two_tabs_share_the_shelf() {
    let browser = maker();
    let first = browser.tab();
    keep(&browser, "과일", CLEAN);
    assert_eq!(browser.count("[data-deck-search]:not([hidden])"), 0);
    browser.open_tab();
    browser.play("pairs/?mode=deck");
    for week in 1..=4 {
        keep(&browser, &format!("Week {week}"), &format!("a{week},b\nc{week},d"));
    }
    browser.close_tab(&first);
    await_titles(&browser, json!(["Week 4", "Week 3", "Week 2", "Week 1"]));
    for (sought, found) in [("WEEK 2", "Week 2"), ("pear", "과일"), ("과이", "과일")] {
        browser.fill("[data-deck-search]", "nothing");
        await_titles(&browser, json!([]));
        browser.fill("[data-deck-search]", sought);
        await_titles(&browser, json!([found]));
    }
    browser.fill("[data-deck-search]", " ");
    browser.act("all-decks");
    assert_eq!(browser.count("[data-shelved]"), 5);
}

#[test]
fn full_storage_gets_a_message_and_loses_neither_the_shelf_nor_the_draft() {
    let browser = maker();
    keep(&browser, "Fruit", CLEAN);
    browser.eval(
        "(() => { for (let size = 1 << 23, at = 0; size; ) try { localStorage[at++] = 'x'.repeat(size) } catch { size >>= 1 } })()",
    );
    let longer = format!("{CLEAN}\n귤\ttangerine");
    enter(&browser, &longer);
    browser.act("save");
    assert!(browser.text(".refused").contains("storage is denied or full"));
    assert_eq!((typed(&browser), browser.count(LINK)), (json!(longer), 1));
    browser.reload();
    assert_eq!(browser.text("[data-shelved=kept] small"), "3 pairs");
}

#[test]
fn the_ready_decks_bring_their_own_pictures_which_no_other_deck_fetches() {
    const PICTURES: &str = "[...document.fonts].find((font) => font.family === 'Pictures')";
    let browser = maker();
    browser.resize(PHONE);
    browser.click("[data-ready=animals]");
    browser.find(".slip");
    assert_eq!(
        browser.eval(&format!("document.fonts.ready.then(() => {PICTURES}.status)")),
        "unloaded"
    );

    for name in ["animal-pictures", "fruit-pictures", "who-eats-what"] {
        browser.click(&format!("[data-ready={name}]"));
        browser.until(&format!("{PICTURES}.status === 'loaded'"));
        // A picture that the font lacked would be drawn the same without it.
        let lacking = browser.eval(
            "$('[data-deck]').value.match(/\\p{Extended_Pictographic}/gu).filter((picture) => {
                const [own, other] = ['Pictures, serif', 'serif'].map((font) => {
                    const canvas = document.createElement('canvas');
                    Object.assign(canvas.getContext('2d'), { font: `40px ${font}` }).fillText(picture, 0, 50);
                    return canvas.toDataURL();
                });
                return own === other;
            })",
        );
        assert_eq!(lacking, json!([]), "{name}");
    }
    browser.play(&deck_link(&browser).replace('?', "?mode=match&"));
    browser.act("start");
    browser.until(&format!(
        "{PICTURES}.status === 'loaded' && $$('.words').length && $$('.words').every((own) => parseInt(own.style.fontSize) >= 48)"
    ));
}
