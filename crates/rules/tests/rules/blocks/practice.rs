//! Undo, paint, a chosen queue, and taking over a replay.

use oraksil_rules::blocks::{
    Action, Blocks, Cell, Edit, Kind, Position, Refusal, UNDO_STEPS, Well,
};
use oraksil_rules::{Game, Phase, Playback, Refused, Replay, Rng, Run, SetupError};

use super::script::{
    Play, act, action, after, dealt, kinds, piece, place, practice, practice_from, send, well,
};
use super::{any_position, player};
use crate::support::start;

fn paint(x: i8, y: i8, cell: Option<Cell>) -> Action {
    Action::Edit(Edit::Paint { x, y, cell })
}

fn choose(run: &mut Play, letters: &str) {
    Action::choose(&kinds(letters)).for_each(|action| send(run, action).unwrap());
}

#[test]
fn nothing_falls_or_locks_by_itself() {
    assert_eq!(place(&after(practice("", "T"), "100000")), (3, 19));
    assert_eq!(place(&after(practice("", "T"), "floor 100000")), (3, 0));
}

#[test]
fn undo_and_redo_bring_back_the_well_the_queue_the_hold_and_the_score() {
    let state = |run: &Play| (run.game().position(), run.game().stats().points);
    let mut run = practice("GGG....GGG", "ITO");
    let first = state(&run);
    act(&mut run, "drop");
    let second = state(&run);
    act(&mut run, "undo");
    assert_eq!((state(&run), run.game().can_undo()), (first, false));
    act(&mut run, "redo");
    assert_eq!((state(&run), run.game().can_redo()), (second, false));
    act(&mut run, "hold drop undo");
    assert_eq!((piece(&run).kind, run.game().hold()), (Kind::O, Some(Kind::T)));
    act(&mut run, "L drop");
    assert!(!run.game().can_redo());
}

#[test]
fn undo_takes_a_hold_back_as_a_step_of_its_own() {
    let dropped = after(practice("", "TIOL"), "drop");
    let held = after(dropped.clone(), "swap");
    assert_eq!(held.game().position(), after(dropped.clone(), "hold").game().position());
    for (script, same_as) in [
        ("undo", &dropped),
        ("undo redo", &held),
        ("drop undo", &held),
        ("drop undo undo", &dropped),
        // A second hold does nothing, and so is no step.
        ("swap undo", &dropped),
    ] {
        let run = after(held.clone(), script);
        assert_eq!(run.game().position(), same_as.game().position(), "{script}");
        let link = run.replay().to_fragment();
        assert_eq!(Run::resume(Replay::from_link(&link).unwrap(), &[]), Ok(run));
    }
    assert!(!after(held, "undo drop undo swap").game().can_redo());
}

#[test]
fn the_hold_of_older_replays_is_still_no_step() {
    let run = after(practice("", "TIOL"), "drop hold undo");
    assert_eq!((piece(&run).kind, run.game().well()), (Kind::T, &Well::default()));
}

#[test]
fn what_was_built_is_undone_and_redone_with_its_edit() {
    let mut run = practice("", "TIO");
    for x in 0..2 {
        send(&mut run, paint(x, 0, Some(Cell::Garbage))).unwrap();
    }
    for (script, built) in [
        ("drop drop", Some("GG........")),
        ("drop undo", Some("GG........")),
        ("undo", Some("G.........")),
        ("undo drop", Some("G.........")),
        ("undo redo", Some("GG........")),
        ("undo undo", None),
    ] {
        let run = after(run.clone(), script);
        assert_eq!(run.game().built().map(Position::well), built.map(well).as_ref(), "{script}");
    }
}

#[test]
fn a_well_that_topped_out_is_taken_over_with_its_last_piece_in_play() {
    let dropped = |mut run: Play, wait: &str| {
        while run.game().piece().is_some() {
            act(&mut run, &format!("{wait} drop"));
        }
        run
    };
    let stuck = dropped(practice("", "T"), "10");
    for (name, run) in [
        ("by drops", dropped(start("mode=classic", "a"), "10")),
        ("by gravity", after(start("mode=marathon", "a"), "1000000")),
        ("in practice", after(stuck.clone(), "500")),
        ("and finished", after(stuck, "500 L 500 finish")),
    ] {
        assert!(run.game().is_stuck() || run.game().phase() == Phase::Lost, "{name}");
        let position = Position::taken_over(run.replay().clone(), run.now()).unwrap();
        let (taken, lock) = (practice_from(&position, "a"), run.game().last_lock().unwrap());
        assert_eq!(taken.game().well(), &lock.before, "{name}");
        assert_eq!(piece(&taken).kind, lock.placement.piece.kind, "{name}");
    }

    let first = start::<Blocks>("mode=classic", "a");
    let (at_once, slowly) = (dropped(first.clone(), "0"), dropped(first.clone(), "10"));
    for (run, at) in [(at_once, 0), (slowly, 5)] {
        assert_eq!(Position::taken_over(run.replay().clone(), at), Ok(first.game().position()));
    }
}

