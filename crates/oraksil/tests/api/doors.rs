//! A club's door, its queue, and who came and went during a round.

use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{Caller, Club, Reply, column, text};

on_both! {
    a_locked_club_takes_no_new_player_but_gives_a_seat_back,
    a_newcomer_sees_nothing_until_the_owner_admits_them,
    the_queue_is_live_and_opening_the_door_empties_it,
    the_queue_has_a_limit_and_a_full_club_admits_those_who_fit,
    the_owner_sees_who_came_and_went_during_a_round,
}

impl Club {
    pub fn set(&self, settings: Value) {
        self.owner.call("PATCH", &format!("{}/settings", self.path), settings).is(204);
    }

    pub fn names(&self) -> Value {
        column(&self.owner.get(&self.path).is(200)["members"], "name")
    }

    pub fn queue(&self, field: &str) -> Value {
        column(&self.owner.get(&format!("{}/newcomers", self.path)).is(200)["newcomers"], field)
    }

    pub fn answer(&self, newcomers: Value, admit: bool) -> Reply {
        let answer = json!({ "newcomers": newcomers, "admit": admit });
        self.owner.call("PATCH", &format!("{}/newcomers", self.path), answer)
    }

    fn newcomer(&self, name: &str) -> Caller {
        let newcomer = self.owner.new_player(name);
        newcomer.accept(&self.code).is(202);
        newcomer
    }
}

fn a_locked_club_takes_no_new_player_but_gives_a_seat_back(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let [(pupil, seat), (leaver, left)] = ["하늘", "바다"].map(|name| club.member(name));
    leaver.delete(&left).is(204);
    club.set(json!({ "door": "locked" }));
    let preview = arcade.visitor().post("invitations/preview", json!({ "code": club.code }));
    assert_eq!(preview.is(200)["door"], "locked");

    let again = arcade.player("하늘");
    for outsider in [&again, &leaver] {
        outsider.accept(&club.code).refuses(403, "locked");
    }
    pupil.accept(&club.code).is(200);
    let pass = club.owner.post(&format!("{seat}/seat"), Value::Null).is(201);
    again.accept(text(&pass["code"])).is(200);
    assert_eq!(club.names(), json!(["선생님", "하늘"]));

    for slip in [json!({ "door": "ajar" }), json!({ "locked": false })] {
        let refusal = club.owner.call("PATCH", &format!("{}/settings", club.path), slip);
        refusal.refuses(400, "bad-request");
    }
    club.set(json!({ "names": "own" }));
    leaver.accept(&club.code).refuses(403, "locked");
    club.set(json!({ "door": "open" }));
    leaver.accept(&club.code).is(200);
}

fn a_newcomer_sees_nothing_until_the_owner_admits_them(store: &Store) {
    let arcade = store.serve();
    let [club, other] = ["선생님", "남"].map(|name| arcade.player(name).found_club());
    let (removed, seat) = club.member("구름");
    club.owner.delete(&seat).is(204);
    let round = club.open_baseball();
    club.set(json!({ "door": "approval" }));
    removed.accept(&club.code).refuses(403, "removed");

    let [first, second, third] = ["하늘", "바다", "노을"].map(|name| club.newcomer(name));
    let waiting = json!({ "id": 1, "name": "3학년 2반", "waiting": true });
    assert_eq!(first.accept(&club.code).is(202), waiting);
    let lists = |player: &Caller| {
        let me = player.get("me").is(200);
        json!([column(&me["clubs"], "id"), column(&me["waiting"], "id")])
    };
    assert_eq!(lists(&first), json!([[], [1]]));
    for part in ["", "/changes", "/rounds", "/decks", "/newcomers"] {
        first.get(&format!("{}{part}", club.path)).refuses(404, "not-found");
    }
    first.post(&format!("{round}/ticket"), Value::Null).refuses(404, "not-found");

    let ids = club.queue("id");
    other.answer(ids.clone(), true).is(204);
    assert_eq!(club.queue("name"), json!(["하늘", "바다", "노을"]));
    club.answer(json!([ids[0]]), true).is(204);
    club.answer(json!([ids[0], ids[1]]), false).is(204);
    club.answer(json!([ids[1]]), true).is(204);
    assert_eq!(
        [&first, &second, &third].map(lists),
        [json!([[1], []]), json!([[], []]), json!([[], [1]])]
    );
    first.play_round(&round, 3).is(201);

    // Turning away may have been a slip of the finger.
    second.accept(&club.code).is(202);
    club.set(json!({ "door": "locked" }));
    third.accept(&club.code).is(202);
    let seat = format!("{}/members/{}/seat", club.path, first.get(&club.path).is(200)["me"]);
    third.accept(text(&club.owner.post(&seat, Value::Null).is(201)["code"])).is(200);
    assert_eq!([club.names(), club.queue("name")], [json!(["선생님", "하늘"]), json!(["바다"])]);
}

