//! Where the time went, against the same game without the habit, and against the replay itself.

use std::collections::HashSet;
use std::mem::discriminant;

use oraksil_coach::blocks::{
    Habit, Loss, Move, Reason, Review, Timing, Waste, best, explain, review,
};
use oraksil_rules::blocks::{Action, Blocks, COUNTDOWN, Key, Side, Stroke};
use oraksil_rules::{Game, Millis, Phase, Playback, Run};

use super::review::holes;
use super::sprinter::{self, BEAT, FROZEN, Way};
use super::{act, game};
use crate::replays::altered;

const SPRINT: &str = "mode=sprint&rows=20";

fn explained(run: &Run<Blocks>) -> (Review, Timing) {
    let (review, timing) = explain(run.replay()).unwrap();
    (review, timing.unwrap())
}

fn sprint(way: impl FnMut(u32) -> Way) -> (Millis, Timing) {
    let mut run = game(SPRINT, "habit");
    sprinter::play(&mut run, u32::MAX, 8, way);
    (run.game().score().unwrap(), explained(&run).1)
}

#[test]
fn a_sprint_of_well_placed_pieces_is_told_of_its_freeze_and_its_faults() {
    let mut run = game(SPRINT, FROZEN);
    sprinter::frozen_sprint(&mut run);
    let (review, timing) = explained(&run);
    assert_eq!((review.moves.len(), run.game().stats().faults), (51, 71));
    assert!(review.moves.iter().all(|own| own.better.is_none()));

    let [keys, freeze] = timing.losses[..] else { panic!("{:?}", timing.losses) };
    let commonest = Some((Waste::Correcting, 34));
    assert_eq!((keys.habit, keys.pieces), (Habit::WastedKeys { faults: 71, commonest }, 35));
    assert!(keys.millis.abs_diff(71 * BEAT) < 1000, "{keys:?}");
    assert_eq!((freeze.habit, freeze.pieces, freeze.worst), (Habit::Hesitating, 1, 22));
    assert!((7700..8000).contains(&freeze.millis), "{freeze:?}");
    let [stop] = timing.hesitations[..] else { panic!("{:?}", timing.hesitations) };
    assert_eq!((stop.index, stop.at, stop.lasted), (22, review.moves[22].entered_at, 8000));
    let slowest = timing.pace.iter().min_by_key(|stretch| stretch.pace).unwrap();
    assert_eq!((slowest.index, timing.placement), (22, None));
    assert!(slowest.pace <= 100 / 8, "{slowest:?}");
}

#[test]
fn a_habit_costs_about_what_the_same_game_saves_without_it() {
    let (clean, timing) = sprint(|_| Way::default());
    assert_eq!((timing.losses, timing.hesitations), (vec![], vec![]));
    let plain = Way::default();
    for (way, every, name) in [
        (Way { wait: 3000, ..plain }, 9, "Hesitating"),
        (Way { wait: 500, ..plain }, 3, "SlowStarts"),
        (Way { taps: true, ..plain }, 1, "Tapping"),
        (Way { wavers: true, ..plain }, 2, "Correcting"),
        (Way { spins: true, ..plain }, 2, "Turning"),
        (Way { holds_late: true, ..plain }, 1, "LateHolds"),
        (Way { is_soft: true, ..plain }, 2, "SlowDrops"),
        (Way { is_left: true, ..plain }, 20, "SlowDrops"),
    ] {
        let (time, timing) = sprint(|at| if at % every == 0 { way } else { plain });
        let [loss] = timing.losses[..] else { panic!("{name}: {:?}", timing.losses) };
        assert!(format!("{:?}", loss.habit).contains(name), "{name}: {loss:?}");
        let saved = time - clean;
        assert!(loss.millis.abs_diff(saved) * 100 <= saved * 20, "{name}: {loss:?} of {saved}");
    }
}

#[test]
fn taps_that_beat_a_held_key_do_not_hide_needless_turns() {
    let quick = Way { taps: true, is_quick: true, ..Way::default() };
    let [(clean, before), (time, after)] = [false, true].map(|spins| {
        let (time, timing) = sprint(|_| Way { spins, ..quick });
        (time, timing.losses.iter().map(|loss| loss.millis).sum::<Millis>())
    });
    let (saved, charged) = (time - clean, after - before);
    assert!(charged.abs_diff(saved) * 100 <= saved * 10, "{charged} of {saved}");
}

#[test]
fn habits_that_meet_on_one_piece_share_its_time() {
    let (clean, _) = sprint(|_| Way::default());
    let mut run = game(SPRINT, "habit");
    // Each freeze lies between two wasted presses, of a piece that is then soft dropped.
    for piece in (0..50).step_by(5) {
        sprinter::play(&mut run, piece, 8, |_| Way::default());
        if best(run.game(), 8).unwrap().held {
            continue;
        }
        run.input(run.now() + BEAT, Action::Step(Side::Left)).unwrap();
        run.input(run.now() + 4000, Action::Step(Side::Right)).unwrap();
        sprinter::play(&mut run, piece + 1, 8, |_| Way { is_soft: true, ..Way::default() });
    }
    sprinter::play(&mut run, u32::MAX, 8, |_| Way::default());
    let (extra, losses) = (run.game().score().unwrap() - clean, explained(&run).1.losses);
    let lost: Millis = losses.iter().map(|loss| loss.millis).sum();
    assert!(losses.len() == 3 && lost.abs_diff(extra) * 20 < extra, "{losses:?} of {extra}");
}

