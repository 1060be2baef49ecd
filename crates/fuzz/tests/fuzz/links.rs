use oraksil_rules::{Date, GameId, Replay, Variant, link};

use crate::fuzzer::Target;
use crate::samples::{self, dictionary};

#[test]
fn addresses() {
    let samples = samples::bytes(samples::replay_links());
    Target { samples, words: "#¦r=¦=¦ ¦-¦_¦A¦https://a/¦가", cases: 2000 }.fuzz(|bytes| {
        let text = String::from_utf8_lossy(bytes);
        let Some(Ok(payload)) = link::from_fragment('r', &text) else { return false };
        assert!(text.trim_end().ends_with(&link::to_fragment('r', &payload)));
        true
    });
}

#[test]
fn replays() {
    let samples = samples::payloads('r', &samples::replay_links());
    Target { samples, words: "2026-03-15¦\u{f}¦\u{2}¦\u{4}", cases: 2000 }.fuzz(|payload| {
        let Ok(replay) = Replay::from_link(&link::to_fragment('r', payload)) else { return false };
        assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
        let Ok(summary) = replay.verify(dictionary(&replay.setup.variant)) else { return false };
        assert_eq!(summary.millis, replay.end());
        true
    });
}

/// As `GAME?QUERY`.
#[test]
fn queries() {
    let replays = samples::replay_links().into_iter().map(|link| Replay::from_link(&link).unwrap());
    let query = |own: &Variant| format!("{}?{}", own.game().name(), own.query());
    let samples = samples::bytes(replays.map(|replay| query(&replay.setup.variant)));
    let words = "&¦=¦&hard=1¦&words=ko¦&jamo=5¦&level=9¦&mode=daily¦0¦-¦+¦4294967296¦가";
    Target { samples, words, cases: 2000 }.fuzz(|bytes| {
        let text = String::from_utf8_lossy(bytes);
        let Some((game, query)) = text.split_once('?') else { return false };
        let Some(game) = GameId::from_name(game) else { return false };
        let Ok(variant) = Variant::parse(game, query) else { return false };
        assert_eq!(Variant::parse(game, &variant.query()), Ok(variant));
        true
    });
}

#[test]
fn dates() {
    let samples = samples::bytes(["1970-01-01", "2024-02-29", "9999-12-31"]);
    Target { samples, words: "0¦1¦2¦3¦9¦+¦-¦가", cases: 2000 }.fuzz(|bytes| {
        let Some(date) = Date::parse(&String::from_utf8_lossy(bytes)) else { return false };
        assert_eq!(date.to_string().as_bytes(), bytes);
        assert!(date.weekday() < 7 && date.day() <= date.days_in_month());
        true
    });
}
