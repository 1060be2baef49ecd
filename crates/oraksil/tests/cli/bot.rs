use assert_cmd::Command;
use serde_json::{Value, json};

use crate::support::oraksil;

#[test]
fn it_speaks_the_protocol_and_keeps_its_complaints_off_standard_output() {
    // Four rows lack only their last column.
    let cell = |x, y| (x < 9 && y < 4).then_some("G");
    let board: Vec<Vec<_>> = (0..40).map(|y| (0..10).map(|x| cell(x, y)).collect()).collect();
    let start = json!({ "type": "start", "hold": null, "queue": ["I"], "combo": 0, "back_to_back": false, "board": board });
    let input = format!("{{\"type\":\"rules\"}}\nhello\n{start}\n{{\"type\":\"suggest\"}}\n");
    let done = Command::from_std(oraksil()).arg("bot").write_stdin(input).assert().success();
    let done = done.stderr(predicates::str::starts_with("oraksil: a line is not a message"));
    let lines = std::str::from_utf8(&done.get_output().stdout).unwrap().lines();
    let answers: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        Vec::from_iter(answers.iter().map(|own| &own["type"])),
        ["info", "ready", "suggestion"]
    );
    assert_eq!(answers[2]["moves"][0]["location"]["x"], 9);
}
