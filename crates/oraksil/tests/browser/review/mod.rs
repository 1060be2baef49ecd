//! The coach in a browser: the review of each game, and hints.

mod games;
mod habits;
mod hints;
#[path = "../../../../coach/tests/coach/blocks/sprinter.rs"]
mod sprinter;
mod timed;
mod truth;

use oraksil_rules::blocks::{Action, Blocks, Key, Side};
use oraksil_rules::pairs::{Pairs, Place};
use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::word::score;
use oraksil_rules::{Game, Phase, Replay, Run};
use serde_json::{Value, json};

use crate::blocks::player;
use crate::driver::{Browser, PHONE};
use crate::support;
use games::{review_path, start};

fn open(browser: &Browser, replay: &Replay) {
    browser.open(&review_path(replay));
    browser.find("[data-review]");
}

fn of_move(number: usize, selector: &str) -> String {
    format!("[data-review] [data-move='{number}'] {selector}")
}

fn grades(browser: &Browser) -> Value {
    browser.eval("$$('[data-move]').map((move) => move.dataset.grade)")
}

/// Makes an input half a second after it can be made.
fn play<G: Game>(run: &mut Run<G>, input: G::Input) {
    while run.game().phase() == Phase::Watch {
        run.advance(run.deadline().unwrap());
    }
    run.input(run.now() + 500, input).unwrap();
}

#[test]
fn every_golden_game_gets_a_review_that_fits_a_phone_or_is_called_unfinished() {
    let browser = Browser::new();
    browser.resize(PHONE);
    for support::Golden { link, line } in support::goldens() {
        browser.open(&format!("review/#{}", link.split_once('#').unwrap().1));
        if line["outcome"] == "unfinished" {
            assert!(browser.text("main .notice:not(.thinking)").contains("not finished"), "{link}");
            continue;
        }
        assert_eq!(browser.attribute("[data-review]", "data-review"), line["game"]);
        let is_whole = "$$('[data-move]').length > 0 && $$('[data-move]').every((move) =>
            move.querySelector('.picture > *') && move.querySelector('.sentence').textContent)";
        assert_eq!(browser.eval(is_whole), true, "{link}");
        assert_eq!(
            browser.eval("[document.documentElement.scrollWidth, faults]"),
            json!([360, []]),
            "{link}"
        );
    }
}

#[test]
fn baseball_is_reviewed_from_the_result_the_viewer_and_the_records() {
    let run = games::baseball("", "review", &["0123", "0123"]);
    let tries = run.game().tries();
    let browser = Browser::at("baseball/?seed=review");
    for tried in tries {
        let guess = tried.guess;
        browser.eval(&format!(
            "$('[data-guess]').value = '{guess}', $('[data-action=submit]').click()"
        ));
    }
    browser.act("review");

    let takeaway = "Look over your earlier tries first. Guess 2, 0123, had been tried already.";
    let summary = format!("Solved in {}!\n{takeaway}", tries.len());
    assert_eq!(browser.text("[data-review] .summary"), summary);
    assert!(browser.text(&of_move(1, "[data-deductions] li")).contains(", since 0123"));
    assert_eq!(browser.count("[data-review] [data-move]"), tries.len());
    let fits = oraksil_rules::baseball::Number::all(4).into_iter();
    let left = fits.filter(|answer| answer.score(tries[0].guess) == tries[0].clue).count();
    assert_eq!(browser.attribute(&of_move(1, "[data-left]"), "data-left"), left.to_string());
    assert!(browser.text(&of_move(1, ".facts")).contains("Optimal0123"));
    assert_eq!(grades(&browser)[1], "mistake");
    assert!(browser.text(&of_move(2, "[data-ignored]")).contains("It had been tried as guess 1"));
    assert!(
        browser.attribute("[data-chart] svg", "aria-label").starts_with("Answers left: 5,040 → ")
    );

    browser.click(&of_move(tries.len(), "[data-action=moment]"));
    browser.find("main[data-viewer]");
    assert_eq!(browser.count("[data-try]"), tries.len());
    browser.act("review");
    browser.find("[data-review=baseball]");

    browser.open("records/");
    browser.click("[data-record] [data-action=review]");
    browser.find("[data-review=baseball]");
}

#[test]
fn word_is_reviewed_offline_and_follows_the_language() {
    let run = games::word("", "review", &["fuzzy", "jazzy"]);
    let mut browser = Browser::new();
    open(&browser, run.replay());
    browser.until("navigator.serviceWorker.controller !== null");
    browser.arcade = None;
    browser.cdp("Network.clearBrowserCache", json!({}));

    open(&browser, run.replay());
    assert_eq!(browser.count("[data-review] [data-move]"), run.game().rows().len());
    assert!(browser.text(&of_move(1, ".facts")).contains("Answers left1,898 → "));
    assert_eq!(browser.text(&of_move(1, "[data-optimum]")), "reast");
    assert_ne!(browser.text(&of_move(1, "[data-best]")), "reast");
    let words = run.game().words().unwrap().guesses().iter();
    let first = run.game().rows()[0];
    let fitting = words.filter(|&&word| score(first.guess, word) == first.marks).count();
    assert_eq!(
        browser.attribute(&of_move(1, "[data-fitting]"), "data-fitting"),
        fitting.to_string()
    );
    assert!(browser.text(&of_move(2, "[data-ignored]")).contains("Row 1 had shown that"));
    browser.act("settings");
    browser.click("dialog [lang=ko]");
    browser.until("$('[data-move] h3').textContent === '첫 번째 수'");
    assert!(browser.text(&of_move(2, "[data-ignored]")).contains("첫 번째 줄을 보면"));
}

