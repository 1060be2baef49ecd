use oraksil_rules::pairs::Pairs;
use serde_json::{Value, json};

use crate::store::{DAY, Store};
use crate::support::api::seed;
use crate::support::api::{column, text};
use crate::support::play;

on_both! {
    a_code_leads_into_its_club_however_it_is_typed,
    leaving_or_removal_gives_no_second_first_attempt,
    a_lost_seat_is_given_back_and_nothing_more,
    the_sheet_opens_in_excel_and_runs_no_formula,
}

fn a_code_leads_into_its_club_however_it_is_typed(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let pupil = arcade.player("하늘");
    let typed = format!(" {}-{} ", &club.code[..4], &club.code[4..]).to_lowercase();
    let preview = arcade.visitor().post("invitations/preview", json!({ "code": typed })).is(200);
    assert_eq!((&preview["name"], &preview["seat"]), (&json!("3학년 2반"), &Value::Null));

    let joined = pupil.accept(&typed).is(200);
    assert_eq!(pupil.accept(&club.code).is(200), joined);
    assert_eq!(column(&joined["members"], "name"), json!(["선생님", "하늘"]));
    assert_eq!((&joined["owner"], &joined["code"]), (&json!(false), &Value::Null));

    let seat = format!("{}/members/{}", club.path, joined["me"]);
    club.owner.call("PATCH", &seat, json!({ "name": "1번" })).is(204);
    club.owner.call("PATCH", &club.path, json!({ "name": "4학년 2반" })).is(204);
    pupil.call("PATCH", "me", json!({ "name": "장난" })).is(204);
    let seen = pupil.get(&club.path).is(200);
    assert_eq!([&seen["name"], &seen["members"][1]["name"]], ["4학년 2반", "1번"]);

    club.owner.post(&format!("{}/invitation", club.path), Value::Null).is(201);
    for code in [&club.code[..], "", "\0"] {
        arcade.player("바다").accept(code).refuses(404, "wrong-code");
    }
}

fn leaving_or_removal_gives_no_second_first_attempt(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let (pupil, seat) = club.member("하늘");
    let round = club.open_baseball();
    pupil.play_round(&round, 6).is(201);
    let scores = || column(&club.owner.get(&round).is(200)["rows"], "score");

    pupil.delete(&seat).is(204);
    assert_eq!(scores(), json!([]));
    pupil.accept(&club.code).is(200);
    club.owner.delete(&seat).is(204);
    pupil.accept(&club.code).refuses(403, "removed");
    let renewed = club.owner.post(&format!("{}/invitation", club.path), Value::Null).is(201);
    pupil.accept(text(&renewed["code"])).is(200);
    pupil.post(&format!("{round}/ticket"), Value::Null).refuses(409, "already-played");
    assert_eq!(scores(), json!([6]));

    let own = format!("{}/members/{}", club.path, club.owner.get(&club.path).is(200)["me"]);
    club.owner.delete(&own).refuses(409, "owners-seat");
    club.owner.post(&format!("{own}/seat"), Value::Null).refuses(409, "owners-seat");
}

fn a_lost_seat_is_given_back_and_nothing_more(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let (lost, seat) = club.member("하늘");
    let rounds = [club.open_baseball(), club.open_baseball()];
    lost.play_round(&rounds[0], 6).is(201);
    lost.score(2);
    let (heir, _) = club.member("하늘 새 폰");
    heir.play_round(&rounds[0], 1).is(201);
    heir.play_round(&rounds[1], 3).is(201);
    let offer = || club.owner.post(&format!("{seat}/seat"), Value::Null).is(201);

    let expired = offer();
    store.sql(&format!("UPDATE members SET seat_code_expires = seat_code_expires - {DAY}"));
    heir.accept(text(&expired["code"])).refuses(404, "wrong-code");
    let pass = offer();
    assert_eq!(heir.post("invitations/preview", pass.clone()).is(200)["seat"], "하늘");
    club.owner.accept(text(&pass["code"])).refuses(409, "owners-seat");
    let seen = heir.accept(text(&pass["code"])).is(200);
    lost.accept(text(&pass["code"])).refuses(404, "wrong-code");

    assert_eq!(column(&seen["members"], "name"), json!(["선생님", "하늘"]));
    let scores = rounds.map(|round| column(&heir.get(&round).is(200)["rows"], "score"));
    assert_eq!(scores, [json!([6]), json!([3])]);
    lost.get(&club.path).refuses(404, "not-found");
    assert_eq!(lost.get("boards/baseball/classic").is(200)["me"]["score"], 2);
    assert_eq!(heir.get("boards/baseball/classic").is(200)["me"], Value::Null);
}

fn the_sheet_opens_in_excel_and_runs_no_formula(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    club.open_baseball();
    let round = club
        .open(json!({ "game": "baseball", "mode": "classic", "seconds": 60, "title": "@제목" }));
    club.member("=1+1").0.play_round(&round, 4).is(201);
    club.member("\"하늘\", 바다");

    let sheet = club.owner.get(&format!("{}/results.csv", club.path));
    assert_eq!(sheet.headers["content-type"], "text/csv; charset=utf-8");
    let lines: Vec<_> = sheet.text.split_terminator("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}\"라운드\",\"제목\""), "{}", lines[0]);
    let start = r#""2","'@제목","숫자 야구","mode=classic","#;
    let words = r#""숫자 야구 · 클래식""#;
    let played = format!(r#"{start}"1","'=1+1","성공","4","번","0.000","1","2"#);
    assert!(lines[3].starts_with(&played), "{}", lines[3]);
    assert_eq!(
        lines[4..],
        [format!(r#"{start}"","""하늘"", 바다","미참여","","번","","0","",{words}"#)]
    );

    let id = round.rsplit('/').next().unwrap();
    let one = club.owner.get(&format!("{}/results.csv?lang=en&round={id}", club.path)).text;
    assert!(one.lines().count() == 3 && one.contains("\"absent\""), "{one}");

    let round = club.open(json!({ "game": "pairs", "mode": "classic", "seconds": 60 }));
    let ticket = club.owner.post(&format!("{round}/ticket"), json!(null)).is(201);
    store.age_tickets();
    club.owner.send(&ticket, &play::pairs(play::setup::<Pairs>("", seed(&ticket)))).is(201);
    let sheet = club.owner.get(&format!("{}/results.csv", club.path)).text;
    assert!(sheet.contains(r#""성공","0.000","초","3.000""#), "{sheet}");
}
