use std::fs;
use std::path::Path;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::support::oraksil;

fn solve_in(dir: &Path, arguments: &str) -> Assert {
    Command::from_std(oraksil()).current_dir(dir).arg("solve").args(arguments.split(' ')).assert()
}

fn solve(arguments: &str) -> Assert {
    solve_in(Path::new("."), arguments)
}

/// Checks the fields that `expected` has.
fn check(run: Assert, expected: &Value) {
    let line: Value = serde_json::from_slice(&run.success().get_output().stdout).unwrap();
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(&line[name], value, "{name} in {line}");
    }
}

#[test]
fn advice_counts_the_answers_left_and_names_the_best_guess() {
    for (arguments, expected) in [
        (
            "baseball",
            json!({ "remaining": 5040, "best": "0123", "optimal": true, "expected": 5.213 }),
        ),
        ("baseball 0123:0S0B", json!({ "remaining": 360, "best": "4567" })),
        ("baseball 9876:out", json!({ "remaining": 360, "optimal": true })),
        ("baseball 0123:2b1s", json!({ "remaining": 216 })),
        ("baseball 0123:4S", json!({ "remaining": 1, "best": "0123" })),
        ("baseball 012:2S", json!({ "remaining": 21, "optimal": true })),
        ("baseball --digits 5", json!({ "remaining": 30240, "optimal": false })),
        ("word", json!({ "best": "reast", "optimal": false })),
        ("word --edition 2", json!({ "remaining": 1669, "best": "reast" })),
        ("word --hard", json!({ "best": "reast" })),
        ("word CRANE:🟩🟩🟩⬛🟩 crate:gggbg", json!({ "candidates": ["crave", "craze"] })),
        ("word --words ko", json!({ "best": "익산", "optimal": true })),
        ("word --jamo 5", json!({ "best": "강시", "optimal": true })),
        ("word 사람:ggggg", json!({ "remaining": 1, "best": "사람" })),
    ] {
        check(solve(&format!("{arguments} --json")), &expected);
    }
}

#[test]
fn people_get_tables() {
    solve("baseball 0123:2S2B").success().stdout(
        "   left  after
      6  0123:2S2B

Answers left   6
               0132 0213 0321 1023 2103 3120
Best guess     0132 (optimal)
Guesses to go  2.500 on average
",
    );
    let table = solve("baseball 0123:2S2B --tree --first 0132").success();
    table.stdout(contains("Total guesses  15 (optimal for this first guess)\n"));
}

#[test]
fn a_tree_is_the_same_on_any_number_of_threads() {
    let tree = |threads| solve(&format!("baseball 012:0S2B --tree --json --threads {threads}"));
    check(tree(1), &json!({ "answers": 63, "total": 234, "proved": true }));
    assert_eq!(tree(1).get_output().stdout, tree(4).get_output().stdout);
}

#[test]
fn the_tree_makes_the_stored_book_again() {
    let dir = tempfile::tempdir().unwrap();
    let run = solve_in(dir.path(), "baseball --digits 3 --tree --book book.txt --json");
    check(run, &json!({ "answers": 720, "total": 3575, "worst": 7, "proved": true }));
    let book = fs::read_to_string(dir.path().join("book.txt")).unwrap();
    assert_eq!(book, oraksil_rules::baseball::book::text(3));
}

#[test]
fn bad_input_is_named_with_the_right_form() {
    for (arguments, message) in [
        ("baseball 0123:0S0B 4567:0S0B 0189:1S0B", "after clue 2, `4567:0S0B`"),
        ("word crane:ggggg crane:bbbbb moist:bbbbb", "after clue 2, `crane:bbbbb`"),
        ("baseball 0123", "missing. Write a guess with its strikes and balls, such as 0123:1S2B"),
        ("baseball 0123:xSyB", "cannot be read"),
        ("baseball 0113:1S0B", "the digit 1 is there more than once"),
        ("baseball 0123:3S1B", "no guess of 4 digits can get 3S1B"),
        ("baseball 012:1S 0123:1S", "a guess has 3 digits, not 4"),
        (
            "word crane:bygb",
            "it needs 5 marks, and has 4. Write a guess with its marks, such as crane:bygbb",
        ),
        ("word crane:bxgbb", "'x' is no mark"),
        ("word cranes:bygbbb", "the word needs 5 letters, and has 6"),
        (
            "word --words ko crane:bygbb",
            "not Korean. Write a guess with its marks, such as 한글:bygbbb",
        ),
        ("word --words en --jamo 5", "--jamo goes with --words ko"),
        ("word --tree --first qqqqq", "--first qqqqq: it is not among the guesses"),
        ("word --answers nowhere.txt", "nowhere.txt"),
        ("baseball --digits 5 --tree --prove", "this would take"),
    ] {
        solve(arguments).code(1).stdout("").stderr(contains(message));
    }
}

fn tree_of(game: &str, list: &[u8]) -> Assert {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("list.txt"), list).unwrap();
    solve_in(dir.path(), &format!("{game} --tree --answers list.txt --guesses list.txt --json"))
}

#[test]
fn files_are_read_as_people_save_them() {
    let utf16 = "\u{feff}batch\r\ncatch\r\nhatch".encode_utf16().flat_map(u16::to_le_bytes);
    for (game, list, first) in [
        ("word", b"batch\ncatch\nhatch\n".to_vec(), "batch"),
        ("word", "\u{feff}Hatch\r\n\r\n BATCH \r\ncatch\r\nbatch".into(), "batch"),
        ("word", b"batch\rcatch\rhatch\r".to_vec(), "batch"),
        ("word", b"\"batch\",\n\"catch\",\n\"hatch\",\n,\n".to_vec(), "batch"),
        ("word", utf16.collect(), "batch"),
        ("word", "\u{1100}\u{1161}\u{11bc}\n낭\n당\n강".into(), "강"),
        ("word", encoding_rs::EUC_KR.encode("강\n낭\n당").0.into(), "강"),
        ("word", encoding_rs::EUC_KR.encode("batch\u{3000}\ncatch\nhatch").0.into(), "batch"),
        ("baseball", b"012\n013\n014\n".to_vec(), "012"),
    ] {
        check(tree_of(game, &list), &json!({ "answers": 3, "total": 6, "first": first }));
    }
}

#[test]
fn an_unusable_line_is_named_by_its_number() {
    for (game, list, message) in [
        (
            "word",
            "word\nbatch\ncatch",
            "list.txt, line 1, `word`: the word needs 5 letters, and has 4",
        ),
        ("word", "batch\r\n\r\ncat's\r\nhatch", "line 3"),
        ("word", "batch\ncatch\n사람", "line 3, `사람`: the word is not English"),
        ("word", "\n \n", "list.txt: it is empty"),
        ("baseball", "1234\n123\n5678", "line 2, `123`: a guess has 4 digits, not 3"),
    ] {
        tree_of(game, list.as_bytes()).code(1).stderr(contains(message));
    }
}

#[test]
fn answers_that_outlast_the_tries_are_counted() {
    let list = "bills\nfills\ngills\nhills\nkills\nmills\npills\ntills";
    check(tree_of("word --hard", list.as_bytes()), &json!({ "worst": 8, "lost": 2 }));
}
