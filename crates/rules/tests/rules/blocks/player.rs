//! A greedy player for tests and benchmarks, which sees only the piece in play. It needs nothing but
//! the rules, so other crates include this file by `#[path]`.
#![allow(dead_code, reason = "each program that includes this file uses a part of it")]

use oraksil_rules::blocks::{
    Action, Blocks, Cell, Key, Kind, Piece, RIM, Side, Stroke, Turn, WIDTH, Well, shortest_keys,
};
use oraksil_rules::{Game, Millis, Rng, Run};

/// Reads the text of `[data-well]`, or only its lowest rows: the well, and the falling kind.
pub fn read_well(text: &str) -> (Well, Option<Kind>) {
    let (mut well, mut falling) = (Well::default(), None);
    for (y, row) in text.split('/').rev().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            let kind = Kind::from_letter(letter);
            if letter.is_ascii_lowercase() {
                falling = kind;
            } else if letter != '.' {
                well.set(x as i8, y as i8, Some(kind.map_or(Cell::Garbage, Cell::Piece)));
            }
        }
    }
    (well, falling)
}

/// The turn and the taps that put a piece that has just entered over its best place. There is no
/// slide among them, so they may be sent at any speed. A hard drop is to follow.
pub fn taps(kind: Kind, well: &Well) -> Vec<Stroke> {
    best(kind, well).map(|(_, strokes)| strokes).unwrap_or_default()
}

/// Places the piece in play by the steps of a drag, in no time.
pub fn drag(run: &mut Run<Blocks>) {
    let Some(piece) = run.game().piece() else { return };
    let steps = taps(piece.kind, run.game().well()).into_iter().map(|stroke| match stroke {
        Stroke::Tap(side) | Stroke::Slide(side) => Action::Step(side),
        Stroke::Turn(turn) => Action::Turn(turn),
    });
    for action in steps.chain([Action::HardDrop]) {
        assert_eq!(run.input(run.now(), action), Ok(()));
    }
}

/// Plays until the game ends or `enough` says so. Like a person, it uses the shortest keys and
/// takes an uneven time around `pace` from one to the next. A tap lasts up to 120 ms.
pub fn play(run: &mut Run<Blocks>, pace: Millis, enough: impl Fn(&Run<Blocks>) -> bool) {
    let mut hands = Hands { run, pace, rng: Rng::new("player", "hands") };
    while !hands.run.game().phase().is_over() && !enough(hands.run) {
        let game = hands.run.game();
        let Some(piece) = game.piece() else {
            let Some(due) = hands.run.deadline() else { return };
            hands.run.advance(due);
            continue;
        };
        let keys = best(piece.kind, game.well())
            .and_then(|(place, _)| shortest_keys(place, false, game.well()));
        keys.into_iter().flatten().for_each(|stroke| hands.strike(stroke));
        hands.send(Action::HardDrop);
    }
}

struct Hands<'a> {
    run: &'a mut Run<Blocks>,
    pace: Millis,
    rng: Rng,
}

impl Hands<'_> {
    fn strike(&mut self, stroke: Stroke) {
        let side = match stroke {
            Stroke::Turn(turn) => return self.send(Action::Turn(turn)),
            Stroke::Tap(side) | Stroke::Slide(side) => side,
        };
        self.send(Action::Press(Key::Shift(side)));
        while stroke == Stroke::Slide(side) && self.can_shift(side) {
            let Some(due) = self.run.deadline() else { break };
            self.run.advance(due);
        }
        self.send_after(self.pace.min(80), Action::Release(Key::Shift(side)));
    }

    fn can_shift(&self, side: Side) -> bool {
        let game = self.run.game();
        game.piece().is_some_and(|piece| piece.shifted(side, game.well()).is_some())
    }

    fn send(&mut self, action: Action) {
        self.send_after(self.pace, action);
    }

    fn send_after(&mut self, about: Millis, action: Action) {
        let at = self.run.now() + about / 2 + self.rng.below(about + 1);
        let taken = self.run.input(at, action);
        assert!(taken.is_ok() || self.run.game().phase().is_over(), "{action:?}: {taken:?}");
    }
}

fn best(kind: Kind, well: &Well) -> Option<(Piece, Vec<Stroke>)> {
    let entered = Piece::enter(kind, well)?;
    let mut ways = Vec::new();
    for turn in [None, Some(Turn::Clockwise), Some(Turn::Counter), Some(Turn::Half)] {
        let turned = turn.map_or(Some(entered), |turn| Some(entered.turned(turn, well)?.0));
        for side in [Side::Left, Side::Right] {
            let mut strokes = Vec::from_iter(turn.map(Stroke::Turn));
            for piece in std::iter::successors(turned, |piece| piece.shifted(side, well)) {
                ways.push((piece.dropped(well), strokes.clone()));
                strokes.push(Stroke::Tap(side));
            }
        }
    }
    ways.into_iter().min_by_key(|&(piece, _)| badness(piece, well))
}

/// The height of the piece, the edges between filled and empty cells, holes and narrow shafts.
fn badness(piece: Piece, well: &Well) -> i32 {
    const FULL: u16 = (1 << WIDTH) - 1;
    let mut well = well.clone();
    let cleared = well.lock(piece).count_ones() as i32;
    let at = piece.footprint();
    let mut badness = 2 * i32::from(2 * at.bottom + at.height) - 3 * cleared;
    let (mut above, mut roof, mut shafts) = (0, 0, [0; 3]);
    for &row in well.rows()[..RIM as usize + 4].iter().rev() {
        let (left, right) = (row << 1 | 1, row | 1 << WIDTH);
        let shaft = !row & left & right >> 1 & FULL;
        shafts = [shaft, shaft & shafts[0], shaft & shafts[1]];
        let depth: u32 = shafts.iter().map(|shaft| shaft.count_ones()).sum();
        let (across, down) = ((left ^ right).count_ones(), (row ^ above).count_ones());
        badness += (3 * across + 9 * down + 8 * (roof & !row).count_ones() + 3 * depth) as i32;
        (above, roof) = (row, roof | row);
    }
    badness + 9 * (above ^ FULL).count_ones() as i32
}
