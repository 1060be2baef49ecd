//! Goals, speeds and scores, mode by mode.

use oraksil_rules::blocks::{Blocks, COUNTDOWN, Cell, Refusal, WIDTH, Well};
use oraksil_rules::{Game, GameId, Phase, Refused, Variant};

use super::player;
use super::script::{Play, act, action, after, dealt, kinds, place, send};
use crate::support::start;

fn played(query: &str, enough: impl Fn(&Blocks) -> bool) -> Play {
    let mut run = start(query, "modes");
    player::play(&mut run, 0, |run| enough(run.game()));
    run
}

/// The hole of each row of garbage, from the bottom.
fn holes(well: &Well) -> Vec<i8> {
    let is_garbage = |y| (0..WIDTH).any(|x| well.cell(x, y) == Some(Cell::Garbage));
    let hole = |y| (0..WIDTH).find(|&x| well.cell(x, y) != Some(Cell::Garbage)).unwrap();
    (0..well.height()).filter(|&y| is_garbage(y)).map(hole).collect()
}

#[test]
fn marathon_is_the_default() {
    assert_eq!(Variant::from_query(GameId::Blocks, &|_| None).unwrap().mode().name, "marathon");
}

#[test]
fn a_mode_against_the_clock_counts_down_with_the_queue_in_view() {
    for query in ["mode=sprint", "mode=ultra", "mode=dig", "mode=daily"] {
        let mut run = start::<Blocks>(query, "2026-03-15");
        let shown = run.game().preview().to_vec();
        for count in [3, 2, 1] {
            assert_eq!((run.game().phase(), run.game().countdown()), (Phase::Watch, Some(count)));
            assert_eq!(send(&mut run, action("drop")), Err(Refused::Rule(Refusal::NoPiece)));
            act(&mut run, "500");
        }
        assert_eq!((run.game().phase(), run.game().clock(run.now())), (Phase::Play, 0));
        assert_eq!(run.game().position().pieces()[..5], shown);
    }
    for query in ["mode=marathon", "mode=classic", "mode=practice", "mode=finesse"] {
        assert_eq!(dealt(query, "").game().phase(), Phase::Play);
    }
}

#[test]
fn a_sprint_is_won_at_its_rows_and_scores_its_time() {
    for (query, rows) in
        [("mode=sprint", 40), ("mode=sprint&rows=20", 20), ("mode=sprint&rows=100", 100)]
    {
        let mut run = played(query, |game| game.stats().rows >= rows - 4);
        assert_eq!((run.game().phase(), run.game().score()), (Phase::Play, None));
        player::play(&mut run, 50, |_| false);
        let game = run.game();
        assert!((rows..rows + game.last_lock().unwrap().clear.rows).contains(&game.stats().rows));
        assert_eq!((game.phase(), game.score()), (Phase::Won, Some(run.now() - COUNTDOWN)));
        assert_eq!(game.level(), 1);
    }
}

#[test]
fn a_lost_sprint_has_no_score() {
    let run = after(dealt("mode=sprint", ""), "1000000");
    assert_eq!((run.game().phase(), run.game().score()), (Phase::Lost, None));
}

#[test]
fn the_link_of_a_sprint_at_a_human_pace_is_short() {
    let mut run = start("mode=sprint", "links");
    player::play(&mut run, 250, |_| false);
    assert_eq!(run.game().phase(), Phase::Won);
    assert!(run.replay().to_fragment().len() < 2000);
}

#[test]
fn a_pause_forfeits_the_record_only_against_the_clock() {
    for (mode, counts) in [
        ("sprint", false),
        ("ultra", false),
        ("dig", false),
        ("daily", false),
        ("marathon", true),
        ("classic", true),
    ] {
        let run = start::<Blocks>(&format!("mode={mode}"), "2026-03-15");
        assert!(after(run.clone(), "2000 1000000").summary().counts, "{mode}");
        assert_eq!(after(run, "2000 pause 1000000").summary().counts, counts, "{mode}");
    }
}

