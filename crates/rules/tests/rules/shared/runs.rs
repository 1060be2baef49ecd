use oraksil_rules::pairs::{Pairs, Place, Refusal};
use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::{Event, Game, MAX_MILLIS, Phase, Playback, PlaybackError, Refused, Run};

use crate::support::start;

/// Presses a wrong pad in the first stage.
fn lose(run: &mut Run<Sequence>, at: u32) {
    let wrong = Pad::all().find(|pad| !run.game().pads().contains(pad)).unwrap();
    run.input(at, wrong).unwrap();
}

#[test]
fn a_deadline_comes_before_an_input_of_its_millisecond_and_a_refusal_is_not_recorded() {
    let mut run = start::<Pairs>("", "a");
    assert_eq!(run.input(2999, Place(0)), Err(Refused::Rule(Refusal::Watching)));
    assert_eq!(run.input(3000, Place(0)), Ok(()));
    assert_eq!(run.replay().events(), [(3000, Event::Input(0))]);
}

#[test]
fn time_never_runs_backwards_and_a_late_input_takes_the_present() {
    let mut run = start::<Pairs>("", "a");
    run.advance(5000);
    run.advance(10);
    run.input(20, Place(3)).unwrap();
    run.pause(30).unwrap();
    assert_eq!(run.replay().events(), [(5000, Event::Input(3)), (5000, Event::Pause)]);
}

#[test]
fn the_clock_stops_after_a_day_and_no_deadline_comes_after_it() {
    let mut run = start::<Sequence>("", "a");
    run.input(u32::MAX, run.game().pads()[0]).unwrap();
    assert_eq!((run.now(), run.game().phase(), run.deadline()), (MAX_MILLIS, Phase::Watch, None));
    assert_eq!(run.replay().verify(&[]), Ok(run.summary()));
}

#[test]
fn nothing_happens_after_the_end() {
    let mut run = start::<Sequence>("", "a");
    lose(&mut run, 2000);
    let ended = run.clone();
    run.advance(9000);
    assert_eq!([run.pause(9000), run.hint(9000)], [Err(Refused::Over); 2]);
    assert_eq!(run, ended);
}

#[test]
fn only_a_finished_game_without_a_hint_counts() {
    for (paused, hinted, counts) in
        [(false, false, true), (true, false, true), (false, true, false)]
    {
        let mut run = start::<Sequence>("", "a");
        if paused {
            run.pause(100).unwrap();
        }
        if hinted {
            run.hint(100).unwrap();
        }
        assert!(!run.summary().counts);
        lose(&mut run, 2000);
        assert_eq!(run.replay().verify(&[]).unwrap().counts, counts);
    }
}

#[test]
fn a_playback_stops_at_each_deadline_and_input() {
    let mut run = start::<Sequence>("", "a");
    lose(&mut run, 2000);
    let mut playback = Playback::<Sequence>::new(run.replay().clone(), &[]).unwrap();
    for expected in [800, 1300, 1600, 2000, 2000] {
        playback.seek(playback.next_change());
        assert_eq!(playback.now(), expected);
    }
    assert_eq!(playback.game(), run.game());
    let other = Playback::<Pairs>::outcome(run.replay(), &[]);
    assert_eq!(other, Err(PlaybackError::OtherGame));
}
