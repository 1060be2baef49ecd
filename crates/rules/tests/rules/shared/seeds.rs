use oraksil_rules::{GameId, Rng, Seed, Setup, SetupError};

use crate::support::variant;

/// The values come from a second implementation of `docs/formats.md`.
#[test]
fn draws_are_pinned_for_good() {
    for (seed, purpose, bound, expected) in [
        ("", "", 1000, [884, 373, 520, 377]),
        ("a", "pads", 9, [4, 3, 6, 1]),
        ("a", "cards", 9, [7, 0, 4, 1]),
        ("오락실", "secret", 1000, [400, 376, 487, 487]),
        // At this bound half of all draws are thrown away.
        ("a", "pads", 0x8000_0001, [547_517_365, 1_770_608_600, 1_391_758_286, 1_824_754_127]),
    ] {
        let mut rng = Rng::new(seed, purpose);
        assert_eq!([(); 4].map(|()| rng.below(bound)), expected, "{seed} {purpose}");
    }
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    Rng::new("2026-03-15", "secret").shuffle(&mut digits);
    assert_eq!(digits, [3, 6, 1, 0, 7, 2, 9, 5, 4, 8]);
}

#[test]
fn a_seed_and_its_purpose_do_not_run_together() {
    assert_ne!(Rng::new("ab", "c"), Rng::new("a", "bc"));
}

#[test]
fn a_seed_is_counted_in_characters() {
    assert!(Seed::new(&"🍎".repeat(64)).is_ok());
    assert_eq!(Seed::new(&"a".repeat(65)), Err(SetupError::LongSeed));
}

#[test]
fn a_drawn_seed_is_ten_plain_characters() {
    for (bits, text) in [(0, "2222222222"), (33, "3322222222"), (u64::MAX, "zzzzzzzzzz")] {
        assert_eq!(Seed::from_bits(bits).as_str(), text);
    }
}

#[test]
fn only_a_daily_has_a_date_and_it_must() {
    for (query, seed, expected) in [
        ("mode=daily", "2026-03-15", Ok(true)),
        ("mode=daily", "2026-3-15", Err(SetupError::NotADate)),
        ("mode=classic", "2026-03-15", Ok(false)),
    ] {
        let setup = Setup::new(variant(GameId::Pairs, query), Seed::new(seed).unwrap());
        assert_eq!(setup.map(|setup| setup.date().is_some()), expected, "{query} {seed}");
    }
}