#[test]
fn pairs_names_the_turn_that_had_shown_a_partner_and_sequence_the_slip() {
    let mut run = start::<Pairs>("preview=0", "review");
    let dealt = run.game().clone();
    let pair =
        |face| (0..12).map(Place).filter(|at| dealt.cards()[at.index()].face() == face).collect();
    let pairs: Vec<Vec<Place>> = (0..6).map(pair).collect();
    let misses = [pairs[0][0], pairs[1][0], pairs[0][1], pairs[2][0]];
    misses.into_iter().chain(pairs.concat()).for_each(|place| play(&mut run, place));
    let browser = Browser::new();
    open(&browser, run.replay());
    assert_eq!(
        grades(&browser),
        json!(["plain", "mistake", "best", "good", "good", "good", "good", "good"])
    );
    assert!(browser.text(&of_move(2, ".sentence")).ends_with("It had shown in turn 1."));
    assert!(browser.text(".summary").contains("6 pairs in 8 turns."));
    assert!(browser.text(".overview details").contains("9.162"));
    browser.click(".heading button:last-child");
    assert_eq!(grades(&browser), json!(["mistake"]));

    let mut run = start::<Sequence>("", "review");
    for _ in 0..2 {
        run.game().pads().to_vec().into_iter().for_each(|pad| play(&mut run, pad));
        while run.game().progress() > 0 || run.game().phase() == Phase::Watch {
            run.advance(run.deadline().unwrap());
        }
    }
    let due = run.game().pads()[0];
    let wrong = Pad::all().find(|pad| !run.game().pads().contains(pad)).unwrap();
    play(&mut run, wrong);
    open(&browser, run.replay());
    assert_eq!(grades(&browser), json!(["good", "good", "mistake"]));
    assert!(browser.text(&of_move(2, ".sentence")).contains("0.50\u{a0}s a pad"));
    let (due, wrong) = (due.index() + 1, wrong.index() + 1);
    let slip = format!("Pad {due} was due, and you pressed {wrong}.");
    assert!(browser.text(&of_move(3, ".sentence")).starts_with(&slip));
}

#[test]
fn blocks_shows_the_costliest_first_with_the_shorter_keys_and_offers_to_take_over() {
    let mut run = start::<Blocks>("mode=classic", "review");
    for side in [Side::Left, Side::Right] {
        play(&mut run, Action::Press(Key::Shift(side)));
        run.input(run.now(), Action::Release(Key::Shift(side))).unwrap();
    }
    while !run.game().phase().is_over() {
        run.input(run.now(), Action::HardDrop).unwrap();
    }
    let browser = Browser::new();
    open(&browser, run.replay());
    assert_eq!(browser.count("[data-review] [data-move]"), run.game().stats().pieces as usize);
    assert_eq!(grades(&browser)[0], "mistake");
    assert_eq!(browser.count(".highlights [data-better]"), browser.count("[data-grade=mistake]"));
    let letter = browser.text(&of_move(1, "h3")).pop().unwrap();
    assert_eq!(
        browser.text(&of_move(1, "[data-finesse]")),
        format!(
            "For the {letter} that you played, 2 keys too many. The shortest way there:Hard drop"
        )
    );

    let number: usize = browser.attribute("[data-move]", "data-move").parse().unwrap();
    browser.act("take-over");
    assert_eq!(browser.attribute("main[data-phase]", "data-mode"), "practice");
    let cells = browser.attribute("[data-well]", "data-well").matches(char::is_uppercase).count();
    assert_eq!(cells, 4 * (number - 1));
}

#[test]
fn a_long_game_shows_a_page_of_moves_at_a_time_and_the_chart_leads_to_any() {
    let browser = Browser::new();
    open(&browser, games::blocks("mode=classic", "review", 300).replay());
    let listed = || browser.eval("$$('#moves, .moves > :last-child [data-move]').length - 1");
    assert_eq!(listed(), 120);
    assert_eq!(browser.count("[data-move='160']:not([data-grade=mistake])"), 0);
    browser.act("unfold");
    browser.click(".fold [data-chart]");
    let chosen: u32 = browser.attribute(":focus", "data-move").parse().unwrap();
    assert!((135..=185).contains(&chosen), "the middle of the chart is piece {chosen}");
    browser.act("later");
    assert!(browser.text(".pager").contains(" / 3"));
    browser.find("[data-action=earlier]:enabled");
}

#[test]
fn a_link_that_cannot_be_reviewed_gets_a_message_and_a_way_on() {
    let whole = review_path(games::baseball("", "review", &[]).replay());
    let unfinished = review_path(start::<Sequence>("", "review").replay());
    let browser = Browser::new();
    for (path, message) in [
        ("review/", "holds no game"),
        (&whole[..whole.len() - 3], "cut short or altered"),
        (&unfinished, "not finished"),
    ] {
        browser.open(path);
        assert!(browser.text("main .notice:not(.thinking)").contains(message), "{path}");
        assert!(browser.status().contains(message));
    }
    browser.click("main .notice .primary");
    assert_eq!(browser.attribute("main[data-phase=ready]", "data-game"), "sequence");

    let browser = Browser::new();
    browser.before_load("window.Worker = undefined");
    browser.open(&whole);
    assert!(browser.text("main .notice:not(.thinking)").contains("The coach did not load"));
}
