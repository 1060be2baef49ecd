//! Sentences of the reviews of baseball, word and pairs that are easily untrue.

use oraksil_rules::baseball::{Baseball, Clue, Number};
use oraksil_rules::pairs::{CardState, Pairs, Place};
use oraksil_rules::{Game, Phase, Run};

use super::games::{self, start};
use super::{of_move, open, play};
use crate::driver::Browser;

#[test]
fn a_word_that_fits_and_is_no_answer_is_called_so_and_each_count_names_its_guess() {
    let guesses = ["moist", "round", "pound", "found", "bound", "wound"];
    let run = games::word("hard=1", "s4282", &guesses);
    assert_eq!((run.game().phase(), run.game().answer_text().as_str()), (Phase::Lost, "hound"));
    let browser = Browser::new();
    open(&browser, run.replay());
    assert_eq!(
        browser.text(&of_move(6, ".sentence")),
        "WOUND fits the clues, but is not one of our answers. Of our answers, only HOUND still fitted."
    );
    assert_eq!(browser.attribute(&of_move(6, ""), "data-grade"), "plain");
    assert!(!browser.text(&of_move(6, "")).contains("Skill"));
    assert!(browser.text(&of_move(5, "")).contains("Skill"));
    for (number, guess) in (1..6).zip(guesses) {
        let left = browser.attribute(&of_move(number, "[data-left]"), "data-left");
        let sentence = browser.text(&of_move(number, ".sentence")).replace("only ", "");
        assert!(
            sentence.contains(&format!("{} left {left} answer", guess.to_uppercase())),
            "{sentence}"
        );
    }
    assert!(browser.text(".overview details").contains("Other words may fit the clues too"));

    browser.act("settings");
    browser.click("dialog [lang=ko]");
    browser.until("$('[data-move] h3').textContent === '첫 번째 수'");
    assert!(browser.text(&of_move(6, ".sentence")).starts_with("단서에는 모두 맞지만"));
}

#[test]
fn a_guess_against_a_clue_is_not_said_to_have_overlooked_it() {
    let browser = Browser::new();
    open(&browser, games::baseball("", "review", &["0123", "0123"]).replay());
    assert_eq!(browser.text(&of_move(2, "[data-ignored] b")), "It could not be the answer.");
    assert!(browser.text(&of_move(2, ".sentence")).starts_with("0123 ruled out no answer."));
}

#[test]
fn baseball_says_why_a_guess_could_not_be_the_answer() {
    let secret = start::<Baseball>("", "review").game().secret();
    let one_ball = Clue { strikes: 0, balls: 1 };
    let first = Number::all(4).into_iter().find(|&own| secret.score(own) == one_ball).unwrap();
    let mut digits: Vec<_> = first.digits().collect();
    digits.sort_unstable();
    let reversed: String = first.to_string().chars().rev().collect();
    let browser = Browser::new();
    open(&browser, games::baseball("", "review", &[&first.to_string(), &reversed]).replay());
    assert_eq!(
        browser.text(&of_move(2, "[data-ignored]")).replace('\u{a0}', " "),
        format!(
            "It could not be the answer. Exactly 1 of {}, {}, {} and {} is in, and {reversed} has 4 of them.",
            digits[0], digits[1], digits[2], digits[3]
        )
    );
}

#[test]
fn baseball_objects_with_what_it_has_proved_and_calls_a_coin_toss_no_bad_luck() {
    let browser = Browser::new();
    open(&browser, games::baseball("", "b2", &["1234", "5678", "9012"]).replay());
    let objection = |number| browser.text(&of_move(number, "[data-ignored]"));
    assert!(
        objection(2).ends_with("Exactly 2 of 1, 2, 3 and 4 are in, and 5678 has none of them.")
    );
    assert!(objection(3).ends_with(" 0 and 9 are out, as was shown above."));

    let guesses = ["1234", "5678", "1290", "1256", "8076", "9758", "7958"];
    open(&browser, games::baseball("", "b1", &guesses).replay());
    assert!(browser.text(&of_move(6, ".sentence")).starts_with("A coin toss, and it missed"));
    assert!(browser.text("[data-review]").contains("only 5 and 9 are left for the other 2"));
    assert!(!browser.text(&of_move(6, "[data-deductions]")).contains("every number that fits"));
}

#[test]
fn word_praises_a_first_try_and_names_a_lacking_letter_once() {
    const KOREAN: &str = "words=ko&edition=2";
    let browser = Browser::new();
    open(&browser, games::word(KOREAN, "a1", &["과목"]).replay());
    assert!(browser.text(".summary").starts_with("First try!\nThat was 1 chance in "));
    assert!(!browser.text(&of_move(1, ".sentence")).contains("quicker"));

    let guesses = ["한글", "집밥", "선물", "운동", "고구마", "과목"];
    open(&browser, games::word(KOREAN, "a1", &guesses).replay());
    browser.act("settings");
    browser.click("dialog [lang=ko]");
    browser.until("$('[data-move] h3').textContent === '첫 번째 수'");
    assert!(browser.text(".summary").ends_with("‘운동’에는 꼭 들어가야 할 ㅏ가 없었어요."));
    assert_eq!(browser.text(&of_move(4, "[data-ignored]")).matches("ㅏ가 들어 있어요").count(), 1);
    assert!(!browser.text(&of_move(6, ".facts")).contains("최적"));
}

fn find_a_pair(run: &mut Run<Pairs>) {
    while run.game().phase() == Phase::Watch {
        run.advance(run.deadline().unwrap());
    }
    let game = run.game().clone();
    let first = game.cards().iter().position(|card| card.state == CardState::Down).unwrap();
    let first = Place(first as u8);
    let partner = (0..).map(Place).find(|&other| game.would_match(first, other)).unwrap();
    [first, partner].into_iter().for_each(|place| play(run, place));
}

#[test]
fn pairs_counts_only_what_it_says_and_calls_no_hint_luck() {
    let mut stages = start::<Pairs>("mode=stages", "review");
    (0..15).for_each(|_| find_a_pair(&mut stages));
    stages.advance(oraksil_rules::MAX_MILLIS);
    let browser = Browser::new();
    open(&browser, stages.replay());
    let summary = browser.text(".summary");
    assert!(
        summary.starts_with("On the boards that you cleared: 12 pairs in 12 turns."),
        "{summary}"
    );

    let mut hinted = start::<Pairs>("preview=0", "review");
    for _ in 0..6 {
        hinted.hint(hinted.now()).unwrap();
        find_a_pair(&mut hinted);
    }
    open(&browser, hinted.replay());
    let review = browser.text("[data-review]").to_lowercase();
    assert!(review.contains("6 pairs in 6 turns") && !review.contains("luck"), "{review}");
}
