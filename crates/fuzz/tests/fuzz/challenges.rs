use oraksil_room::{Attempt, Challenge, Record, ghost};
use oraksil_rules::link;
use serde_json::Value;

use crate::fuzzer::Target;
use crate::samples::{self, dictionary};

#[test]
fn challenge_links() {
    let pinned = samples::file("room/tests/room/fixtures/challenges-1.json");
    let pinned: Vec<Value> = serde_json::from_str(&pinned).unwrap();
    let links: Vec<_> = pinned.iter().map(|own| own["link"].as_str().unwrap().to_owned()).collect();
    let words = "\u{1}¦\u{2}¦가¦\n¦ ¦\u{202e}";
    Target { samples: samples::payloads('c', &links), words, cases: 2000 }.fuzz(|payload| {
        let Some(Ok(challenge)) = Challenge::from_link(&link::to_fragment('c', payload)) else {
            return false;
        };
        assert_eq!(Challenge::from_link(&challenge.to_fragment()), Some(Ok(challenge.clone())));
        assert!(challenge.sent.name.chars().count() <= Attempt::MOST_NAME_CHARS);
        if let Some(race) = challenge.race() {
            assert_eq!(Record::from_link(&race.link()), Some(Ok(race)));
        }
        let replay = &challenge.sent.replay;
        ghost(replay, dictionary(&replay.setup.variant))
            .map(|mut ghost| assert_eq!(ghost.live(replay), Some(ghost.at(replay.end()))))
            .is_ok()
    });
}
