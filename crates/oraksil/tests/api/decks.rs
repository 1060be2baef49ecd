//! A club's shelf of decks.

use oraksil_rules::link;
use oraksil_rules::pairs::Deck;
use serde_json::{Value, json};

use crate::store::Store;
use crate::support::api::{column, text};

on_both! {
    a_deck_is_kept_edited_played_and_deleted,
    what_is_no_deck_is_refused_with_its_cause,
    a_shelf_has_a_limit_in_decks_and_in_bytes,
}

/// The fragment of a deck's link.
pub fn fruit(last: &str) -> String {
    let pairs = [["사과", "apple"], ["배", last]].map(|pair| pair.map(String::from));
    link::to_fragment('d', &Deck::new(pairs.into()).unwrap().to_bytes())
}

pub fn titled(title: &str, link: &str) -> Value {
    json!({ "title": title, "link": link })
}

fn a_deck_is_kept_edited_played_and_deleted(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let (pupil, shelf) = (club.member("하늘").0, format!("{}/decks", club.path));
    let (mut events, mut revision) = (pupil.watch(&club), json!(0));
    let mut titles = || {
        let told = events.until(|club| club["revisions"]["decks"] != revision);
        revision = told["revisions"]["decks"].clone();
        column(&pupil.get(&shelf).is(200)["decks"], "title")
    };

    let pasted = format!("https://elsewhere.example/pairs/?mode=quiz#{}", fruit("pear"));
    let deck = club.owner.post(&shelf, titled(" 과일 ", &pasted)).is(201);
    assert_eq!(deck["link"], format!("pairs/?mode=deck#{}", fruit("pear")));
    assert_eq!(titles(), json!(["과일"]));
    club.owner.post(&shelf, titled("사본", text(&deck["link"]))).is(201);
    assert_eq!(titles(), json!(["사본", "과일"]));
    let round = json!({ "game": "pairs", "mode": "quiz", "seconds": 60, "content": deck["link"] });
    let round = club.open(round);

    let path = format!("{shelf}/{}", deck["id"]);
    let edited = club.owner.call("PUT", &path, titled("탈것", &fruit("ship"))).is(200);
    assert_eq!(titles(), json!(["사본", "탈것"]));
    assert!(text(&edited["link"]).ends_with(&fruit("ship")));
    assert_eq!(
        column(&pupil.get(&shelf).is(200)["decks"], "link"),
        json!([deck["link"], edited["link"]])
    );
    club.owner.delete(&path).is(204);
    assert_eq!(titles(), json!(["사본"]));
    club.owner.delete(&path).refuses(404, "not-found");
    let ticket = pupil.post(&format!("{round}/ticket"), Value::Null).is(201);
    assert_eq!(ticket["content"], fruit("pear"));

    club.owner.delete(&club.path).is(204);
    assert_eq!(store.count("decks"), 0);
}

fn what_is_no_deck_is_refused_with_its_cause(store: &Store) {
    let arcade = store.serve();
    let club = arcade.player("선생님").found_club();
    let (shelf, good) = (format!("{}/decks", club.path), fruit("pear"));
    let kept = club.owner.post(&shelf, titled("과일", &good)).is(201);
    let bad = [
        (titled("", &good), "bad-name", "1 to 40"),
        (titled(&"가".repeat(41), &good), "bad-name", "1 to 40"),
        (titled("과일", "javascript:alert(1)"), "bad-variant", "no deck's link"),
        (titled("과일", &good[..good.len() - 4]), "bad-variant", "cut short"),
        (titled("과일", &link::to_fragment('d', b"one\n")), "bad-variant", "no deck's link"),
        (titled("과일", &link::to_fragment('d', b"")), "bad-variant", "no deck's link"),
        (titled("과일", &link::to_fragment('p', b"crane")), "bad-variant", "no deck's link"),
    ];
    for (deck, code, cause) in bad {
        for (method, path) in [("POST", shelf.clone()), ("PUT", format!("{shelf}/{}", kept["id"]))]
        {
            let problem = club.owner.call(method, &path, deck.clone()).refuses(422, code);
            assert!(text(&problem["detail"]).contains(cause), "{problem}");
        }
    }
    assert_eq!(club.owner.get(&shelf).is(200)["decks"], json!([kept]));
}

fn a_shelf_has_a_limit_in_decks_and_in_bytes(store: &Store) {
    let arcade = store.serve();
    let [many, large] = ["하나", "둘"].map(|name| arcade.player(name).found_club());
    let (shelf, small) = (format!("{}/decks", many.path), titled("과일", &fruit("pear")));
    (0..200).for_each(|_| drop(many.owner.post(&shelf, small.clone()).is(201)));
    let limit = many.owner.post(&shelf, small.clone()).refuses(409, "full")["limit"].take();
    assert_eq!(limit, json!({ "of": "decks", "most": 200 }));
    many.owner.call("PUT", &format!("{shelf}/1"), small.clone()).is(200);

    let card = |number: usize| format!("{number:03}{}", "가".repeat(77));
    let pairs = (0..200).map(|at| [card(at), card(at + 200)]).collect();
    let largest = titled("큰", &link::to_fragment('d', &Deck::new(pairs).unwrap().to_bytes()));
    let shelf = format!("{}/decks", large.path);
    let kept = large.owner.post(&shelf, small).is(201);
    (0..12).for_each(|_| drop(large.owner.post(&shelf, largest.clone()).is(201)));
    for (method, path) in [("POST", shelf.clone()), ("PUT", format!("{shelf}/{}", kept["id"]))] {
        let problem = large.owner.call(method, &path, largest.clone()).refuses(409, "full");
        assert_eq!(problem["limit"], json!({ "of": "shelf-kib", "most": 1024 }));
    }
    assert_eq!(large.owner.get(&shelf).is(200)["decks"][12], kept);
}