#[test]
fn ultra_ends_after_two_minutes_with_its_points() {
    let mut run = start("mode=ultra", "modes");
    player::play(&mut run, 200, |_| false);
    assert_eq!((run.game().phase(), run.now()), (Phase::Won, COUNTDOWN + 120_000));
    assert_eq!(run.game().score(), Some(run.game().stats().points));
}

#[test]
fn marathon_gains_a_level_every_ten_rows_and_ends_at_150_unless_endless() {
    let run = played("mode=marathon&level=3", |game| game.stats().rows >= 20);
    assert_eq!(run.game().level(), 5);
    for (query, phase) in [("mode=marathon", Phase::Won), ("mode=marathon&endless=1", Phase::Play)]
    {
        assert_eq!(played(query, |game| game.stats().rows >= 150).game().phase(), phase);
    }
}

#[test]
fn classic_scores_ten_a_row_and_speeds_up_by_the_hundred() {
    let mut run = dealt("mode=classic", "");
    for (rows, millis) in [(0, 2000), (10, 1980), (50, 1940), (1930, 60), (1960, 50)] {
        // Dragging takes no time, so the player keeps up at any speed.
        while run.game().stats().rows < rows {
            player::drag(&mut run);
        }
        let (game, points) = (run.game(), 10 * run.game().stats().rows);
        assert_eq!((game.score(), game.level()), (Some(points), 1 + points / 100));
        assert_eq!((run.deadline(), place(&run).1), (Some(millis), 19), "after {rows} rows");
    }
}

#[test]
fn dig_keeps_ten_rows_in_the_well_until_all_are_dug() {
    for rows in [10, 18, 100] {
        let mut run = after(start(&format!("mode=dig&rows={rows}"), "modes"), "1500");
        let mut risen = 10;
        while run.game().phase() == Phase::Play {
            let holes = holes(run.game().well());
            assert_eq!(Some(holes.len() as u32), run.game().rows_left().map(|left| left.min(10)));
            player::drag(&mut run);
            risen += run.game().last_lock().unwrap().risen;
        }
        assert_eq!((run.game().phase(), risen), (Phase::Won, rows));
        assert_eq!(holes(run.game().well()), []);
    }
}

#[test]
fn a_row_of_garbage_has_one_hole_and_never_above_the_last() {
    for seed in 0..50 {
        let run = start::<Blocks>("mode=dig", &seed.to_string());
        let well = run.game().well();
        assert!(well.rows()[..10].iter().all(|row| row.count_ones() == 9));
        assert!(holes(well).windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn the_dailies_never_change() {
    for (date, pieces) in
        [("2026-01-01", "TOIJZ"), ("2026-03-15", "LSIZJ"), ("2028-02-29", "JOLZI")]
    {
        let run = start::<Blocks>("mode=daily", date);
        assert_eq!((run.game().preview(), run.game().rows_left()), (&kinds(pieces)[..], Some(40)));
    }
}

#[test]
fn a_gentle_game_falls_a_row_in_two_seconds_to_its_end_and_sets_no_record() {
    for cleared in [0, 12, 90] {
        let mut run = played("mode=gentle&rows=100", |game| game.stats().rows >= cleared);
        let row = place(&run).1;
        act(&mut run, "1999");
        assert_eq!(place(&run).1, row, "after {cleared} rows");
        act(&mut run, "1");
        assert_eq!((place(&run).1, run.game().level()), (row - 1, 1), "after {cleared} rows");
    }
    let run = played("mode=gentle", |_| false);
    assert!((5..9).contains(&run.game().stats().rows));
    let summary = run.summary();
    assert_eq!((summary.phase, summary.score, summary.counts), (Phase::Won, None, false));
    let mut fresh = start::<Blocks>("mode=gentle", "modes");
    assert_eq!(send(&mut fresh, action("finish")), Err(Refused::Rule(Refusal::NotInThisMode)));
}
