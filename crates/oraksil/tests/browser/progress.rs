//! Skill over the weeks on the records page, and what to practise next.

use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::{Game, Phase, Run};
use serde_json::{Value, json};

use crate::access::{audit, with_axe};
use crate::backups::{finished_goldens, import};
use crate::driver::{Browser, PHONE};
use crate::host::Host;
use crate::support::play::{self, link, start};

/// 2026-01-07 at noon UTC, which is in the week of Monday the 5th in every time zone.
const WEDNESDAY: u64 = 1_767_787_200_000;
const WEEK: u64 = 7 * 86_400_000;
const COUNT_QUESTIONS: &str = "window.asked = 0; {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) { asked++; postMessage.call(this, message); };
}";

/// Each game with the week in which it was played.
fn history(games: &[(u64, String)]) -> String {
    let line = |(at, (week, link)): (u64, &(u64, String))| {
        format!("{} {link}\n", WEDNESDAY + week * WEEK + at)
    };
    let lines: String = (0..).zip(games).map(line).collect();
    format!("Oraksil backup 1\n{lines}end {}\n", games.len())
}

/// It clears so many stages, and then presses a far pad that had not flashed.
fn sequence(query: &str, seed: &str, span: usize, is_hinted: bool) -> String {
    let mut run = start::<Sequence>(query, seed);
    let watch = |run: &mut Run<Sequence>| {
        while run.game().phase() == Phase::Watch {
            run.advance(run.deadline().unwrap());
        }
    };
    if is_hinted {
        run.hint(0).unwrap();
    }
    while run.game().span() < span {
        watch(&mut run);
        run.input(run.now(), run.game().due().unwrap()).unwrap();
    }
    watch(&mut run);
    let due = run.game().due().unwrap().index();
    let distance = |own: usize| (own / 3).abs_diff(due / 3) + (own % 3).abs_diff(due % 3);
    let strays = Pad::all().filter(|pad| !run.game().pads().contains(pad));
    run.input(run.now(), strays.max_by_key(|pad| distance(pad.index())).unwrap()).unwrap();
    link(&run)
}

fn weeks(browser: &Browser, game: &str) -> Value {
    browser.find(&format!("[data-skill={game}] [data-trend]"));
    browser.eval(&format!(
        "$$('[data-skill={game}] [data-week]').map((week) => `${{week.dataset.week}} ${{week.querySelector('.value').textContent}}`)"
    ))
}

#[test]
fn skill_is_shown_by_the_week_without_help_or_easier_modes_and_leads_to_a_drill_offline() {
    let games = [
        (0, sequence("", "a", 2, false)),
        (0, sequence("", "b", 3, false)),
        (2, sequence("", "c", 4, false)),
        (2, sequence("", "d", 6, true)),
        (3, sequence("mode=growing", "e", 6, false)),
    ];
    let host = Host::start();
    let browser = with_axe(Browser::visiting(&host.url));
    browser.resize(PHONE);
    browser.before_load(COUNT_QUESTIONS);
    browser.open("");
    browser.until("navigator.serviceWorker.controller !== null");
    drop(host);
    browser.open("records/");
    import(&browser, history(&games));
    let expected = json!(["2026-01-05 2.5", "2026-01-19 4.0"]);
    assert_eq!((weeks(&browser, "sequence"), browser.eval("asked")), (expected.clone(), json!(3)));
    let days =
        "(Date.parse(new Date().toLocaleDateString('sv')) - Date.parse('2026-01-05')) / 864e5";
    let ago = browser.eval(days).as_u64().unwrap() / 7;
    assert_eq!(
        browser.text("[data-trend]"),
        format!(
            "You averaged 4.0 pads {} weeks ago, from 1 game. That is 1.5 higher than {ago} weeks ago.",
            ago - 2
        )
    );
    assert_eq!(
        browser.text("[data-next]"),
        "Watch out for a pad that had not flashed. It stood out in each of your last 3 rated games. \
         At the slow speed, follow the lights as one shape."
    );
    assert!(browser.text("[data-skill=word]").contains("Play a game, and your skill appears"));
    audit(&browser, "the progress of all games");

    browser.click("[data-skill=sequence] h3 a");
    browser.find("[data-variant]");
    assert_eq!((weeks(&browser, "sequence"), browser.eval("asked")), (expected, json!(0)));
    audit(&browser, "the progress of one game");
    browser.act("practise");
    browser.find("main[data-game=sequence][data-phase]");
    assert_eq!(browser.eval("new URLSearchParams(location.search).get('speed')"), "slow");

    browser.open("records/?game=sequence");
    assert_eq!(weeks(&browser, "sequence"), json!(["2026-01-26 6.0"]));
    let trend = browser.text("[data-trend]");
    assert!(trend.starts_with("You averaged 6.0 pads") && trend.ends_with("to see it change."));
}

