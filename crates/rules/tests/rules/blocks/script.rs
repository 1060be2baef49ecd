//! Games that are played from a line of words.

use oraksil_rules::blocks::{
    Action, Blocks, Edit, Key, Kind, Piece, Position, Refusal, Side, Turn, Well,
};
use oraksil_rules::{GameId, Refused, Run, Setting, Setup};

use super::player::read_well;
use crate::support::{setup, start};

pub type Play = Run<Blocks>;

/// The rows of a file of tab-separated values, without its head.
pub fn table(text: &str) -> Vec<Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

pub fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

/// From its lowest rows, top first, joined by `/`.
pub fn well(rows: &str) -> Well {
    read_well(rows).0
}

pub fn practice(rows: &str, pieces: &str) -> Play {
    practice_from(&Position::new(well(rows), None, kinds(pieces)).unwrap(), "practice")
}

pub fn practice_from(position: &Position, seed: &str) -> Play {
    let blank = setup(GameId::Blocks, "mode=practice", seed);
    let variant = blank.variant.with_content(position.to_bytes()).unwrap();
    Run::new(Setup::new(variant, blank.seed).unwrap(), &[]).unwrap()
}

/// A game whose seed begins with those pieces.
pub fn dealt(query: &str, pieces: &str) -> Play {
    let mut runs = (0..).map(|seed: u32| start::<Blocks>(query, &seed.to_string()));
    runs.find(|run| run.game().position().pieces().starts_with(&kinds(pieces))).unwrap()
}

/// The same game from its start, with other preferences.
pub fn handled(run: &Play, handling: &[(&'static Setting, u32)]) -> Play {
    let mut setup = run.replay().setup.clone();
    for &(setting, value) in handling {
        setup.preferences.set(setting, value).unwrap();
    }
    Run::new(setup, &[]).unwrap()
}

pub fn piece(run: &Play) -> Piece {
    run.game().piece().unwrap()
}

/// The column and row of the bottom left of the piece's cells.
pub fn place(run: &Play) -> (i8, i8) {
    let at = piece(run).footprint();
    (at.left, at.bottom)
}

pub fn send(run: &mut Play, action: Action) -> Result<(), Refused<Refusal>> {
    run.input(run.now(), action)
}

/// A number waits so many milliseconds. `L`, `R` and `D` tap a key, which `L+` presses and `L-`
/// releases; `<`, `>` and `v` are steps of a drag, and `floor` drags all the way down.
pub fn act(run: &mut Play, script: &str) {
    for word in script.split_whitespace() {
        match word {
            "L" | "R" | "D" => act(run, &format!("{word}+ {word}-")),
            "floor" => act(run, &"v ".repeat((piece(run).y - run.game().ghost().unwrap().y) as _)),
            "pause" => run.pause(run.now()).unwrap(),
            _ => match word.parse::<u32>() {
                Ok(wait) => run.advance(run.now() + wait),
                Err(_) => assert_eq!(send(run, action(word)), Ok(()), "{word} of {script}"),
            },
        }
    }
}

pub fn after(mut run: Play, script: &str) -> Play {
    act(&mut run, script);
    run
}

pub fn action(word: &str) -> Action {
    match word {
        "L+" => Action::Press(Key::Shift(Side::Left)),
        "L-" => Action::Release(Key::Shift(Side::Left)),
        "R+" => Action::Press(Key::Shift(Side::Right)),
        "R-" => Action::Release(Key::Shift(Side::Right)),
        "D+" => Action::Press(Key::SoftDrop),
        "D-" => Action::Release(Key::SoftDrop),
        "drop" => Action::HardDrop,
        "cw" => Action::Turn(Turn::Clockwise),
        "ccw" => Action::Turn(Turn::Counter),
        "half" => Action::Turn(Turn::Half),
        "hold" => Action::Hold,
        "swap" => Action::UNDOABLE_HOLD,
        "<" => Action::Step(Side::Left),
        ">" => Action::Step(Side::Right),
        "v" => Action::StepDown,
        "undo" => Action::Edit(Edit::Undo),
        "redo" => Action::Edit(Edit::Redo),
        "finish" => Action::Finish,
        _ => panic!("no action is called {word}"),
    }
}
