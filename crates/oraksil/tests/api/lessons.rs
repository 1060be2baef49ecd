//! Lessons: who gets in, what is kept of them, and what outlasts a restart.

use std::thread::scope;

use oraksil_rules::link;
use oraksil_rules::pairs::Deck;
use oraksil_rules::word::Puzzle;
use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{column, text};
use crate::support::lesson::{WORDS, quiz};
use crate::support::seat::{Seat, plan};

on_both!(
    a_report_names_what_was_missed_and_the_next_lesson_starts_from_it,
    a_lesson_goes_on_with_its_points_after_a_restart,
    a_rooms_code_lets_in_guests_only_through_an_open_door_and_opens_nothing_of_the_club,
    forty_pupils_behind_one_address_finish_three_games,
);

fn word_race(word: &str) -> Value {
    let content = link::to_fragment('p', &Puzzle::new(word, "").unwrap().to_bytes());
    json!({ "game": "word", "mode": "custom", "content": content })
}

fn start(teacher: &mut Seat) {
    teacher.send(json!({ "type": "start" }));
}

fn find_the_word(pupil: &mut Seat, word: &str) {
    pupil.until_phase("play");
    assert_eq!(pupil.play(1, word)["clue"], "ggggg");
}

fn a_report_names_what_was_missed_and_the_next_lesson_starts_from_it(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let members = ["하늘", "바다", "구름"].map(|name| club.member(name).0);
    let (lesson, code) =
        club.open_lesson(json!({ "title": "7단원", "games": [quiz()], "teams": 2 }));
    assert_eq!(members[0].get(&club.path).is(200)["lesson"]["code"], code);
    let mut teacher = club.owner.sit(&code);
    let seats = members.each_ref().map(|member| member.sit(&code));
    start(&mut teacher);
    let slips = scope(|threads| {
        let mut slipping = [true, true, false].into_iter();
        let plays = seats.map(|mut seat| {
            let slips = slipping.next().unwrap();
            threads.spawn(move || seat.answer_the_quiz(slips))
        });
        plays.map(|play| play.join().unwrap())
    });
    teacher.until("over");

    let report = club.owner.get(&lesson).is(200);
    let word = &report["words"][0];
    assert_eq!(column(&report["words"], "front"), json!([WORDS[0][0]]));
    assert_eq!((&word["back"], &word["pupils"]), (&json!(WORDS[0][1]), &json!(2)));
    assert_eq!(column(&report["pupils"], "name"), json!(["구름", "바다", "하늘"]));
    assert_eq!(report["pupils"][0]["points"], 1000, "no slip is the fastest");
    assert_eq!(report["pupils"][2]["words"][0]["taken_for"], json!([slips[0]]));

    let csv = |table| club.owner.get(&format!("{lesson}/report.csv?lang=en&table={table}")).text;
    assert!(csv("words").lines().nth(1).unwrap().starts_with("\"'=borrow\",\"빌리다\""));
    let first = csv("results").lines().nth(1).unwrap().to_owned();
    assert!(
        first.starts_with(r#""구름","Pink team","1","Pairs","Quiz · Fronts","won""#),
        "{first}"
    );
    assert_eq!(csv("misses").lines().count(), 3);
    let mut workbook = club.owner.workbook(&format!("{lesson}/report.xlsx"));
    assert_eq!(workbook.rows(3)[2], json!(["하늘", WORDS[0][0], WORDS[0][1], slips[0]]));

    let (next, _) = club.open_lesson(json!({ "games": [report["again"]] }));
    assert_eq!(teacher.until("closed")["reason"], "no-room", "a club holds one lesson at a time");
    let deck = link::from_fragment('d', text(&report["again"]["content"])).unwrap().unwrap();
    assert_eq!(Deck::from_bytes(&deck).unwrap().pairs()[0], WORDS[0]);
    let again = club.owner.post(&format!("{lesson}/again"), Value::Null).is(201);
    let told = club.owner.sit(text(&again["code"])).until("club")["for"]["lesson"].take();
    assert_eq!((&again["title"], &told["teams"]), (&json!("7단원"), &json!([0, 0])));
    assert_eq!(column(&told["games"], "mode"), json!(["quiz"]));
    club.owner.get(&next).refuses(404, "not-found");

    members[0].delete("me").is(204);
    assert_eq!(club.owner.get(&lesson).is(200)["words"][0]["pupils"], 1);
    let kept = club.owner.get(&format!("{}/lessons", club.path)).is(200);
    assert_eq!(column(&kept["lessons"], "title"), json!(["7단원"]));
}

fn a_lesson_goes_on_with_its_points_after_a_restart(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let members = ["하늘", "바다"].map(|name| club.member(name).0);
    let (lesson, code) =
        club.open_lesson(json!({ "games": [word_race("crane"), word_race("moist")] }));
    let (mut teacher, mut seats) =
        (club.owner.sit(&code), members.each_ref().map(|it| it.sit(&code)));
    start(&mut teacher);
    seats.iter_mut().for_each(|seat| drop(seat.until_phase("play")));
    seats[1].play(1, "moist");
    seats[0].play(1, "crane");
    seats[1].play(2, "crane");
    teacher.until("over");
    start(&mut teacher);
    find_the_word(&mut seats[0], "moist");
    drop(arcade);
    // Its lease runs out.
    store.sql("UPDATE nodes SET seen = 0");

    let arcade = store.serve();
    let owner = club.owner.at(&arcade);
    assert_eq!(owner.get(&club.path).is(200)["lesson"]["played"], 1);
    let mut pupil = members[1].at(&arcade).sit(&code);
    pupil.play(1, "crane");
    pupil.play(2, "moist");
    pupil.until("over");
    assert_eq!(column(&owner.get(&lesson).is(200)["pupils"], "points"), json!([1000, 2000]));
}

fn a_rooms_code_lets_in_guests_only_through_an_open_door_and_opens_nothing_of_the_club(
    store: &Store,
) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let [(member, seat), (rascal, rascals)] = ["하늘", "바다"].map(|name| club.member(name));
    club.owner.call("PATCH", &seat, json!({ "name": "김하늘" })).is(204);
    let (lesson, code) = club.open_lesson(json!({}));
    let (mut teacher, guest) = (club.owner.sit(&code), arcade.player("손님"));
    let mut seats = [&member, &rascal, &guest].map(|player| player.sit(&code));
    guest.get(&club.path).refuses(404, "not-found");
    let mut await_names = |names: Value| {
        let is_told =
            |frame: &Value| frame["type"] == "roster" && column(&frame["members"], "name") == names;
        teacher.try_until(is_told).unwrap();
    };
    await_names(json!(["선생님", "김하늘", "바다", "손님"]));

    club.owner.delete(&rascals).is(204);
    assert_eq!(seats[1].until("closed")["reason"], "removed");
    assert_eq!(rascal.knock(&code).unwrap().1["reason"], "removed");
    club.owner.call("PATCH", &seat, json!({ "name": "하늘이" })).is(204);
    await_names(json!(["선생님", "하늘이", "손님"]));
    let settings = format!("{}/settings", club.path);
    for closed in [json!({ "door": "locked" }), json!({ "door": "open", "names": "ko" })] {
        club.owner.call("PATCH", &settings, closed).is(204);
        assert_eq!(arcade.player("또 바다").knock(&code).unwrap().1["reason"], "members-only");
    }

    club.owner.delete(&format!("{lesson}/room")).is(204);
    assert_eq!(seats[0].until("closed")["reason"], "no-room");
    assert_eq!(member.get(&club.path).is(200)["lesson"], Value::Null);
}

