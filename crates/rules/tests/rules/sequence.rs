use oraksil_rules::sequence::{Pad, Sequence, Slip, StillShowing};
use oraksil_rules::{Game, Input, Millis, Phase, Refused, Run};

use crate::laws;
use crate::support::start;

fn pad(index: u32) -> Pad {
    Pad::from_code(index.into()).unwrap()
}

/// Every change of the lit pad until input opens.
fn watch(run: &mut Run<Sequence>) -> Vec<(Millis, Option<Pad>)> {
    let mut changes = Vec::new();
    while let Some(due) = run.deadline() {
        run.advance(due);
        changes.push((due, run.game().lit()));
    }
    changes
}

fn in_due_order(game: &Sequence) -> Vec<Pad> {
    let mut pads = game.pads().to_vec();
    if game.is_reverse() {
        pads.reverse();
    }
    pads
}

pub fn clear_stage(run: &mut Run<Sequence>) {
    watch(run);
    for pad in in_due_order(run.game()) {
        run.input(run.now() + 250, pad).unwrap();
    }
}

fn indices(run: &Run<Sequence>) -> Vec<usize> {
    run.game().pads().iter().map(|pad| pad.index()).collect()
}

#[test]
fn the_laws_hold() {
    laws::hold::<Sequence>(
        |game, rng| match in_due_order(game).get(game.progress()) {
            Some(&due) if rng.below(12) > 0 => due,
            _ if rng.below(10) == 0 => Pad::SHOW_AGAIN,
            _ => pad(rng.below(9)),
        },
        None,
    );
}

#[test]
fn dailies_are_pinned_for_good() {
    for (date, stages) in [
        ("1970-01-01", "8 54 308 6867"),
        ("2026-03-15", "8 25 815 3682"),
        ("2028-02-29", "2 07 444 6686"),
        ("9999-12-31", "5 81 870 5417"),
    ] {
        let mut run = start::<Sequence>("mode=daily", date);
        for expected in stages.split(' ') {
            let pads: String = indices(&run).iter().map(usize::to_string).collect();
            assert_eq!(pads, expected, "{date}");
            clear_stage(&mut run);
        }
    }
}

#[test]
fn flashes_come_a_beat_apart_and_input_opens_a_beat_after_the_last() {
    for (query, beat, lit) in [("", 800, 500), ("speed=slow", 1200, 750), ("speed=fast", 480, 300)]
    {
        let mut run = start::<Sequence>(query, "a");
        clear_stage(&mut run);
        let (begun, pads) = (run.now(), run.game().pads().to_vec());
        let expected = [
            (beat, Some(pads[0])),
            (beat + lit, None),
            (2 * beat, Some(pads[1])),
            (2 * beat + lit, None),
            (3 * beat, None),
        ];
        assert_eq!(watch(&mut run), expected.map(|(at, lit)| (begun + at, lit)), "{query}");
        assert_eq!(run.game().phase(), Phase::Play);
    }
}

#[test]
fn a_pad_that_repeats_goes_dark_in_between() {
    let mut runs = (0..).map(|seed| start::<Sequence>("", &seed.to_string()));
    let mut run = runs
        .find_map(|mut run| {
            clear_stage(&mut run);
            (run.game().pads()[0] == run.game().pads()[1]).then_some(run)
        })
        .unwrap();
    let twice = Some(run.game().pads()[0]);
    let lit: Vec<_> = watch(&mut run).into_iter().map(|(_, lit)| lit).collect();
    assert_eq!(lit, [twice, None, twice, None, None]);
}

#[test]
fn input_does_not_count_while_the_sequence_shows() {
    let mut run = start::<Sequence>("", "a");
    let due = run.game().pads()[0];
    for at in [0, 800, 1599] {
        assert_eq!(run.input(at, due), Err(Refused::Rule(StillShowing)));
    }
    assert_eq!(run.input(1600, due), Ok(()));
    assert_eq!((run.game().stage(), run.game().score()), (2, Some(10)));
}

#[test]
fn the_first_wrong_pad_ends_the_game_and_names_the_one_that_was_due() {
    let mut run = start::<Sequence>("", "a");
    (0..3).for_each(|_| clear_stage(&mut run));
    watch(&mut run);
    let due = run.game().pads()[0];
    let pressed = Pad::all().find(|&pad| pad != due).unwrap();
    run.input(run.now(), pressed).unwrap();
    assert_eq!(run.game().slip(), Some(Slip { due, pressed }));
    assert_eq!(
        (run.game().phase(), run.game().score(), run.game().span()),
        (Phase::Lost, Some(30), 3)
    );
    assert_eq!(run.input(run.now(), due), Err(Refused::Over));
}

/// At the second stage, paused that long into it.
fn paused(after: Millis) -> Run<Sequence> {
    let mut run = start::<Sequence>("", "a");
    clear_stage(&mut run);
    run.pause(run.now() + after).unwrap();
    run
}

fn counts_once_lost(mut run: Run<Sequence>) -> bool {
    watch(&mut run);
    let wrong = Pad::all().find(|&pad| Some(pad) != run.game().due()).unwrap();
    run.input(run.now(), wrong).unwrap();
    run.replay().verify(&[]).unwrap().counts
}

#[test]
fn a_stage_that_a_pause_cut_is_shown_again_and_then_counts_only_if_none_of_it_was_seen() {
    let flashes = |run: &mut Run<Sequence>| {
        let begun = run.now();
        Vec::from_iter(watch(run).into_iter().map(|(at, lit)| (at - begun, lit)))
    };
    let whole = flashes(&mut paused(0));
    for (after, counts) in [(799, true), (800, false), (1400, false), (2399, false)] {
        let mut run = paused(after);
        run.input(run.now(), run.game().resumption().unwrap()).unwrap();
        assert_eq!((run.game().lit(), run.game().progress()), (None, 0));
        assert_eq!(flashes(&mut run), whole, "{after}");
        assert_eq!(counts_once_lost(run), counts, "{after}");
    }
    assert_eq!(paused(2400).game().resumption(), None);
}

#[test]
fn a_pause_alone_goes_on_in_mid_flash_as_in_older_replays() {
    let mut run = paused(900);
    assert_eq!(watch(&mut run).len(), 4);
    assert!(counts_once_lost(run));
}

#[test]
fn only_the_growing_mode_keeps_the_sequence() {
    for (query, kept) in [("mode=classic", false), ("mode=growing", true), ("mode=reverse", false)]
    {
        let mut run = start::<Sequence>(query, "a");
        (0..5).for_each(|_| clear_stage(&mut run));
        let before = indices(&run);
        clear_stage(&mut run);
        assert_eq!((indices(&run).len(), indices(&run).starts_with(&before)), (7, kept), "{query}");
    }
}

#[test]
fn reverse_wants_the_last_pad_first() {
    let mut run = start::<Sequence>("mode=reverse", "a");
    (0..2).for_each(|_| clear_stage(&mut run));
    watch(&mut run);
    let [pressed, _, due] = *run.game().pads() else { panic!("stage 3 has three pads") };
    run.input(run.now(), pressed).unwrap();
    assert_eq!(run.game().slip(), Some(Slip { due, pressed }));
}
