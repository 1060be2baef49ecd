//! Attacks, rounds and the end of a match.

use oraksil_room::{Record, standings};
use oraksil_rules::blocks::Blocks;
use oraksil_rules::blocks::versus::{Handicap, Order};
use oraksil_rules::{Event, Input, PlaybackError, Run};
use serde_json::json;

use super::{Ring, attack, plan, record};
use crate::rig::{Rig, column, dictionary};

/// From a knock-out until the next round's first piece, and a little more.
const NEXT_ROUND: u32 = 3800;

#[test]
fn the_first_to_three_rounds_wins_and_the_link_agrees() {
    let mut ring = Ring::new(2, 3);
    for loser in [2, 1, 2, 2] {
        assert_eq!(ring.rig.phase(1), "play");
        ring.top_out(loser);
        ring.wait(NEXT_ROUND, &[1, 2]);
    }
    let over = ring.rig.last(2, "over").clone();
    assert_eq!(column(&over["standings"], "score"), json!([3, 1]));
    assert_eq!(column(&over["standings"], "outcome"), json!(["won", "lost"]));
    let outcomes = record(&over).replays.into_iter().map(|own| own.verify(&[]).unwrap().outcome());
    assert_eq!(outcomes.collect::<Vec<_>>(), ["won", "lost"]);
    assert_eq!(column(&ring.rig.view(1)["roster"]["members"], "wins"), json!([1, 0]));
}

#[test]
fn attacks_go_to_each_living_rival_in_turn() {
    let (mut ring, all) = (Ring::new(4, 1), [1, 2, 3, 4]);
    ring.top_out(3);
    ring.wait(100, &all);
    let mut expected = [0; 4];
    for victim in [2, 4, 2] {
        expected[victim - 1] += ring.attack(1);
        ring.wait(150, &all);
    }
    assert_eq!(all.map(|player| ring.view(player).bout.received), expected);
}

#[test]
fn seats_that_go_out_in_the_same_millisecond_draw_whoever_is_heard_first() {
    let mut ring = Ring::new(2, 1);
    ring.wait(500, &[1, 2]);
    [1, 2].into_iter().for_each(|player| ring.top_out(player));
    ring.wait(2000, &[1]);
    assert_eq!(ring.view(1).round, 1, "the other's page has not played that far");
    ring.wait(100, &[1, 2]);
    ring.wait(100, &[1, 2]);
    assert_eq!([1, 2].map(|own| (ring.view(own).round, ring.view(own).rounds_taken)), [(2, 0); 2]);
}

#[test]
fn the_one_who_lasted_longer_takes_the_round_though_the_room_hears_of_it_first() {
    let mut ring = Ring::new(2, 1);
    ring.top_out(2);
    ring.wait(1000, &[1]);
    ring.top_out(1);
    ring.wait(100, &[1]);
    ring.wait(2000, &[1, 2]);
    let over = ring.rig.last(1, "over");
    assert_eq!(column(&over["standings"], "name"), json!(["P1", "P2"]));
    record(over);
}

#[test]
fn only_the_host_gives_a_handicap_and_it_outlasts_a_restart() {
    let mut rig = Rig::new(plan(1), 2);
    let handicap = |seat, share| json!({ "type": "handicap", "seat": seat, "handicap": share });
    assert_eq!(rig.say(2, handicap(2, 2))["refusal"], "host-only");
    assert_eq!(rig.say(1, handicap(2, 3))["refusal"], "malformed");
    assert_eq!(rig.say(1, handicap(9, 2))["refusal"], "no-such-seat");
    rig.say(1, handicap(2, 2));
    let mut rig = Rig::restore(&rig.stored);
    [1, 2].into_iter().for_each(|player| rig.come(player));
    let mut ring = Ring::of(rig, 2);
    let sent: u32 = (0..4).map(|_| ring.attack(1)).sum();
    ring.wait(200, &[1, 2]);
    let view = ring.view(2);
    assert_eq!((view.handicap, view.unripe), (Handicap::Half, sent / 2));
}

