//! Held keys, and time that does not depend on the screen.

use oraksil_rules::blocks::{ARR, Action, Blocks, DAS, DAS_CUT, Facing, Key, Refusal, SOFT_DROP};
use oraksil_rules::{Event, Input, Refused, SetupError};

use super::player;
use super::script::{action, after, dealt, handled, piece, place, practice, send};
use crate::support::start;

/// An O enters on column 4, and has the columns 0 to 8.
#[test]
fn left_and_right_repeat() {
    for (das, arr, script, column) in [
        (167, 33, "L+", 3),
        (167, 33, "L+ 166", 3),
        (167, 33, "L+ 167", 2),
        (167, 33, "L+ 199", 2),
        (167, 33, "L+ 200", 1),
        (167, 33, "L+ 100 L- 900", 3),
        (133, 10, "R+ 143", 7),
        (100, 0, "R+ 99", 5),
        (100, 0, "R+ 100", 8),
        (0, 0, "L+", 0),
        // The later key wins, and waits its own DAS.
        (167, 33, "L+ 200 R+ 166", 2),
        (167, 33, "L+ 200 R+ 167", 3),
        (167, 33, "L+ 200 R+ L- 167", 3),
        // A tap of the opposite direction does not cancel the key that is held.
        (167, 33, "L+ 200 R+ 20 R- 13", 1),
        (167, 33, "L+ 50 R 117", 3),
        (100, 0, "L+ 100 R+ 20 R-", 0),
        // The charge lasts from piece to piece.
        (167, 33, "R+ 500 drop 33", 5),
        (100, 0, "R+ 100 drop", 8),
        (100, 0, "R+ 100 hold", 8),
        // No key stays down over a pause.
        (167, 33, "L+ 100 pause 900", 3),
        (100, 0, "R+ 100 pause drop", 4),
    ] {
        let run = handled(&practice("", "OO"), &[(&DAS, das), (&ARR, arr)]);
        assert_eq!(place(&after(run, script)).0, column, "DAS {das}, ARR {arr}: {script}");
    }
}

#[test]
fn at_arr_0_a_piece_slides_again_after_a_turn() {
    let run = handled(&practice("", "I"), &[(&ARR, 0)]);
    assert_eq!(place(&after(run, "R+ 167 cw")).0, 9);
}

#[test]
fn the_charge_builds_during_the_countdown() {
    let run = handled(&dealt("mode=sprint", "O"), &[(&ARR, 0)]);
    assert_eq!(place(&after(run.clone(), "1000 L+ 500")).0, 0);
    assert_eq!(place(&after(run, "1400 L+ 100")).0, 4);
}

#[test]
fn the_soft_drop() {
    for (query, factor, script, rows) in [
        ("mode=marathon", 20, "D+ 49", 1),
        ("mode=marathon", 20, "D+ 500", 11),
        ("mode=marathon", 20, "D+ 100 D- 999", 3),
        ("mode=marathon", 20, "D+ 100 pause 999", 3),
        ("mode=marathon", 40, "D+ 100", 5),
        ("mode=marathon&level=5", 20, "D+ 100", 6),
        ("mode=classic", 20, "D+ 500", 11),
        ("mode=practice", 20, "D+ 500", 11),
    ] {
        let run = after(handled(&dealt(query, "T"), &[(&SOFT_DROP, factor)]), script);
        assert_eq!(19 - place(&run).1, rows, "{query}: {script}");
    }
}

#[test]
fn the_key_repeat_of_the_system_is_refused() {
    let mut run = after(practice("", "O"), "L+ 30");
    assert_eq!(send(&mut run, action("L+")), Err(Refused::Rule(Refusal::AlreadyHeld)));
    assert_eq!(send(&mut run, action("R-")), Err(Refused::Rule(Refusal::NotHeld)));
    assert!(!after(run, "D+ pause").game().is_held(Key::SoftDrop));
}

#[test]
fn a_hold_and_a_turn_in_one_millisecond_turn_once() {
    assert_eq!(piece(&after(practice("", "JT"), "hold cw")).facing, Facing::Right);
    assert_eq!(piece(&after(practice("", "JT"), "cw hold")).facing, Facing::Up);
}

#[test]
fn nothing_is_due_while_nothing_would_change() {
    for script in ["", "L+ 1000", "D+ 1000", "floor", "L+ D+ 2000"] {
        assert_eq!(after(practice("", "T"), script).deadline(), None, "{script}");
    }
    assert_eq!(after(dealt("mode=classic", "T"), "L+ 500").deadline(), Some(2000));
}

#[test]
fn a_setting_out_of_range_is_refused() {
    let mut preferences = practice("", "").replay().setup.preferences.clone();
    for (setting, value) in [(&DAS, 301), (&ARR, 101), (&SOFT_DROP, 1)] {
        assert_eq!(preferences.set(setting, value), Err(SetupError::BadValue(setting)));
    }
}

#[test]
fn the_same_timed_keys_give_the_same_game_at_any_frame_rate() {
    let mut played = start::<Blocks>("mode=sprint", "frames");
    player::play(&mut played, 120, |_| false);
    assert_eq!(played.summary().outcome(), "won");
    for rate in [30, 60, 240] {
        let mut run = start::<Blocks>("mode=sprint", "frames");
        let mut frames = (1..).map(|frame| frame * 1000 / rate).peekable();
        for &(at, event) in played.replay().events() {
            while let Some(frame) = frames.next_if(|&frame| frame <= at) {
                run.advance(frame);
            }
            let Event::Input(code) = event else { panic!("the player never pauses") };
            run.input(at, Action::from_code(code).unwrap()).unwrap();
        }
        assert_eq!(run, played, "{rate} frames a second");
    }
}

/// A T enters on column 3, and one turned clockwise stands on the next.
#[test]
fn a_das_cut_holds_the_repeats_back_after_an_entry_or_a_turn() {
    for (cut, arr, script, column) in [
        (0, 0, "L+ 200 drop", 0),
        (50, 0, "L+ 200 drop 49", 3),
        (50, 0, "L+ 200 drop 50", 0),
        (50, 0, "L+ 200 hold 49", 3),
        (50, 30, "L+ 200 drop 80", 1),
        (50, 0, "L+ 90 cw 49", 3),
        (50, 0, "L+ 90 cw 50", 0),
        // It never brings a repeat forward, nor holds a tap back.
        (50, 0, "L+ cw 99", 3),
        (50, 0, "drop L", 2),
    ] {
        let run = handled(&practice("", "TTT"), &[(&DAS, 100), (&ARR, arr), (&DAS_CUT, cut)]);
        assert_eq!(place(&after(run, script)).0, column, "{script} with a cut of {cut}");
    }
}
