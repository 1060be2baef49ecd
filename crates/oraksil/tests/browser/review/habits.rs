//! The review of blocks says where the time went. The coach's tests hold its findings against the
//! replay, and these hold every figure of every sentence against those findings.

use std::collections::BTreeSet;

use oraksil_coach::blocks::{Habit, Loss, Move, Review, Timing, Waste, explain};
use oraksil_rules::blocks::{Blocks, Goal};
use oraksil_rules::{Game, Millis, Phase, Run};
use serde_json::json;

use super::games::{review_path, start};
use super::{open, sprinter};
use crate::access::{audit, with_axe};
use crate::driver::{Browser, DESKTOP, PHONE};
use crate::host::Host;

const SPRINT: &str = "mode=sprint&rows=20";
const LOW_SIDE: &str = "Fill the low side first";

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

    let peak = timing.as_ref().unwrap().pace.iter().map(|stretch| stretch.pace).max().unwrap();
    let scale = "$$('.overview [data-chart] .scale').map((own) => +own.textContent)";
    let scale: Vec<f64> = serde_json::from_value(browser.eval(scale)).unwrap();
    assert_eq!((scale.first(), scale.last()), (Some(&(f64::from(peak) / 100.0)), Some(&0.0)));
    browser.resize(DESKTOP);
    browser.until(
        "$$('.figures > *').map((own) => own.getBoundingClientRect())
            .every((box, at, all) => at === 0 || box.top === all[0].top && box.left - all[at - 1].right >= 20)",
    );
    browser.resize(PHONE);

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
        _ => format!("The longest was on piece {worst}."),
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
            let which = which.replace("The longest was on", "The slowest of them was");
            let words = format!("{pieces} that had a better place. {which}");
            ("holes", "practice", words)
        }
        Habit::Leftovers { fewest } => {
            ("leftovers", "practice", format!("{} pieces, and {fewest} can", fewest + count))
        }
        other => panic!("{other:?} is not checked"),
    }
}

/// Every cell of the columns that are named lies that far below the piece.
fn check_low_side(clause: &str, own: &Move) {
    let figures = clause.split(|symbol: char| !symbol.is_ascii_digit());
    let figures: Vec<i8> = figures.filter_map(|figure| figure.parse().ok()).collect();
    let [from, to, rows] = figures[..] else { panic!("{clause}") };
    let foot = own.played.piece.cells().into_iter().map(|(_, y)| y).min().unwrap();
    let is_empty = |y| (from - 1..to).all(|x| own.position.well().cell(x, y).is_none());
    assert!((foot - rows..own.position.well().height()).all(is_empty), "{clause}");
}

#[test]
fn a_sprint_that_piled_up_in_the_middle_is_told_that_it_topped_out_and_to_use_the_sides() {
    let browser = Browser::new();
    for from in [0, 20] {
        let mut run = start::<Blocks>(SPRINT, "s2");
        let way = |at| sprinter::Way { is_blind: at >= from, ..Default::default() };
        sprinter::play(&mut run, u32::MAX, 8, way);
        let (review, timing) = explain(run.replay()).unwrap();
        browser.open("");
        open(&browser, run.replay());
        check(&browser, &run, &review, &timing.unwrap());
        let summary = said(&browser, ".summary");
        assert!(summary.starts_with(LOW_SIDE) && summary.contains("You topped out"), "{summary}");
        let last = said(&browser, ".highlights [data-move]:last-child .sentence");
        assert!(last.contains(LOW_SIDE) && !last.contains("tuck"), "{last}");
    }
}

fn check(browser: &Browser, run: &Run<Blocks>, review: &Review, timing: &Timing) {
    let (game, summary) = (run.game(), said(browser, ".summary"));
    let (takeaway, total) = summary.split_once('\n').unwrap();
    match (timing.placement, timing.losses.first()) {
        (Some(at), _) => {
            let first = browser.attribute(".highlights [data-move]", "data-move");
            assert_eq!(first, (at + 1).to_string());
            let card = said(browser, ".highlights [data-move] .sentence");
            let (lead, why) = takeaway.split_once(": ").unwrap();
            if lead == LOW_SIDE {
                let clause =
                    why.strip_prefix(&format!("when piece {first} went on top, ")).unwrap();
                assert!(card.contains(&format!("{LOW_SIDE}: {clause}")), "{card}");
                check_low_side(clause, &review.moves[at]);
            } else {
                assert_eq!(lead, format!("Look again at piece {first}, which cost a lot"));
                assert!(card.to_lowercase().starts_with(&why.to_lowercase()), "{why}");
            }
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
    let rows = game.stats().rows;
    let ending = match (game.phase(), game.goal()) {
        (Phase::Lost, Goal::Rows(goal)) => {
            format!("You topped out with {rows} of {goal} rows cleared. ")
        }
        (Phase::Lost, _) if rows == 1 => "You topped out with 1 row cleared. ".into(),
        (Phase::Lost, _) => format!("You topped out with {rows} rows cleared. "),
        _ => String::new(),
    };
    let total = total.strip_prefix(&ending).expect(&ending);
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
        let drill = browser.attribute(&part("[data-action=drill]"), "href");
        assert!(drill.contains(&format!("mode={mode}")));
        if let Habit::WastedKeys { .. } = loss.habit {
            let own = &review.moves[loss.worst];
            let keys = own.finesse.as_ref().unwrap();
            let letter = keys.piece.kind.letter();
            let lead = format!("Piece {} ({letter}) took {} key", loss.worst + 1, keys.presses);
            let moment = browser.attribute(&part("[data-action=moment]"), "href");
            assert!(moment.contains(&format!("at={}#", own.entered_at)));
            assert_eq!(browser.count(&part(".well .piece")), 1);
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
