use oraksil_coach::sequence::{Press, Slip, hint, review};
use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::{Input, Playback, Run};

use crate::replays::{altered, play, start, watch};

/// The stages of this seed are 8, 25, 815 and 3682.
fn game(query: &str) -> Run<Sequence> {
    start(query, "2026-03-15", Vec::new())
}

/// Each press is a pad and the wait before it.
fn press(run: &mut Run<Sequence>, presses: &[(u64, u32)]) {
    presses.iter().for_each(|&(pad, wait)| play(run, wait, Pad::from_code(pad).unwrap()));
}

#[test]
fn a_slip_is_named_by_the_first_kind_that_fits() {
    for (due, done, pad, is_reverse, expected) in [
        (&[0, 4, 8, 2, 6][..], 1, 4, false, None),
        (&[0, 0], 1, 0, false, None),
        (&[0, 4, 8, 2, 6], 1, 0, false, Some(Slip::Doubled)),
        (&[0, 4, 8, 2, 6], 0, 6, true, Some(Slip::WrongWay)),
        (&[0, 4], 0, 4, true, Some(Slip::WrongWay)),
        (&[0, 4, 8, 2, 6], 1, 8, false, Some(Slip::Skipped)),
        (&[0, 1, 8], 0, 1, false, Some(Slip::Skipped)),
        (&[0, 4, 8, 2, 6], 1, 2, false, Some(Slip::OutOfOrder)),
        // On the board these are 7, 5, 6, 9, and the presses 7, 9.
        (&[6, 4, 5, 8], 1, 8, false, Some(Slip::OutOfOrder)),
        (&[0, 4, 8, 2, 6], 3, 6, true, Some(Slip::Swapped)),
        (&[0, 4, 8, 2, 6], 1, 7, false, Some(Slip::Neighbour)),
        (&[0, 4, 8, 2, 6], 3, 1, false, Some(Slip::Neighbour)),
        (&[0, 4, 8, 2, 6], 0, 6, false, Some(Slip::OutOfOrder)),
        (&[0, 4, 8, 2, 6], 4, 0, false, Some(Slip::OutOfOrder)),
        // The end of one row is not beside the start of the next.
        (&[2], 0, 3, false, Some(Slip::Stray)),
    ] {
        assert_eq!(Slip::of(due, done, pad, is_reverse), expected, "{pad} after {done} of {due:?}");
    }
}

#[test]
fn what_a_kind_says_is_true_of_every_slip_in_four_pads() {
    for number in 0..9u32.pow(4) {
        let due = [1, 9, 81, 729].map(|place| (number / place % 9) as u8);
        for (done, pad, is_reverse) in (0..72).map(|at| (at % 4, at as u8 / 8, at / 4 % 2 == 1)) {
            let steps = (pad / 3).abs_diff(due[done] / 3) + (pad % 3).abs_diff(due[done] % 3);
            let is_true = match Slip::of(&due, done, pad, is_reverse) {
                None => pad == due[done],
                Some(_) if pad == due[done] => false,
                Some(Slip::Doubled) => due[done - 1] == pad,
                Some(Slip::WrongWay) => is_reverse && done == 0 && due[3] == pad,
                Some(Slip::Skipped) => done < 2 && due[done + 1] == pad,
                Some(Slip::Swapped) => done == 2 && due[3] == pad,
                Some(Slip::Neighbour) => steps == 1,
                Some(Slip::OutOfOrder) => due.contains(&pad),
                Some(Slip::Stray) => !due.contains(&pad),
            };
            assert!(is_true, "{pad} after {done} of {due:?}");
        }
    }
}

#[test]
fn a_stage_that_is_shown_again_is_reviewed_once() {
    let mut run = game("mode=daily");
    press(&mut run, &[(8, 100), (2, 100), (Pad::SHOW_AGAIN.code(), 100), (2, 700), (5, 300)]);
    let stages = review(run.replay()).unwrap().stages;
    assert_eq!(stages.len(), 2);
    assert_eq!(stages[1].presses, [(2, 700), (5, 300)].map(|(pad, took)| Press { pad, took }));
}

#[test]
fn each_stage_has_its_pads_its_time_and_its_pace() {
    let mut run = game("mode=daily");
    press(&mut run, &[(8, 400), (2, 500), (5, 300), (8, 900), (1, 200), (4, 600)]);
    let review = review(run.replay()).unwrap();
    let told = review.stages.iter().map(|it| (it.at, it.pace(), it.is_cleared(), it.slip));
    let expected = [
        (2000, None, true, None),
        (5200, Some(300), true, None),
        (10_100, Some(400), false, Some(Slip::Neighbour)),
    ];
    assert_eq!((told.collect::<Vec<_>>(), review.span), (expected.to_vec(), 2));
    let presses = [(8, 900), (1, 200), (4, 600)].map(|(pad, took)| Press { pad, took });
    assert_eq!(review.stages[2].due, [8, 1, 5]);
    assert_eq!(review.stages[2].presses, presses);
}

#[test]
fn in_reverse_the_pads_are_due_last_to_first() {
    let mut run = game("mode=reverse");
    press(&mut run, &[(8, 100), (2, 100)]);
    let review = review(run.replay()).unwrap();
    let last = &review.stages[1];
    assert_eq!((&last.due[..], last.slip), (&[5, 2][..], Some(Slip::WrongWay)));
    assert_eq!(hint(run.game()), None);
}

#[test]
fn hints_clear_the_stages_of_every_mode() {
    for query in ["speed=fast", "mode=daily", "mode=growing", "mode=reverse"] {
        let mut run = game(query);
        assert_eq!((hint(run.game()), review(run.replay()).unwrap().stages), (None, vec![]));
        for _ in 0..1 + 2 + 3 + 4 + 1 {
            watch(&mut run);
            let pad = hint(run.game()).unwrap();
            play(&mut run, 100, pad);
        }
        let stages = review(run.replay()).unwrap().stages;
        let cleared: Vec<_> = stages.iter().map(|stage| stage.is_cleared()).collect();
        assert_eq!(cleared, [true, true, true, true, false], "{query}");
    }
}

#[test]
fn a_replay_is_reviewed_exactly_if_it_is_valid() {
    let mut run = game("");
    press(&mut run, &[(8, 0), (2, 500), (5, 300), (0, 100)]);
    for replay in altered(run.replay()) {
        let span = review(&replay).map(|review| review.span);
        assert_eq!(span, Playback::<Sequence>::outcome(&replay, &[]).map(|game| game.span()));
    }
}

#[test]
fn a_gentle_game_has_each_try_at_a_stage_and_neighbours_on_its_own_board() {
    let mut run = game("mode=gentle");
    watch(&mut run);
    let due = hint(run.game()).unwrap().code();
    // Of four pads, one differs in its row alone, and one in both its row and its column.
    press(&mut run, &[(due ^ 2, 100), (Pad::SHOW_AGAIN.code(), 100), (due ^ 3, 100), (due, 100)]);
    let stages = review(run.replay()).unwrap().stages;
    let told: Vec<_> = stages.iter().map(|stage| (stage.due.len(), stage.slip)).collect();
    assert_eq!(told, [(1, Some(Slip::Neighbour)), (1, Some(Slip::Stray)), (1, None)]);
}