#[test]
fn a_fall_since_the_week_before_is_told_and_a_played_game_comes_first() {
    let browser = Browser::new();
    browser.set_clock("UTC", "2026-02-11T12:00:00Z");
    browser.open("records/");
    let games = [(0, "a", 2), (4, "b", 5), (5, "c", 3)];
    import(
        &browser,
        history(&games.map(|(week, seed, span)| (week, sequence("", seed, span, false)))),
    );
    for (lang, trend) in [
        (
            "ko",
            "이번 주 기록은 3.0칸이에요(1판). 지난주보다 2.0칸 낮지만, 5주 전보다는 1.0칸 높아요.",
        ),
        (
            "en",
            "You averaged 3.0 pads this week, from 1 game. \
             That is 2.0 lower than last week, but 1.0 higher than 5 weeks ago.",
        ),
    ] {
        browser.open(&format!("records/?lang={lang}"));
        assert_eq!(browser.text("[data-trend]"), trend);
        assert_eq!(browser.attribute(".skills > li", "data-skill"), "sequence");
    }
}

#[test]
fn every_game_gets_a_figure_and_something_to_practise_in_the_dictionary_that_was_played() {
    let browser = Browser::new();
    browser.resize(PHONE);
    browser.open("records/");
    import(&browser, history(&Vec::from_iter(finished_goldens().into_iter().map(|own| (0, own)))));
    for page in ["", "&lang=ko"] {
        for (game, variant) in [
            ("baseball", "classic"),
            ("pairs", "classic"),
            ("sequence", "classic"),
            ("word", "classic%26words%3Dko"),
            ("blocks", "sprint"),
        ] {
            browser.open(&format!("records/?game={game}&variant={game}%3Fmode%3D{variant}{page}"));
            assert_eq!(weeks(&browser, game).as_array().unwrap().len(), 1);
            assert!(browser.text("[data-next]").ends_with(if page.is_empty() {
                "."
            } else {
                "요."
            }));
            let drill = browser.attribute("[data-action=practise]", "href");
            assert!(drill.contains(&format!("{game}/?mode=")), "{drill}");
            assert_eq!(drill.contains("words=ko"), game == "word");
            assert_eq!(browser.eval("document.documentElement.scrollWidth"), 360);
        }
    }
}

#[test]
fn with_nothing_to_rate_a_damaged_store_or_no_coach_the_page_says_what_is_so() {
    let browser = Browser::new();
    browser.before_load("if (location.search.includes('no-coach')) window.Worker = undefined");
    browser.open("records/?no-coach");
    let games = [
        (0, play::baseball("", "lucky", 1)),
        (0, sequence("", "hinted", 2, true)),
        (0, sequence("mode=growing", "a", 3, false)),
        (1, sequence("mode=growing", "b", 2, false)),
    ];
    import(&browser, history(&games));
    let says = |game: &str, words: &str| {
        browser.until(&format!("$('[data-skill={game}]')?.textContent.includes({words:?})"));
    };
    says("sequence", "The coach did not load");
    assert_eq!(browser.count("[data-week], [data-next]"), 0);

    browser.eval("localStorage['oraksil:skills:1'] = 'k=damaged'");
    browser.open("records/");
    says("baseball", "no game here that it can rate");
    says("sequence", "Everyone has ups and downs.");
    assert_eq!(weeks(&browser, "sequence"), json!(["2026-01-05 3.0", "2026-01-12 2.0"]));
    browser.open("records/?game=sequence&variant=sequence%3Fmode%3Dclassic");
    says("sequence", "Finish a scored game without help");
    browser.find("[data-action=practise]");
}
