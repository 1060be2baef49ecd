use std::collections::HashSet;

use oraksil_rules::word::{Alphabet, IgnoredHint, Key, Mark, Refusal, Word, daily_answers};
use oraksil_rules::{Date, Game, Input, Phase, Refused};

use super::{NAMES, guess, letter, made, press, spell, words, write};
use crate::support::start;

const MISSES: [&str; 6] = ["fuzzy", "jazzy", "whizz", "mamma", "puppy", "kayak"];

fn answer(query: &str, seed: &str) -> String {
    start::<Word>(query, seed).game().answer_text()
}

#[test]
fn the_answer_wins_at_any_try_and_the_score_is_the_tries() {
    for (query, misses) in [("", 0), ("", 5), ("words=ko", 0), ("words=ko&jamo=5", 0)] {
        let mut run = start::<Word>(query, "a");
        for miss in &MISSES[..misses] {
            guess(&mut run, miss).unwrap();
        }
        assert_eq!((run.game().phase(), run.game().score()), (Phase::Play, None));
        guess(&mut run, &answer(query, "a")).unwrap();
        assert_eq!((run.game().phase(), run.game().score()), (Phase::Won, Some(misses as u32 + 1)));
        assert_eq!(press(&mut run, Key::Submit), Err(Refused::Over));
    }
}

#[test]
fn the_sixth_miss_loses_and_there_is_no_seventh_try() {
    let mut run = start::<Word>("", "a");
    for miss in MISSES {
        guess(&mut run, miss).unwrap();
    }
    assert_eq!((run.game().phase(), run.game().score()), (Phase::Lost, None));
    assert_eq!(press(&mut run, Key::Letter(letter('a'))), Err(Refused::Over));
}

#[test]
fn a_refused_key_costs_no_try_and_keeps_the_row() {
    for (query, typed, key, expected) in [
        ("", "", Key::Submit, Refusal::TooShort),
        ("", "cran", Key::Submit, Refusal::TooShort),
        ("relaxed=1", "cran", Key::Submit, Refusal::TooShort),
        ("", "xxxxx", Key::Submit, Refusal::NotAWord),
        ("", "crane", Key::Letter(letter('s')), Refusal::RowFull),
        ("", "", Key::Erase, Refusal::NothingToErase),
        ("", "", Key::Letter(letter('ㄱ')), Refusal::OtherAlphabet),
        ("words=ko", "", Key::Letter(letter('r')), Refusal::OtherAlphabet),
        ("words=ko", "사과", Key::Submit, Refusal::TooShort),
        ("words=ko&jamo=5", "사과", Key::Letter(letter('ㄱ')), Refusal::RowFull),
    ] {
        let mut run = start::<Word>(query, "a");
        write(&mut run, typed);
        assert_eq!(press(&mut run, key), Err(Refused::Rule(expected)), "{query} {typed}");
        assert_eq!((run.game().rows().len(), run.game().typed()), (0, spell(typed)));
    }
}

#[test]
fn erase_takes_one_tile() {
    let mut run = start::<Word>("words=ko", "a");
    write(&mut run, "돼");
    press(&mut run, Key::Erase).unwrap();
    assert_eq!(run.game().text(run.game().typed()), "돠");
}

#[test]
fn relaxed_takes_any_letters() {
    let mut run = start::<Word>("relaxed=1", "a");
    assert_eq!(guess(&mut run, "xxxxx"), Ok(()));
    assert_eq!((run.game().rows().len(), run.game().typed().len()), (1, 0));
}

#[test]
fn only_hard_mode_refuses_a_guess_that_ignores_a_hint() {
    let hint = IgnoredHint::Count { letter: letter('c'), count: 2 };
    let refused = Err(Refused::Rule(Refusal::Ignored(hint)));
    for (options, expected) in [("", Ok(())), ("hard=1", refused), ("hard=1&relaxed=1", refused)] {
        let mut run = made(options, "cynic");
        guess(&mut run, "occur").unwrap();
        assert_eq!(guess(&mut run, "cabin"), expected, "{options}");
    }
}

#[test]
fn a_key_never_goes_from_green_back_to_yellow_or_grey() {
    let mut run = made("", "those");
    for (text, expected) in
        [("speed", Mark::Present), ("geese", Mark::Correct), ("elder", Mark::Correct)]
    {
        guess(&mut run, text).unwrap();
        assert_eq!(run.game().key_mark(letter('e')), Some(expected), "{text}");
    }
    assert_eq!(['d', 'z'].map(|key| run.game().key_mark(letter(key))), [Some(Mark::Absent), None]);
}

#[test]
fn no_key_is_dead() {
    for (query, alphabet, count) in
        [("", Alphabet::English, 26), ("words=ko", Alphabet::Korean, 24)]
    {
        let fresh = start::<Word>(query, "a");
        assert_eq!(alphabet.letters().count(), count);
        for letter in alphabet.letters() {
            let (mut run, key) = (fresh.clone(), Key::Letter(letter));
            press(&mut run, key).unwrap();
            assert_eq!(*run.game().typed(), [letter]);
            assert_eq!(Key::from_code(key.code()), Some(key));
        }
    }
    assert_eq!([52, u64::MAX].map(Key::from_code), [None, None]);
}

#[test]
fn the_time_runs_past_an_hour_and_stops_at_the_end() {
    let mut run = made("", "quiz");
    run.advance(3_600_000);
    guess(&mut run, "quiz").unwrap();
    let end = run.now();
    run.advance(end + 5000);
    assert!(end > 3_600_000 && run.summary().millis == end);
}

#[test]
fn seeds_and_dailies_are_pinned_for_good() {
    for (mode, seed, expected) in [
        ("classic", "a", ["filet", "연출"]),
        ("classic", "오락실", ["swing", "민간"]),
        ("daily", "1970-01-01", ["snarl", "바가지"]),
        ("daily", "2026-03-15", ["stove", "제품"]),
        ("daily", "2028-02-29", ["slide", "화제"]),
        ("daily", "9999-12-31", ["union", "심판"]),
    ] {
        for hard in [0, 1] {
            let answers = ["en", "ko"]
                .map(|words| answer(&format!("mode={mode}&words={words}&hard={hard}"), seed));
            assert_eq!(answers, expected, "{mode} {seed}");
        }
    }
}

#[test]
fn a_daily_word_does_not_repeat_until_its_list_is_used_up() {
    let dates = (2026..2040).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).filter_map(move |day| Date::new(year, month, day)))
    });
    for name in NAMES {
        let count = words(name).answers().len();
        let answer_on = daily_answers(words(name));
        let dailies: Vec<_> = dates.clone().map(answer_on).collect();
        // One round has every word and all rounds are alike, so any window of that many days has.
        assert_eq!(dailies[..count].iter().collect::<HashSet<_>>().len(), count);
        assert!(dailies.iter().zip(&dailies[count..]).all(|(early, late)| early == late));
        let rising = dailies[..count].windows(2).filter(|pair| pair[0] < pair[1]).count();
        assert!((count * 2 / 5..count * 3 / 5).contains(&rising), "the order follows the alphabet");
    }
}
