use std::io::Cursor;

use oraksil_bots::bot;
use oraksil_coach::blocks::versus::Judge;
use serde_json::{Value, json};

const SUGGEST: &str = r#"{"type":"suggest"}"#;

/// Its answers after the `info`, and its complaints.
fn talk(lines: &[&str]) -> (Vec<Value>, Vec<String>) {
    let (mut output, mut complaints) = (Vec::new(), Vec::new());
    let complain = |cause: anyhow::Error| complaints.push(cause.to_string());
    bot::run(Judge::default(), Cursor::new(lines.join("\n")), &mut output, complain).unwrap();
    let output = String::from_utf8(output).unwrap();
    let mut answers = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(answers.next().unwrap()["type"], "info");
    (answers.collect(), complaints)
}

fn start(queue: &[&str], rows: usize) -> String {
    let board = vec![[(); 10]; rows];
    json!({ "type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board })
        .to_string()
}

fn play(kind: &str, x: i32) -> String {
    let location = json!({ "type": kind, "orientation": "north", "x": x, "y": 0 });
    json!({ "type": "play", "move": { "location": location, "spin": "none" } }).to_string()
}

fn suggested_kinds(answer: &Value) -> Vec<&str> {
    let moves = answer["moves"].as_array().unwrap();
    let mut kinds: Vec<_> =
        moves.iter().map(|own| own["location"]["type"].as_str().unwrap()).collect();
    kinds.sort();
    kinds.dedup();
    kinds
}

#[test]
fn it_follows_a_game_from_an_empty_queue_on() {
    let piece = |kind: &str| json!({ "type": "new_piece", "piece": kind }).to_string();
    let rules = r#"{"type":"rules","randomizer":"a later one"}"#;
    let (answers, complaints) = talk(&[
        rules,
        &start(&[], 40),
        &piece("O"),
        SUGGEST,
        &play("O", 0),
        &piece("I"),
        SUGGEST,
        r#"{"type":"stop"}"#,
        SUGGEST,
        r#"{"type":"quit"}"#,
        SUGGEST,
    ]);
    assert_eq!((&answers[0], complaints), (&json!({ "type": "ready" }), vec![]));
    let suggested: Vec<_> = answers[1..].iter().map(suggested_kinds).collect();
    assert_eq!(suggested, [vec!["O"], vec!["I"], vec![]]);
}

#[test]
fn it_passes_over_what_it_does_not_know_or_cannot_read() {
    let long = "x".repeat(200_000);
    let unknown = [r#"{"type":"weather","rain":1}"#, "", r#"{"type":"suggest","soon":true}"#];
    let malformed = ["hello", "[]", r#"{"type":"new_piece","piece":"Q"}"#, &long, SUGGEST];
    let (answers, complaints) =
        talk(&[&[start(&["T"], 40).as_str()][..], &unknown, &malformed].concat());
    assert_eq!(answers.iter().map(suggested_kinds).collect::<Vec<_>>(), [["T"], ["T"]]);
    assert_eq!(complaints[..3], ["a line is not a message"; 3]);
    assert_eq!(complaints[3..], ["a line is longer than 65536 bytes"]);
}

#[test]
fn after_an_impossible_message_it_says_why_and_suggests_nothing() {
    for (message, cause) in [
        (play("I", 4), "the move cannot be played"),
        (play("O", 9), "the move cannot be played"),
        (play("O", -128), "the move is outside the well"),
        (start(&["T"], 41), "the board has more than 40 rows"),
        (start(&["T"; 10_001], 40), "the queue is longer than 10000 pieces"),
    ] {
        let (answers, complaints) = talk(&[&start(&["O", "T"], 40), &message, SUGGEST]);
        assert_eq!(answers, [json!({ "type": "suggestion", "moves": [] })]);
        assert_eq!(complaints, [cause]);
    }
}
