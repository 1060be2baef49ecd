use oraksil_rules::Rng;
use oraksil_rules::word::Mark::{Absent, Correct, Present};
use oraksil_rules::word::{
    IgnoredHint, Letter, Mark, Marks, Row, Spelling, Surplus, ignored_hint, score,
};

use super::{NAMES, any, letter, spell, words};

fn row(guess: &str, answer: &str) -> Row {
    Row::new(spell(guess), spell(answer))
}

/// The rule as it is written: one pass for the correct letters, one for the present ones. Plain
/// loops, because it runs five million times in a build without optimisation.
fn naive(guess: &[u8], answer: &[u8]) -> [Mark; Spelling::MAX] {
    let mut marks = [Absent; Spelling::MAX];
    let mut unmarked = [0u8; Letter::COUNT];
    let mut at = 0;
    while at < guess.len() {
        if guess[at] == answer[at] {
            marks[at] = Correct;
        } else {
            unmarked[answer[at] as usize] += 1;
        }
        at += 1;
    }
    at = 0;
    while at < guess.len() {
        if guess[at] != answer[at] && unmarked[guess[at] as usize] > 0 {
            unmarked[guess[at] as usize] -= 1;
            marks[at] = Present;
        }
        at += 1;
    }
    marks
}

fn check_every_pair(list: &[Spelling]) {
    let indices = |word: &Spelling| word.iter().map(|letter| letter.index() as u8).collect();
    let list: Vec<(Spelling, Vec<u8>)> = list.iter().map(|word| (*word, indices(word))).collect();
    for (guess, guess_indices) in &list {
        for (answer, answer_indices) in &list {
            let expected = Marks::new(&naive(guess_indices, answer_indices)[..guess_indices.len()]);
            assert_eq!(Some(score(*guess, *answer)), expected, "{guess:?} for {answer:?}");
        }
    }
}

/// Words of three letters only, so that most of them repeat one.
fn repetitive(length: usize, rng: &mut Rng) -> Vec<Spelling> {
    let mut word = || (0..length).map(|_| any(&['a', 'z', 'ㅣ'], rng)).collect::<String>();
    (0..60).map(|_| spell(&word())).collect()
}

#[test]
fn marks_agree_with_a_naive_scorer_on_every_pair_of_answers() {
    // The answers of the second edition are among those of the first.
    for name in &NAMES[..3] {
        check_every_pair(words(name).answers());
    }
}

#[test]
fn marks_agree_with_a_naive_scorer_at_every_length() {
    let mut rng = Rng::new("lengths", "test");
    for length in 4..=Spelling::MAX {
        check_every_pair(&repetitive(length, &mut rng));
    }
}

#[test]
fn correct_letters_are_marked_first_and_present_ones_from_the_left() {
    for (guess, answer, expected) in [
        ("geese", "those", &[Absent, Absent, Absent, Correct, Correct][..]),
        ("speed", "abide", &[Absent, Absent, Present, Absent, Present]),
        ("speed", "erase", &[Present, Absent, Present, Present, Absent]),
        ("allow", "label", &[Present, Present, Present, Absent, Absent]),
        ("학교", "국가", &[Absent, Present, Correct, Correct, Absent]),
        ("독기", "도끼", &[Correct; 5]),
    ] {
        let marks = row(guess, answer).marks;
        assert_eq!(marks.iter().collect::<Vec<_>>(), expected, "{guess} for {answer}");
        assert_eq!(marks.all_correct(), spell(guess) == spell(answer));
    }
}

#[test]
fn a_letter_never_gets_more_marks_than_the_answer_has_copies() {
    let list = repetitive(6, &mut Rng::new("copies", "test"));
    for guess in &list {
        for answer in &list {
            let row = Row::new(*guess, *answer);
            for &letter in guess.iter() {
                assert_eq!(row.found(letter), guess.count(letter).min(answer.count(letter)));
            }
        }
    }
}

#[test]
fn a_repeated_letters_grey_is_explained_by_the_answers_copies() {
    for (guess, answer, expected) in [
        ("geese", "those", &[('e', 1)][..]),
        ("geese", "sheep", &[('e', 2)]),
        ("mamma", "march", &[('m', 1), ('a', 1)]),
        ("geese", "aloud", &[]),
        ("speed", "erase", &[]),
    ] {
        let expected =
            expected.iter().map(|&(symbol, copies)| Surplus { letter: letter(symbol), copies });
        assert!(row(guess, answer).surplus().eq(expected), "{guess} for {answer}");
    }
}

#[test]
fn hard_mode_names_the_hint_that_a_guess_ignores() {
    let place = |symbol, position| Some(IgnoredHint::Place { letter: letter(symbol), position });
    let count = |symbol, count| Some(IgnoredHint::Count { letter: letter(symbol), count });
    for (answer, earlier, guess, expected) in [
        ("those", &[][..], "fuzzy", None),
        ("those", &["geese"], "horse", None),
        ("those", &["geese"], "shone", place('s', 3)),
        ("those", &["stand"], "sheep", count('t', 1)),
        // A misplaced letter may stay misplaced, and a grey one may come again.
        ("those", &["stand"], "stand", None),
        // A green that moved is named before a letter that is missing.
        ("those", &["stone"], "crane", place('o', 2)),
        ("cynic", &["occur"], "cabin", count('c', 2)),
        ("cynic", &["occur"], "cacao", None),
        ("cynic", &["catch"], "cabin", count('c', 2)),
        ("cynic", &["ocean", "occur"], "funny", count('c', 2)),
        ("cynic", &["ocean", "occur"], "cacao", count('n', 1)),
        // Three Es in a guess show only the one that the answer has.
        ("abide", &["geese"], "crane", None),
        ("국가", &["학교"], "가을", place('ㄱ', 2)),
        ("국가", &["학교"], "토끼", count('ㅏ', 1)),
    ] {
        let rows: Vec<_> = earlier.iter().map(|guess| row(guess, answer)).collect();
        assert_eq!(ignored_hint(&rows, spell(guess)), expected, "{guess} after {earlier:?}");
        assert_eq!(ignored_hint(&rows, spell(answer)), None);
    }
}
