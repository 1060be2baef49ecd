//! Blocks: a race or versus, with the same pieces for all.

mod versus;

use std::collections::VecDeque;

use oraksil_protocol::rooms::{Entrant, MatchKind, Sketch, Standing};
use oraksil_rules::blocks::{
    Action, Blocks, Goal, Piece, RIM, RivalView, Side, Turn, VERSUS, WIDTH,
};
use oraksil_rules::{Millis, PlaybackError, Rng, SetupError, Variant, Views};

use super::{RoomGame, sketch};
use crate::contest::Contest;
use crate::house::House;
use crate::record::Record;
use crate::referee::InPage;
use crate::terms::Terms;

/// How many wells a computer's search keeps.
const WIDTHS: [usize; 5] = [1, 1, 2, 8, oraksil_coach::blocks::WIDE];
/// Of a hundred pieces, how many it drops one column off.
const SLIPS: [u32; 5] = [22, 10, 4, 1, 0];
/// Where the score is points, a class is asked for so many each.
const CLASS_GOAL: u32 = 20;

impl RoomGame for Blocks {
    type Referee = InPage;
    type Mind = ();
    const PACE: [Millis; 5] = [2800, 1900, 1200, 750, 420];

    fn fit(variant: Variant, kind: MatchKind) -> Option<Variant> {
        match (kind, variant.mode().needs_a_room()) {
            (MatchKind::Race, false) => Some(variant).filter(|own| own.mode().measure.is_some()),
            (MatchKind::Versus, true) => Some(variant),
            (MatchKind::Versus, false) => Variant::new(variant.game(), VERSUS.name).ok(),
            _ => None,
        }
    }

    fn deal_versus(
        terms: &Terms,
        seats: Vec<Entrant>,
        house: &mut House,
    ) -> Result<Box<dyn Contest>, SetupError> {
        Ok(Box::new(versus::Versus::deal(terms, seats, house)?))
    }

    fn versus_standings(record: &Record) -> Result<Vec<Standing>, PlaybackError> {
        versus::standings::played_again(record)
    }

    fn progress(view: &RivalView) -> i64 {
        view.rows_left.map_or(view.stats.points.into(), |left| -i64::from(left))
    }

    fn sketch(view: &RivalView) -> Sketch {
        let mut text = view.well.text(view.piece);
        text.make_ascii_uppercase();
        let (columns, rows) = (WIDTH as usize, RIM as usize);
        let below_the_rim = &text[text.len() + 1 - rows * (columns + 1)..];
        let well = sketch(columns, rows, below_the_rim.split('/'));
        let count = if view.is_timed { view.stats.rows } else { view.stats.points };
        Sketch { count: Some(view.rounds_taken.unwrap_or(count)), ..well }
    }

    /// In rows.
    fn headway(&self) -> (u32, u32) {
        let left = self.rows_left();
        match self.goal() {
            Goal::Rows(all) | Goal::Garbage(all) if self.rival_view().is_timed => {
                (all - left.unwrap_or(all).min(all), all)
            }
            _ => (self.stats().rows.min(CLASS_GOAL), CLASS_GOAL),
        }
    }

    fn decide(&self, (): &(), level: usize, rng: &mut Rng) -> Vec<Action> {
        let mut actions = placing(self, WIDTHS[level]).unwrap_or_default();
        if rng.below(100) < SLIPS[level] {
            actions.push(Action::Step([Side::Left, Side::Right][rng.below(2) as usize]));
        }
        actions.push(Action::HardDrop);
        actions
    }
}

/// The actions that bring a piece over the coach's place for it.
fn placing(game: &Blocks, width: usize) -> Option<Vec<Action>> {
    let choice = oraksil_coach::blocks::best(game, width)?;
    let mut game = game.clone();
    if choice.held {
        oraksil_rules::Game::apply(&mut game, Millis::MIN, Action::Hold).ok()?;
    }
    let way = way(&game, choice.piece)?;
    Some(choice.held.then_some(Action::Hold).into_iter().chain(way).collect())
}

/// The fewest steps and turns after which a hard drop ends on the cells of `goal`.
fn way(game: &Blocks, goal: Piece) -> Option<Vec<Action>> {
    let (well, start) = (game.well(), game.piece()?);
    let is_goal =
        |piece: Piece| piece.dropped(well).cells().iter().all(|cell| goal.cells().contains(cell));
    let (mut met, mut open) = (vec![start], VecDeque::from([(start, Vec::new())]));
    while let Some((piece, actions)) = open.pop_front() {
        if is_goal(piece) {
            return Some(actions);
        }
        let turns = [Turn::Clockwise, Turn::Counter, Turn::Half]
            .map(|turn| (Action::Turn(turn), piece.turned(turn, well).map(|turned| turned.0)));
        let steps =
            [Side::Left, Side::Right].map(|side| (Action::Step(side), piece.shifted(side, well)));
        for (action, next) in
            turns.into_iter().chain(steps).chain([(Action::StepDown, piece.lowered(well))])
        {
            let next = next.map(|next| if game.is_sinking() { next.dropped(well) } else { next });
            if let Some(next) = next.filter(|next| !met.contains(next)) {
                met.push(next);
                open.push_back((next, [&actions[..], &[action]].concat()));
            }
        }
    }
    None
}
