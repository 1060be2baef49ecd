//! Finesse faults, the shortest keys and the drill.

use oraksil_rules::blocks::Side::{Left, Right};
use oraksil_rules::blocks::Stroke::{Slide, Tap};
use oraksil_rules::blocks::{Facing, Kind, Piece, Stroke, Turn, Well, shortest_keys};

use super::player;
use super::script::{act, after, dealt, piece, practice};

const CW: Stroke = Stroke::Turn(Turn::Clockwise);

#[test]
fn faults_are_the_presses_beyond_the_fewest() {
    let cases: [(_, _, _, &[Stroke]); 12] = [
        ("T", "", 0, &[]),
        ("T", "L R", 2, &[]),
        ("T", "L L", 0, &[Tap(Left), Tap(Left)]),
        ("T", "L L L", 2, &[Slide(Left)]),
        ("T", "L+ 400 L-", 0, &[Slide(Left)]),
        ("T", "R R R", 1, &[Slide(Right), Tap(Left)]),
        ("T", "ccw ccw ccw", 2, &[CW]),
        ("T", "cw cw", 1, &[Stroke::Turn(Turn::Half)]),
        ("O", "cw D", 1, &[]),
        // Either facing gives the same cells.
        ("S", "ccw R", 1, &[CW]),
        // A drag is one press, and presses before a hold belong to the other piece.
        ("T", "< v < <", 0, &[Slide(Left)]),
        ("IT", "L R cw hold", 0, &[]),
    ];
    for (pieces, script, faults, shortest) in cases {
        let run = after(practice("", pieces), &format!("{script} drop"));
        let placement = &run.game().last_lock().unwrap().placement;
        assert_eq!(placement.shortest.as_deref(), Some(shortest), "{pieces}: {script}");
        assert_eq!((placement.faults, run.game().stats().faults), (faults, faults), "{script}");
    }
}

#[test]
fn a_piece_under_an_overhang_is_exempt() {
    let run = after(practice("GGG......./........../..........", "O"), "R L floor L L L drop");
    let placement = &run.game().last_lock().unwrap().placement;
    assert_eq!((placement.presses, &placement.shortest, placement.faults), (5, &None, 0));
}

#[test]
fn no_place_in_an_empty_well_takes_more_than_three_presses() {
    let well = Well::default();
    for (kind, facing) in Kind::ALL.into_iter().flat_map(|kind| Facing::ALL.map(|to| (kind, to))) {
        let places = (-2..10).map(|x| Piece { kind, facing, x, y: 10 });
        let places: Vec<_> = places.filter(|&place| well.fits(place)).collect();
        assert!(places.len() >= 7, "{kind:?} {facing:?}");
        for place in places {
            let keys = shortest_keys(place.dropped(&well), false, &well).unwrap();
            assert!(keys.len() <= 3, "{place:?}: {keys:?}");
        }
    }
}

#[test]
fn playing_the_shortest_keys_makes_no_fault() {
    let mut run = dealt("mode=finesse", "");
    player::play(&mut run, 100, |run| run.game().stats().pieces == 200 || run.now() > 600_000);
    assert_eq!((run.game().stats().pieces, run.game().stats().faults), (200, 0));
}

#[test]
fn the_drill_gives_a_wasteful_piece_back_with_its_shortest_keys() {
    let mut run = after(dealt("mode=finesse", "T"), "L L L drop");
    assert_eq!((piece(&run).kind, run.game().well().height()), (Kind::T, 0));
    assert_eq!(run.game().given_back().unwrap().shortest, Some(vec![Slide(Left)]));
    act(&mut run, "L+ 400 L- drop");
    let stats = run.game().stats();
    assert_eq!((run.game().given_back(), stats.pieces, stats.faults, stats.keys), (None, 1, 2, 6));
    assert!(!after(run, "finish").summary().counts);
}
