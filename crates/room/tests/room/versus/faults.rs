//! Pages that cheat, or are gone.

use oraksil_rules::blocks::Action;
use oraksil_rules::blocks::versus::{Fault, Order};
use serde_json::json;

use super::{Ring, attack};
use crate::page::Page;

/// With a third seat the round goes on, so that the cause can still be read.
fn ring() -> Ring {
    Ring::new(3, 3)
}

#[track_caller]
fn assert_out(ring: &mut Ring, fault: Fault) {
    let told = ring.rig.last(2, "view")["replay"].clone();
    assert_eq!(told, ring.game(2).replay().to_fragment(), "the page is told at once");
    let after = ring.rig.last(2, "view")["after"].clone();
    assert_eq!(after, ring.game(2).replay().events().len());
    assert_eq!(ring.view(2).bout.fault, Some(fault));
}

#[test]
fn a_page_that_stamps_ahead_is_out() {
    let mut ring = ring();
    assert_eq!(ring.send(2, &[], 200)["refusal"], json!(null));
    assert_eq!(ring.send(2, &[(201, Action::HardDrop)], 201)["refusal"], "out-of-step");
    assert_out(&mut ring, Fault::Ahead);
}

#[test]
fn a_page_whose_inputs_are_over_five_seconds_old_is_out() {
    let mut ring = ring();
    ring.wait(6000, &[1, 3]);
    assert_eq!(ring.send(2, &[(1000, Action::HardDrop)], 1000)["refusal"], json!(null));
    ring.wait(50, &[1, 3]);
    assert_eq!(ring.send(2, &[(1000, Action::HardDrop)], 6000)["refusal"], "out-of-step");
    assert_out(&mut ring, Fault::Behind);
}

#[test]
fn a_page_that_holds_its_clock_back_is_out() {
    let mut ring = ring();
    for _ in 0..15 {
        ring.send(2, &[], 0);
        ring.wait(1000, &[1, 3]);
    }
    assert_eq!(ring.view(2).bout.fault, Some(Fault::Behind));
}

#[test]
fn a_page_that_ignores_an_attack_for_five_seconds_is_out() {
    let mut ring = ring();
    ring.attack(1);
    ring.wait(50, &[1, 3]);
    for _ in 0..5 {
        ring.wait(1000, &[1, 3]);
        ring.send(2, &[], ring.now());
    }
    assert!(!ring.view(2).bout.is_out);
    ring.wait(50, &[1, 3]);
    assert_out(&mut ring, Fault::IgnoredAttack);
}

#[test]
fn a_page_that_takes_what_was_not_sent_is_out() {
    let taken = Order::RoundOver { is_taken: true }.action();
    for invented in [|rows| attack(rows - 1, 0), |rows| attack(rows, 2), |_| attack(15, 0)]
        .map(|order: fn(u32) -> Action| Some(order))
        .into_iter()
        .chain([None])
    {
        let mut ring = ring();
        let rows = ring.attack(1);
        ring.wait(50, &[1, 3]);
        let action = invented.map_or(taken, |order| order(rows));
        let answer = ring.send(2, &[(50, action)], 50);
        assert_eq!(answer["refusal"], "out-of-step");
        assert!(answer.to_string().contains("the room has given no such order"), "{answer}");
        assert_out(&mut ring, Fault::InventedAttack);
        assert_eq!(ring.view(2).rounds_taken, 0);
    }
}

#[test]
fn an_input_against_the_rules_puts_a_page_out_and_a_frame_that_is_no_move_does_not() {
    let mut ring = ring();
    assert_eq!(ring.rig.play(2, 1, "drop")["refusal"], "malformed");
    let miscounted = json!({ "after": 7, "inputs": [], "to": 0 });
    assert_eq!(ring.rig.play(2, 2, miscounted)["refusal"], "out-of-step");
    assert!(!ring.view(2).bout.is_out);
    assert_eq!(ring.send(2, &[(0, Action::Finish)], 0)["refusal"], "against-the-rules");
    assert_out(&mut ring, Fault::AgainstTheRules);
}

#[test]
fn the_pieces_of_a_silent_page_fall_and_after_ten_seconds_it_is_out_of_that_round_alone() {
    let mut ring = Ring::new(2, 3);
    let entered = ring.game(2).game().piece().unwrap();
    ring.wait(9950, &[1]);
    assert_eq!(ring.game(2).game().piece().unwrap().y, entered.y - 4);
    ring.wait(200, &[1]);
    assert_eq!(ring.view(1).rounds_taken, 1);
    assert_eq!(ring.view(2).bout.fault, Some(Fault::Silent));

    // It comes back, as after a reload, and plays the next round.
    ring.wait(6000, &[1]);
    ring.pages[1] = Page::new(&ring.rig.view(2).to_string(), 0, Default::default());
    ring.read[1] = ring.rig.heard(2).len();
    ring.wait(12_000, &[1, 2]);
    assert_eq!((ring.view(2).round, ring.view(2).bout.is_out), (2, false));
}

#[test]
fn a_page_that_was_cut_off_for_seven_idle_seconds_goes_on() {
    let mut ring = Ring::new(2, 3);
    let stale = ring.pages[1].unsent(100).unwrap();
    ring.wait(7000, &[1]);
    ring.rig.say(2, stale);
    ring.wait(5000, &[1, 2]);
    assert_eq!((ring.view(2).round, ring.view(2).bout.is_out), (1, false));
}
