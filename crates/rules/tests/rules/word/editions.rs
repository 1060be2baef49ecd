use oraksil_rules::word::{Word, compose};
use oraksil_rules::{Date, Game, GameId};

use super::{guess, made, spell, words};
use crate::support::{dictionary, setup, variant};

const PAIRS: [[&str; 2]; 3] = [["en5-1", "en5-2"], ["ko6-1", "ko6-2"], ["ko5-1", "ko5-2"]];

#[test]
fn the_second_edition_loses_no_guess_and_adds_no_answer() {
    for [first, second] in PAIRS.map(|pair| pair.map(words)) {
        assert!(first.guesses().iter().all(|&guess| second.contains(guess)));
        assert!(second.answers().len() < first.answers().len());
        for &answer in second.answers() {
            assert!(first.answers().contains(&answer), "{}", second.text(answer));
            assert_eq!(first.text(answer), second.text(answer));
        }
    }
    for obscure in ["filet", "belie"].map(spell) {
        assert!(words("en5-2").contains(obscure) && !words("en5-2").answers().contains(&obscure));
    }
}

#[test]
fn everyday_words_are_guesses_from_the_second_edition_on() {
    for (answer, texts) in [
        ("crane", "soare roate vlogs covid panko noobs hella botox hacky unsub"),
        ("한글", "집밥 혼밥 유튜브 단톡 갑질 요거트 스무디 후드티 이모지 일곱 여덟"),
        ("한글", "맛탕 팀플 핫플 톡방 핫딜 도너츠"),
        ("하늘", "다섯 그것 먹다 카톡"),
    ] {
        for text in texts.split(' ') {
            assert!(guess(&mut made("", answer), text).is_err(), "{text}");
            let mut run = made("edition=2", answer);
            assert_eq!(guess(&mut run, text), Ok(()), "{text}");
            assert_eq!(run.game().text(spell(text)), text);
        }
    }
}

#[test]
fn letters_are_read_as_a_word_even_without_a_dictionary() {
    for text in ["집밥", "입법", "오빠", "기쁨", "아빠뽀"] {
        assert_eq!(compose(&spell(text)), text);
    }
    assert_eq!(words("ko6-1").text(spell("집밥")), "집밥");
}

#[test]
fn a_new_game_has_the_newest_edition_and_a_daily_that_of_its_date() {
    let current = |query, date| variant(GameId::Word, query).current(Date::parse(date)).query();
    assert_eq!(current("hard=1", ""), "mode=classic&hard=1&edition=2");
    assert_eq!(current("mode=daily&edition=2", "2027-01-31"), "mode=daily");
    assert_eq!(current("mode=daily", "2027-02-01"), "mode=daily&edition=2");
    let newest = variant(GameId::Word, "words=ko&edition=2");
    assert_eq!(newest.ranked_as().key(), "word?mode=classic&words=ko");
    let other = variant(GameId::Blocks, "");
    assert_eq!([other.current(None), other.ranked_as()], [other.clone(), other]);
}

#[test]
fn a_seed_draws_from_its_own_edition() {
    let answer = |query| {
        let setup = setup(GameId::Word, query, "golden");
        Word::new(&setup, dictionary(&setup.variant)).unwrap().answer()
    };
    assert_ne!(answer(""), answer("edition=2"));
    assert!(words("en5-2").answers().contains(&answer("edition=2")));
}
