use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{column, text};

on_both! {
    a_name_is_any_short_text,
    a_link_carries_a_player_once_and_no_secret_is_stored,
    a_player_is_renamed_and_deleted_everywhere,
}

fn a_name_is_any_short_text(store: &Store) {
    let arcade = store.serve();
    let visitor = arcade.visitor();
    let twenty = "가".repeat(20);
    let kept = ["a", &twenty, "ليلى", "👩‍🚀", "<b>&amp;", "'; DROP TABLE x;--", "$1 %s \\"];
    let changed = [("  하늘 ", "하늘"), ("\u{1112}\u{1161}\u{11ab}", "한")];
    for (given, stored) in kept.map(|name| (name, name)).into_iter().chain(changed) {
        assert_eq!(visitor.new_player(given).get("me").is(200)["name"], stored);
    }
    let long = "가".repeat(21);
    for name in ["", "  ", &long, "a\nb", "a\0", "\ta", "a\u{202e}b", "\u{3164}", "\u{200b}"] {
        visitor.post("players", json!({ "name": name })).refuses(422, "bad-name");
    }
}

fn a_link_carries_a_player_once_and_no_secret_is_stored(store: &Store) {
    let arcade = store.serve();
    let (phone, tablet) = (arcade.player("하늘"), arcade.visitor());
    let offer = || phone.post("me/transfer", Value::Null).is(201);
    let (lapsed, link) = (offer(), offer());
    assert_eq!(store.count(&format!("transfers WHERE hash = '{}'", text(&link["code"]))), 0);
    assert_eq!(store.count(&format!("tokens WHERE hash = '{}'", phone.token.as_ref().unwrap())), 0);

    tablet.post("transfers", lapsed).refuses(404, "wrong-code");
    let carried = tablet.with_token(text(&tablet.post("transfers", link.clone()).is(201)["token"]));
    assert_eq!(carried.get("me").is(200), phone.get("me").is(200));
    tablet.post("transfers", link).refuses(404, "wrong-code");

    let expired = offer();
    store.sql("UPDATE transfers SET expires = expires - 3600000");
    tablet.post("transfers", expired).refuses(404, "wrong-code");
}

fn a_player_is_renamed_and_deleted_everywhere(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let (pupil, _) = club.member("하늘");
    let round = club.open_baseball();
    pupil.play_round(&round, 3).is(201);
    pupil.score(2);
    pupil.found_club().member("바다");
    let names = || {
        [club.owner.get("boards/baseball/classic"), club.owner.get(&round)]
            .map(|reply| column(&reply.is(200)["rows"], "name"))
    };

    pupil.call("PATCH", "me", json!({ "name": "구름" })).is(204);
    assert_eq!(names(), [json!(["구름"]), json!(["구름"])]);
    assert_eq!(column(&pupil.get("me").is(200)["clubs"], "owner"), json!([true, false]));

    pupil.delete("me").is(204);
    pupil.get("me").refuses(401, "no-player");
    assert_eq!(names(), [json!([]), json!([])]);
    assert_eq!(["results", "bests", "clubs", "members"].map(|it| store.count(it)), [0, 0, 1, 1]);
}
