//! The deck maker, with text and files as teachers have them.

use encoding_rs::EUC_KR;
use oraksil_rules::{GameId, Variant, link};
use serde_json::json;

use crate::driver::{Browser, PHONE};
use crate::pairs::{Twin, turn};

pub const CLEAN: &str = "사과\tapple\n배\tpear\n얼음 과자\tice pop";
pub const LINK: &str = "a[data-deck-link]";

pub fn maker() -> Browser {
    let browser = Browser::new();
    browser.open("pairs/?mode=deck");
    browser.find("[data-deck]");
    browser
}

/// In the place of what the box held.
pub fn enter(browser: &Browser, text: &str) {
    browser.eval("$('[data-deck]').focus(), $('[data-deck]').select()");
    browser.cdp("Input.insertText", json!({ "text": text }));
}

pub fn pick(browser: &Browser, bytes: &[u8]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    browser.eval("window.isPicked = false, addEventListener('change', () => isPicked = true)");
    browser.pick_file("[data-deck-file]", file.path());
    browser.until("isPicked && !$('#deck-outcome').textContent.startsWith('Reading')");
}

/// Sends the event of a paste or a drop, whose `data` that statement fills.
pub fn transfer(browser: &Browser, event: &str, fill: &str) {
    browser.eval(&format!(
        "((data) => {{ {fill}; $('[data-deck]').dispatchEvent(new {event}); }})(new DataTransfer())"
    ));
}

pub fn deck_link(browser: &Browser) -> String {
    browser.until(&format!("$({LINK:?})?.href")).as_str().unwrap().to_owned()
}

pub fn typed(browser: &Browser) -> serde_json::Value {
    browser.eval("$('[data-deck]').value")
}

#[test]
fn a_messy_file_gives_the_link_of_the_clean_deck() {
    let browser = maker();
    assert_eq!(browser.count(LINK), 0);
    enter(&browser, CLEAN);
    let clean = deck_link(&browser);

    let messy =
        "3단원;;\r\n;;\r\n단어;뜻;\r\n\"사과\"; apple ;\r\n\r\n배;pear;\r\n얼음  과자;ice pop;\r\n";
    let decomposed = messy.replace('배', "\u{1107}\u{1162}");
    let wide = format!("\u{feff}{messy}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [EUC_KR.encode(messy).0.to_vec(), wide, decomposed.into_bytes()] {
        browser.act("clear");
        pick(&browser, &file);
        assert_eq!(deck_link(&browser), clean);
    }

    browser.act("clear");
    let drop = "DragEvent('drop', { dataTransfer: data, bubbles: true })";
    transfer(&browser, drop, &format!("data.items.add(new File([{CLEAN:?}], 'deck.tsv'))"));
    assert_eq!(deck_link(&browser), clean);
}

#[test]
fn rows_are_left_out_visibly_and_the_draft_outlives_a_reload_and_a_game() {
    let browser = maker();
    let text = format!("word\tmeaning\n{CLEAN}\nlonely");
    enter(&browser, &text);
    let without_header = deck_link(&browser);
    assert!(browser.text("[data-row='1'][data-use=left-out]").contains("looks like a header"));
    assert!(browser.text("[data-use=unusable]").starts_with("Row 5lonelyIts partner is missing"));
    assert_eq!(browser.status(), "3 pairs are ready. 1 row cannot be used: see below.");

    browser.click("[data-row='1'] button");
    browser.find("[data-row='1'][data-use=used] :focus");
    let with_header = deck_link(&browser);
    assert_ne!(with_header, without_header);
    browser.reload();
    assert_eq!(deck_link(&browser), with_header);
    browser.click(LINK);
    browser.await_phase("ready");
    assert_eq!(browser.count("[data-card]"), 8);
    browser.back();
    assert_eq!((deck_link(&browser), typed(&browser)), (with_header, json!(text)));

    enter(&browser, &format!("과일\tFruit\n{CLEAN}"));
    browser.click("[data-row='1'] button");
    browser.find("[data-row='1'][data-use=left-out]");
    assert_eq!(deck_link(&browser), without_header);
}

