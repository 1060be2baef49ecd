//! A plain search through the moves of the rules, one place at a time. The generator is checked
//! against it, and it finds the inputs with which the coach's advice is played.

use std::collections::{HashSet, VecDeque};

use oraksil_coach::blocks::{Movement, best};
use oraksil_rules::Run;
use oraksil_rules::blocks::{Action, Blocks, Piece, Side, Spin, Well};

#[derive(Clone)]
pub struct Way {
    pub piece: Piece,
    pub spin: Option<Spin>,
    pub actions: Vec<Action>,
}

/// Every place with every spin that it can have, by its shortest way, the shortest first.
pub fn ways(well: &Well, start: Piece, movement: Movement) -> impl Iterator<Item = Way> {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([Way { piece: start, spin: None, actions: Vec::new() }]);
    std::iter::from_fn(move || {
        let way = waiting.pop_front()?;
        let mut reach = |action, piece: Piece, spin: Option<Spin>| {
            let to = if movement.sinking { piece.dropped(well) } else { piece };
            let spin = spin.filter(|_| to == piece);
            if seen.insert((to, spin.map(|spin| spin as u8))) {
                let actions = [&way.actions[..], &[action]].concat();
                waiting.push_back(Way { piece: to, spin, actions });
            }
        };
        let lower = way.piece.lowered(well);
        if !movement.sinking || lower.is_none() {
            for &turn in movement.turns {
                if let Some((piece, kick)) = way.piece.turned(turn, well) {
                    reach(Action::Turn(turn), piece, Spin::of(piece, turn, kick, well));
                }
            }
            for side in [Side::Left, Side::Right] {
                if let Some(piece) = way.piece.shifted(side, well) {
                    reach(Action::Step(side), piece, None);
                }
            }
        }
        if let Some(piece) = lower {
            reach(Action::StepDown, piece, None);
        }
        Some(way)
    })
}

/// Makes the placement that a search of that width advises, and tells whether there was one.
pub fn follow_advice(run: &mut Run<Blocks>, width: usize) -> bool {
    let Some(choice) = best(run.game(), width) else { return false };
    let now = run.now();
    if choice.held {
        assert_eq!(run.input(now, Action::Hold), Ok(()));
    }
    let (well, sinking) = (run.game().well().clone(), run.game().is_sinking());
    let arrives = |way: &Way| {
        let landed = way.piece.dropped(&well);
        landed.footprint() == choice.piece.footprint()
            && way.spin.filter(|_| landed == way.piece) == choice.clear.spin
    };
    let movement = Movement { sinking, ..Movement::FREE };
    let way = run.game().piece().and_then(|start| ways(&well, start, movement).find(arrives));
    let Some(way) = way else { panic!("no way to {choice:?} in {}", well.text(None)) };
    for action in way.actions.into_iter().chain([Action::HardDrop]) {
        assert_eq!(run.input(now, action), Ok(()));
    }
    assert_eq!(run.game().last_lock().map(|lock| lock.clear), Some(choice.clear));
    true
}
