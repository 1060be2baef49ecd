use std::process::Command;
use std::time::Duration;

use oraksil_bots::referee::{Entrant, Program};

const REFEREE: &str = env!("CARGO_BIN_EXE_referee");
const INFO: &str = r#"{"type":"info","name":"Mock","version":"1","author":"","features":[]}"#;

fn referee(arguments: &[&str]) -> String {
    let output = Command::new(REFEREE).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// A command that prints these lines, and then reads without ever answering.
fn saying(lines: &[&str]) -> String {
    let script = r#"printf '%s\n' "$@"; while read -r _; do :; done"#;
    shlex::try_join(["sh", "-c", script, "mock"].iter().chain(lines).copied()).unwrap()
}

#[test]
fn two_programs_play_a_series() {
    let bot = shlex::try_join([REFEREE, "bot"]).unwrap();
    let location = r#"{"type":"T","orientation":"north","x":4,"y":9}"#;
    let floating =
        &format!(r#"{{"type":"suggestion","moves":[{{"location":{location},"spin":"none"}}]}}"#);
    let mock = saying(&[INFO, r#"{"type":"news"}"#, r#"{"type":"ready"}"#, floating, floating]);
    assert_eq!(
        referee(&["duel", &mock, &bot, "--games", "2", "--millis", "0"]),
        "game-1: Oraksil (2) won after 1 pieces, as it suggested no legal move\n\
         game-2: Oraksil (2) won after 1 pieces, as it suggested no legal move\n\
         Mock (1) won 0 of 2, with 0.000 attack a piece\n\
         Oraksil (2) won 2 of 2, with 0.000 attack a piece\n"
    );
    let alone = referee(&["attack", &bot, "--games", "2", "--pieces", "20", "--millis", "0"]);
    assert!(alone.ends_with("over 40 pieces, out in 0 games\n"), "{alone}");
}

#[test]
fn a_program_that_breaks_down_is_an_error_with_the_cause() {
    let (long, short) = (Duration::from_secs(60), Duration::from_millis(100));
    let refusal = r#"{"type":"error","reason":"unsupported_rules"}"#;
    for (command, patience, cause) in [
        ("no-such-bot".to_owned(), long, "cannot run no-such-bot"),
        ("sh -c 'true".to_owned(), long, "a quote is open"),
        ("true".to_owned(), long, "true has ended"),
        (saying(&["hello"]), long, "a line is not a message"),
        (saying(&[INFO, refusal]), long, "Mock cannot play: unsupported_rules"),
        (saying(&[INFO, r#"{"type":"ready"}"#]), short, "did not answer within 100ms"),
    ] {
        let played = Program::start(&command, patience).and_then(|mut bot| bot.suggest());
        let error = format!("{:#}", played.unwrap_err());
        assert!(error.contains(cause), "{command}: {error}");
    }
}
