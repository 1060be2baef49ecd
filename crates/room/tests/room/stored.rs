//! Rooms over a restart, and the stored rooms and match links of each format version.

use oraksil_room::{Record, standings};
use serde_json::{Value, json};

use crate::rig::{Rig, column, dictionary, plan};

#[test]
fn a_kept_game_goes_on_from_its_last_answer_and_the_time_away_does_not_count() {
    let mut rig = Rig::new(plan("baseball", "duel"), 2);
    rig.start(&["5061", "1234"]);
    rig.wait(7000);
    let answer = rig.play(1, 1, "1243");
    let before = rig.view(1)["playing"].take();

    let mut rig = Rig::restore(&rig.stored);
    rig.come(1);
    let after = rig.view(1)["playing"].take();
    assert_eq!(
        (&after["own"], &after["course"]["turn"]),
        (&before["own"], &before["course"]["turn"])
    );
    assert_eq!(rig.play(1, 1, "1234"), answer);
}

#[test]
fn a_game_that_runs_in_the_page_is_void_and_the_tally_stays() {
    let mut rig = Rig::new(plan("baseball", "race"), 2);
    rig.start(&[]);
    rig.play(2, 1, rig.secrets().remove(0));
    rig.finish();
    rig.say(1, json!({ "type": "plan", "game": "sequence", "mode": "classic" }));
    rig.start(&[]);

    let mut rig = Rig::restore(&rig.stored);
    rig.come(1);
    assert_eq!(rig.last(1, "over"), &json!({ "type": "over", "replay": null, "standings": [] }));
    assert_eq!(column(&rig.view(1)["roster"]["members"], "wins"), json!([0, 1]));
}

#[test]
fn a_slow_duel_that_was_stored_in_version_1_goes_on() {
    let mut rig = Rig::restore(include_str!("fixtures/room-1.json"));
    [1, 2].into_iter().for_each(|player| rig.come(player));
    assert_eq!(rig.play(1, 1, "would")["clue"], "bgggg");
    rig.play(2, 1, "crane");
    assert_eq!(rig.last(2, "answer")["clue"], "ggggg");
    assert_eq!(column(&rig.last(1, "over")["standings"], "name"), json!(["P2", "P1"]));
}

#[test]
fn match_links_of_version_1_give_the_standings_that_they_gave() {
    let matches: Vec<Value> =
        serde_json::from_str(include_str!("fixtures/matches-1.json")).unwrap();
    assert_eq!(matches.len(), 9);
    for pinned in matches {
        let link = pinned["link"].as_str().unwrap();
        let record = Record::from_link(link).unwrap().unwrap();
        let played = json!(standings(&record, dictionary).unwrap());
        for field in ["name", "rank", "outcome", "score", "millis"] {
            assert_eq!(column(&played, field), pinned[field], "{field} of {link}");
        }
        assert_eq!(record.link(), link);
    }
}
