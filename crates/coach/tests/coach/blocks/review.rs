use std::collections::HashSet;

use oraksil_coach::blocks::{Aim, Better, MAX_COST, MAX_MOVES, Reason, Review, WIDE, review};
use oraksil_rules::blocks::{Action, Blocks, Edit, HEIGHT, Side, Stroke, WIDTH, Well};
use oraksil_rules::sequence::Sequence;
use oraksil_rules::{Game, Phase, Playback, PlaybackError, Run};

use super::plain::follow_advice;
use super::{act, game, player, practice, rows};
use crate::replays::{altered, start};

fn reviewed(run: &Run<Blocks>) -> Review {
    review(run.replay()).unwrap()
}

#[test]
fn a_slip_gets_its_reason_and_a_better_place() {
    let (shaft, high) = (rows("GGGGGGGGG.", 4), rows("GGGGGGGGG.", 15));
    let slot = "GGGG....../GGG...GGGG/GGGG.GGGGG";
    for (stack, pieces, script, reason) in [
        ("...G.G....", "OLJSZT", "!", Reason::LeftHole { cells: 1 }),
        (&shaft[..], "OLJIZT", ">>>>!", Reason::CoveredWell { column: 9 }),
        (&high[..], "IOOOOO", "<<<!", Reason::MissedClear { rows: 4 }),
        (slot, "TOOOOO", ">>>>!", Reason::MissedSpin { rows: 2 }),
        ("GG......../G........./GGGGGGGG..", "LOOOOO", ">!", Reason::MissedRepair),
        (&rows("GGGGGGGGG.", 3), "IOLJIZ", "c>>>>!", Reason::WastedRows { rows: 3 }),
        (&rows("GGGGG.....", 13), "OLJSZT", "<<<<!", Reason::TooHigh),
        ("", "IOLJSZ", "c!", Reason::Bumpy),
        (&rows("...GGGG...", 19), "OOOOOO", "!", Reason::ToppedOut),
    ] {
        let mut run = practice(stack, pieces);
        act(&mut run, script);
        let own = reviewed(&run).moves.remove(0);
        assert_eq!(own.better.map(|better| better.reason), Some(reason), "{stack}: {own:?}");
        let (better, well) = (own.better.unwrap().choice.piece, own.position.well());
        assert!(well.fits(better) && better.lowered(well).is_none());
        assert_eq!(own.cost == MAX_COST, reason == Reason::ToppedOut, "{stack}");
    }
}

/// The empty cells that have a filled one above them.
pub fn holes(well: &Well) -> usize {
    let is_hole =
        |x, y| well.cell(x, y).is_none() && (y..HEIGHT).any(|y| well.cell(x, y).is_some());
    (0..WIDTH).map(|x| (0..well.height()).filter(|&y| is_hole(x, y)).count()).sum()
}

#[test]
fn what_a_reason_says_is_true_of_the_wells() {
    let mut kinds = HashSet::new();
    for (seed, mode) in ["dig", "ultra", "dig", "ultra", "sprint"].into_iter().enumerate() {
        let mut run = game(&format!("mode={mode}"), &seed.to_string());
        for script in ["", "", "", "c>>", "", "", "", "<<"].into_iter().cycle().take(60) {
            match run.game().phase() {
                Phase::Play if script.is_empty() => player::drag(&mut run),
                Phase::Play => act(&mut run, &format!("{script}!")),
                _ => break,
            }
        }
        for own in reviewed(&run).moves {
            let Some(Better { choice, reason }) = own.better else { continue };
            let before = own.position.well();
            let [played, better] = [own.played, choice].map(|choice| {
                let mut well = before.clone();
                well.lock(choice.piece);
                well
            });
            let (own_rows, other) = (own.played.clear.rows, choice.clear);
            let is_true = match reason {
                Reason::LeftHole { .. } | Reason::CoveredWell { .. } => {
                    holes(&played) > holes(before)
                }
                Reason::MissedClear { rows } => rows == other.rows && rows > own_rows,
                Reason::MissedSpin { rows } => rows == other.rows && other.spin.is_some(),
                Reason::WastedRows { rows } => rows == own_rows && rows > other.rows,
                Reason::MissedRepair => holes(&better) < holes(&played),
                Reason::BuriedHole => holes(before) > 0 && holes(&played) > 0,
                Reason::TooHigh => played.height() > better.height(),
                _ => played.rows() != better.rows(),
            };
            assert!(is_true, "{reason:?}: {own:?}");
            kinds.insert(std::mem::discriminant(&reason));
        }
    }
    assert!(kinds.len() >= 10, "{} kinds of reason", kinds.len());
}

#[test]
fn a_race_that_could_have_ended_says_so() {
    let mut run = game("mode=sprint&rows=20", "finish");
    let mut before_the_last = run.clone();
    while run.game().phase() == Phase::Play {
        before_the_last = run.clone();
        follow_advice(&mut run, 4);
    }
    act(&mut before_the_last, "c!");
    let last = reviewed(&before_the_last).moves.pop().unwrap();
    assert_eq!(last.better.unwrap().reason, Reason::MissedFinish { pieces: 1 });
}

#[test]
fn following_the_advice_costs_nothing() {
    let mut run = game("mode=dig", "advice");
    while follow_advice(&mut run, WIDE) {}
    let Review { aim, moves, skipped } = reviewed(&run);
    assert_eq!((aim, moves.len() as u32, skipped), (Aim::Garbage, run.game().stats().pieces, 0));
    assert!(moves.iter().all(|own| own.cost == 0 && own.better.is_none() && !own.marked));
    assert!(moves.iter().any(|own| own.played.held));
}

