//! Races, duels and turns, and who is told what.

use oraksil_protocol::rooms::MatchKind;
use oraksil_room::{Limits, Room};
use oraksil_rules::blocks::Action;
use oraksil_rules::pairs::Pairs;
use oraksil_rules::{GameId, Input, Run, Variant};
use serde_json::{Value, json};

use crate::rig::{Rig, column, house, peek, plan};

/// Another number than that one.
fn other(secret: &str) -> String {
    secret.chars().rev().collect()
}

#[test]
fn a_race_is_ranked_by_score_then_by_time_and_the_unfinished_by_progress() {
    let mut rig = Rig::new(plan("baseball", "race"), 5);
    rig.start(&[]);
    let secret = rig.secrets().remove(0);
    assert_eq!(rig.play(1, 1, other(&secret))["clue"], "0S4B");
    assert_eq!(rig.play(1, 2, &*secret)["clue"], "4S0B");
    for player in [3, 2] {
        rig.wait(1000);
        rig.play(player, 1, &*secret);
    }
    rig.play(5, 1, other(&secret));
    let standings = &rig.finish()["standings"];
    assert_eq!(column(standings, "seat"), json!([3, 2, 1, 5, 4]));
    assert_eq!(column(standings, "score"), json!([1, 1, 2, null, null]));
    assert_eq!(rig.now, 303_000, "five minutes after the countdown");
    assert_eq!(column(&rig.view(1)["roster"]["members"], "wins"), json!([0, 0, 1, 0, 0]));
}

#[test]
fn a_move_that_is_sent_twice_counts_once_and_a_refused_one_uses_up_its_number() {
    let mut rig = Rig::new(plan("baseball", "race"), 2);
    rig.start(&[]);
    let secret = rig.secrets().remove(0);
    let first = rig.play(1, 1, other(&secret));
    assert_eq!(rig.play(1, 1, &*secret), first);
    assert_eq!(rig.play(1, 3, &*secret)["refusal"], "out-of-order");
    assert_eq!(rig.play(1, 2, "1123")["refusal"], "malformed");
    assert_eq!(rig.play(1, 2, &*secret)["refusal"], "malformed");
    assert_eq!(rig.play(1, 3, &*secret)["clue"], "4S0B");
    assert_eq!(rig.finish()["standings"][0]["score"], 2);
}

#[test]
fn until_a_move_is_made_no_frame_depends_on_the_secret() {
    let matches = [("baseball", "race"), ("word", "race"), ("pairs", "turns")];
    for (game, kind) in matches {
        let [one, two] = ["one", "two"].map(|seed| {
            let mut rig = Rig::in_house(house(seed, Limits::default()), plan(game, kind), 2);
            rig.start(&[]);
            rig.come(3);
            rig.wait(20_000);
            (peek(&rig.stored).unwrap().replays, [1, 2, 3].map(|own| rig.heard(own).to_vec()))
        });
        assert_ne!(one.0, two.0);
        assert_eq!(one.1, two.1, "{game}");
    }
}

#[test]
fn a_seat_that_has_lost_learns_the_answer_only_when_the_match_is_over() {
    for (game, guess, tries) in [("baseball", "0123", 10), ("word", "fjord", 6)] {
        let mut rig = Rig::new(plan(game, "race"), 2);
        rig.start(&[]);
        let secret = format!("{:?}", rig.secrets()[0]);
        (1..=tries).for_each(|n| _ = rig.play(1, n, guess));
        assert_eq!(rig.view(1)["playing"]["course"]["seats"][0]["outcome"], "lost");
        assert!(!json!(rig.heard(1)).to_string().contains(&secret), "{game}");
        rig.wait(100);
        assert!(!json!(rig.heard(2)).to_string().contains(&format!("{guess:?}")), "{game}");
        assert!(rig.finish().to_string().contains(&secret));
    }
}

