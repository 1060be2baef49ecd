//! The review of blocks says where the time went. The coach's tests hold its findings against the
//! replay, and these hold every figure of every sentence against those findings.

use std::collections::BTreeSet;

use oraksil_coach::blocks::{Habit, Loss, Review, Timing, Waste, explain};
use oraksil_rules::blocks::Blocks;
use oraksil_rules::{Game, Millis, Run};
use serde_json::json;

use super::games::{review_path, start};
use super::{open, sprinter};
use crate::access::{audit, with_axe};
use crate::driver::{Browser, PHONE};
use crate::host::Host;

const SPRINT: &str = "mode=sprint&rows=20";

fn said(browser: &Browser, selector: &str) -> String {
    browser.text(selector).replace('\u{a0}', " ")
}

fn tenths(millis: Millis) -> String {
    format!("{}.{}", millis / 1000, millis / 100 % 10)
}

#[test]
fn a_sprint_with_a_freeze_and_71_faults_is_told_so_and_its_drills_open_on_a_static_export() {
    let mut run = start::<Blocks>(SPRINT, sprinter::FROZEN);
    sprinter::frozen_sprint(&mut run);
    let (review, timing) = explain(run.replay()).unwrap();
    let [keys, freeze] = [0, 1].map(|at| timing.as_ref().unwrap().losses[at].millis);
    let host = Host::start();
    let browser = with_axe(Browser::visiting(&host.url));
    browser.resize(PHONE);
    open(&browser, run.replay());
    assert_eq!(
        said(&browser, ".summary"),
        format!(
            "Learn the shortest way to each place: 71 wasted keys cost you about {} s.\n\
             Of {} s, about {} s went to the habits below.",
            tenths(keys),
            tenths(run.game().score().unwrap()),
            tenths(keys / 100 * 100 + freeze),
        )
    );
    assert!(said(&browser, "[data-hesitation] .sentence").ends_with("no key for 8.0 s."));
    let folded = "$$('[data-review] [data-move]').filter((move) => !move.checkVisibility()).length";
    assert_eq!((browser.count("[data-move]"), browser.eval(folded)), (51, json!(51)));
    audit(&browser, "the review of a sprint");

    browser.act("unfold");
    assert_eq!(browser.eval(folded), 0);
    browser.act("unfold");
    browser.click("[data-chart] .mistake");
    assert_eq!(browser.attribute(":focus", "data-move"), "23");

    browser.click("[data-habit=hesitating] [data-action=drill]");
    browser.find("main[data-mode=practice][data-phase]");
    let well = browser.attribute("[data-well]", "data-well").replace(char::is_lowercase, ".");
    assert_eq!(well, review.moves[22].position.well().text(None));
    open(&browser, run.replay());
    browser.click("[data-habit=wasted-keys] [data-action=drill]");
    browser.find("main[data-mode=finesse][data-phase]");
}

/// The numbers of a text, in order of size. Korean spells the first ten ordinals out.
fn numbers(text: &str) -> Vec<String> {
    let spelled = ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
    let text = (1..).zip(spelled).fold(text.to_owned(), |text, (number, word)| {
        text.replace(&format!("{word} 번째"), &number.to_string())
    });
    let words = text.split(|own: char| !own.is_ascii_digit() && !".:".contains(own));
    let words = words.map(|word| word.trim_matches(['.', ':'])).filter(|word| !word.is_empty());
    sorted(words.map(String::from).collect())
}

fn sorted(mut numbers: Vec<String>) -> Vec<String> {
    numbers.sort_unstable();
    numbers
}

/// The habit's mark, its drill's mode, and its finding in English.
fn finding(loss: &Loss) -> (&'static str, &'static str, String) {
    let (count, worst) = (loss.pieces, loss.worst + 1);
    let pieces = format!("{count} piece{}", if count == 1 { "" } else { "s" });
    let which = match count {
        1 => format!("It was piece {worst}."),
        _ => format!("Piece {worst} lost the most."),
    };
    match loss.habit {
        Habit::Hesitating => ("hesitating", "practice", format!("usual on {pieces}. {which}")),
        Habit::WastedKeys { faults, commonest } => {
            let (waste, some) = commonest.unwrap();
            let verb = [(Waste::Tapping, "tapped"), (Waste::Turning, "turned")];
            let verb = verb.iter().find(|own| own.0 == waste).map_or("went both", |own| own.1);
            let words =
                format!("{faults} keys too many, on {pieces}. On {some} of them you {verb}");
            ("wasted-keys", "finesse", words)
        }
        Habit::SlowDrops => ("slow-drops", "sprint", format!("You let {pieces} come down slowly")),
        Habit::SlowStarts { quick } => {
            let quick = format!("{}.{:02}", quick / 1000, quick / 10 % 100);
            let words = format!("late for {pieces}. When you were quick, it came within {quick} s");
            ("slow-starts", "practice", words)
        }
        Habit::LateHolds => {
            let words = format!("{pieces} and then used the hold. {which}");
            ("late-holds", "practice", words)
        }
        Habit::Holes => {
            let words = format!("{pieces} that had a better place. {which}");
            ("holes", "practice", words)
        }
        Habit::Leftovers { fewest } => {
            ("leftovers", "practice", format!("{} pieces, and {fewest} can", fewest + count))
        }
        other => panic!("{other:?} is not checked"),
    }
}

