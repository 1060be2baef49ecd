//! What holds for every game. Each game's module calls `hold` with a player of its own.

use std::cell::Cell;

use oraksil_rules::{
    Date, Event, Game, Input, Playback, Replay, Rng, Run, Seed, Setting, Setup, Variant, link,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::dictionary;

/// Checks a property on a fixed series of cases.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let checked = TestRunner::new(config).run(&strategy, |case| {
        check(case);
        Ok(())
    });
    if let Err(failure) = checked {
        panic!("{failure}");
    }
}

/// Chooses the next input. It should often be a good one, so that games get far, and sometimes one
/// that the rules refuse.
pub type Player<G> = fn(&G, &mut Rng) -> <G as Game>::Input;
/// Makes a deck, puzzle or position for a mode that takes one.
pub type Maker = fn(&mut Rng) -> Vec<u8>;

/// Plays random games in every mode, with random options, preferences, waits and pauses.
pub fn hold<G: Game>(player: Player<G>, maker: Option<Maker>) {
    for mode in G::RULEBOOK.modes {
        let waits = vec(prop_oneof![0..3u32, 0..300u32, 0..5000u32], 0..150);
        let (inputs, altered) = (Cell::new(0), Cell::new(0));
        for_all(24, (any::<u64>(), waits), |(bits, waits)| {
            let mut rng = Rng::new(Seed::from_bits(bits).as_str(), "laws");
            let setup = any_setup::<G>(mode.name, maker, &mut rng);
            let run = play::<G>(setup, &waits, player, &mut rng);
            replays_to_the_same_state(&run);
            seeks_like_it_plays(&run, &mut rng);
            let is_input = |(_, event): &&(_, Event)| matches!(event, Event::Input(_));
            inputs.set(inputs.get() + run.replay().events().iter().filter(is_input).count());
            altered.set(altered.get() + survives_altered_bytes(run.replay(), &mut rng));
        });
        assert!(inputs.get() > 0, "the rules of {} took no input", mode.name);
        assert!(altered.get() > 0, "no altered replay of {} reached the rules", mode.name);
    }
}

fn any_setup<G: Game>(mode: &str, maker: Option<Maker>, rng: &mut Rng) -> Setup {
    fn any_value(setting: &Setting, rng: &mut Rng) -> u32 {
        let choices = setting.choices();
        choices[rng.below(choices.len() as u32) as usize]
    }
    let mut variant = Variant::new(G::RULEBOOK.game, mode).unwrap();
    for option in variant.mode().options {
        variant = variant.with(option, any_value(option, rng)).unwrap();
    }
    if variant.mode().content.is_some() {
        variant = variant.with_content(maker.expect("this game needs a maker")(rng)).unwrap();
    }
    let date = Date::new(1970 + rng.below(200), 1 + rng.below(12), 1 + rng.below(28)).unwrap();
    let mut setup = Setup::new(variant, date.into()).unwrap();
    for preference in G::RULEBOOK.preferences {
        setup.preferences.set(preference, any_value(preference, rng)).unwrap();
    }
    setup
}

/// Plays the same game twice over: once jumping from input to input, once in many small steps.
fn play<G: Game>(setup: Setup, waits: &[u32], player: Player<G>, rng: &mut Rng) -> Run<G> {
    let dictionary = dictionary(&setup.variant);
    let mut run = Run::<G>::new(setup, dictionary).unwrap();
    let mut stepped = run.clone();
    let mut at = 0;
    for wait in waits {
        let mut step = at;
        at += wait;
        while step < at {
            step = at.min(step + 1 + rng.below(200));
            stepped.advance(step);
        }
        run.advance(at);
        assert_eq!(run, stepped, "one step and many differ");
        assert!(run.deadline().is_none_or(|due| due > run.now()), "a deadline is left behind");
        if run.game().phase().is_over() {
            break;
        }
        if rng.below(40) == 0 {
            assert_eq!(run.pause(at), stepped.pause(at));
            continue;
        }
        let (input, before) = (player(run.game(), rng), run.clone());
        assert_eq!(G::Input::from_code(input.code()), Some(input));
        let taken = run.input(at, input);
        assert_eq!(taken, stepped.input(at, input));
        assert!(taken.is_ok() || run == before, "the refused {input:?} changed the game");
    }
    run
}

fn replays_to_the_same_state<G: Game>(run: &Run<G>) {
    let replay = Replay::from_link(&run.replay().to_fragment()).unwrap();
    let dictionary = dictionary(&replay.setup.variant);
    assert_eq!(replay.verify(dictionary), Ok(run.summary()));
    assert_eq!(Run::resume(replay, dictionary).as_ref(), Ok(run));
}

fn seeks_like_it_plays<G: Game>(run: &Run<G>, rng: &mut Rng) {
    let dictionary = dictionary(&run.replay().setup.variant);
    let mut straight = Playback::<G>::new(run.replay().clone(), dictionary).unwrap();
    let mut wandering = straight.clone();
    let to = rng.below(run.now() + 1);
    for moment in [rng.below(run.now() + 1), run.now(), to] {
        wandering.seek(moment);
    }
    straight.seek(to);
    assert_eq!(straight.game(), wandering.game());
}

/// The checksum is made right again, so that the bytes reach the decoder and the rules. Tells how
/// many did.
fn survives_altered_bytes(replay: &Replay, rng: &mut Rng) -> usize {
    let mut reached = 0;
    let payload = link::from_fragment('r', &replay.to_fragment()).unwrap().unwrap();
    for _ in 0..12 {
        let mut altered = payload.clone();
        for _ in 0..=rng.below(3) {
            let at = rng.below(altered.len() as u32) as usize;
            altered[at] = if rng.below(2) == 0 {
                rng.below(256) as u8
            } else {
                altered[at] ^ 1 << rng.below(8)
            };
        }
        if let Ok(decoded) = Replay::from_link(&link::to_fragment('r', &altered)) {
            let summary = decoded.verify(dictionary(&decoded.setup.variant));
            assert!(
                summary.is_err() || summary.is_ok_and(|summary| summary.millis == decoded.end())
            );
            reached += 1;
        }
    }
    reached
}
