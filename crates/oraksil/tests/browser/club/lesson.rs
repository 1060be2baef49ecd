//! A whole lesson, and homework, as a teacher and a class meet them.

use std::thread::scope;

use serde_json::json;

use super::store::Store;
use crate::access::{audit, with_axe};
use crate::baseball::{guess, secret};
use crate::driver::{Browser, PHONE, over_plain_http};
use crate::support::Arcade;
use crate::support::class::Class;

/// A header and twenty rows, in which `cat7` means `냥7`.
fn list() -> String {
    (1..=20).fold("Word\tMeaning\n".into(), |list, row| format!("{list}cat{row}\t냥{row}\n"))
}

impl Browser {
    fn paste_the_list(&self) {
        self.until("document.activeElement.matches('dialog textarea[data-deck]')");
        self.cdp("Input.insertText", json!({ "text": list() }));
    }

    /// Gets every card right, but for a first slip at `cat7`.
    fn answer_the_quiz(&self, cards: usize, mut slips: bool) {
        let mut known = 0;
        while known < cards {
            self.await_phase("play");
            let number = self.text("[data-prompt]").replace(|it: char| !it.is_ascii_digit(), "");
            let is_slip = number == "7" && std::mem::take(&mut slips);
            self.eval(&format!(
                "new Promise((answered) => {{
                     const main = $('main');
                     new MutationObserver(answered).observe(main, {{ attributeFilter: ['data-phase'] }});
                     $$('[data-choice]').find((it) => (it.textContent.match(/\\d+$/)[0] === '{number}') !== {is_slip}).click();
                 }}).then(() => true)"
            ));
            known += usize::from(!is_slip);
        }
    }

    fn end_the_lesson(&self) {
        self.act("end-lesson");
        self.act("confirm");
    }
}

fn phone(school: &str, path: &str, name: &str) -> Browser {
    let phone = Browser::visiting(school);
    phone.resize(PHONE);
    phone.open(path);
    phone.fill("[name=nickname]", name);
    phone.act("join");
    phone.until(&format!("$('.desk [data-seat]')?.textContent === {name:?}"));
    phone
}

#[test]
fn a_class_learns_a_list_and_the_next_days_lesson_starts_from_what_it_missed() {
    let store = Store::sqlite();
    let class = Class::start(&store.url, &[]);
    let school = over_plain_http(&class.arcade.url);
    let teacher = with_axe(Browser::visiting(&school));
    teacher.open(&format!("club/#class={}", class.next_code()));
    teacher.act("open-lesson");
    let (code, invitation) =
        (teacher.attribute(".show", "data-room"), teacher.attribute(".poster", "data-link"));
    let (projector, club) = (teacher.tab(), teacher.eval("location.href.split('&')[0]"));
    let phones = [
        phone(&school, &invitation, "하늘"),
        phone(&school, &invitation, "<b>바다</b>"),
        phone(&school, &format!("room/#{code}"), "구름"),
    ];

    teacher.act("start");
    teacher.paste_the_list();
    assert_eq!(
        teacher.text(".read"),
        "20 pairs: cat1 = 냥1, … Rows left out, as headings or no pairs: 1"
    );
    audit(&teacher, "the planner");
    teacher.act("queue");
    teacher.act("add-game");
    teacher.click("dialog .tabs [data-cabinet=word]");
    teacher.click("dialog [data-mode=custom]");
    teacher.fill("dialog [name=secret]", "crane");
    teacher.act("queue");
    teacher.click("[data-teams='2']");
    teacher.until("$$('[data-queued]').length === 2 && $$('.tiles [data-team]').length === 3");
    audit(&teacher, "the gathering");

    teacher.act("start");
    teacher.until(
        "$$('.lanes li').length === 3 && $('[data-goal]').textContent === '0/60' && !$('.curtain')",
    );
    audit(&teacher, "the lanes");
    scope(|threads| {
        for (phone, slips) in phones.iter().zip([true, true, false]) {
            threads.spawn(move || phone.answer_the_quiz(20, slips));
        }
    });
    assert!(teacher.text("[data-missed='2']").starts_with("cat7 냥7"));
    assert_eq!(teacher.count("[data-standing]"), 1, "of two teams, one would be last");
    assert!(
        phones.iter().all(|phone| phone.text(".podium .team").ends_with(" team") && phone.fits())
    );

    let teachers_page = teacher.open_tab();
    teacher.open(club.as_str().unwrap());
    teacher.until("$('.lesson p')?.textContent.endsWith('games played: 1')");
    teacher.switch_to(&projector);
    teacher.act("start");
    for (finished, phone) in phones.iter().enumerate() {
        phone.find("main[data-game=word][data-phase=play] .arena[data-open]");
        teacher.until(&format!("$('[data-goal]')?.textContent === '{}/15'", 5 * finished));
        assert_eq!(teacher.count(".lanes") == 1, finished < 2, "the lanes go before one is left");
        phone.keys("crane\n");
    }
    assert_eq!(phones[0].text("[data-answer]"), "crane");
    assert!(teacher.text("[data-standing='1']").contains(" team"));
    assert_eq!(teacher.eval("/crane/i.test(document.body.innerHTML)"), false);
    assert!(teacher.fits());
    audit(&teacher, "the podium");

    teacher.end_the_lesson();
    assert!(teacher.text("[data-lesson] [data-missed='2']").starts_with("cat7 냥7"));
    assert_eq!(
        teacher.eval("$$('[data-pupil]').map((it) => [it.firstChild.textContent, it.querySelectorAll('.missed-word').length])"),
        json!([["<b>바다</b>", 1], ["구름", 0], ["하늘", 1]])
    );
    assert_eq!(teacher.count("[open] > .pupils"), 0, "this window may be on the projector");
    teacher.act("by-pupil");
    audit(&teacher, "the report");
    teacher.act("download");
    assert!(teacher.download("[data-action=csv]").1.contains("\"cat7\",\"냥7\""));
    phones[0].find("[data-member][data-own]");
    assert_eq!(phones[2].text("main .notice [role=alert]"), "The lesson is over.");
    teacher.close_tab(&teachers_page);

    store.sql("UPDATE lessons SET began = began - 86400000");
    teacher.open(&format!("club/#class={}", class.next_code()));
    teacher.click("[data-lesson] summary");
    teacher.act("revise");
    teacher.until("$$('[data-seat]').length === 2");
    teacher.act("start");
    phones[0].answer_the_quiz(4, true);
    teacher.act("end");
    teacher.act("confirm");
    assert!(teacher.text("[data-missed='1']").starts_with("cat7 냥7"));
}