/// An input, with whether it swapped the piece in play.
type Input = (Millis, Action, bool);

/// For each piece, all its inputs but the releases of Left and Right.
fn inputs(run: &Run<Blocks>) -> Vec<Vec<Input>> {
    let mut inputs = vec![Vec::new(); run.game().stats().pieces as usize + 1];
    let mut note = |game: &Blocks, at, action| {
        if !matches!(action, Action::Release(Key::Shift(_))) {
            let swaps = action == Action::Hold && game.can_hold();
            inputs[game.stats().pieces as usize].push((at, action, swaps));
        }
    };
    Playback::<Blocks>::walk(run.replay(), &[], &mut note).unwrap();
    inputs
}

fn steers(&(_, action, _): &Input) -> bool {
    matches!(action, Action::Press(Key::Shift(_)) | Action::Turn(_))
}

fn wastes(own: &Move, inputs: &[Input], waste: Waste) -> bool {
    let Some(keys) = &own.finesse else { return false };
    let inputs = &inputs[inputs.iter().position(|input| input.2).unwrap_or(0)..];
    let made = |side| inputs.iter().filter(|own| own.1 == Action::Press(Key::Shift(side))).count();
    let needed = |side| {
        let those = keys.shortest.iter();
        those
            .filter(|own| matches!(own, Stroke::Tap(to) | Stroke::Slide(to) if *to == side))
            .count()
    };
    let (left, right) = (Side::Left, Side::Right);
    match waste {
        Waste::Tapping => keys
            .shortest
            .iter()
            .any(|&own| matches!(own, Stroke::Slide(side) if made(side) > needed(side))),
        Waste::Turning => {
            inputs.iter().filter(|own| matches!(own.1, Action::Turn(_))).count()
                > keys.shortest.iter().filter(|own| matches!(own, Stroke::Turn(_))).count()
        }
        _ => made(left) * made(right) > 0 && needed(left) * needed(right) == 0,
    }
}

/// The waits of a piece for a press, outside a soft drop.
fn waits(own: &Move, inputs: &[Input]) -> Vec<(Millis, Millis)> {
    let starts = [own.entered_at].into_iter().chain(inputs.iter().map(|input| input.0));
    let waits = starts.zip(inputs).filter(|(_, end)| end.1 != Action::Release(Key::SoftDrop));
    waits.map(|(from, end)| (from, end.0 - from)).collect()
}

fn check_loss(run: &Run<Blocks>, moves: &[Move], loss: Loss, long: Millis) {
    let (inputs, stats) = (inputs(run), run.game().stats());
    let those = |holds: &dyn Fn(&Move, &[Input]) -> bool| -> Vec<usize> {
        (0..moves.len()).filter(|&at| holds(&moves[at], &inputs[at])).collect()
    };
    let first_wait = |own: &Move, inputs: &[Input]| Some(inputs.first()?.0 - own.entered_at);
    let pieces = match loss.habit {
        Habit::Hesitating => those(&|own, inputs| waits(own, inputs).iter().any(|w| w.1 >= long)),
        Habit::WastedKeys { faults, commonest } => {
            let count = |waste| those(&|own, inputs| wastes(own, inputs, waste)).len() as u32;
            let most = [Waste::Tapping, Waste::Turning, Waste::Correcting].map(count);
            let (waste, pieces) = commonest.unwrap();
            assert_eq!((faults, pieces), (stats.faults, count(waste)));
            assert_eq!(most.into_iter().max(), Some(pieces));
            those(&|own, _| own.finesse.is_some())
        }
        Habit::SlowDrops => those(&|own, inputs| match inputs {
            [.., (from, Action::Press(Key::SoftDrop), _), _, (_, Action::HardDrop, _)] => {
                own.at - from > BEAT
            }
            _ => inputs.last().is_none_or(|last| last.1 != Action::HardDrop),
        }),
        Habit::SlowStarts { quick } => {
            let within = those(&|own, inputs| first_wait(own, inputs).is_some_and(|w| w <= quick));
            assert!(within.len() * 4 >= those(&|_, inputs| !inputs.is_empty()).len());
            let late = quick + 250..long;
            those(&|own, inputs| first_wait(own, inputs).is_some_and(|w| late.contains(&w)))
        }
        Habit::LateHolds => those(&|_, inputs| {
            inputs.iter().position(|own| own.2).is_some_and(|at| inputs[..at].iter().any(steers))
        }),
        Habit::Holes => {
            let covering = those(&|own, _| {
                let mut well = own.position.well().clone();
                well.lock(own.played.piece);
                own.better.is_some() && holes(&well) > holes(own.position.well())
            });
            // The coach may give another reason for such a piece, such as topping out.
            assert!(loss.pieces as usize <= covering.len() && covering.contains(&loss.worst));
            return;
        }
        Habit::Leftovers { fewest } => {
            assert_eq!((fewest, run.game().phase()), (50, Phase::Won));
            (50..stats.pieces as usize).collect()
        }
        other => panic!("{other:?} is not checked"),
    };
    assert_eq!(loss.pieces as usize, pieces.len(), "{loss:?}");
    let their_time: Millis = pieces.iter().map(|&at| moves[at].at - moves[at].entered_at).sum();
    assert!(pieces.contains(&loss.worst) && loss.millis <= their_time, "{loss:?}");
}