fn the_queue_is_live_and_opening_the_door_empties_it(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let mut events = club.member("구름").0.watch(&club);
    club.set(json!({ "door": "approval" }));
    let mut last = events.until(|club| club["settings"]["door"] == "approval");
    let mut is_told = |queue: Value| {
        last = events.until(|club| club["revisions"]["door"] != last["revisions"]["door"]);
        assert_eq!(club.queue("name"), queue);
        assert!(!last.to_string().contains("하늘"), "members are not told who waits");
    };

    let first = club.newcomer("하늘");
    is_told(json!(["하늘"]));
    first.call("PATCH", "me", json!({ "name": "김하늘" })).is(204);
    is_told(json!(["김하늘"]));
    first.delete("me").is(204);
    is_told(json!([]));
    club.newcomer("바다");
    is_told(json!(["바다"]));
    club.set(json!({ "door": "open" }));
    is_told(json!([]));
    assert_eq!(club.names(), json!(["선생님", "구름", "바다"]));
}

fn the_queue_has_a_limit_and_a_full_club_admits_those_who_fit(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    store.fill_club(259);
    club.set(json!({ "door": "approval" }));
    (1..=100).for_each(|number| drop(club.newcomer(&format!("{number}번"))));
    let refusal = arcade.player("늦게").accept(&club.code).refuses(409, "full");
    assert_eq!(refusal["limit"], json!({ "of": "newcomers", "most": 100 }));

    let refusal = club.answer(club.queue("id"), true).refuses(409, "full");
    assert_eq!(refusal["limit"]["of"], "members");
    assert_eq!([&club.names()[299], &club.queue("name")[0]], ["40번", "41번"]);
    club.answer(club.queue("id"), false).is(204);
    assert_eq!(club.queue("id"), json!([]));
}

fn the_owner_sees_who_came_and_went_during_a_round(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let [(peeker, _), (sly, sly_seat), (restless, seat), (_, unruly)] =
        ["하늘", "노을", "바다", "구름"].map(|name| club.member(name));
    let round = club.open_baseball();
    let passages = |round: &str| {
        let all = club.owner.get(&format!("{round}/passages")).is(200)["passages"].take();
        let brief = |one: &Value| json!([one["name"], one["way"], one["begun"]]);
        all.as_array().unwrap().iter().map(brief).collect::<Value>()
    };
    assert_eq!(passages(&round), json!([]));

    peeker.play_round(&round, 9).is(201);
    peeker.delete("me").is(204);
    club.member("하늘").0.play_round(&round, 1).is(201);
    sly.post(&format!("{round}/ticket"), Value::Null).is(201);
    sly.delete(&sly_seat).is(204);
    sly.delete("me").is(204);
    for _ in 0..3 {
        restless.delete(&seat).is(204);
        restless.accept(&club.code).is(200);
    }
    club.owner.delete(&unruly).is(204);
    club.owner.call("PATCH", &round, json!({ "seconds": 0 })).is(204);
    club.member("늦게");

    let expected = json!([
        [null, "deleted", true],
        ["하늘", "joined", false],
        [null, "left", true],
        [null, "deleted", true],
        ["바다", "left", false],
        ["바다", "joined", false],
        ["구름", "removed", false],
    ]);
    assert_eq!(passages(&round), expected);
    assert_eq!(passages(&club.open_baseball()), json!([]));
}
