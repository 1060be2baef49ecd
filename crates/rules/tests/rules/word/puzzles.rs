use oraksil_rules::word::{Alphabet, Puzzle, PuzzleError, Refusal, Word};
use oraksil_rules::{Game, Phase, Refused, Run, SetupError};
use proptest::prelude::any;

use super::{custom, guess, made, write};
use crate::laws::for_all;

#[test]
fn a_puzzle_is_the_same_however_it_was_typed() {
    let decomposed = "\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}\u{11af}";
    for (typed, clean) in [
        ((" QuIz\n", "  "), ("quiz", "")),
        ((decomposed, decomposed), ("한글", "한글")),
        (("quiz", "two\nlines\t"), ("quiz", "two lines")),
    ] {
        let puzzle = Puzzle::new(typed.0, typed.1).unwrap();
        assert_eq!((puzzle.text(), puzzle.hint().unwrap_or("")), clean);
        assert_eq!(puzzle.to_bytes(), Puzzle::new(clean.0, clean.1).unwrap().to_bytes());
    }
}

#[test]
fn a_word_that_cannot_be_played_is_refused_with_the_cause() {
    let long_hint = "가".repeat(81);
    for (word, hint, expected) in [
        ("", "", PuzzleError::TooShort(0)),
        ("cat", "", PuzzleError::TooShort(3)),
        ("물", "", PuzzleError::TooShort(3)),
        ("chocolate", "", PuzzleError::TooLong(9)),
        ("대한민국", "", PuzzleError::TooLong(12)),
        ("ice age", "", PuzzleError::NotALetter(' ')),
        ("café", "", PuzzleError::NotALetter('é')),
        ("r2d2", "", PuzzleError::NotALetter('2')),
        ("tv방", "", PuzzleError::MixedAlphabets),
        ("quiz", &long_hint, PuzzleError::LongHint(81)),
    ] {
        assert_eq!(Puzzle::new(word, hint), Err(expected), "{word}");
    }
    assert!(Puzzle::new("quiz", &"가".repeat(80)).is_ok());
}

#[test]
fn a_puzzles_bytes_give_it_back_and_show_none_of_it() {
    for (word, hint) in [("backpack", "<b>school</b> bag"), ("도끼", "나무를 찍는 것")] {
        let puzzle = Puzzle::new(word, hint).unwrap();
        let bytes = puzzle.to_bytes();
        assert_eq!(Puzzle::from_bytes(&bytes), Ok(puzzle));
        for part in word.as_bytes().windows(3).chain(hint.as_bytes().windows(3)) {
            assert!(!bytes.windows(3).any(|own| own == part));
        }
    }
}

#[test]
fn the_bytes_of_a_puzzle_are_frozen() {
    assert_eq!(Puzzle::new("quiz", "hi").unwrap().to_bytes(), b"\xbe\xec\x2b\x03\x04\xbc\xd4\xc6");
}

#[test]
fn bytes_that_are_no_puzzle_are_refused() {
    for_all(200, any::<Vec<u8>>(), |bytes| {
        assert_eq!(Word::new(&custom("", bytes), &[]), Err(SetupError::BadContent));
    });
    assert_eq!(Word::new(&custom("", Vec::new()), &[]), Err(SetupError::BadContent));
}

#[test]
fn a_puzzle_takes_its_own_answer_and_any_letters_where_it_has_no_dictionary() {
    for (word, alphabet, dictionary, nonsense) in [
        ("quiz", Alphabet::English, None, "xxxx"),
        ("zzyzx", Alphabet::English, Some("en5-1"), "xxxxx"),
        ("backpack", Alphabet::English, None, "xxxxxxxx"),
        ("나무", Alphabet::Korean, None, "ㅋㅋㅋㅋ"),
        ("뿌뀨", Alphabet::Korean, Some("ko6-1"), "ㅋㅋㅋㅋㅋㅋ"),
        ("쿄뀨", Alphabet::Korean, Some("ko5-1"), "ㅋㅋㅋㅋㅋ"),
    ] {
        let mut run = made("", word);
        assert_eq!(run.replay().setup.variant.dictionary(), dictionary);
        assert_eq!(run.game().alphabet(), alphabet);
        let expected = dictionary.map_or(Ok(()), |_| Err(Refused::Rule(Refusal::NotAWord)));
        assert_eq!(guess(&mut run, nonsense), expected, "{word}");
        assert_eq!(guess(&mut run, word), Ok(()));
        assert_eq!((run.game().phase(), run.summary().counts), (Phase::Won, false));
    }
}

#[test]
fn the_makers_way_of_writing_shows_only_at_the_end() {
    let mut runs = ["도끼", "독기"].map(|word| made("", word));
    runs.iter_mut().for_each(|run| write(run, "도끼"));
    let [one, other] = runs.each_ref().map(|run| run.game().text(run.game().typed()));
    assert_eq!(one, other);
    for (mut run, word) in runs.into_iter().zip(["도끼", "독기"]) {
        guess(&mut run, "도끼").unwrap();
        let game = run.game();
        assert_eq!([game.answer_text(), game.text(game.rows()[0].guess)], [word, word]);
    }
}

#[test]
fn the_hint_comes_with_the_game() {
    for (hint, expected) in [("a <test>", Some("a <test>")), ("", None)] {
        let setup = custom("", Puzzle::new("quiz", hint).unwrap().to_bytes());
        assert_eq!(Run::<Word>::new(setup, &[]).unwrap().game().hint(), expected);
    }
}
