use oraksil_protocol::rooms::Request;
use oraksil_room::{Event, House, Limits, Record, Room, standings};
use oraksil_rules::link;
use serde_json::{Value, json};

use crate::fuzzer::Target;
use crate::samples::{self, dictionary};

#[test]
fn match_links() {
    let pinned = samples::file("room/tests/room/fixtures/matches-1.json");
    let pinned: Vec<Value> = serde_json::from_str(&pinned).unwrap();
    let links: Vec<_> = pinned.iter().map(|own| own["link"].as_str().unwrap().to_owned()).collect();
    Target { samples: samples::payloads('m', &links), words: "\u{2}¦\u{4}¦가", cases: 2000 }.fuzz(
        |payload| {
            let Some(Ok(record)) = Record::from_link(&link::to_fragment('m', payload)) else {
                return false;
            };
            assert_eq!(Record::from_link(&record.link()), Some(Ok(record.clone())));
            standings(&record, dictionary)
                .inspect(|all| assert_eq!(all.len(), record.seats.len()))
                .is_ok()
        },
    );
}

/// Frames, one on each line and a second apart, from the host of a room with a guest.
#[test]
fn frames() {
    let plan =
        |game, kind| json!({ "type": "plan", "game": game, "mode": "classic", "match": kind });
    let inputs = json!({ "after": 0, "inputs": [[900, 4], [950, null]], "to": 990, "preferences": { "das": 90 } });
    let matches = [
        (plan("baseball", "race"), json!("0123")),
        (plan("word", "duel"), json!("crane")),
        (plan("pairs", "turns"), json!(3)),
        (plan("sequence", "race"), json!({ "after": 0, "inputs": [], "to": 990 })),
        (plan("blocks", "race"), inputs),
    ];
    let sample = |(plan, made): (Value, Value)| {
        let frames = [
            plan,
            json!({ "type": "add-computer", "level": 1 }),
            json!({ "type": "start" }),
            json!({ "type": "secret", "secret": "mould" }),
            json!({ "type": "react", "reaction": "wow" }),
            json!({ "type": "lock", "locked": true }),
            json!({ "type": "move", "n": 1, "move": made }),
            json!({ "type": "remove", "seat": 3 }),
            json!({ "type": "end" }),
        ];
        frames.map(|frame| frame.to_string()).join("\n")
    };
    let words = "4294967295¦-1¦0¦9¦null¦\"\"¦[]¦가¦\"turn\":0,¦\"limit\":4294967295,¦\"content\":\"#d=\",¦{\"type\":\"leave\"}\n";
    let house =
        || House { dictionaries: dictionary, dice: Box::new(|| 7), limits: Limits::default() };
    let first = serde_json::from_value(json!({ "game": "word", "mode": "classic" })).unwrap();
    Target { samples: samples::bytes(matches.map(sample)), words, cases: 600 }.fuzz(|bytes| {
        let mut room = Room::new(house(), 1, "host", &first).unwrap();
        [1, 2]
            .into_iter()
            .for_each(|player| room.step(0, Event::Came { player, name: "P".into() }));
        let mut is_whole = true;
        for (second, line) in (0..100).zip(bytes.split(|&byte| byte == b'\n')) {
            match serde_json::from_slice::<Request>(line) {
                Ok(request) => room.step(1000 * second, Event::Said { player: 1, request }),
                Err(_) => is_whole = false,
            }
        }
        assert!(Room::restore(&room.save(), house()).is_some());
        is_whole
    });
}
