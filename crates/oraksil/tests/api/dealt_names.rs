//! A club that deals its members' names.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::text;

on_both! {
    dealt_names_hide_the_own_until_they_are_switched_off,
    a_newcomer_keeps_the_name_of_the_invitation_if_it_is_free,
    no_two_of_a_full_club_are_dealt_one_name,
}

fn is_english(name: &Value) -> bool {
    text(name).is_ascii() && text(name).split(' ').count() == 2
}

fn dealt_names_hide_the_own_until_they_are_switched_off(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let [(pupil, seat), (renamed, renamed_seat)] = ["하늘", "바다"].map(|name| club.member(name));
    let round = club.open_baseball();
    pupil.play_round(&round, 4).is(201);
    let deal_again = || club.owner.post(&format!("{seat}/name"), Value::Null);
    deal_again().refuses(400, "bad-request");

    club.set(json!({ "names": "en" }));
    club.member("구름");
    let dealt = club.names();
    assert!(dealt[0] == "선생님" && (1..4).all(|at| is_english(&dealt[at])), "{dealt}");
    assert_eq!(pupil.get(&round).is(200)["rows"][0]["name"], dealt[1]);
    let sheet = club.owner.get(&format!("{}/results.csv", club.path)).text;
    assert!(sheet.contains(text(&dealt[1])) && !sheet.contains("하늘"), "{sheet}");

    pupil.call("PATCH", "me", json!({ "name": "장난" })).is(204);
    pupil.delete(&seat).is(204);
    pupil.accept(&club.code).is(200);
    club.set(json!({ "names": "en", "door": "open" }));
    let pass = club.owner.post(&format!("{seat}/seat"), Value::Null).is(201);
    arcade.player("새 기기").accept(text(&pass["code"])).is(200);
    assert_eq!(club.names(), dealt);

    let other = deal_again().is(201)["name"].take();
    assert!(is_english(&other) && other != dealt[1], "{other}");
    club.owner.call("PATCH", &renamed_seat, json!({ "name": "2번" })).is(204);
    renamed.delete(&renamed_seat).is(204);
    renamed.accept(&club.code).is(200);
    assert_eq!(club.names(), json!(["선생님", other, "2번", dealt[3]]));

    club.set(json!({ "names": "own" }));
    assert_eq!(club.names(), json!(["선생님", "장난", "2번", "구름"]));
}

fn a_newcomer_keeps_the_name_of_the_invitation_if_it_is_free(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let offered = || {
        let preview = arcade.visitor().post("invitations/preview", json!({ "code": club.code }));
        preview.is(200)["dealt_name"].take()
    };
    assert_eq!(offered(), Value::Null);
    club.set(json!({ "names": "ko" }));
    let name = offered();
    assert!(!text(&name).is_ascii(), "{name}");

    let (first, seat) = club.member(text(&name));
    first.delete(&seat).is(204);
    club.member(text(&name));
    first.accept(&club.code).is(200);
    club.member(text(&name));
    let names = club.names();
    assert_eq!(names[2], name);
    assert!([1, 3].iter().all(|&at| !text(&names[at]).starts_with(text(&name))), "{names}");
}

fn no_two_of_a_full_club_are_dealt_one_name(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("Brave Otter").found_club();
    store.fill_club(279);
    club.set(json!({ "names": "en" }));
    (0..20).for_each(|_| drop(club.member("하늘")));
    let names = club.names();
    let names = names.as_array().unwrap();
    // A namesake would have a number, and so a third word.
    assert!(names.iter().all(|name| is_english(name) && !text(name).starts_with("pupil")));
    assert_eq!(names.iter().map(text).collect::<HashSet<_>>().len(), 300);
}