fn forty_pupils_behind_one_address_finish_three_games(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let games = [quiz(), word_race("crane"), quiz()];
    let (lesson, code) = club.open_lesson(json!({ "games": games, "teams": 6 }));
    let mut teacher = club.owner.sit(&code);
    scope(|threads| {
        for number in 1..=40 {
            let (club, code) = (&club, &code);
            threads.spawn(move || {
                let pupil = club.member(&format!("학생 {number}")).0;
                let (_events, mut seat) =
                    (pupil.stream(&format!("{}/changes", club.path)), pupil.sit(code));
                seat.answer_the_quiz(number % 4 == 0);
                find_the_word(&mut seat, "crane");
                seat.answer_the_quiz(false);
            });
        }
        teacher.try_until(|frame| frame["for"]["lesson"]["pupils"][39].is_object()).unwrap();
        for _ in &games {
            start(&mut teacher);
            teacher.until("over");
        }
    });
    let report = club.owner.get(&lesson).is(200);
    let outcomes =
        report["pupils"].as_array().unwrap().iter().map(|it| column(&it["games"], "outcome"));
    assert_eq!(Vec::from_iter(outcomes), vec![json!(["won", "won", "won"]); 40]);
    assert_eq!(report["words"][0]["pupils"], 10);
}

#[test]
fn a_lesson_that_cannot_be_held_is_refused_and_leaves_the_open_one() {
    let store = Store::sqlite();
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let (_, code) = club.open_lesson(json!({}));
    for (new, cause) in [
        (json!({ "teams": 7 }), "2 to 6"),
        (json!({ "games": [plan("word", "duel")] }), "races"),
        (json!({ "games": [{ "game": "pairs", "mode": "quiz" }] }), "link of a deck"),
        (json!({ "games": vec![plan("word", "race"); 21] }), "at most 20"),
    ] {
        let problem =
            club.owner.post(&format!("{}/lessons", club.path), new).refuses(422, "bad-variant");
        assert!(text(&problem["detail"]).contains(cause), "{problem}");
    }
    assert_eq!(club.owner.get(&club.path).is(200)["lesson"]["code"], code);
}
