//! Hosts, seats and watchers.

use oraksil_room::Limits;
use serde_json::json;

use crate::rig::{Rig, column, house, plan};

#[test]
fn a_guest_cannot_do_what_a_host_does() {
    let mut rig = Rig::new(plan("word", "race"), 2);
    let before = rig.room.save();
    for request in [
        json!({ "type": "start" }),
        json!({ "type": "end" }),
        json!({ "type": "lock", "locked": true }),
        json!({ "type": "remove", "seat": 1 }),
        json!({ "type": "add-computer", "level": 1 }),
        json!({ "type": "plan", "game": "pairs", "mode": "classic" }),
    ] {
        assert_eq!(rig.say(2, request)["refusal"], "host-only");
    }
    assert_eq!(rig.room.save(), before);
}

#[test]
fn whoever_comes_during_a_match_watches_it_and_has_a_seat_in_the_next() {
    let mut rig = Rig::new(plan("word", "race"), 1);
    rig.start(&[]);
    rig.come(2);
    assert!(rig.view(2)["playing"]["own"].is_null());
    assert_eq!(rig.play(2, 1, "crane")["refusal"], "watching");
    rig.say(1, json!({ "type": "end" }));
    rig.start(&[]);
    assert!(rig.play(2, 1, "crane")["clue"].is_string());
}

#[test]
fn a_host_who_is_gone_for_half_a_minute_hands_over_unless_they_only_watch() {
    for (watching, host) in [(false, 2), (true, 1)] {
        let mut rig = Rig::new(plan("word", "race"), 3);
        rig.say(1, json!({ "type": "watch", "watching": watching }));
        rig.go(1);
        rig.wait(29_999);
        assert_eq!(rig.last(3, "roster")["host"], 1);
        assert_eq!(column(&rig.last(3, "roster")["members"], "away"), json!([true, false, false]));
        rig.wait(101);
        assert_eq!(rig.last(3, "roster")["host"], host);
    }
}

#[test]
fn a_locked_room_lets_only_its_members_back_and_the_removed_stay_out() {
    let mut rig = Rig::new(plan("word", "race"), 3);
    rig.say(1, json!({ "type": "remove", "seat": 3 }));
    rig.come(3);
    assert_eq!(rig.heard(3).last().unwrap()["reason"], "removed");
    rig.say(1, json!({ "type": "lock", "locked": true }));
    rig.come(4);
    assert_eq!(rig.last(4, "closed")["reason"], "locked");
    rig.go(2);
    rig.come(2);
    assert_eq!(column(&rig.view(2)["roster"]["members"], "seat"), json!([1, 2]));
}

#[test]
fn past_its_seats_people_watch_and_past_its_watchers_a_room_is_full() {
    let limits = Limits { seats: 2, watchers: 1, ..Limits::default() };
    let mut rig = Rig::in_house(house("", limits), plan("word", "race"), 4);
    assert_eq!(column(&rig.view(1)["roster"]["members"], "watching"), json!([false, false, true]));
    assert_eq!(rig.last(4, "closed")["reason"], "full");
    assert_eq!(rig.say(1, json!({ "type": "add-computer", "level": 3 }))["refusal"], "full");
    rig.say(2, json!({ "type": "leave" }));
    assert_eq!(column(&rig.view(1)["roster"]["members"], "watching"), json!([false, false]));
}

#[test]
fn reactions_have_a_pause_between_them() {
    let (mut rig, wow) =
        (Rig::new(plan("word", "race"), 2), json!({ "type": "react", "reaction": "wow" }));
    rig.say(2, wow.clone());
    assert_eq!(rig.last(1, "reaction")["seat"], 2);
    assert_eq!(rig.say(2, wow.clone())["refusal"], "too-many");
    rig.wait(1500);
    assert_eq!(rig.say(2, wow)["type"], "reaction");
}

#[test]
fn a_host_who_plays_a_slow_duel_may_stay_away_until_it_is_over() {
    let slow = json!({ "game": "baseball", "mode": "classic", "match": "duel", "turn": 0 });
    let mut rig = Rig::new(slow, 3);
    rig.say(1, json!({ "type": "start" }));
    rig.go(1);
    rig.wait(3_600_000);
    assert_eq!(rig.last(3, "roster")["host"], 1);
    rig.say(2, json!({ "type": "leave" }));
    rig.wait(101);
    assert_eq!(rig.view(3)["roster"]["host"], 3);
}

#[test]
fn someone_who_leaves_gives_a_win_to_the_last_one_left_but_not_to_all_the_rest() {
    for (players, wins) in [(2, json!([1])), (3, json!([0, 0]))] {
        let mut rig = Rig::new(plan("pairs", "turns"), players);
        rig.start(&[]);
        rig.say(players, json!({ "type": "leave" }));
        rig.say(1, json!({ "type": "end" }));
        assert_eq!(column(&rig.view(1)["roster"]["members"], "wins"), wins);
    }
}
