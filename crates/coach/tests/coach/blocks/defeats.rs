//! The review of versus.

use oraksil_coach::blocks::{Reason, review};
use oraksil_rules::Run;
use oraksil_rules::blocks::versus::{BETWEEN_ROUNDS, Fault, Order};
use oraksil_rules::blocks::{Blocks, COUNTDOWN};

use super::plain::follow_advice;
use super::{act, game};

fn obey(run: &mut Run<Blocks>, order: Order) {
    run.input(run.now(), order.action()).unwrap();
}

/// Sound play under a few attacks, and then so many pieces dropped where they enter.
fn play_round(run: &mut Run<Blocks>, careless: usize, ending: &[Order]) {
    for piece in 0..20 {
        assert!(follow_advice(run, 4));
        if piece % 8 == 0 {
            obey(run, Order::Attack { rows: 2, from: 1 });
        }
        run.advance(run.now() + 300);
    }
    for _ in 0..careless {
        if run.game().piece().is_some() {
            act(run, "!");
            run.advance(run.now() + 300);
        }
    }
    ending.iter().for_each(|&order| obey(run, order));
    run.advance(run.now() + BETWEEN_ROUNDS + COUNTDOWN);
}

#[test]
fn only_the_placements_that_lost_a_round_are_marked() {
    let [taken, lost] = [true, false].map(|is_taken| Order::RoundOver { is_taken });
    let mut run = game("mode=versus", "defeats");
    play_round(&mut run, 3, &[taken]);
    play_round(&mut run, 3, &[Order::Out(Fault::Silent), lost]);
    let before = run.game().stats().pieces as usize;
    play_round(&mut run, 30, &[lost]);

    let moves = review(run.replay()).unwrap().moves;
    assert_eq!(moves.len(), run.game().stats().pieces as usize);
    let marked: Vec<_> = (0..moves.len()).filter(|&at| moves[at].marked).collect();
    assert!((1..=3).contains(&marked.len()), "{marked:?}");
    assert!(marked.iter().all(|&at| at >= before + 20), "{marked:?} after {before}");
    for own in marked.into_iter().map(|at| &moves[at]) {
        let (better, well) = (own.better.unwrap().choice.piece, own.position.well());
        assert!(well.fits(better) && better.lowered(well).is_none());
    }
    let reasons = moves[before..].iter().filter_map(|own| Some(own.better?.reason));
    assert!(reasons.into_iter().any(|reason| reason == Reason::ToppedOut));
}

#[test]
fn each_round_begins_from_its_own_well_and_an_attack_does_not_move_a_piece_s_entry() {
    let mut run = game("mode=versus", "defeats");
    play_round(&mut run, 0, &[Order::RoundOver { is_taken: true }]);
    let entered_at = run.now();
    run.advance(entered_at + 400);
    obey(&mut run, Order::Attack { rows: 1, from: 1 });
    act(&mut run, "!");
    let last = review(run.replay()).unwrap().moves.pop().unwrap();
    assert_eq!((last.entered_at, last.position.well().height()), (entered_at, 0));
}