#[test]
fn an_export_gives_the_clean_deck_and_a_doubtful_list_does_once_its_offer_is_taken() {
    let browser = maker();
    browser.resize(PHONE);
    enter(&browser, "cat\ta small, furry pet\ndog\t개");
    let clean = deck_link(&browser);
    assert_eq!(browser.count(".offer"), 0);
    browser.act("clear");
    let anki = "#separator:tab\n#html:true\n#guid column:1\n\
        a9Xk\tcat\ta <b>small</b>, furry pet\nc4Lm\tdog\t개";
    pick(&browser, anki.as_bytes());
    assert_eq!(deck_link(&browser), clean);

    for (text, action) in [
        ("cat,a small, furry pet\ndog,개", "split-first"),
        ("cat\na small, furry pet\ndog\n개", "pair-lines"),
    ] {
        browser.act("clear");
        enter(&browser, text);
        assert_eq!(browser.text(".offer .cells"), "cata small, furry pet");
        assert_eq!(browser.eval("getComputedStyle($('.offer')).position"), "static");
        assert_eq!(browser.count(LINK), 0);
        browser.act(action);
        assert_eq!(deck_link(&browser), clean);
        browser.find(".offer[data-accepted] :focus");
        browser.reload();
        assert_eq!((deck_link(&browser), typed(&browser)), (clean.clone(), json!(text)));
        browser.act(action);
        assert_eq!(browser.count(LINK), 0, "the same button takes it back");
    }
}

#[test]
fn what_is_no_deck_is_refused_with_its_cause_and_nothing_is_lost() {
    let browser = maker();
    let numbered =
        |pairs| (0..pairs).map(|at| format!("card {at},partner {at}\n")).collect::<String>();
    for (file, cause) in [
        (b"PK\x03\x04 xl/workbook.xml".to_vec(), "save it as CSV"),
        (b"\x89PNG\r\n\x1a\n".to_vec(), "a picture"),
        (vec![b'a'; 3_000_000], "larger than 1 MB"),
        (numbered(20_000).into_bytes(), "at most 200 pairs"),
        (format!("{CLEAN}\nx\t{}", "y".repeat(81)).into_bytes(), "at most 80 characters"),
        (b"apple\npear\n".to_vec(), "only one column"),
    ] {
        enter(&browser, CLEAN);
        pick(&browser, &file);
        assert!(browser.text("#deck-outcome").contains(cause), "{cause}");
        assert_eq!(browser.count(LINK), 0);
        browser.act("undo");
        assert_eq!((typed(&browser), browser.count(LINK)), (json!(CLEAN), 1));
    }

    let paste = "ClipboardEvent('paste', { clipboardData: data })";
    transfer(&browser, paste, "data.setData('text/plain', 'a,b\\n'.repeat(300000))");
    assert!(browser.status().contains("larger than 1 MB"));

    enter(&browser, &numbered(200));
    assert!(browser.text(".handout").contains("too long for a QR code"));
    assert_eq!(browser.count(LINK), 1);
    browser.act("clear");
    browser.act("example");
    browser.act("qr");
    browser.until("$('dialog .qr').getBoundingClientRect().height > innerHeight * 0.8");
}

#[test]
fn a_deck_from_a_file_is_won_in_rounds_and_its_text_stays_text_and_fits() {
    const MARKUP: &str = "<img src=x onerror=alert(1)>";
    let browser = maker();
    browser.resize(PHONE);
    let long = ["가나다라".repeat(20), "W".repeat(80), "long words ".repeat(7)].join("\t번역\n");
    pick(&browser, format!("{CLEAN}\n{MARKUP}\t<b>&amp;\n{long}\t번역").as_bytes());
    assert_eq!(browser.text("[data-row='4'] .slip"), MARKUP);

    let link = deck_link(&browser);
    let content = link::from_fragment('d', &link).unwrap().unwrap();
    let variant = Variant::new(GameId::Pairs, "deck").unwrap().with_content(content).unwrap();
    let mut twin = Twin::new(variant, "twin");
    browser.play(&link.replace('#', "?seed=twin#"));
    browser.act("start");
    let mut seen = Vec::new();
    for round in ["1/2", "2/2"] {
        browser.until(&format!("$('[data-round]').textContent === {round:?}"));
        let places = twin.solve_round();
        let (last, others) = places.split_last().unwrap();
        browser.eval(&turn(others));
        browser.until(
            "$$('.words').every(({ style, scrollWidth, offsetHeight, parentNode: room }) =>
                style.fontSize && scrollWidth <= room.clientWidth && offsetHeight <= room.clientHeight)",
        );
        let texts =
            browser.eval(&format!("{}, $$('.words').map((it) => it.textContent)", turn(&[*last])));
        seen.extend(texts.as_array().unwrap().clone());
    }
    assert_eq!(seen.len(), 14);
    assert!(seen.contains(&json!(MARKUP)));
    assert_eq!(browser.verified()["outcome"], "won");

    browser.open(&link[..link.len() - 3]);
    assert!(browser.text("main .notice").contains("cut short or altered"));
}