#[test]
fn a_duel_gives_both_as_many_turns_and_who_begins_alternates() {
    let mut rig = Rig::new(plan("baseball", "duel"), 2);
    rig.start(&["5061", "1234"]);
    assert_eq!(rig.play(2, 1, "5061")["refusal"], "out-of-turn");
    assert_eq!(rig.play(1, 1, "1243")["clue"], "2S2B");
    assert_eq!(rig.play(2, 2, "5016")["clue"], "2S2B");
    rig.play(1, 2, "1234");
    assert_eq!(rig.phase(1), "play");
    rig.play(2, 3, "5061");
    assert_eq!(column(&rig.last(1, "over")["standings"], "rank"), json!([1, 1]));
    assert_eq!(column(&rig.view(1)["roster"]["members"], "wins"), json!([0, 0]));

    rig.start(&["0123", "4567"]);
    assert_eq!(rig.view(1)["playing"]["course"]["turn"]["seat"], 2);
}

#[test]
fn a_secret_that_cannot_be_is_refused_and_another_can_be_set() {
    let cases = [
        ("baseball", ["1123", "12", "가나다라"], "0123"),
        ("word", ["qqqqq", "cat", "사과"], "CRANE"),
    ];
    for (game, bad, good) in cases {
        let mut rig = Rig::new(plan(game, "duel"), 2);
        rig.say(1, json!({ "type": "start" }));
        for secret in bad {
            let refused = rig.say(1, json!({ "type": "secret", "secret": secret }));
            assert_eq!(refused["refusal"], "bad-secret", "{secret}");
        }
        let own = rig.say(1, json!({ "type": "secret", "secret": good }));
        assert_eq!(own["secret"], good.to_lowercase());
        assert_eq!(rig.secrets()[1], good.to_lowercase());
    }
}

#[test]
fn a_turn_passes_after_its_time_but_in_a_slow_duel_it_waits() {
    let mut timed =
        Rig::new(json!({ "game": "word", "mode": "classic", "match": "duel", "turn": 30 }), 2);
    timed.start(&["crane", "mould"]);
    timed.wait(30_000);
    assert_eq!(timed.play(2, 1, "trace")["clue"], "bggyg");
    assert_eq!(timed.room.waits(), []);

    let mut slow =
        Rig::new(json!({ "game": "word", "mode": "classic", "match": "duel", "turn": 0 }), 2);
    slow.start(&["crane", "mould"]);
    slow.wait(3 * 86_400_000);
    assert_eq!(slow.play(1, 1, "would")["clue"], "bgggg");
    let waits = slow.room.waits();
    assert_eq!((waits.len(), waits[0].player, &*waits[0].rival), (1, 2, "P1"));
    assert_eq!(slow.room.patience(), 7 * 86_400_000);
}

#[test]
fn at_one_table_a_pair_keeps_the_turn_and_a_miss_passes_it() {
    let mut rig = Rig::new(plan("pairs", "turns"), 2);
    rig.start(&[]);
    let table = Run::<Pairs>::resume(peek(&rig.stored).unwrap().replays.remove(0), &[]).unwrap();
    let mut places: Vec<_> = (0..table.game().cards().len()).collect();
    places.sort_by_key(|&place| table.game().cards()[place].face());
    let faces: Vec<_> =
        (1..).zip([0, 1, 2, 4]).map(|(n, at)| rig.play(1, n, places[at])["face"].take()).collect();
    assert!(faces[0] == faces[1] && faces[2] != faces[3] && faces[3].is_u64());
    assert_eq!(rig.play(1, 5, places[6])["refusal"], "out-of-turn");
    rig.wait(2000);
    (1..).zip(&places[2..]).for_each(|(n, &place)| _ = rig.play(2, n, place));
    let standings = &rig.last(1, "over")["standings"];
    assert_eq!(column(standings, "name"), json!(["P2", "P1"]));
    assert_eq!(column(standings, "score"), json!([5, 1]));
}

