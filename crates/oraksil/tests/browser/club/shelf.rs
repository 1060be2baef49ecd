//! A club's decks.

use oraksil_rules::link;
use oraksil_rules::pairs::Deck;
use serde_json::{Value, json};

use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};

fn deck(pairs: usize) -> String {
    let pairs = (0..pairs).map(|at| [format!("사과 {at}"), format!("apple {at}")]).collect();
    format!("pairs/#{}", link::to_fragment('d', &Deck::new(pairs).unwrap().to_bytes()))
}

#[track_caller]
fn await_shelf(browser: &Browser, rows: Value) {
    let shown = "$$('[data-club-deck] a').map((deck) => deck.textContent)";
    browser.until(&format!("!$('dialog') && JSON.stringify({shown}) === JSON.stringify({rows})"));
}

#[test]
fn the_owner_keeps_decks_and_a_member_studies_one() {
    let teacher = with_axe(Browser::new());
    teacher.resize(PHONE);
    teacher.make_club("Class");
    let pupil = Browser::visiting(&teacher.arcade.as_ref().unwrap().url);
    pupil.open(&format!("club/#join={}", teacher.text("[data-code]").replace(' ', "")));
    pupil.join("하늘");

    teacher.act("add-deck");
    teacher.fill("[name=deck]", &deck(3)[..30]);
    teacher.act("save-deck");
    assert!(teacher.text(".fault:not(:empty)").contains("cannot be read"));
    let titled = deck(3).replace('#', "?title=%3Ci%3EWeek+1#");
    teacher.fill("[name=deck]", &format!("https://elsewhere.example/{titled}"));
    teacher.act("save-deck");
    await_shelf(&teacher, json!(["<i>Week 1 3 pairs"]));
    teacher.act("manage-deck");
    audit(&teacher, "a deck");
    teacher.act("copy-deck");
    await_shelf(&teacher, json!(["<i>Week 1 (2) 3 pairs", "<i>Week 1 3 pairs"]));
    teacher.act("manage-deck");
    teacher.fill("[name=title]", "Week 2");
    teacher.act("rename");
    await_shelf(&teacher, json!(["Week 2 3 pairs", "<i>Week 1 3 pairs"]));
    teacher.act("manage-deck");
    teacher.act("change-deck");
    // The driver opens the link's tab itself.
    teacher.eval(
        "$('[data-action=edit-deck]').addEventListener('click', (it) => it.preventDefault())",
    );
    teacher.act("edit-deck");
    let (club, maker) = (teacher.tab(), teacher.attribute("[data-action=edit-deck]", "href"));
    teacher.open_tab();
    teacher.open(maker.trim_start_matches("../"));
    let cards = teacher.until("$('[data-deck]')?.value");
    teacher
        .fill("[data-deck]", &format!("{}\nmore\t더\nmost\t가장", cards.as_str().unwrap().trim()));
    teacher.close_tab(&club);
    teacher.until("$('dialog[open]:last-of-type').textContent.includes('5 pairs')");
    teacher.act("save-deck");
    await_shelf(&teacher, json!(["Week 2 5 pairs", "<i>Week 1 3 pairs"]));
    audit(&teacher, "the shelf");
    teacher.click("[data-club-deck]:last-child [data-action=manage-deck]");
    teacher.act("delete-deck");
    teacher.act("confirm");

    await_shelf(&pupil, json!(["Week 2 5 pairs"]));
    assert_eq!(pupil.count(".shelf button"), 0);
    for title in ["Food", "Days", "Body", "School", "Animals"] {
        teacher.caller().post("clubs/1/decks", json!({ "title": title, "link": deck(2) })).is(201);
    }
    pupil.act("all-decks");
    pupil.fill("[name=deck-search]", "wEEK");
    await_shelf(&pupil, json!(["Week 2 5 pairs"]));
    pupil.click("[data-club-deck] a");
    pupil.find("[data-way=quiz]");
    pupil.act("start");
    pupil.until("$$('[data-choice]').length === 4 && $('main').innerText.includes('0/5')");
}