#[test]
fn whoever_leaves_is_out_of_every_round_and_the_last_to_stay_wins() {
    let mut ring = Ring::new(3, 3);
    ring.rig.say(3, json!({ "type": "leave" }));
    for _ in 0..2 {
        ring.top_out(1);
        ring.wait(NEXT_ROUND, &[1, 2]);
    }
    ring.rig.say(2, json!({ "type": "leave" }));
    let over = ring.rig.last(1, "over");
    assert_eq!(column(&over["standings"], "name"), json!(["P1", "P2", "P3"]));
    assert_eq!(column(&over["standings"], "score"), json!([0, 2, 0]));
    record(over);
}

#[test]
fn a_match_that_the_host_ends_is_unfinished_and_goes_by_rounds() {
    let mut ring = Ring::new(2, 3);
    ring.top_out(1);
    ring.wait(NEXT_ROUND, &[1, 2]);
    ring.rig.say(1, json!({ "type": "end" }));
    let over = ring.rig.last(1, "over");
    assert_eq!(column(&over["standings"], "name"), json!(["P2", "P1"]));
    assert_eq!(column(&over["standings"], "outcome"), json!(["unfinished", "unfinished"]));
    record(over);
}

#[test]
fn versus_takes_two_to_eight_and_any_mode_of_blocks_stands_for_it() {
    let mut rig = Rig::new(json!({ "game": "blocks", "mode": "classic", "match": "versus" }), 1);
    assert_eq!(rig.say(1, json!({ "type": "start" }))["refusal"], "too-few-seats");
    (2..=10).for_each(|player| rig.come(player));
    rig.start(&[]);
    let playing = rig.view(10)["playing"].take();
    assert_eq!(
        (&playing["plan"]["mode"], &playing["plan"]["wins"]),
        (&json!("versus"), &json!("3"))
    );
    assert_eq!((playing["seats"].as_array().unwrap().len(), &playing["own"]), (8, &json!(null)));
    rig.say(1, json!({ "type": "end" }));
    for (game, mode, kind) in [("blocks", "versus", "race"), ("word", "classic", "versus")] {
        let plan = json!({ "type": "plan", "game": game, "mode": mode, "match": kind });
        assert_eq!(rig.say(1, plan)["refusal"], "bad-plan");
    }
}

#[test]
fn a_link_whose_seats_tell_different_stories_is_invalid() {
    let mut ring = Ring::new(2, 1);
    let rows = ring.attack(1);
    ring.wait(200, &[1, 2]);
    ring.top_out(2);
    ring.wait(2000, &[1, 2]);
    let honest = record(ring.rig.last(1, "over"));
    let [taken, won] =
        [|is_taken| Order::RoundOver { is_taken }, |is_won| Order::MatchOver { is_won }]
            .map(|order: fn(bool) -> Order| [true, false].map(|own| order(own).action().code()));
    let forged = |swaps: &[[u64; 2]]| {
        let replays = honest.replays.iter().map(|replay| {
            let mut run = Run::<Blocks>::new(replay.setup.clone(), &[]).unwrap();
            for &(at, event) in replay.events() {
                let Event::Input(code) = event else { continue };
                let swap = swaps.iter().find(|pair| pair.contains(&code));
                let code = swap.map_or(code, |pair| pair[0] + pair[1] - code);
                run.input(at, Input::from_code(code).unwrap()).unwrap();
            }
            run.replay().clone()
        });
        standings(&Record { replays: replays.collect(), ..honest.clone() }, dictionary).map(drop)
    };
    assert_eq!(forged(&[]), Ok(()));
    let more_rows = [rows, rows + 1].map(|rows| attack(rows, 0).code());
    for swaps in [&[taken, won][..], &[won], &[more_rows]] {
        assert!(matches!(forged(swaps), Err(PlaybackError::Refused(_))), "{swaps:?}");
    }
}