#[test]
fn each_move_is_the_game_as_its_piece_entered_and_locked() {
    let mut run = game("mode=sprint&rows=20", "moves");
    player::play(&mut run, 100, |run| run.game().stats().pieces == 20);
    run.pause(run.now()).unwrap();
    run.advance(1_000_000);
    let moves = reviewed(&run).moves;
    assert_eq!((moves.len() as u32, moves[0].entered_at), (run.game().stats().pieces, 1500));
    let mut playback = Playback::<Blocks>::new(run.replay().clone(), &[]).unwrap();
    for own in &moves {
        playback.seek(own.entered_at);
        assert_eq!(own.position, playback.game().position());
        playback.seek(own.at);
        assert_eq!(own.played.piece, playback.game().last_lock().unwrap().placement.piece);
    }
    let marked: Vec<_> = (0..moves.len()).filter(|&at| moves[at].marked).collect();
    assert!((1..=5).contains(&marked.len()) && marked.iter().all(|&at| moves[at].better.is_some()));
    assert!(marked[0] >= 20, "the pieces that were left to fall cost most: {marked:?}");
}

#[test]
fn finesse_faults_come_with_the_shorter_keys() {
    for (query, script) in [("mode=classic", "><<<<<!"), ("mode=finesse", "><<<<<!<<<<!")] {
        let mut run = game(query, "keys");
        act(&mut run, &format!("{script}!"));
        let moves = reviewed(&run).moves;
        let own = moves[0].finesse.as_ref().unwrap();
        assert_eq!((own.presses, own.faults), (2, 1), "{query}");
        assert_eq!(own.shortest, [Stroke::Slide(Side::Left)], "{query}");
        assert_eq!((moves.len(), &moves[1].finesse), (2, &None), "{query}");
    }
}

#[test]
fn a_piece_that_was_taken_back_is_a_move_and_a_redo_is_none() {
    let mut run = practice("", "TIO");
    act(&mut run, "!");
    for edit in [Edit::Undo, Edit::Redo, Edit::Undo] {
        run.input(run.now(), Action::Edit(edit)).unwrap();
    }
    act(&mut run, "h!");
    let moves = reviewed(&run).moves;
    assert_eq!(Vec::from_iter(moves.iter().map(|own| own.played.held)), [false, true]);
    assert_eq!(moves[0].position, moves[1].position);
}

#[test]
fn a_hold_in_practice_is_part_of_its_move() {
    let mut run = practice("", "TIO");
    run.input(0, Action::UNDOABLE_HOLD).unwrap();
    act(&mut run, "!");
    let own = reviewed(&run).moves.remove(0);
    assert_eq!((own.played.held, own.position.hold()), (true, None));
}

#[test]
fn the_stack_does_not_matter_when_the_time_is_up() {
    let mut run = game("mode=ultra", "time");
    player::play(&mut run, 1500, |run| run.now() > 110_000);
    act(&mut run, "c!");
    let in_play = reviewed(&run).moves.pop().unwrap();
    run.advance(200_000);
    let at_the_end = reviewed(&run).moves.pop().unwrap();
    assert_eq!(in_play.at, at_the_end.at);
    assert!(in_play.better.is_some() && at_the_end.better.is_none(), "{in_play:?} {at_the_end:?}");
}

#[test]
fn a_very_long_game_is_reviewed_from_its_end() {
    let mut run = game("mode=classic", "long");
    for _ in 0..MAX_MOVES + 30 {
        player::drag(&mut run);
    }
    act(&mut run, "c!");
    let Review { moves, skipped, .. } = reviewed(&run);
    assert_eq!((moves.len(), skipped), (MAX_MOVES, 31));
    assert_eq!(moves[MAX_MOVES - 1].position.well(), &run.game().last_lock().unwrap().before);
    assert_eq!(moves.iter().filter(|own| own.marked).count(), 5);
}

#[test]
fn a_review_crosses_as_bytes() {
    let mut run = game("mode=dig", "bytes");
    act(&mut run, "><c!h!!");
    let own = reviewed(&run);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&own).unwrap()), Ok(own));
}

#[test]
fn any_replay_gets_a_review_or_the_error_of_its_playback() {
    assert_eq!(reviewed(&game("mode=marathon", "none")).moves, []);
    let other = start::<Sequence>("", "other", Vec::new());
    assert_eq!(review(other.replay()), Err(PlaybackError::OtherGame));
    let mut run = practice("GGGG..GGG.", "OI");
    act(&mut run, "!hc!");
    for replay in altered(run.replay()) {
        assert_eq!(review(&replay).err(), Playback::<Blocks>::outcome(&replay, &[]).err());
    }
}

#[test]
fn where_points_count_a_missed_spin_costs_more_if_it_would_have_been_back_to_back() {
    let slot = "GGGG....../GGG...GGGG/GGGG.GGGGG";
    // An I that stands in the last column clears the four rows above the slot, as a quad.
    let mut chained = practice(&format!("{}/GGGGGGGG.G/{slot}", rows("GGGGGGGGG.", 4)), "ITOOOOOO");
    act(&mut chained, "c>>>>!");
    for x in (0..WIDTH).filter(|&x| x != 8) {
        chained.input(0, Action::Edit(Edit::Paint { x, y: 3, cell: None })).unwrap();
    }
    let mut plain = practice(slot, "TOOOOOO");
    assert_eq!(chained.game().well(), plain.game().well());
    let [with, without] = [&mut chained, &mut plain].map(|run| {
        act(run, ">>>>!");
        reviewed(run).moves.pop().unwrap()
    });
    let clear = with.better.unwrap().choice.clear;
    assert!(clear.back_to_back && clear.spin.is_some());
    assert!(with.cost > without.cost, "{} and {}", with.cost, without.cost);
}
