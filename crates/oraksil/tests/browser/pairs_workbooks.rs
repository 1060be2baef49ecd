//! The deck maker, with workbooks. What each one gives is tested in `crates/workbook`.

use serde_json::json;

use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};
use crate::host::Host;
use crate::pairs_maker::{CLEAN, LINK, deck_link, enter, maker, pick, transfer, typed};

fn book(name: &str) -> Vec<u8> {
    let books = concat!(env!("CARGO_MANIFEST_DIR"), "/../workbook/tests/books");
    std::fs::read(format!("{books}/{name}")).unwrap()
}

#[test]
fn a_workbook_gives_the_clean_link_and_suggests_its_title_and_only_it_starts_the_reader() {
    let browser = Browser::new();
    browser.before_load(
        "window.workers = 0, Worker = new Proxy(Worker, { construct: (Real, given) => (workers++, new Real(...given)) })",
    );
    browser.play("pairs/?mode=deck");
    pick(&browser, CLEAN.as_bytes());
    let clean = deck_link(&browser);
    let fetched = "performance.getEntries().some((file) => file.name.includes('workbook'))";
    assert_eq!(browser.eval(&format!("[workers, {fetched}]")), json!([0, false]));

    browser.act("clear");
    pick(&browser, &book("titled.xlsx"));
    assert_eq!((deck_link(&browser), browser.eval("workers")), (clean.clone(), json!(1)));
    assert_eq!(browser.attribute("[data-deck-title]", "placeholder"), "3단원 낱말");
    browser.act("keep");
    assert_eq!(browser.text("[data-shelved=kept] h4"), "3단원 낱말");

    browser.act("clear");
    let file = format!("new File([Uint8Array.from({:?})], 'words.xlsx')", book("formulas.xlsx"));
    let drop = "DragEvent('drop', { dataTransfer: data, bubbles: true })";
    transfer(&browser, drop, &format!("data.items.add({file})"));
    assert_eq!(deck_link(&browser), clean);
}

#[test]
fn of_several_sheets_the_person_picks_one_and_undo_goes_back_past_them_all() {
    let browser = with_axe(Browser::new());
    browser.resize(PHONE);
    browser.play("pairs/?mode=deck");
    enter(&browser, "cat,chat\ndog,chien");
    pick(&browser, &book("sheets.xlsx"));
    assert!(browser.text("#deck-outcome").contains("several sheets"));
    assert_eq!(browser.count(LINK), 0);
    assert_eq!(browser.text(".sheets"), "1과<b>2과메모");
    for (at, outcome) in [(2, "Cell A5000 is filled"), (0, "2 pairs"), (1, "3 pairs")] {
        browser.click(&format!("[data-sheet='{at}']"));
        browser.find(&format!("[data-sheet='{at}'][aria-pressed=true]:focus"));
        assert!(browser.text("#deck-outcome").starts_with(outcome), "{outcome}");
    }
    audit(&browser, "a picked sheet");
    browser.act("undo");
    assert_eq!((typed(&browser), browser.count("[data-sheet]")), (json!("cat,chat\ndog,chien"), 0));
}

#[test]
fn a_workbook_that_cannot_be_read_is_refused_with_its_cause_and_nothing_is_lost() {
    let browser = maker();
    enter(&browser, CLEAN);
    for (file, cause) in [
        (book("old.xls"), "an old .xls workbook"),
        (book("password.xlsx"), "has a password"),
        (book("archive.zip"), "a zip archive"),
        (book("other.ods"), "That kind of spreadsheet"),
        (book("no-results.xlsx"), "The formula in cell B1"),
        (book("far.xlsx"), "Cell XFD1048576"),
        (book("swollen.xlsx"), "unpacks to more than 20 MB"),
        ([book("clean.xlsx"), vec![0; 10_000_000]].concat(), "larger than 10 MB"),
    ] {
        pick(&browser, &file);
        assert!(browser.text("#deck-outcome").contains(cause), "{cause}");
        assert_eq!(browser.count(LINK), 0);
        browser.act("undo");
        assert_eq!((typed(&browser), browser.count(LINK)), (json!(CLEAN), 1));
    }
}

#[test]
fn an_export_reads_a_workbook_with_its_host_gone() {
    let host = Host::start();
    let browser = Browser::visiting(&host.url);
    browser.open("");
    browser.until("navigator.serviceWorker.controller !== null");
    drop(host);
    browser.play("pairs/?mode=deck");
    pick(&browser, &book("clean.xlsx"));
    assert_eq!(typed(&browser), json!(format!("{CLEAN}\n")));
}

#[test]
fn a_reader_that_cannot_be_fetched_says_so() {
    let mut browser = Browser::new();
    // Plain HTTP has no service worker to answer in the server's place.
    browser.play(&(crate::driver::over_plain_http(&browser.base) + "pairs/?mode=deck"));
    browser.arcade = None;
    pick(&browser, &book("clean.xlsx"));
    assert!(browser.text("#deck-outcome").contains("Check the connection"));
}