fn check(browser: &Browser, run: &Run<Blocks>, review: &Review, timing: &Timing) {
    let (game, summary) = (run.game(), said(browser, ".summary"));
    let (takeaway, total) = summary.split_once('\n').unwrap();
    match (timing.placement, timing.losses.first()) {
        (Some(at), _) => {
            let (lead, why) = takeaway.split_once(": ").unwrap();
            assert_eq!(lead, format!("Look again at piece {}, which cost a lot", at + 1));
            let card = said(browser, &format!(".highlights [data-move='{}'] .sentence", at + 1));
            assert!(card.to_lowercase().starts_with(&why.to_lowercase()), "{why}");
        }
        (None, Some(loss)) => {
            let mut expected = vec![tenths(loss.millis)];
            match loss.habit {
                Habit::WastedKeys { faults, .. } => expected.push(faults.to_string()),
                Habit::Leftovers { .. } => expected.push(loss.pieces.to_string()),
                _ => {}
            }
            assert_eq!(numbers(takeaway), sorted(expected), "{takeaway}");
        }
        (None, None) => assert!(takeaway.starts_with("Keep playing this way")),
    }
    let lost = tenths(timing.losses.iter().map(|loss| loss.millis / 100 * 100).sum());
    let whole = tenths(game.clock(run.now()));
    match timing.losses.len() {
        0 => assert_eq!(total, format!("The game took {whole} s.")),
        _ => assert!(total.starts_with(&format!("Of {whole} s, about {lost} s went")), "{total}"),
    }

    assert_eq!(browser.count("[data-habit]"), timing.losses.len());
    for (place, loss) in (1..).zip(&timing.losses) {
        let (mark, mode, words) = finding(loss);
        let part = |selector| format!("[data-habit={mark}]:nth-child({place}) {selector}");
        let sentence = said(browser, &part(".sentence"));
        assert!(format!(" {sentence}").contains(&format!(" {words}")), "{sentence}: {words}");
        assert_eq!(said(browser, &part(".tag")), format!("{} s lost", tenths(loss.millis)));
        assert!(browser.attribute(&part("a"), "href").contains(&format!("mode={mode}")));
        if let Habit::WastedKeys { .. } = loss.habit {
            let keys = review.moves[loss.worst].finesse.as_ref().unwrap();
            let lead = format!("Piece {} took {} key", loss.worst + 1, keys.presses);
            assert!(said(browser, &part(".keys")).starts_with(&lead));
            assert_eq!(browser.count(&part(".keys li")), keys.shortest.len() + 1);
        }
    }

    assert_eq!(browser.count("[data-hesitation]"), timing.hesitations.len());
    for (place, stop) in (1..).zip(&timing.hesitations) {
        let part = |selector| format!("[data-hesitation]:nth-child({place}) {selector}");
        let (clock, long) = (game.clock(stop.at) / 1000, tenths(stop.lasted));
        let when = format!("{:02}:{:02}", clock / 60, clock % 60);
        let sentence = format!("From {when}, you pressed no key for {long} s.");
        assert_eq!(said(browser, &part(".sentence")), sentence);
        assert_eq!(numbers(&said(browser, &part("h3"))), [(stop.index + 1).to_string()]);
        assert!(browser.attribute(&part("a"), "href").contains(&format!("at={}", stop.at)));
    }
}

#[test]
fn every_sentence_about_a_careless_game_has_its_true_figures_in_both_languages() {
    let browser = Browser::new();
    browser.resize(PHONE);
    let figures = || {
        let texts = "$$('.summary, [data-habit], [data-hesitation]').map((own) => own.innerText)";
        let texts: Vec<String> = serde_json::from_value(browser.eval(texts)).unwrap();
        texts.iter().map(|text| numbers(text)).collect::<Vec<_>>()
    };
    let (mut habits, mut takeaways) = (BTreeSet::new(), BTreeSet::new());
    for (seed, query) in sprinter::careless_games() {
        let mut run = start::<Blocks>(query, &seed);
        sprinter::careless_game(&mut run, &seed);
        let (review, Some(timing)) = explain(run.replay()).unwrap() else { panic!("no timing") };
        let marks: Vec<_> = timing.losses.iter().map(|loss| finding(loss).0).collect();
        let takeaway = timing.placement.map(|_| "placement").or(marks.first().copied());
        // A page is slow to open, so a game that would say nothing new is passed over.
        let known = habits.len() + takeaways.len();
        habits.extend(marks);
        takeaways.insert(takeaway);
        if habits.len() + takeaways.len() == known {
            continue;
        }
        open(&browser, run.replay());
        check(&browser, &run, &review, &timing);
        let english = figures();
        browser.open(&review_path(run.replay()).replace('#', "?lang=ko#"));
        assert!(browser.text("[data-review] .summary").ends_with("요."));
        assert_eq!(figures(), english, "seed {seed}");
        assert_eq!(browser.eval("document.documentElement.scrollWidth"), 360);
    }
    assert!(habits.len() == 7 && takeaways.len() >= 6, "{habits:?} {takeaways:?}");
}