#[test]
fn a_page_that_stamps_ahead_or_long_ago_is_refused_and_told_the_room_s_game() {
    let drop_at = |after: u32, at: u32| -> Value {
        json!({ "after": after, "inputs": [[at, Action::HardDrop.code()]], "to": at })
    };
    let mut rig = Rig::new(plan("blocks", "race"), 2);
    rig.start(&[]);
    rig.wait(4000);
    assert_eq!(rig.play(1, 1, drop_at(0, 3900)), json!({ "type": "answer", "n": 1 }));
    assert_eq!(rig.play(1, 2, drop_at(1, 5000))["refusal"], "out-of-step");
    assert_eq!(rig.play(1, 3, drop_at(0, 4000))["refusal"], "out-of-step");
    rig.wait(6000);
    assert_eq!(rig.play(1, 4, drop_at(1, 4500))["refusal"], "out-of-step");
    assert!(rig.last(1, "view")["replay"].as_str().unwrap().starts_with("r="));
    assert_eq!(rig.play(1, 5, drop_at(1, 10_000))["refusal"], Value::Null);
}

#[test]
fn inputs_that_are_taken_are_answered_with_the_next_update_and_before_a_later_refusal() {
    let idle = |to: u32| json!({ "after": 0, "inputs": [], "to": to });
    let mut rig = Rig::new(plan("blocks", "race"), 2);
    rig.start(&[]);
    rig.wait(200);
    rig.play(1, 1, idle(100));
    rig.play(1, 2, idle(150));
    assert_eq!(rig.last(1, "answer")["n"], 1);
    rig.wait(100);
    assert_eq!(rig.last(1, "answer")["n"], 2);
    rig.play(1, 3, idle(250));
    rig.play(1, 4, idle(9000));
    let answers = rig.heard(1).iter().filter(|frame| frame["type"] == "answer");
    assert_eq!(answers.map(|answer| &answer["n"]).collect::<Vec<_>>(), [1, 2, 3, 4]);
}

#[test]
fn rivals_in_blocks_see_the_figure_that_ranks_them() {
    for (mode, is_counted) in [("marathon", true), ("sprint", false)] {
        let mut rig = Rig::new(json!({ "game": "blocks", "mode": mode }), 2);
        rig.start(&[]);
        rig.wait(4000);
        let inputs = json!([[3900, Action::HardDrop.code()]]);
        rig.play(1, 1, json!({ "after": 0, "inputs": inputs, "to": 3900 }));
        let count = &rig.view(2)["playing"]["course"]["seats"][0]["sketch"]["count"];
        assert_eq!(count.as_u64().unwrap() > 0, is_counted, "a drop gives points, and no row");
    }
}

#[test]
fn rivals_are_told_ten_times_a_second_at_most_and_miss_nothing() {
    let mut rig = Rig::new(plan("baseball", "race"), 60);
    rig.start(&[]);
    let before = rig.heard(60).len();
    for player in 1..60 {
        rig.play(player, 1, "0123");
        rig.wait(10);
    }
    rig.wait(100);
    let updates = &rig.heard(60)[before..];
    assert_eq!(updates.len(), 7);
    assert_eq!(updates.iter().map(|own| own["seats"].as_array().unwrap().len()).sum::<usize>(), 59);
}

#[test]
fn a_plan_that_cannot_be_played_is_refused_with_its_cause() {
    let cases = [
        (plan("blocks", "duel"), "no such match"),
        (json!({ "game": "word", "mode": "daily" }), "no such match"),
        (json!({ "game": "pairs", "mode": "deck" }), "needs the link"),
        (json!({ "game": "pairs", "mode": "deck", "content": "#d=AAAA" }), "cannot be read"),
        (json!({ "game": "word", "mode": "classic", "limit": 1 }), "10 seconds"),
        (json!({ "game": "chess", "mode": "classic" }), "no such game"),
    ];
    for (plan, cause) in cases {
        let plan = serde_json::from_value(plan).unwrap();
        let refused = Room::new(house("", Limits::default()), 1, "P1", &plan).err().unwrap();
        assert!(refused.detail.contains(cause), "{refused:?}");
    }
}

#[test]
fn a_gentle_game_has_no_match_of_its_own() {
    for game in [GameId::Pairs, GameId::Sequence, GameId::Blocks] {
        for kind in [MatchKind::Race, MatchKind::Duel, MatchKind::Turns] {
            let gentle = Variant::new(game, "gentle").unwrap();
            assert_eq!(oraksil_room::fit(gentle, kind), None, "{game:?} {kind:?}");
        }
    }
}
