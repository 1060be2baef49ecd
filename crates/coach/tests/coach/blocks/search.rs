//! The search, playing alone and giving hints.

use oraksil_coach::blocks::hint;
use oraksil_rules::blocks::{Kind, Spin};
use oraksil_rules::{Game, Phase};

use super::plain::follow_advice;
use super::{act, game, practice, rows};
use crate::replays::start;

#[test]
fn its_advice_can_be_played_and_wins_every_mode() {
    for (query, most_pieces) in [
        ("mode=sprint", 105),
        ("mode=dig&rows=18", 70),
        ("mode=marathon", 400),
        ("mode=marathon&level=19", 400),
    ] {
        let mut run = game(query, "search");
        while follow_advice(&mut run, 4) {
            assert!(run.game().stats().pieces <= most_pieces, "{query}");
        }
        assert_eq!(run.game().phase(), Phase::Won, "{query}");
    }
}

#[test]
fn where_points_count_it_builds_quads_and_spins() {
    let mut run = game("mode=ultra", "search");
    while run.game().stats().rows < 60 {
        assert!(follow_advice(&mut run, 4));
    }
    // Singles with their drops give about 200 a row, and quads back to back about 400.
    assert!(run.game().stats().points > 400 * run.game().stats().rows);
}

#[test]
fn a_hint_finds_the_clear_that_is_there() {
    let shaft = rows("GGGGGGGGG.", 15);
    let triple = "GG......../G........./G.GGGGGGGG/G..GGGGGGG/G.GGGGGGGG";
    for (stack, pieces, kind, held, cleared, spin) in [
        (&shaft[..], "IOOOOO", Kind::I, false, 4, None),
        (&shaft[..], "OIOOOO", Kind::I, true, 4, None),
        ("GGGG....../GGG...GGGG/GGGG.GGGGG", "TOOOOO", Kind::T, false, 2, Some(Spin::Full)),
        (triple, "TOOOOO", Kind::T, false, 3, Some(Spin::Full)),
    ] {
        let own = hint(practice(stack, pieces).game()).unwrap();
        assert_eq!(
            (own.piece.kind, own.held, own.clear.rows, own.clear.spin),
            (kind, held, cleared, spin)
        );
    }
}

#[test]
fn a_hint_starts_from_where_the_piece_is_and_holds_only_once() {
    let mut run = practice(&rows("GGGGGGGGG.", 15), "IOOOOOO");
    act(&mut run, "h");
    assert_eq!(hint(run.game()).map(|own| (own.piece.kind, own.held)), Some((Kind::O, false)));

    let mut run = practice(&rows("..GGGGG...", 12), "OOOOOOO");
    act(&mut run, "<<<<vvvvvvvvvvvv");
    assert_eq!(hint(run.game()).map(|own| own.piece.x), Some(0));
}

#[test]
fn the_search_does_not_look_past_the_preview() {
    let hints = ["SZOLJTIII", "SZOLJTSSS"].map(|own| hint(practice("GGGGG..GG.", own).game()));
    assert!(hints[0].is_some() && hints[0] == hints[1]);
}

#[test]
fn there_is_no_hint_without_a_piece_or_without_a_way_out() {
    assert_eq!(hint(start("mode=sprint", "search", Vec::new()).game()), None);
    assert_eq!(hint(practice(&rows("GGGGGGGGG.", 20), "OOOOOO").game()), None);
}
