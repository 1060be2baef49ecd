//! Gravity, the lock delay and the two ways to lose.

use oraksil_rules::blocks::{Blocks, INSTANT, Kind, Piece, RIM, SOFT_DROP};
use oraksil_rules::{Game, Millis, Phase, Refused, Rng};

use super::script::{Play, act, action, after, dealt, handled, place, practice, send};
use crate::support::start;

fn first_lock(mut run: Play) -> Millis {
    while run.game().last_lock().is_none() {
        run.advance(run.deadline().unwrap());
    }
    run.game().last_lock().unwrap().placement.at
}

#[test]
fn gravity_follows_the_formula_to_the_microsecond() {
    for level in 1..=18 {
        let steps = f64::from(level - 1);
        let micros = ((0.8 - 0.007 * steps).powf(steps) * 1e6).round() as u32;
        let landing = (19 * micros).div_ceil(1000);
        let run = dealt(&format!("mode=marathon&level={level}"), "T");
        assert_eq!(first_lock(run), landing + 500, "level {level}");
    }
}

#[test]
fn from_level_19_a_piece_is_on_the_floor_at_once() {
    let run = dealt("mode=marathon&level=19", "OT");
    assert_eq!(place(&run), (4, 0));
    assert_eq!(place(&after(run, "drop R R R")), (6, 0));
}

#[test]
fn the_lock_delay() {
    let wiggles = |pairs| "100 L 100 R ".repeat(pairs);
    for (name, script, locks_at) in [
        ("left alone", "floor".to_owned(), 500),
        ("a hard drop", "floor 20 drop".to_owned(), 20),
        ("a move restarts it", "floor 499 L".to_owned(), 999),
        ("a turn restarts it", "floor 499 cw".to_owned(), 999),
        ("a move that fails does not", "L L L L floor 400 L".to_owned(), 500),
        ("nor does a soft drop", "floor 400 D v".to_owned(), 500),
        ("the fifteenth does", format!("floor {} 100 L", wiggles(7)), 2000),
        ("the sixteenth does not", format!("floor {}", wiggles(8)), 1600),
        ("moves before landing are free", format!("{} floor 100 L", wiggles(20)), 4600),
    ] {
        assert_eq!(first_lock(after(dealt("mode=marathon", "O"), &script)), locks_at, "{name}");
    }
}

#[test]
fn a_new_lowest_row_gives_the_resets_back() {
    let off_the_ledge = format!("drop floor {} R R floor", "L R ".repeat(6));
    let mut run = after(dealt("mode=marathon", "OT"), &format!("{off_the_ledge} R floor"));
    assert_eq!(place(&run), (6, 0));
    act(&mut run, &"100 R 100 L ".repeat(7));
    assert_eq!((run.game().stats().pieces, run.game().locks_at()), (1, Some(1900)));
}

#[test]
fn with_no_reset_left_a_piece_locks_on_contact() {
    // The turns kick the I off the floor and leave it in the air.
    let mut run = after(dealt("mode=marathon", "I"), &format!("floor cw {} ccw", "L R ".repeat(6)));
    act(&mut run, "L R L");
    assert_eq!((run.game().stats().pieces, run.game().locks_at()), (0, None));
    act(&mut run, "floor");
    assert_eq!((run.game().stats().pieces, run.now()), (1, 0));
}

#[test]
fn turning_on_the_floor_keeps_no_piece_alive() {
    let mut rng = Rng::new("floor", "turns");
    for kind in Kind::ALL {
        for words in [&["cw"][..], &["half"], &["cw", "ccw"], &["cw", "ccw", "half", "L", "R"]] {
            let mut run = after(dealt("mode=classic", &kind.letter().to_string()), "floor");
            while run.game().stats().pieces == 0 {
                act(&mut run, &format!("100 {}", words[rng.below(words.len() as u32) as usize]));
                assert!(run.now() < 60_000, "{kind:?} lives on by {words:?}");
            }
        }
    }
}

#[test]
fn an_instant_soft_drop_does_not_lock() {
    let run = after(handled(&dealt("mode=marathon", "T"), &[(&SOFT_DROP, INSTANT)]), "D+");
    assert_eq!((place(&run), run.game().score()), ((3, 0), Some(19)));
    assert_eq!(first_lock(run), 500);
}

#[test]
fn the_two_ways_to_top_out() {
    let tower = |row, rows| vec![row; rows].join("/");
    for (name, stack, script, stuck) in [
        ("entering onto a cell", tower("....G.....", 21), "", true),
        ("entering beside one", tower("..G.......", 21), "", false),
        ("a held piece entering onto one", tower("......G...", 21), "hold", true),
        ("locking wholly above row 19", tower("GGGG......", 20), "L L L drop", true),
        ("locking partly above it", tower("GGG.......", 19), "L L L drop", false),
    ] {
        assert_eq!(after(practice(&stack, "TI"), script).game().is_stuck(), stuck, "{name}");
    }
}

#[test]
fn either_way_loses_a_game_and_nothing_follows() {
    let mut ways = Vec::new();
    for (seed, script) in (0..20).zip(["drop", "L L L drop"].into_iter().cycle()) {
        let mut run = start::<Blocks>("mode=marathon", &seed.to_string());
        while run.game().phase() == Phase::Play {
            act(&mut run, script);
        }
        let game = run.game();
        let above = game.last_lock().unwrap().placement.piece.footprint().bottom >= RIM;
        ways.push((above, !game.well().fits(Piece::new(game.preview()[0]))));
        assert_eq!((game.phase(), game.piece(), run.deadline()), (Phase::Lost, None, None));
        assert_eq!(send(&mut run, action("drop")), Err(Refused::Over));
    }
    assert!(ways.contains(&(true, false)) && ways.contains(&(false, true)), "{ways:?}");
    assert!(!ways.contains(&(false, false)));
}
