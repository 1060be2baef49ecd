//! Each level of versus against the one below it, on a clock that does not wait.
#![allow(clippy::unwrap_used)]
#![allow(dead_code, reason = "the tests' helpers, of which this uses a part")]

#[path = "../tests/room/rig.rs"]
mod rig;

use oraksil_protocol::rooms::TOP_LEVEL;
use oraksil_room::{Limits, Record};
use oraksil_rules::Playback;
use oraksil_rules::blocks::Blocks;
use rig::{Rig, house};
use serde_json::json;

const ROUNDS: usize = 100;

fn main() {
    println!("levels  rounds taken  pieces a second  attack a minute");
    for level in 2..=TOP_LEVEL {
        // For each of the two: rounds taken, pieces, rows of attack and milliseconds.
        let mut sums = [[0.0; 4]; 2];
        for seed in 0..ROUNDS {
            let plan = json!({ "game": "blocks", "mode": "versus", "match": "versus", "wins": 1 });
            let mut rig =
                Rig::in_house(house(&format!("{level}-{seed}"), Limits::default()), plan, 1);
            let over = rig.let_computers_play(&[level, level - 1]);
            let record = Record::from_link(over["replay"].as_str().unwrap()).unwrap().unwrap();
            for (sum, replay) in sums.iter_mut().zip(&record.replays) {
                let game = Playback::<Blocks>::outcome(replay, &[]).unwrap();
                let last = *game.fight().unwrap().past().last().unwrap();
                let own = [last.is_taken.into(), game.stats().pieces, last.attack, game.clock(0)];
                sum.iter_mut().zip(own).for_each(|(sum, own)| *sum += f64::from(own));
            }
        }
        let [[taken, pace, attack], [lost, their_pace, their_attack]] =
            sums.map(|[taken, pieces, rows, millis]| {
                [taken, 1e3 * pieces / millis, 6e4 * rows / millis]
            });
        println!(
            "{level} : {}  {taken:>7} : {lost:<3} {pace:>9.2} : {their_pace:.2} {attack:>9.1} : {their_attack:.1}",
            level - 1
        );
    }
}
