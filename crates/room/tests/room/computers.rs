//! Computers finish every game, and a higher level plays better.

use oraksil_room::Limits;
use oraksil_rules::link;
use oraksil_rules::pairs::Deck;
use serde_json::{Value, json};

use crate::rig::{Rig, house};

/// The standings of computers at those levels, whose host only watches.
fn standings(plan: &Value, levels: &[u8], seed: usize) -> Vec<Value> {
    let mut rig = Rig::in_house(house(&seed.to_string(), Limits::default()), plan.clone(), 1);
    serde_json::from_value(rig.let_computers_play(levels)["standings"].take()).unwrap()
}

#[test]
fn over_several_races_levels_one_three_and_five_rank_in_that_order() {
    let plans = [
        (json!({ "game": "baseball", "mode": "classic" }), 8),
        (json!({ "game": "word", "mode": "classic", "words": "ko" }), 8),
        (json!({ "game": "pairs", "mode": "classic" }), 8),
        (json!({ "game": "sequence", "mode": "classic" }), 4),
        (json!({ "game": "blocks", "mode": "sprint", "rows": 20, "limit": 90 }), 1),
    ];
    for (plan, races) in plans {
        let all: Vec<_> = (0..races).flat_map(|seed| standings(&plan, &[1, 3, 5], seed)).collect();
        let [low, middle, top] = [1, 3, 5].map(|level| {
            let own = all.iter().filter(|own| own["computer"] == level);
            own.map(|own| own["rank"].as_u64().unwrap()).sum::<u64>()
        });
        assert!(low > middle && middle > top, "{plan}: {low}, {middle}, {top}");
    }
}

#[test]
fn computers_play_duels_and_tables_to_their_end() {
    for (game, kind) in [("baseball", "duel"), ("word", "duel"), ("pairs", "turns")] {
        let plan = json!({ "game": game, "mode": "classic", "match": kind });
        let winner = &standings(&plan, &[1, 5], 0)[0];
        assert_eq!((&winner["computer"], &winner["outcome"]), (&json!(5), &json!("won")), "{game}");
    }
}

#[test]
fn a_person_who_has_finished_does_not_wait_for_the_computer_s_time() {
    let mut rig = Rig::new(json!({ "game": "word", "mode": "classic" }), 1);
    rig.say(1, json!({ "type": "add-computer", "level": 1 }));
    rig.start(&[]);
    rig.play(1, 1, rig.secrets().remove(0));
    rig.wait(100);
    let computer = &rig.last(1, "over")["standings"][1];
    assert!(computer["millis"].as_u64().unwrap() > 20_000, "{computer}");
}

#[test]
fn in_a_match_and_a_quiz_a_higher_level_knows_more_words() {
    let pairs = (0..12).map(|at| [format!("front {at}"), format!("back {at}")]);
    let content = link::to_fragment('d', &Deck::new(pairs.collect()).unwrap().to_bytes());
    for mode in ["match", "quiz"] {
        let standings =
            standings(&json!({ "game": "pairs", "mode": mode, "content": content }), &[1, 5], 0);
        let [best, last] = [0, 1].map(|at| standings[at]["score"].as_u64().unwrap());
        assert!(standings[0]["computer"] == 5 && 3 * best < last, "{mode}: {best} and {last}");
    }
}