#[test]
fn undo_goes_back_a_bounded_way() {
    let mut run = practice("", "T");
    for step in 0..UNDO_STEPS + 10 {
        send(&mut run, paint(0, 0, (step % 2 == 0).then_some(Cell::Garbage))).unwrap();
    }
    act(&mut run, &"undo ".repeat(UNDO_STEPS));
    assert!(!run.game().can_undo());
}

#[test]
fn cells_are_painted_and_wiped() {
    let mut run = practice("GG........", "T");
    send(&mut run, paint(0, 0, None)).unwrap();
    send(&mut run, paint(9, 1, Some(Cell::Piece(Kind::S)))).unwrap();
    assert_eq!(run.game().well(), &well(".........S/.G........"));
    assert_eq!(after(run, "undo").game().well(), &well(".G........"));
}

#[test]
fn a_chosen_queue_comes_first_and_one_undo_takes_it_back() {
    let mut run = dealt("mode=practice", "T");
    let before = run.game().position();
    choose(&mut run, "SSS");
    choose(&mut run, "IIO");
    let chosen = [&kinds("IIO"), &before.pieces()[1..4]].concat();
    assert_eq!(run.game().position().pieces(), chosen);
    assert_eq!(after(run, "undo undo").game().position(), before);
}

#[test]
fn what_cannot_be_done_is_refused_with_its_reason() {
    let gap = practice("GGGGGGGGG.", &"I".repeat(Position::MAX_PIECES));
    for (run, action, refusal) in [
        (&gap, action("undo"), Refusal::NothingToUndo),
        (&gap, action("redo"), Refusal::NothingToRedo),
        (&gap, paint(10, 0, None), Refusal::OutsideWell),
        (&gap, paint(0, 0, Some(Cell::Garbage)), Refusal::SamePaint),
        (&gap, paint(9, 0, Some(Cell::Garbage)), Refusal::FullRow),
        (&gap, Action::Edit(Edit::Append(Kind::T)), Refusal::LongQueue),
        (&dealt("mode=marathon", ""), action("undo"), Refusal::NotInThisMode),
        (&dealt("mode=marathon", ""), action("finish"), Refusal::NotInThisMode),
        (&dealt("mode=marathon", ""), action("swap"), Refusal::NotInThisMode),
        (&dealt("mode=finesse", ""), paint(0, 0, Some(Cell::Garbage)), Refusal::NotInThisMode),
    ] {
        assert_eq!(send(&mut run.clone(), action), Err(Refused::Rule(refusal)));
    }
}

#[test]
fn a_top_out_can_be_taken_back_and_practice_sets_no_record() {
    let stuck = after(practice(&["....G....."; 19].join("/"), "TT"), "drop");
    assert!(stuck.game().is_stuck());
    for (script, phase) in [("finish", Phase::Lost), ("undo finish", Phase::Won)] {
        let summary = after(stuck.clone(), script).summary();
        assert_eq!((summary.phase, summary.score, summary.counts), (phase, None, false));
    }
}

#[test]
fn a_replay_is_taken_over_with_the_same_queue_to_come() {
    let mut played = after(start::<Blocks>("mode=sprint", "taken"), "1500 hold drop");
    player::play(&mut played, 100, |_| false);
    let mut playback = Playback::<Blocks>::new(played.replay().clone(), &[]).unwrap();
    for moment in [1500, 5000, 20_000] {
        playback.seek(moment);
        let mut taken = practice_from(&playback.game().position(), "taken");
        for _ in 0..30 {
            let (own, theirs) = (taken.game(), playback.game());
            assert_eq!((own.well(), own.hold()), (theirs.well(), theirs.hold()));
            assert_eq!(own.preview(), theirs.preview());
            let pieces = theirs.stats().pieces;
            player::drag(&mut taken);
            while playback.game().stats().pieces == pieces {
                playback.seek(playback.next_change());
            }
        }
    }
}

#[test]
fn a_position_survives_its_bytes_and_other_bytes_are_refused() {
    let mut rng = Rng::new("positions", "bytes");
    for _ in 0..100 {
        let position = any_position(&mut rng);
        let bytes = position.to_bytes();
        assert_eq!(Position::from_bytes(&bytes), Ok(position));
        assert_eq!(Position::from_bytes(&[&bytes[..], &[0]].concat()), Err(SetupError::BadContent));
    }
}
