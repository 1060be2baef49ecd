mod fight;
mod finesse;
mod fumen;
mod fumen_pages;
mod garbage;
mod handling;
mod locking;
mod modes;
mod moves;
mod player;
mod practice;
mod score;
mod script;
mod versus;

use oraksil_rules::blocks::{Action, Blocks, Cell, Kind, Position, Well};
use oraksil_rules::{Input, Rng};

use crate::laws;

fn any_kind(rng: &mut Rng) -> Kind {
    Kind::ALL[rng.below(7) as usize]
}

fn any_position(rng: &mut Rng) -> Position {
    let mut well = Well::default();
    for y in 0..rng.below(24) as i8 {
        for x in 0..10 {
            let cell = if rng.below(8) == 0 { Cell::Garbage } else { Cell::Piece(any_kind(rng)) };
            well.set(x, y, (rng.below(5) > 0).then_some(cell));
        }
    }
    let hold = (rng.below(2) == 0).then(|| any_kind(rng));
    Position::new(well, hold, (0..rng.below(12)).map(|_| any_kind(rng)).collect()).unwrap()
}

#[test]
fn the_laws_hold() {
    laws::hold::<Blocks>(
        |game, rng| {
            if game.fight().is_some() && rng.below(8) == 0 {
                let number = if rng.below(3) == 0 { 128 + rng.below(14) } else { rng.below(128) };
                return Action::from_code((4096 + number).into()).unwrap();
            }
            if rng.below(30) == 0 {
                return Action::UNDOABLE_HOLD;
            }
            let codes = [14, 14, 14, 14, 14, 14, 16, 16, 31, 1000][rng.below(10) as usize];
            Action::from_code(rng.below(codes).into()).unwrap()
        },
        Some(|rng| any_position(rng).to_bytes()),
    );
}

#[test]
fn the_frequent_inputs_take_no_byte_of_their_own() {
    let words = "L+ L- R+ R- D+ D- drop cw ccw half hold < > v undo redo finish";
    let codes: Vec<_> = words.split(' ').map(|word| script::action(word).code()).collect();
    assert_eq!(codes, Vec::from_iter(0..17));
}

#[test]
fn every_code_stands_for_one_action() {
    let actions: Vec<_> = (0..).map_while(Action::from_code).collect();
    assert_eq!(actions.len(), 17 + 2 * 7 + 9 * 400);
    assert!(actions.iter().zip(0..).all(|(action, code)| action.code() == code));
}
