//! Who gets what, on every route that the OpenAPI document has.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::decks::{fruit, titled};
use crate::store::Store;
use crate::support::api::{Caller, claim, seed, text};
use crate::support::play;

on_both!(everyone_gets_only_what_is_theirs, an_owner_reaches_into_no_other_club);

const FOR_ALL: [u16; 5] = [200; 5];

const fn for_players(status: u16) -> [u16; 5] {
    [401, status, status, status, status]
}

const fn for_members(status: u16) -> [u16; 5] {
    [401, 404, 404, status, status]
}

const fn for_owner(status: u16) -> [u16; 5] {
    [401, 404, 404, 403, status]
}

/// The status for nobody, a stranger, a removed member, a member and the owner, who ask in that order.
const ROUTES: [(&str, &str, [u16; 5]); 58] = [
    ("GET", "server", FOR_ALL),
    ("POST", "players", [201; 5]),
    ("GET", "me", for_players(200)),
    ("PATCH", "me", for_players(204)),
    ("POST", "me/transfer", for_players(201)),
    ("POST", "transfers", [404; 5]),
    ("POST", "me/recovery", for_players(201)),
    ("POST", "recoveries", [404; 5]),
    ("POST", "teacher", [404; 5]),
    ("POST", "tickets", for_players(201)),
    ("POST", "results", [401, 403, 403, 201, 403]),
    ("GET", "replays/{key}", FOR_ALL),
    ("GET", "boards/{game}/{mode}", FOR_ALL),
    ("POST", "rooms", for_players(201)),
    ("GET", "rooms", for_players(200)),
    ("GET", "rooms/{code}", FOR_ALL),
    ("GET", "rooms/{code}/socket", [400; 5]),
    ("POST", "clubs", for_players(201)),
    ("GET", "clubs/{club}", for_members(200)),
    ("PATCH", "clubs/{club}", for_owner(204)),
    ("PATCH", "clubs/{club}/settings", for_owner(204)),
    ("GET", "clubs/{club}/newcomers", for_owner(200)),
    ("PATCH", "clubs/{club}/newcomers", for_owner(204)),
    ("GET", "clubs/{club}/rounds/{round}/passages", for_owner(200)),
    ("POST", "clubs/{club}/members/{member}/name", for_owner(201)),
    ("GET", "clubs/{club}/decks", for_members(200)),
    ("POST", "clubs/{club}/decks", for_owner(201)),
    ("PUT", "clubs/{club}/decks/{deck}", for_owner(200)),
    ("DELETE", "clubs/{club}/decks/{deck}", for_owner(204)),
    ("GET", "clubs/{club}/events", for_members(200)),
    ("GET", "clubs/{club}/changes", for_members(200)),
    ("GET", "clubs/{club}/results.csv", for_owner(200)),
    ("GET", "clubs/{club}/results.xlsx", for_owner(200)),
    ("GET", "clubs/{club}/dailies", for_members(200)),
    ("GET", "clubs/{club}/rounds", for_members(200)),
    ("POST", "clubs/{club}/rounds", for_owner(201)),
    ("GET", "clubs/{club}/rounds/{round}", for_members(200)),
    ("POST", "clubs/{club}/rounds/{round}/ticket", for_members(201)),
    ("POST", "clubs/{club}/rounds/{round}/room", for_members(400)),
    ("POST", "clubs/{club}/lessons", for_owner(201)),
    ("GET", "clubs/{club}/lessons", for_owner(200)),
    ("GET", "clubs/{club}/lessons/{lesson}", for_owner(200)),
    ("PATCH", "clubs/{club}/lessons/{lesson}", for_owner(204)),
    ("GET", "clubs/{club}/lessons/{lesson}/report.csv", for_owner(200)),
    ("GET", "clubs/{club}/lessons/{lesson}/report.xlsx", for_owner(200)),
    // The first was not played, and so goes when the second opens.
    ("POST", "clubs/{club}/lessons/{lesson}/again", for_owner(201)),
    ("DELETE", "clubs/{club}/lessons/{lesson}/room", for_owner(204)),
    ("DELETE", "clubs/{club}/lessons/{lesson}", for_owner(404)),
    ("PATCH", "clubs/{club}/rounds/{round}", for_owner(204)),
    ("DELETE", "clubs/{club}/rounds/{round}", for_owner(204)),
    ("PATCH", "clubs/{club}/members/{member}", for_owner(204)),
    ("POST", "clubs/{club}/members/{member}/seat", for_owner(201)),
    ("DELETE", "clubs/{club}/members/{member}", for_owner(204)),
    ("POST", "invitations/preview", FOR_ALL),
    ("POST", "invitations/accept", [401, 200, 403, 200, 200]),
    ("POST", "clubs/{club}/invitation", [401, 403, 404, 403, 201]),
    ("DELETE", "clubs/{club}", [401, 403, 404, 403, 204]),
    ("DELETE", "me", for_players(204)),
];

