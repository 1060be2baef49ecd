//! The score table, and spins, back to back and combos on real wells.

use oraksil_rules::Game;
use oraksil_rules::blocks::Spin::{Full, Mini};
use oraksil_rules::blocks::{Clear, Facing, Kind, Piece, Spin, Turn};

use super::player;
use super::script::{Play, act, after, dealt, practice, well};

const SLOT: &str = "GGGG....../GGG...GGGG/GGGG.GGGGG";
const DEEP_SLOT: &str = "GG......../G........./G.GGGGGGGG/G..GGGGGGG/G.GGGGGGGG";
const UPRIGHT_AT_THE_WALL: &str = "cw R R R R drop";

fn shaft(rows: usize) -> String {
    vec!["GGGGGGGGG."; rows].join("/")
}

fn last_clear(run: &Play) -> (Clear, u32) {
    let lock = run.game().last_lock().unwrap();
    (lock.clear, lock.points)
}

#[test]
fn every_cell_of_the_table() {
    let table: [(_, &[u32]); 3] = [
        (None, &[0, 100, 300, 500, 800]),
        (Some(Mini), &[100, 200, 400]),
        (Some(Full), &[400, 800, 1200, 1600]),
    ];
    for (spin, cells) in table {
        for (rows, &points) in (0..).zip(cells) {
            let clear = Clear { rows, spin, ..Clear::default() };
            assert_eq!((clear.points(1), clear.points(7)), (points, 7 * points), "{clear:?}");
            assert_eq!(Clear { back_to_back: true, ..clear }.points(2), 3 * points, "{clear:?}");
        }
    }
    for (rows, back_to_back, added) in
        [(1, false, 800), (2, false, 1200), (3, false, 1800), (4, false, 2000), (4, true, 3200)]
    {
        let clear = Clear { rows, back_to_back, ..Clear::default() };
        assert_eq!(Clear { empty_well: true, ..clear }.points(3), clear.points(3) + 3 * added);
    }
}

#[test]
fn spins_on_real_wells() {
    let (into_slot, at_the_wall) = ("cw floor cw drop", "floor L L L cw drop");
    let no_front_corner = "GG......../G........./G.GGGGGGGG/G..GGGGGGG/G..GGGGGGG";
    let roofed = "GGGGG...../GGG......./GGGG....../GGGG..GGGG/GGGG.GGGGG";
    for (name, stack, script, rows, spin, points) in [
        ("no row", "GGGG....../.GG...GGGG/.GGG.GGGGG", into_slot, 0, Some(Full), 400),
        ("single", "GGGG....../.GG...GGGG/GGGG.GGGGG", into_slot, 1, Some(Full), 800),
        ("double", SLOT, into_slot, 2, Some(Full), 1200),
        ("triple", DEEP_SLOT, "floor L L cw drop", 3, Some(Full), 1600),
        ("fifth offset", no_front_corner, "floor L L cw drop", 2, Some(Full), 1200),
        ("mini, no row", ".GGGGGGGG.", at_the_wall, 0, Some(Mini), 100),
        ("mini single", ".GGGGGGGGG", at_the_wall, 1, Some(Mini), 200),
        ("mini double", roofed, "half R R floor L L ccw drop", 2, Some(Mini), 400),
        ("a blocked move after it", SLOT, "cw floor cw L D drop", 2, Some(Full), 1200),
        ("by a half turn", SLOT, "cw floor ccw half drop", 2, Some(Full), 1200),
        ("a fall came last", ".GGGGGGGGG", "cw L L L L drop", 1, None, 100),
        ("a shift came last", "GGG......./GG........", "floor cw ccw L drop", 0, None, 0),
        ("two corners", "GGG...GGGG/GGGG.GGGGG/.GGGGGGGGG", into_slot, 2, None, 300),
    ] {
        let (clear, scored) = last_clear(&after(practice(stack, "T"), script));
        assert_eq!((clear.rows, clear.spin, scored), (rows, spin, points), "{name}");
    }
}

#[test]
fn only_a_t_spins_and_only_a_quarter_turn_gains_by_the_fifth_offset() {
    let stack = well(".GGGGGGGGG");
    let t = Piece { kind: Kind::T, facing: Facing::Right, x: -1, y: 0 };
    assert_eq!(Spin::of(t, Turn::Counter, 4, &stack), Some(Full));
    assert_eq!(Spin::of(t, Turn::Half, 4, &stack), Some(Mini));
    assert_eq!(Spin::of(Piece { kind: Kind::S, ..t }, Turn::Counter, 4, &stack), None);
}

#[test]
fn back_to_back_combos_and_the_empty_well() {
    let (up, aside) = (UPRIGHT_AT_THE_WALL, "L L L L drop");
    let slot_on_shaft = format!("{SLOT}/{}", shaft(5));
    let flat_between = format!("{}/GGG....GGG/{}", shaft(4), shaft(5));
    type Step<'a> = (&'a str, u32);
    let cases: [(&str, &str, &[Step]); 8] = [
        (&shaft(13), "III", &[(up, 800), (up, 1200 + 50), (up, 1200 + 100)]),
        (&shaft(9), "IOI", &[(up, 800), (aside, 0), (up, 1200)]),
        (&slot_on_shaft, "TI", &[("cw floor cw drop", 1200), (up, 1200 + 50)]),
        (&flat_between, "III", &[(up, 800), ("drop", 100 + 50), (up, 800 + 100)]),
        (&shaft(8), "II", &[(up, 800), (up, 1200 + 50 + 3200)]),
        ("GGG....GGG", "I", &[("drop", 100 + 800)]),
        ("GGGG..GGGG/GGGG..GGGG", "O", &[("drop", 300 + 1200)]),
        ("GGGG..GGGG/GGGG.GGGGG/GGGG.GGGGG", "J", &[("cw drop", 500 + 1800)]),
    ];
    for (stack, pieces, steps) in cases {
        let mut run = practice(stack, pieces);
        for &(script, points) in steps {
            act(&mut run, script);
            assert_eq!(last_clear(&run).1, points, "{pieces} on {stack}");
        }
    }
}

#[test]
fn drops_score_by_the_row_whatever_the_level_and_not_in_classic() {
    for (query, script, points) in [
        ("mode=marathon", "drop", 38),
        ("mode=marathon&level=9", "drop", 38),
        ("mode=marathon", "v v D drop", 3 + 32),
        ("mode=marathon", "D+ 200 D-", 5),
        ("mode=marathon", "5000", 0),
        ("mode=classic", "v D drop", 0),
    ] {
        assert_eq!(after(dealt(query, "T"), script).game().score(), Some(points), "{script}");
    }
}

#[test]
fn a_clear_counts_at_the_level_before_it() {
    let mut run = dealt("mode=marathon&level=2", "");
    player::play(&mut run, 20, |run| run.game().level() == 3);
    let (clear, points) = last_clear(&run);
    assert!(clear.rows > 0);
    assert_eq!(points, clear.points(2));
}
