//! The daily five.

use oraksil_rules::Date;
use serde_json::json;

use crate::backups::{backup, finished_goldens, import, lost_daily};
use crate::driver::{Browser, PHONE};
use crate::support::play;

#[track_caller]
fn await_progress(browser: &Browser, progress: &str) {
    browser.until(&format!("$('[data-progress]')?.textContent === {progress:?}"));
}

pub fn with_history(links: &[String]) -> Browser {
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.open("records/");
    import(&browser, backup(links));
    browser
}

#[test]
fn the_day_follows_midnight_the_zone_and_a_game_that_was_just_played() {
    let days = [6, 7, 8].map(|day| lost_daily(Date::new(2026, 3, day).unwrap()));
    let browser = with_history(&days);
    // In New York the 8th has 23 hours.
    browser.set_clock("America/New_York", "2026-03-08T23:00:00-04:00");
    browser.open("");
    await_progress(&browser, "Mar 8 · 1/5 · 3-day streak");
    assert_eq!(browser.count(".today [data-cabinet=sequence] [data-done]"), 1);
    assert!(browser.eval("$('.cabinet').getBoundingClientRect().bottom < 520") == true);

    browser.eval("travel('2026-03-08T23:59:59.500-04:00'), dispatchEvent(new Event('focus'))");
    await_progress(&browser, "Mar 9 · 0/5 · 3-day streak");

    browser.set_clock("Asia/Seoul", "2026-03-09T23:00:00+09:00");
    browser.click(".today [data-cabinet=sequence] a");
    browser.find("main[data-phase]");
    crate::records::lose(&browser);
    assert_eq!(browser.text(".standing:not(:empty)"), "Best 0 points · 4-day streak");
    browser.back();
    await_progress(&browser, "Mar 9 · 1/5 · 4-day streak");

    browser.set_clock("Pacific/Kiritimati", "2026-03-10T10:30:00Z");
    browser.open("");
    await_progress(&browser, "Mar 11 · 0/5");
}

#[test]
fn a_game_of_no_points_is_not_shared_as_a_green_square() {
    let browser = with_history(&[lost_daily(Date::new(2026, 3, 8).unwrap())]);
    browser.before_load("navigator.share = async ({ text }) => { window.shared = text; }");
    browser.open("?date=2026-03-08");
    browser.find(".today [data-cabinet=sequence] [data-done]");
    browser.act("share");
    let shared = browser.until("window.shared");
    assert!(shared.as_str().unwrap().contains("🟥 Sequence 0 points\n"), "{shared}");
}

#[test]
fn a_past_day_is_reached_by_the_calendar_and_shared_without_its_answers() {
    let browser = with_history(&finished_goldens());
    browser.before_load("navigator.share = async ({ text }) => { window.shared = text; }");
    browser.set_clock("UTC", "2026-04-02T12:00:00Z");
    browser.open("?words=ko#calendar");
    browser.find("[data-date='2026-04-02'][aria-current]");
    assert_eq!(browser.count("dialog [data-date]"), 2);
    browser.click("dialog [aria-label='Month before']");
    browser.click("[data-date='2026-03-15'][data-done='5']");
    await_progress(&browser, "Mar 15 · 5/5 Today");
    let word = browser.attribute(".today [data-cabinet=word] a", "href");
    assert_eq!(word, "./word/?mode=daily&date=2026-03-15&words=ko&done=1");
    assert_eq!(browser.text(".cabinet[data-cabinet=baseball] .best"), "Best 4 tries (Classic)");

    browser.act("share");
    let scores = "🟩 Baseball 6 tries\n🟩 Pairs 10.590 s\n🟩 Sequence 50 points\n🟩 Word 2 tries\n🟩 Blocks 42.665 s";
    let link = format!("{}?date=2026-03-15&words=ko", browser.base);
    assert_eq!(browser.until("window.shared"), format!("Oraksil · Mar 15 · 5/5\n{scores}\n{link}"));

    for (date, message) in [("2026-04-09", "not come yet"), ("15.3.2026", "cannot be read")] {
        browser.open(&format!("?date={date}"));
        await_progress(&browser, "Apr 2 · 0/5");
        assert!(browser.status().contains(message));
    }
}

#[test]
fn a_phone_is_told_where_its_records_are_kept() {
    let browser = Browser::new();
    let visit_as = |agent: &str, page: &str| {
        browser.cdp("Emulation.setUserAgentOverride", json!({ "userAgent": agent }));
        browser.open(page);
    };
    visit_as("Mozilla/5.0 (iPhone) KAKAOTALK 10.4.5", "?date=2026-03-15");
    let way_out = browser.attribute("[data-action=way-out]", "href");
    assert!(way_out.starts_with("kakaotalk://web/openExternal?url=http%3A%2F%2F"));
    assert!(way_out.ends_with("%2F%3Fdate%3D2026-03-15"));
    browser.click(".advice p a");
    assert!(browser.text("#keep .warning").contains("records stay in KakaoTalk"));

    visit_as("Mozilla/5.0 (iPhone) Safari/604.1", "records/");
    assert!(browser.text("#keep .warning").contains("after a week away"));
    visit_as("Mozilla/5.0 (Linux; Android 14) Chrome/120", "records/");
    browser.find("#keep");
    assert_eq!(browser.count(".warning"), 0);
}

#[test]
fn a_best_names_its_mode() {
    let daily = lost_daily(Date::new(2026, 3, 6).unwrap());
    let links = [daily, play::baseball("digits=3", "a", 5), play::word("words=en", "a")];
    let browser = with_history(&links);
    for (lang, bests) in [
        (
            "en",
            [
                "Best 5 tries (Classic · 3 digits)",
                "Best 0 points (Daily)",
                "Best 1 try (Classic · English)",
            ],
        ),
        ("ko", ["최고 5번 (클래식 · 3자리)", "최고 0점 (매일 문제)", "최고 1번 (클래식 · 영어)"]),
    ] {
        browser.open(&format!("?lang={lang}"));
        browser.find("[data-progress]");
        let shown =
            browser.eval("$$('.cabinet .best').map((best) => best.textContent).filter(Boolean)");
        assert_eq!(shown, json!(bests));
    }
}
