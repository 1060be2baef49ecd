mod defeats;
mod moves;
mod plain;
#[path = "../../../../rules/tests/rules/blocks/player.rs"]
mod player;
mod review;
mod search;
pub mod sprinter;
mod timing;
mod versus;

use oraksil_rules::Run;
use oraksil_rules::blocks::{Action, Blocks, Kind, Position, Side, Turn};

use crate::replays::{start, watch};

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

/// At the entry of its first piece.
fn game(query: &str, seed: &str) -> Run<Blocks> {
    let mut run = start(query, seed, Vec::new());
    watch(&mut run);
    run
}

/// From the lowest rows, top first, joined by `/`.
fn practice(rows: &str, pieces: &str) -> Run<Blocks> {
    let position = Position::new(player::read_well(rows).0, None, kinds(pieces)).unwrap();
    start("mode=practice", "practice", position.to_bytes())
}

fn rows(row: &str, count: usize) -> String {
    vec![row; count].join("/")
}

/// `<`, `>` and `v` step, `c` turns clockwise, `h` holds and `!` drops.
fn act(run: &mut Run<Blocks>, script: &str) {
    for letter in script.chars() {
        let action = match letter {
            '<' => Action::Step(Side::Left),
            '>' => Action::Step(Side::Right),
            'v' => Action::StepDown,
            'c' => Action::Turn(Turn::Clockwise),
            'h' => Action::Hold,
            '!' => Action::HardDrop,
            _ => panic!("no action is called {letter}"),
        };
        run.input(run.now() + 10, action).unwrap();
    }
}
