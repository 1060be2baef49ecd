//! Challenges: their links of each format version, who wins one, and what a ghost shows.

use std::cmp::Ordering::{Equal, Greater, Less};

use oraksil_room::{Attempt, Challenge, ghost};
use oraksil_rules::blocks::Blocks;
use oraksil_rules::link::{self, LinkError};
use oraksil_rules::word::Word;
use oraksil_rules::{Game, Measure, Phase, Replay, Run, Seed, Setup, Summary, Variant};
use serde_json::{Value, json};

use crate::player;
use crate::rig::dictionary;

fn pinned() -> Vec<Value> {
    serde_json::from_str(include_str!("fixtures/challenges-1.json")).unwrap()
}

fn challenge(number: usize) -> Challenge {
    Challenge::from_link(pinned()[number]["link"].as_str().unwrap()).unwrap().unwrap()
}

fn begun<G: Game>(query: &str, seed: &str) -> Run<G> {
    let variant = Variant::parse(G::RULEBOOK.game, query).unwrap();
    let words = dictionary(&variant);
    Run::new(Setup::new(variant, Seed::new(seed).unwrap()).unwrap(), words).unwrap()
}

fn attempt<G: Game>(query: &str, seed: &str) -> Attempt {
    let replay = begun::<G>(query, seed).replay().clone();
    Attempt { name: String::new(), is_practice: false, replay }
}

fn read_back(sent: Attempt, answered: Option<Attempt>) -> Result<Challenge, LinkError> {
    Challenge::from_link(&Challenge { sent, answered }.to_fragment()).unwrap()
}

#[test]
fn links_of_version_1_give_the_results_that_they_gave() {
    assert_eq!(pinned().len(), 7);
    for (number, pinned) in pinned().iter().enumerate() {
        let challenge = challenge(number);
        let told = |Attempt { name, is_practice, replay }: &Attempt| {
            let summary = ghost(replay, dictionary(&replay.setup.variant)).unwrap().summary();
            json!({ "name": name, "is_practice": is_practice, "outcome": summary.outcome(), "score": summary.score, "millis": summary.millis })
        };
        let attempts = [&challenge.sent].into_iter().chain(&challenge.answered).map(told);
        assert_eq!(json!(attempts.collect::<Vec<_>>()), pinned["attempts"]);
        let link = pinned["link"].as_str().unwrap();
        assert_eq!(link.split_once('#').unwrap().1, challenge.to_fragment());
        assert_eq!(Challenge::from_link(&format!("{link}#d=deck")), Some(Ok(challenge)));
    }
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_damaged() {
    let whole = challenge(1).to_fragment();
    for at in "c=".len()..whole.len() {
        let mut altered = whole.clone();
        altered.replace_range(at..=at, if &whole[at..=at] == "w" { "g" } else { "w" });
        for link in [&whole[..at], &altered] {
            assert_eq!(Challenge::from_link(link), Some(Err(LinkError::Damaged)), "{link}");
        }
    }
    assert_eq!(Challenge::from_link(&link::to_fragment('c', &[2])), Some(Err(LinkError::Newer)));
}

#[test]
fn a_link_holds_one_game_that_an_address_can_deal_and_that_has_a_result() {
    let daily = |query: &str| attempt::<Word>(&format!("mode=daily{query}"), "2026-03-15");
    let hard = read_back(daily("&hard=1"), Some(daily(""))).unwrap();
    assert_eq!(hard.race(), None, "a match has one set of options");
    for (sent, answered) in [
        (daily(""), Some(daily("&words=ko"))),
        (daily(""), Some(attempt::<Word>("mode=daily", "2026-03-16"))),
        (daily("&edition=2"), None),
        (attempt::<Word>("mode=classic", ""), None),
        (attempt::<Blocks>("mode=practice", "a"), None),
    ] {
        assert_eq!(read_back(sent.clone(), answered), Err(LinkError::Damaged), "{sent:?}");
    }
}

#[test]
fn a_name_is_one_short_line_and_a_link_with_any_other_is_damaged() {
    let (long, cut) = ("가".repeat(21), "가".repeat(20));
    for (typed, clean) in [(" 하늘\n", "하늘"), ("a\u{202e}b", "ab"), (&long, &cut)] {
        assert_eq!(Attempt::clean_name(typed), clean);
        let named = |name: &str| Attempt { name: name.into(), ..challenge(0).sent };
        assert_eq!(read_back(named(clean), None).unwrap().sent.name, clean);
        assert_eq!(read_back(named(typed), None), Err(LinkError::Damaged));
    }
}

#[test]
fn the_better_score_wins_then_the_faster_and_two_with_none_draw() {
    let summary = |(score, millis)| Summary { phase: Phase::Won, score, millis, counts: true };
    for (measure, one, other, order) in [
        (Measure::Tries, (Some(3), 9000), (Some(4), 1000), Less),
        (Measure::Points, (Some(3), 1000), (Some(4), 9000), Greater),
        (Measure::Tries, (Some(4), 1999), (Some(4), 2000), Less),
        (Measure::Tries, (Some(4), 2000), (Some(4), 2999), Equal),
        (Measure::Millis, (Some(2000), 2000), (Some(2001), 2001), Less),
        (Measure::Tries, (None, 1000), (Some(10), 9000), Greater),
        (Measure::Millis, (None, 1000), (None, 9000), Equal),
    ] {
        assert_eq!(Challenge::compare(measure, &summary(one), &summary(other)), order, "{one:?}");
    }
}

#[test]
fn a_ghost_of_guesses_shows_one_more_row_for_each_try_and_never_a_guess() {
    let mut ghost = ghost(&challenge(0).sent.replay, &[]).unwrap();
    assert_eq!(ghost.revealed().guesses.len(), 4);
    for tries in 0..7 {
        let glimpse = ghost.after(tries).unwrap();
        let rows = glimpse.sketch.rows.split('/').filter(|row| !row.is_empty()).count();
        assert_eq!((rows, glimpse.is_over), (tries.min(4), tries >= 4));
        assert_eq!(glimpse.sketch.guesses, [""; 0]);
    }
    assert_eq!(ghost.at(u32::MAX).sketch.guesses, [""; 0]);
}

#[test]
fn a_live_game_is_followed_piece_by_piece_and_through_a_restart() {
    let mut run = begun::<Blocks>("mode=sprint&rows=20", "live");
    let mut moments: Vec<Replay> = vec![run.replay().clone()];
    while !run.game().phase().is_over() {
        let pieces = run.game().stats().pieces;
        player::play(&mut run, 100, |run| run.game().stats().pieces > pieces);
        moments.push(run.replay().clone());
    }
    let mut ghost = ghost(run.replay(), &[]).unwrap();
    assert_eq!(ghost.after(0), None);
    for replay in moments.iter().chain(&moments[..3]) {
        assert_eq!(ghost.live(replay), Some(ghost.at(replay.end())));
    }
    assert_eq!((ghost.at(u32::MAX).headway, ghost.next_change()), ((20, 20), None));
}