fn everyone_gets_only_what_is_theirs(store: &Store) {
    let arcade = store.serve();
    let nobody = arcade.visitor();
    let club = nobody.new_player("선생님").found_club();
    let [(member, _), (removed, old_seat), (_, seat)] =
        ["하늘", "바다", "구름"].map(|name| club.member(name));
    let round = club.open_baseball();
    let kept = removed.post(&format!("{round}/ticket"), Value::Null).is(201);
    club.owner.delete(&old_seat).is(204);
    removed.send(&kept, &play::baseball("", seed(&kept), 1)).refuses(404, "not-found");
    assert_eq!(removed.get("me").is(200)["clubs"], json!([]));
    let ticket = member.ticket("baseball", "classic");
    let room = member.make_room(body("rooms", ""));
    let callers = [&nobody, &nobody.new_player("손님"), &removed, &member, &club.owner];

    for (method, route, expected) in ROUTES {
        let path = route
            .replace("clubs/{club}/rounds/{round}", &round)
            .replace("clubs/{club}/members/{member}", &seat)
            .replace("clubs/{club}", &club.path)
            .replace("{deck}", "1")
            .replace("{lesson}", "1")
            .replace("{code}", &room)
            .replace("{key}", text(&ticket["ticket"]))
            .replace("{game}/{mode}", "word/classic");
        let body = match route {
            "results" => claim(&ticket, &play::baseball("", seed(&ticket), 1)),
            _ => body(route, &club.code),
        };
        let statuses = callers.map(|caller| status(caller, method, &path, &body));
        assert_eq!(statuses, expected, "{method} {route}");
    }

    let document = nobody.get("openapi.json").is(200);
    let mut documented = BTreeSet::new();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            documented.insert((method.to_uppercase(), &path[1..]));
        }
    }
    assert_eq!(documented, ROUTES.map(|(method, route, _)| (method.to_owned(), route)).into());
    let (text, schemas) = (document.to_string(), "#/components/schemas/");
    assert!(text.contains(schemas));
    for reference in text.split(schemas).skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(document["components"]["schemas"][name].is_object(), "{name}");
    }
}

fn an_owner_reaches_into_no_other_club(store: &Store) {
    let arcade = store.serve();
    let [own, other] = ["하나", "둘"].map(|name| arcade.player(name).found_club());
    let [round, member] = [other.open_baseball(), other.member("하늘").1]
        .map(|path| path.rsplit('/').next().unwrap().to_owned());
    other.owner.post(&format!("{}/decks", other.path), titled("과일", &fruit("pear"))).is(201);
    for (method, route, _) in ROUTES {
        let path = route.replace("{round}", &round).replace("{member}", &member);
        let path = path.replace("{deck}", "1");
        if path != route {
            let path = path.replace("clubs/{club}", &own.path);
            assert_eq!(
                status(&own.owner, method, &path, &body(route, "")),
                404,
                "{method} {route}"
            );
        }
    }
    own.owner.get(&format!("{}/results.csv?round={round}", own.path)).refuses(404, "not-found");
}

/// A body that the route would take.
fn body(route: &str, code: &str) -> Value {
    match route {
        "tickets" | "rooms" => json!({ "game": "word", "mode": "classic" }),
        "clubs/{club}/rounds" => json!({ "game": "word", "mode": "classic", "seconds": 60 }),
        "clubs/{club}/settings" => json!({ "names": "ko" }),
        "clubs/{club}/newcomers" => json!({ "newcomers": [], "admit": true }),
        "clubs/{club}/decks" | "clubs/{club}/decks/{deck}" => titled("과일", &fruit("pear")),
        _ => json!({ "name": "이름", "seconds": 60, "code": code }),
    }
}

/// Without reading the body, since a stream has no end.
fn status(caller: &Caller, method: &str, path: &str, body: &Value) -> u16 {
    let body = if matches!(method, "GET" | "DELETE") { String::new() } else { body.to_string() };
    caller.request(method, path).body(body).send().unwrap().status().as_u16()
}
