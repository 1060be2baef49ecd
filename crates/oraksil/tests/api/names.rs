//! Names that can be seen, and told apart.

use serde_json::{Value, json};

use crate::store::Store;
use crate::support::Arcade;
use crate::support::api::column;

on_both!(namesakes_in_a_club_are_told_apart_everywhere);

#[test]
fn a_name_needs_a_character_that_can_be_seen() {
    let arcade = Arcade::start();
    let club = arcade.player("선생님").found_club();
    let (_, seat) = club.member("하늘");
    let unseen = "\u{34f}\u{61c}\u{180e}\u{17b5}\u{206a}\u{e0020}\u{e0100}\u{1d173}\
                  \u{115f}\u{2800}\u{ffa0}\u{fff9}\u{fffc}\u{16fe4}\u{1d159}";
    for name in unseen.chars().map(String::from).chain([unseen.to_owned()]) {
        let calls = [("POST", "players"), ("PATCH", "me"), ("POST", "clubs"), ("PATCH", &seat)];
        for (method, path) in calls {
            club.owner.call(method, path, json!({ "name": name })).refuses(422, "bad-name");
        }
        let round = json!({ "game": "word", "mode": "classic", "seconds": 60, "title": name });
        let problem = club.owner.post(&format!("{}/rounds", club.path), round);
        assert_eq!(problem.refuses(422, "bad-name")["limit"], json!({ "of": "title", "most": 40 }));
    }
    // The same characters are part of these.
    for name in
        ["🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}", "葛\u{e0100}", "❤\u{fe0f}"]
    {
        assert_eq!(arcade.player(name).get("me").is(200)["name"], name);
    }
}

#[test]
fn abuse_is_refused_however_it_is_spelt_and_ordinary_names_are_not() {
    let arcade = Arcade::start();
    let club = arcade.player("선생님").found_club();
    let (pupil, seat) = club.member("하늘");
    let abusive = "씨발,씨 발,씨1발,시\u{200b}발놈,김병신,개새끼야,ㅅㅂ,ㅂ ㅅ,\u{1107}\u{1167}\u{11bc}신,존나쎈 민수,\
                   FUCK,fuuuck you,f.u.c.k,ｆｕｃｋ,sh1t,ShIt,BigAss,a$$hole,xX_bitch_Xx,n1gger,민수shit";
    for name in abusive.split(',') {
        let problem = pupil.call("PATCH", "me", json!({ "name": name })).refuses(422, "bad-name");
        assert_eq!(problem["limit"], Value::Null, "{name}");
    }
    for (method, path) in [("POST", "players"), ("PATCH", &seat)] {
        club.owner.call(method, path, json!({ "name": "병신" })).refuses(422, "bad-name");
    }
    let ordinary = "시바견,시발점,새끼 고양이,날씨 발랄,아저씨바보,바라보지마,김애자,ㄱㅅㅂ,강간호사,3학년 18번,\
                    Cassie,Hancock,Dickens,Yoshi Tanaka,Nigeria,Scunthorpe,Jung Gook,Nazia,Anusha,\
                    Essex,Class 4,grape,As,Player 455,Therapist,Phuc,Matsushita";
    for name in ordinary.split(',') {
        let answer = pupil.call("PATCH", "me", json!({ "name": name }));
        assert_eq!(pupil.get("me").is(200)["name"], name);
        answer.is(204);
    }
}

fn namesakes_in_a_club_are_told_apart_everywhere(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let given = ["선생님", "Sky", "ｓｋｙ", "S k\u{200b}y", "sky (2)", "바다", "구름"];
    let pupils = given.map(|name| club.member(name).0);
    let round = club.open_baseball();
    let names = |list: &Value| column(list, "name");
    let members = || names(&club.owner.get(&club.path).is(200)["members"]);
    let told = [
        "선생님",
        "선생님 (2)",
        "Sky",
        "ｓｋｙ (3)",
        "S k\u{200b}y (4)",
        "sky (2)",
        "바다",
        "구름",
    ];
    assert_eq!(members(), json!(told));

    pupils[6].call("PATCH", "me", json!({ "name": "바다" })).is(204);
    pupils[6].play_round(&round, 1).is(201);
    pupils[5].play_round(&round, 2).is(201);
    assert_eq!(names(&club.owner.get(&round).is(200)["rows"]), json!(["바다 (2)", "바다"]));
    let seen = club.owner.watch(&club).until(|_| true);
    assert_eq!(names(&seen["rounds"][0]["rows"]), json!(["바다 (2)", "바다"]));
    let sheet = club.owner.get(&format!("{}/results.csv", club.path)).text;
    assert!(sheet.contains("\"바다 (2)\",\"성공\"") && sheet.contains("\"선생님 (2)\",\"미참여\""));
    assert_eq!(pupils[6].get("me").is(200)["name"], "바다");

    // As version 0.1 would have stored them.
    store.sql("UPDATE players SET name = '\u{34f}' WHERE name = '바다'");
    assert_eq!(members().as_array().unwrap()[6..], ["\u{34f} (1)", "\u{34f} (2)"]);
}
