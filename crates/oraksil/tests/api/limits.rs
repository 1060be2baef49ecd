use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use serde_json::{Value, json};

use crate::store::Store;
use crate::support::Arcade;
use crate::support::api::{Caller, Reply};

on_both!(forty_pupils_behind_one_address_meet_no_limit, a_club_has_room_for_three_hundred);

fn forty_pupils_behind_one_address_meet_no_limit(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let round = club.open_baseball();
    let attend = |number: usize| {
        for slip in ["WRONG", "WRONGER"] {
            let preview = arcade.visitor().post("invitations/preview", json!({ "code": slip }));
            preview.refuses(404, "wrong-code");
        }
        let (pupil, _) = club.member(&format!("{number}번"));
        let mut view = pupil.watch(&club);
        pupil.play_round(&round, 1 + number % 10).is(201);
        pupil.score(3);
        view.until(|club| club["rounds"][0]["rows"][39]["rank"] == 40);
    };
    thread::scope(|scope| (0..40).for_each(|number| _ = scope.spawn(move || attend(number))));
}

fn a_club_has_room_for_three_hundred(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    store.sql(
        "WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 298)
         INSERT INTO players (name, created) SELECT 'pupil', 0 FROM counter;
         INSERT INTO members (club, player, state) SELECT 1, id, 'present' FROM players WHERE id > 1",
    );
    club.member("하늘");
    arcade.player("바다").accept(&club.code).refuses(409, "full");
}

fn guess(visitor: &Caller, code: &str, forwarded_for: &str) -> Reply {
    let request = visitor.request("POST", "invitations/preview");
    let request = request.header("x-forwarded-for", forwarded_for);
    Reply::to(request.body(json!({ "code": code }).to_string())).unwrap()
}

/// How many are answered before the first 429. The allowance grows while it is used.
fn allowed(mut ask: impl FnMut(usize) -> Reply) -> usize {
    let (count, refusal) = (0..2000).map(|at| (at, ask(at))).find(|it| it.1.status == 429).unwrap();
    refusal.refuses(429, "too-many");
    assert!(refusal.headers.contains_key("retry-after"));
    count
}

#[test]
fn guessing_codes_is_limited_by_an_address_that_only_a_proxy_may_name() {
    let store = Store::sqlite();
    let direct = store.serve();
    let code = direct.player("선생님").found_club().code;
    let visitor = direct.visitor();
    assert!(allowed(|at| guess(&visitor, "WRONG", &format!("192.0.2.{at}"))) >= 100);
    guess(&visitor, &code, "192.0.2.200").refuses(429, "too-many");

    let proxied = Arcade::run(store.command().args(["--trusted-proxy", "10.0.0.0/8,127.0.0.1"]));
    let visitor = proxied.visitor();
    assert!(allowed(|at| guess(&visitor, "WRONG", &format!("192.0.2.{at}, 198.51.100.1"))) >= 100);
    guess(&visitor, &code, "198.51.100.1").refuses(429, "too-many");
    guess(&visitor, &code, "198.51.100.2").is(200);
}

#[test]
fn new_players_and_a_players_changes_have_rates() {
    let store = Store::postgres();
    let arcade = store.serve();
    let [busy, other] = ["하늘", "바다"].map(|name| arcade.player(name));
    assert!(allowed(|_| busy.post("players", json!({ "name": "구름" }))) >= 298);
    assert!(allowed(|_| busy.post("tickets", Value::Null)) >= 600);
    busy.get("me").is(200);
    other.score(1);
}

#[test]
fn a_malformed_request_gets_a_problem_that_names_the_cause() {
    let arcade = Arcade::start();
    let player = arcade.player("하늘");
    let deep = "[".repeat(10_000);
    let deep = format!(r#"{{"game": "word", "mode": "classic", "hard": {deep}"#);
    let cases = [
        ("POST players", "", 400, "bad-request", "EOF"),
        ("POST players", "{}", 400, "bad-request", "missing field `name`"),
        ("POST players", r#"{"name": 7}"#, 400, "bad-request", "expected a string"),
        ("POST tickets", &deep, 400, "bad-request", "recursion"),
        ("GET clubs/first", "", 400, "bad-request", "first"),
        ("GET boards/word/classic?page=0", "", 400, "bad-request", "page"),
        ("GET boards/word/classic?period=year", "", 400, "bad-request", "`week`"),
        ("GET boards/word/classic?word=ko", "", 422, "bad-variant", "`word`"),
        ("GET boards/chess/classic", "", 404, "not-found", "game"),
        ("GET nothing", "", 404, "not-found", "address"),
        ("PUT players", "", 405, "wrong-method", "method"),
    ];
    for (call, body, status, code, cause) in cases {
        let (method, path) = call.split_once(' ').unwrap();
        let reply = Reply::to(player.request(method, path).body(body.to_owned())).unwrap();
        assert!(
            reply.refuses(status, code)["detail"].to_string().contains(cause),
            "{}",
            reply.text
        );
        assert_eq!(reply.headers["cache-control"], "no-store");
    }
    assert_eq!(player.get("players").headers["allow"], "POST");
    player.with_token("nobody's").get("me").refuses(401, "no-player");
}

#[test]
fn a_large_body_is_refused_without_waiting_for_its_end() {
    const MOST: usize = 512 << 10;
    let arcade = Arcade::start();
    let padded = format!("{{\"name\": \"a\"}}{}", " ".repeat(MOST - 13));
    Reply::to(arcade.visitor().request("POST", "players").body(padded.clone())).unwrap().is(201);
    let announced = format!("content-length: {}\r\n\r\n", MOST + 1);
    let chunked = format!("transfer-encoding: chunked\r\n\r\n{:x}\r\n{padded} ", MOST + 1);
    for rest in [announced, chunked] {
        let mut stream = TcpStream::connect(arcade.url.split('/').nth(2).unwrap()).unwrap();
        stream.set_read_timeout(Some(crate::support::PATIENCE)).unwrap();
        write!(stream, "POST /api/v1/players HTTP/1.1\r\nhost: localhost\r\n{rest}").unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 413");
    }
}
