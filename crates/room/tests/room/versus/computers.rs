//! Computers in versus.

use oraksil_room::Limits;
use oraksil_rules::blocks::versus::Order;
use oraksil_rules::blocks::{Action, Blocks, Spin};
use oraksil_rules::{Game, Phase, Playback, Replay};
use serde_json::json;

use super::{plan, record};
use crate::rig::{Rig, house};

/// The games of computers at those levels, in a match that nobody watches.
fn games(levels: [u8; 2], seed: &str) -> Vec<Replay> {
    let mut rig = Rig::in_house(house(seed, Limits::default()), plan(2), 1);
    record(&rig.let_computers_play(&levels)).replays
}

#[test]
fn a_higher_level_wins_and_each_keeps_its_pace() {
    for (levels, paces) in [([1, 3], [0.4, 1.2]), ([3, 5], [1.2, 3.0])] {
        let games = games(levels, "levels");
        for ((replay, pace), phase) in games.iter().zip(paces).zip([Phase::Lost, Phase::Won]) {
            let game = Playback::<Blocks>::outcome(replay, &[]).unwrap();
            let own = 1000.0 * f64::from(game.stats().pieces) / f64::from(game.clock(replay.end()));
            assert_eq!(game.phase(), phase, "{levels:?}");
            assert!((0.85..1.1).contains(&(own / pace)), "{own} pieces a second for {pace}");
        }
    }
}

#[test]
fn the_top_level_spins_by_real_keys_one_at_a_time() {
    let replay = games([4, 5], "keys").remove(1);
    let (mut spins, mut last_key) = (0, None);
    Playback::<Blocks>::walk(&replay, &[], &mut |game, at, action| {
        assert!(!matches!(action, Action::Step(_) | Action::StepDown), "{action:?} is a finger's");
        if Order::of(action).is_none() && !matches!(action, Action::Release(_)) {
            assert_ne!(last_key.replace(at), Some(at), "two keys at {at}");
        }
        let mut game = game.clone();
        if action == Action::HardDrop && game.apply(at, action).is_ok() {
            let clear = game.last_lock().unwrap().clear;
            spins += u32::from(clear.spin == Some(Spin::Full) && clear.rows >= 2);
        }
    })
    .unwrap();
    assert!(spins >= 5, "{spins} T-spins");
}

#[test]
fn a_computer_that_is_removed_in_mid_match_loses_it() {
    let mut rig = Rig::new(plan(3), 1);
    rig.say(1, json!({ "type": "add-computer", "level": 5 }));
    rig.start(&[]);
    rig.wait(2000);
    rig.say(1, json!({ "type": "remove", "seat": 2 }));
    let over = rig.last(1, "over");
    assert_eq!(
        (&over["standings"][0]["outcome"], record(over).seats[1].has_left),
        (&json!("won"), true)
    );
}
