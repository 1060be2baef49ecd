//! Moves the weights towards what play has shown, by gradient descent with Adam.

use std::sync::Arc;

use multiversion::multiversion;
use oraksil_rules::Rng;
use oraksil_rules::blocks::Kind;

use super::Judge;
use super::features::{FACTS, Facts};
use super::judge::{Row, UNITS};
use super::situation::Situation;

const ZERO: Row = Row([0.0; UNITS]);
/// An error counts as no more than so many rows, so that one top-out does not shake every weight.
const LARGEST_ERROR: f32 = 20.0;

/// Some placements, which earn `earned` and lead to `end`, whose worth counts `discount`.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub earned: f32,
    pub discount: f32,
    pub end: Situation,
}

impl Prospect {
    pub fn at(end: Situation) -> Self {
        Self { earned: 0.0, discount: 1.0, end }
    }
}

/// A situation should be worth as much as a prospect.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub before: Situation,
    pub came: Prospect,
}

pub(super) struct Learner {
    pub judge: Judge,
    slopes: Vec<Row>,
    /// The running means of the slopes, and of their squares.
    means: Vec<(Row, Row)>,
}

impl Judge {
    /// Small random weights, from which a tuning can begin.
    pub fn untrained(seed: &str) -> Self {
        let mut rng = Rng::new(seed, "weights");
        let mut rows = [ZERO; FACTS + 1];
        for weight in rows[..FACTS].iter_mut().flat_map(|row| &mut row.0) {
            *weight = (rng.below(2001) as f32 - 900.0) / 40_000.0;
        }
        rows[FACTS] = Row(std::array::from_fn(|unit| if unit % 2 == 0 { 0.5 } else { -0.5 }));
        Self { rows: Arc::new(rows) }
    }
}

impl Learner {
    pub fn new(judge: Judge) -> Self {
        // The squares start high, so that the first steps are short.
        let means = vec![(ZERO, Row([100.0; UNITS])); FACTS + 1];
        Self { judge, slopes: vec![ZERO; FACTS + 1], means }
    }
}

/// Takes one step on so many random lessons, and gives their mean squared error.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn learn(
    learner: &mut Learner,
    lessons: &[Lesson],
    batch: u32,
    rate: f32,
    rng: &mut Rng,
) -> f32 {
    let Learner { judge, slopes, means } = learner;
    let mut squares = 0.0;
    for _ in 0..batch {
        let Lesson { before, came } = &lessons[rng.below(lessons.len() as u32) as usize];
        let before = if rng.below(2) == 0 { *before } else { mirrored(*before) };
        let facts = Facts::of(&before);
        let units = judge.units(&facts);
        let target = came.earned + came.discount * judge.worth(&came.end);
        let error = (judge.weigh(&units) - target).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        squares += error * error;
        let mut blame = ZERO;
        for unit in 0..UNITS {
            let active = if units.0[unit] > 0.0 { error } else { 0.0 };
            slopes[FACTS].0[unit] += active * units.0[unit];
            blame.0[unit] = active * judge.rows[FACTS].0[unit];
        }
        for &fact in facts.numbers() {
            slopes[usize::from(fact)].add(&blame);
        }
    }
    let rows = Arc::make_mut(&mut judge.rows).iter_mut();
    for ((row, slopes), (mean, square)) in rows.zip(slopes).zip(means) {
        for unit in 0..UNITS {
            // The tiny term keeps the means of an unused fact from becoming subnormal, and slow.
            let slope = std::mem::take(&mut slopes.0[unit]) + 1e-12;
            mean.0[unit] += 0.1 * (slope - mean.0[unit]);
            square.0[unit] += 0.002 * (slope * slope - square.0[unit]);
            row.0[unit] -= rate * mean.0[unit] / (square.0[unit].sqrt() + 0.1);
        }
    }
    squares / batch as f32
}

/// The rules are nearly the same in a mirror, so each lesson teaches twice.
fn mirrored(mut situation: Situation) -> Situation {
    situation.columns.0.reverse();
    situation.spare = match situation.spare {
        Kind::J => Kind::L,
        Kind::L => Kind::J,
        Kind::S => Kind::Z,
        Kind::Z => Kind::S,
        kind => kind,
    };
    situation
}