fn check(run: &Run<Blocks>, moves: &[Move], timing: &Timing) {
    let (inputs, clock) = (inputs(run), run.game().clock(run.now()));
    let lost: Millis = timing.losses.iter().map(|loss| loss.millis).sum();
    assert!(lost <= timing.millis && timing.millis <= clock);
    assert!(timing.losses.len() <= 3 && timing.losses.is_sorted_by(|a, b| a.millis >= b.millis));

    let all: Vec<_> = moves.iter().zip(&inputs).map(|(own, inputs)| waits(own, inputs)).collect();
    let mut longest: Vec<_> = all.iter().filter_map(|own| own.iter().map(|w| w.1).max()).collect();
    longest.sort_unstable();
    let long = (3 * longest[(longest.len() - 1) / 2]).max(1000);
    let mut stops = Vec::new();
    for (index, own) in all.iter().enumerate() {
        stops.extend(own.iter().filter(|w| w.1 >= long).map(|&(at, lasted)| (index, at, lasted)));
    }
    stops.sort_by_key(|stop| std::cmp::Reverse(stop.2));
    stops.truncate(3);
    assert_eq!(Vec::from_iter(timing.hesitations.iter().map(|h| (h.index, h.at, h.lasted))), stops);
    timing.losses.iter().for_each(|&loss| check_loss(run, moves, loss, long));

    let mut from = moves[0].entered_at;
    for stretch in &timing.pace {
        let (middle, own) = (from.midpoint(stretch.to), &moves[stretch.index]);
        assert!(stretch.from == from && (own.entered_at..own.at).contains(&middle));
        let locks = moves.iter().filter(|own| own.at > from && own.at <= stretch.to).count();
        let hundredths = stretch.pace * (stretch.to - from) / 1000;
        assert!(hundredths.abs_diff(100 * locks as u32) <= 110, "{stretch:?} has {locks} locks");
        from = stretch.to;
    }
    assert_eq!(from - moves[0].entered_at, timing.millis);

    let marked = || moves.iter().filter(|own| own.marked);
    let earlier = marked().filter(|own| own.better.unwrap().reason != Reason::ToppedOut);
    let costliest = earlier.map(|own| own.cost).max().or(marked().map(|own| own.cost).max());
    let is_race = run.game().mode().pause_forfeits && run.game().phase() == Phase::Won;
    let expected = costliest.filter(|_| !is_race || lost == 0);
    assert_eq!(timing.placement.map(|at| moves[at].cost), expected);
}

#[test]
fn all_that_is_said_of_a_careless_game_is_true_of_its_replay() {
    let mut seen = HashSet::new();
    for (seed, query) in sprinter::careless_games() {
        let mut run = game(query, &seed);
        sprinter::careless_game(&mut run, &seed);
        let (review, timing) = explained(&run);
        println!("seed {seed}, {query}: {:?}", timing.losses);
        check(&run, &review.moves, &timing);
        seen.extend(timing.losses.iter().map(|loss| discriminant(&loss.habit)));
    }
    assert_eq!(seen.len(), 7, "every habit is among the costliest of some game");
}

#[test]
fn a_finger_that_drags_a_piece_down_drops_it_slowly_and_does_not_hesitate() {
    let mut run = game("mode=classic", "finger");
    act(&mut run, "<<<!>>>!");
    (0..3).for_each(|_| run.input(run.now() + 1200, Action::StepDown).unwrap());
    act(&mut run, "!");
    let timing = explained(&run).1;
    let losses = Vec::from_iter(timing.losses.iter().map(|loss| (loss.habit, loss.millis)));
    assert_eq!(losses, [(Habit::SlowDrops, 2390), (Habit::Hesitating, 1190)]);
}

#[test]
fn only_a_measured_game_in_which_time_passed_has_a_timing_and_its_review_is_the_same() {
    for (query, has_timing) in [("mode=practice", false), ("mode=finesse", false), (SPRINT, true)] {
        let mut run = game(query, "kinds");
        act(&mut run, "!!");
        let (own, timing) = explain(run.replay()).unwrap();
        assert_eq!((Ok(own), timing.is_some()), (review(run.replay()), has_timing), "{query}");
    }
    let mut run = game(SPRINT, "at once");
    run.input(COUNTDOWN, Action::HardDrop).unwrap();
    assert_eq!(explain(run.replay()).unwrap().1, None);

    act(&mut run, "><h!v");
    for replay in altered(run.replay()) {
        assert_eq!(explain(&replay).err(), Playback::<Blocks>::outcome(&replay, &[]).err());
    }
}
