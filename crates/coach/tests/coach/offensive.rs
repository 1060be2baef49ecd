use oraksil_coach::guessing::{Breadth, Effort};
use oraksil_coach::word::{Lists, hint, is_offensive};
use oraksil_rules::word::{Row, Spelling};

use crate::word::{DICTIONARIES, lists, made, review_of, word};

fn own_lists(answers: &str, guesses: &str) -> Lists {
    let words = |text: &str| -> Vec<Spelling> { text.split_whitespace().map(word).collect() };
    Lists::new(&words(answers), &words(guesses)).unwrap()
}

#[test]
fn each_listed_word_is_a_guess_and_no_answer_or_opening() {
    let all = DICTIONARIES.map(lists);
    for text in include_str!("../../src/word/offensive.txt").lines() {
        assert!(is_offensive(word(text)), "{text}");
        assert!(all.iter().any(|own| own.guesses().binary_search(&word(text)).is_ok()), "{text}");
    }
    for own in &all {
        assert_eq!(own.answers().iter().find(|&&answer| is_offensive(answer)), None);
        for hard in [false, true] {
            assert!(!is_offensive(own.position(hard, &[]).unwrap().advise(Effort(0)).best));
        }
    }
}

#[test]
fn advice_passes_over_an_offensive_guess_and_is_optimal_only_at_the_same_cost() {
    const ANSWERS: &str = "bills nills sills tills";
    for (answers, guesses, best, optimal) in [
        (ANSWERS, "bints", "bills", false),
        (ANSWERS, "bints bunts", "bunts", true),
        ("bitch ditch", "", "ditch", true),
        ("bitch ditch hitch", "", "ditch", true),
        ("병신 정신", "", "정신", true),
    ] {
        let position = own_lists(answers, guesses).position(false, &[]).unwrap();
        let advice = position.advise(Effort::PAGE);
        assert_eq!((advice.best, advice.optimal), (word(best), optimal), "{answers}, {guesses}");
        for effort in [0, 30, 60, 100, 200, 2000] {
            assert!(!is_offensive(position.advise(Effort(effort)).best), "{answers}, {effort}");
        }
    }
    let position = own_lists(ANSWERS, "bints").position(false, &[]).unwrap();
    let found = position.search(None, Breadth::All, &|_| {});
    assert_eq!((found.strategy.guess, found.tally.total()), (word("bints"), 8));
}

#[test]
fn advice_is_decent_and_a_possible_answer_where_one_is_as_good() {
    let (lists, mut compared) = (lists("words=en"), 0);
    for &answer in lists.answers().iter().step_by(20) {
        let position = lists.position(false, &[Row::new(word("reast"), answer)]).unwrap();
        let advice = position.advise(Effort::PAGE);
        assert!(!is_offensive(advice.best));
        let total = |first| position.search(Some(first), Breadth::All, &|_| {}).tally.total();
        let left = position.answers();
        if left.len() <= 20 && !left.contains(&advice.best) {
            let least = total(advice.best);
            assert!(left.iter().all(|&own| total(own) > least), "{answer:?}");
            compared += 1;
        }
    }
    assert!(compared > 0, "no advice was a word that could not win");
}

#[test]
fn a_review_shows_no_offensive_word_but_the_players_own() {
    for (answer, guesses, left) in [
        ("ditch", ["witch", "bitch", "ditch"], "aitch ditch fitch hitch mitch pitch titch"),
        ("bitch", ["witch", "ditch", "bitch"], "aitch ***** ditch fitch hitch mitch pitch titch"),
    ] {
        let review = review_of(&made(answer, "", &guesses));
        let analyses: Vec<_> = review.guesses.into_iter().filter_map(|own| own.analysis).collect();
        assert_eq!(analyses[0].after.listed.join(" "), left);
        assert!(!format!("{analyses:?}").contains("bitch"), "{analyses:?}");
    }
}

#[test]
fn there_is_no_hint_where_only_an_offensive_word_is_left() {
    assert_eq!(hint(made("bitch", "", &["batch", "witch"]).game()), None);
}
