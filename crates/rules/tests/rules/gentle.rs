//! The gentle games of pairs and sequence. That of blocks is among its modes.

use std::collections::BTreeSet;

use oraksil_rules::pairs::{ANIMALS, FACES, Pairs, Place};
use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::{Game, GameId, Millis, Phase, Run, Views};

use crate::sequence::clear_stage;
use crate::support::{start, variant};

#[test]
fn three_games_have_one_which_has_sizes_no_records_and_is_no_exercise() {
    let has_one = |game: &&GameId| game.rulebook().modes.iter().any(|mode| mode.is_gentle());
    let games: Vec<_> = GameId::ALL.iter().filter(has_one).copied().collect();
    assert_eq!(games, [GameId::Pairs, GameId::Sequence, GameId::Blocks]);
    for variant in games.into_iter().map(|game| variant(game, "mode=gentle")) {
        let size = variant.mode().options[0];
        assert!(size.choices().is_sorted() && size.choices()[0] == size.default);
        assert!(variant.mode().measure.is_none() && !variant.is_practice());
    }
}

/// In the order of their faces, so that partners are neighbours.
fn by_face(run: &Run<Pairs>) -> Vec<Place> {
    let cards = run.game().cards();
    let mut places: Vec<_> = (0..cards.len() as u8).map(Place).collect();
    places.sort_by_key(|place| cards[place.index()].face());
    places
}

#[test]
fn pairs_deals_so_many_cards_from_all_the_animals() {
    for cards in [4, 6, 8] {
        let mut met = BTreeSet::new();
        for seed in 0..40 {
            let run = start::<Pairs>(&format!("mode=gentle&cards={cards}"), &seed.to_string());
            let faces: BTreeSet<_> = run.game().cards().iter().map(|card| card.face()).collect();
            assert_eq!((run.game().cards().len(), faces.len()), (cards, cards / 2));
            assert_eq!(run.game().columns() * run.game().rows(), cards);
            met.extend(faces);
        }
        assert_eq!(met, (FACES..FACES + ANIMALS).collect());
    }
}

#[test]
fn pairs_has_no_preview_and_no_clock_and_shows_a_mismatch_longer() {
    const AN_HOUR: Millis = 3_600_000;
    let mut run = start::<Pairs>("mode=gentle&cards=6", "slow");
    assert_eq!((run.game().phase(), run.deadline()), (Phase::Play, None));
    let places = by_face(&run);
    for place in [places[0], places[2]] {
        run.input(AN_HOUR, place).unwrap();
    }
    assert_eq!(run.deadline(), Some(AN_HOUR + 1600));
    places.into_iter().for_each(|place| run.input(2 * AN_HOUR, place).unwrap());
    let summary = run.summary();
    assert_eq!((summary.phase, summary.score, summary.counts), (Phase::Won, None, false));
    assert_eq!(run.game().clock(run.now()), 0);
}

fn wait_for_turn(run: &mut Run<Sequence>) {
    while let Some(due) = run.deadline() {
        run.advance(due);
    }
}

fn slip(run: &mut Run<Sequence>) {
    wait_for_turn(run);
    let wrong = Pad::all().find(|&pad| Some(pad) != run.game().due()).unwrap();
    run.input(run.now() + 250, wrong).unwrap();
}

/// The wait for the first flash of a stage that has just begun.
fn beat(run: &Run<Sequence>) -> Millis {
    run.deadline().unwrap() - run.now()
}

#[test]
fn sequence_grows_on_four_pads_and_is_won_at_its_stars() {
    for stars in [5, 8, 12] {
        let mut run = start::<Sequence>(&format!("mode=gentle&stars={stars}"), "stars");
        for stage in 1..=stars {
            let before = run.game().pads().to_vec();
            assert_eq!((run.game().phase(), before.len()), (Phase::Watch, stage));
            clear_stage(&mut run);
            assert!(run.game().pads().starts_with(&before));
        }
        let (summary, view) = (run.summary(), run.game().seat_view());
        assert_eq!((summary.phase, summary.score, summary.counts), (Phase::Won, None, false));
        assert_eq!((view.span(), run.game().span(), view.progress), (stars, stars, stars));
    }
    let first = |seed: u32| start::<Sequence>("mode=gentle", &seed.to_string()).game().pads()[0];
    let met: BTreeSet<_> = (0..60).map(|seed| first(seed).index()).collect();
    assert_eq!(met, (0..4).collect());
}

#[test]
fn a_slip_costs_a_life_shows_the_due_pad_and_then_the_same_stage() {
    let mut run = start::<Sequence>("mode=gentle", "lives");
    clear_stage(&mut run);
    let pads = run.game().pads().to_vec();
    for lives in [2, 1] {
        slip(&mut run);
        let view = run.game().seat_view();
        assert_eq!((view.phase, view.gentle.unwrap().lives), (Phase::Watch, lives));
        assert_eq!(view.slip.unwrap().due, pads[0]);
        assert!(run.input(run.now() + 100, pads[0]).is_err(), "a second tap costs nothing");
        wait_for_turn(&mut run);
        assert_eq!((run.game().slip(), run.game().pads()), (None, &pads[..]));
    }
    slip(&mut run);
    assert_eq!((run.game().phase(), run.game().gentle().unwrap().lives), (Phase::Lost, 0));
}

#[test]
fn a_finger_that_bounces_costs_no_life_and_a_slow_repeat_does() {
    for (mode, after, is_slip) in
        [("gentle", 399, false), ("gentle", 400, true), ("growing", 90, true)]
    {
        let second_stage = |seed: u32| {
            let mut run = start::<Sequence>(&format!("mode={mode}"), &seed.to_string());
            clear_stage(&mut run);
            wait_for_turn(&mut run);
            (run.game().pads()[0] != run.game().pads()[1]).then_some(run)
        };
        let mut run = (0..).find_map(second_stage).unwrap();
        let first = run.game().pads()[0];
        run.input(run.now() + 250, first).unwrap();
        run.input(run.now() + after, first).unwrap();
        assert_eq!(run.game().slip().is_some(), is_slip, "{mode} {after}");
    }
}

#[test]
fn the_pace_quickens_with_ease_stays_for_a_slow_hand_and_slows_after_a_slip() {
    let mut run = start::<Sequence>("mode=gentle&stars=12", "pace");
    let mut beats = Vec::new();
    for _ in 0..7 {
        beats.push(beat(&run));
        clear_stage(&mut run);
    }
    assert_eq!(beats, [1200, 1100, 1000, 900, 800, 700, 700]);

    let mut run = start::<Sequence>("mode=gentle", "pace");
    wait_for_turn(&mut run);
    run.input(run.now() + 2001, run.game().due().unwrap()).unwrap();
    assert_eq!(beat(&run), 1200);
    for slower in [1500, 1800] {
        slip(&mut run);
        run.advance(run.now() + 1500);
        assert_eq!(beat(&run), slower);
    }
}

#[test]
fn a_second_look_costs_nothing() {
    let mut run = start::<Sequence>("mode=gentle", "again");
    slip(&mut run);
    run.input(run.now(), run.game().resumption().unwrap()).unwrap();
    let view = run.game().seat_view();
    assert_eq!((view.second_looks, view.gentle.unwrap().lives, view.slip), (0, 2, None));
}
