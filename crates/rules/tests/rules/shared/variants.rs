use oraksil_rules::{GameId, Measure, Setting, SetupError, Variant, baseball, pairs, word};

use crate::support::{read_variant, variant};

fn all_differ<T: PartialEq>(items: impl Iterator<Item = T>) -> bool {
    let items: Vec<_> = items.collect();
    items.iter().enumerate().all(|(at, item)| !items[..at].contains(item))
}

#[test]
fn one_challenge_has_one_key() {
    use GameId::{Baseball, Pairs, Word};
    for (game, query, expected) in [
        (Baseball, "", Ok("baseball?mode=classic")),
        (Baseball, "digits=4&lang=ko", Ok("baseball?mode=classic")),
        (Baseball, "level=hard&digits=3&mode=duel", Ok("baseball?mode=duel&digits=3&level=hard")),
        (Baseball, "mode=daily&digits=3", Ok("baseball?mode=daily")),
        (Word, "jamo=5", Ok("word?mode=classic")),
        (Word, "jamo=5&words=ko", Ok("word?mode=classic&words=ko&jamo=5")),
        (Pairs, "mode=sprint", Err(SetupError::UnknownMode)),
        (Pairs, "board=3x3", Err(SetupError::BadValue(&pairs::BOARD))),
        (Baseball, "digits=6", Err(SetupError::BadValue(&baseball::DIGITS))),
        (Word, "hard=yes", Err(SetupError::BadValue(&word::HARD))),
    ] {
        let key = read_variant(game, query).map(|variant| variant.key());
        assert_eq!(key, expected.map(String::from), "{query}");
    }
}

#[test]
fn every_variant_comes_back_from_its_query() {
    for &game in GameId::ALL {
        assert_eq!(GameId::from_name(game.name()), Some(game));
        for mode in game.rulebook().modes {
            for option in mode.options {
                for value in option.choices() {
                    let made = Variant::new(game, mode.name).unwrap().with(option, value).unwrap();
                    assert_eq!(variant(game, &made.query()), made);
                }
            }
        }
    }
}

#[test]
fn an_option_that_no_longer_applies_goes_back_to_its_default() {
    let english = variant(GameId::Word, "words=ko&jamo=5").with(&word::WORDS, 0).unwrap();
    assert_eq!(english, variant(GameId::Word, ""));
    assert!(!english.offers(&word::JAMO));
    assert_eq!(english.with(&baseball::DIGITS, 3), Err(SetupError::UnknownSetting));
}

#[test]
fn content_is_part_of_the_key_and_only_for_modes_that_take_it() {
    let key = |query| {
        let variant = variant(GameId::Pairs, query).with_content(b"a\nb\nc\nd\n".to_vec());
        variant.map(|variant| variant.key())
    };
    assert_eq!(key("mode=deck").unwrap(), "pairs?mode=deck#13042602205120464969");
    assert_eq!(key("mode=classic"), Err(SetupError::BadContent));
}

#[test]
fn no_rulebook_uses_a_tag_or_a_name_twice() {
    let is_sound = |table: &[Setting]| {
        all_differ(table.iter().map(|setting| setting.tag))
            && all_differ(table.iter().map(|setting| setting.name))
            && table.iter().all(|setting| setting.allows(setting.default))
    };
    for game in GameId::ALL {
        let (modes, preferences) = (game.rulebook().modes, game.rulebook().preferences);
        assert!(all_differ(modes.iter().map(|mode| mode.tag)), "{game:?}");
        assert!(all_differ(modes.iter().map(|mode| mode.name)), "{game:?}");
        assert!(is_sound(preferences) && modes.iter().all(|mode| is_sound(mode.options)));
    }
}

#[test]
fn better_results_rank_first_and_less_time_breaks_a_tie() {
    for (measure, better, worse) in [
        (Measure::Tries, 3, 4),
        (Measure::Millis, 900, 901),
        (Measure::Points, 20, 10),
        (Measure::Stages, 1, 0),
    ] {
        assert!(measure.rank(better, 9000) < measure.rank(worse, 1), "{measure:?}");
        assert!(measure.rank(better, 1) < measure.rank(better, 2), "{measure:?}");
    }
}