#[test]
fn the_projector_and_a_phone_come_back_after_a_restart_and_a_late_pupil_plays_the_next_game() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let (url, teacher) = (arcade.url.clone(), Browser::visiting(&arcade.url));
    teacher.make_club("3학년 2반");
    teacher.act("open-lesson");
    let invitation = teacher.attribute(".poster", "data-link");
    let early = phone(&url, &invitation, "하늘");
    teacher.act("start");
    teacher.paste_the_list();
    teacher.act("queue");
    teacher.find("[data-queued]");
    teacher.act("start");
    early.answer_the_quiz(7, false);
    let late = with_axe(Browser::visiting(&url));
    late.open(&invitation);
    late.fill("[name=nickname]", "바다");
    late.act("join");
    late.until("$('.desk')?.textContent.includes('You play the next one')");
    audit(&late, "a pupil who waits");

    drop(arcade);
    teacher.find(".offline:not(:empty)");
    let _arcade = Arcade::run(store.command().args(["--listen", url.split('/').nth(2).unwrap()]));
    early.find(".away:empty");
    early.answer_the_quiz(13, false);
    assert_eq!(early.text("[data-points]"), "1,000 points so far");
    assert!(teacher.text("[data-standing='1']").contains("하늘"));

    teacher.act("hall");
    teacher.act("start");
    assert!(teacher.text(".read").starts_with("20 pairs"), "the list is still there");
    teacher.click("dialog [data-mode=match]");
    teacher.act("queue");
    teacher.find("[data-queued='2']");
    teacher.act("start");
    late.find("main[data-phase=play] [data-card]");
    late.back();
    late.find("[data-member][data-own]");
    late.act("lesson");
    late.find("main[data-phase=play] [data-card]");
}

#[test]
fn a_second_tab_on_homework_has_the_same_game_and_no_seed() {
    let pupil = with_axe(Browser::new());
    let teacher = Browser::visiting(&pupil.base);
    teacher.make_club("3학년 2반");
    pupil.open(&teacher.attribute("[data-link]", "data-link"));
    pupil.join("하늘");
    teacher.act("new-round");
    teacher.click("dialog summary");
    teacher.fill("[name=seed]", "hidden");
    teacher.act("open-round");
    pupil.act("play");
    pupil.find(".desk");
    audit(&pupil, "homework");
    pupil.act("start");
    pupil.find("main[data-phase=play] .arena[data-open]");
    guess(&pupil, "0123");
    pupil.find("[data-try]");
    let address = pupil.eval("location.href");
    assert_eq!(
        pupil.eval("(location.href + JSON.stringify(localStorage)).includes('hidden')"),
        false
    );

    pupil.open_tab();
    pupil.open(address.as_str().unwrap());
    pupil.find("main[data-phase=play] [data-try]");
    guess(&pupil, secret("hidden", 4));
    assert_eq!(pupil.ranking("counted"), "Handed in");
    pupil.act("standings");
    assert_eq!(pupil.text("[data-standing] .score b"), "2 tries");
    assert_eq!(pupil.count("[data-action=play]"), 0);
}

#[test]
fn a_pasted_list_goes_on_the_shelf_and_from_there_into_homework() {
    let teacher = Browser::new();
    teacher.make_club("3학년 2반");
    teacher.act("add-deck");
    teacher.fill("[name=title]", "7단원");
    teacher.fill(
        "dialog [data-deck]",
        &format!("{}\t{}", list(), "가".repeat(81)).replace("\n\t", "\nlong\t"),
    );
    assert!(teacher.text(".read[data-wrong]").starts_with("Row 22 is too long"));
    teacher.fill("dialog [data-deck]", &list());
    teacher.act("save-deck");
    assert!(teacher.attribute(".shelf [data-club-deck] a", "href").contains("mode=quiz"));

    teacher.act("new-round");
    teacher.click("dialog .tabs [data-cabinet=pairs]");
    teacher.click("dialog [data-mode=quiz]");
    teacher.click("dialog [data-club-deck]");
    teacher.act("open-round");
    teacher.act("play");
    teacher.act("start");
    teacher.answer_the_quiz(20, false);
    assert_eq!(teacher.ranking("counted"), "Handed in");
}
