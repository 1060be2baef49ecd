//! What one finger means: a drag, a tap or a flick. Lengths are CSS pixels, and times milliseconds.

use oraksil_rules::blocks::{Action, Side, Turn};

/// A touch that stays this near, and is this short, is a tap.
const TAP_REACH: f64 = 10.0;
const TAP_TIME: f64 = 350.0;
/// A flick is at least this long and fast, and lies within this time before the finger lifts.
const FLICK_LENGTH: f64 = 40.0;
const FLICK_SPEED: f64 = 0.6;
const FLICK_TIME: f64 = 150.0;
/// The way of a finger is judged over at least this length, so that a tremble does not turn it.
const STRETCH: f64 = 6.0;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    pub time: f64,
}

pub struct Gesture {
    /// How far the finger goes for one cell.
    stride: f64,
    /// What a tap here does.
    turn: Turn,
    start: Point,
    /// The last point from which the way was judged.
    last: Point,
    /// The way across and down that has not yet made a step.
    owed: (f64, f64),
    recent: Vec<Point>,
    is_drag: bool,
}

impl Gesture {
    pub fn new(start: Point, stride: f64, turn: Turn) -> Self {
        let (owed, recent) = ((0.0, 0.0), vec![start]);
        Self { stride, turn, start, last: start, owed, recent, is_drag: false }
    }

    /// Only the main direction of a stretch counts, so that a flick that drifts moves no column,
    /// and a drag that sags lowers no row.
    pub fn go(&mut self, to: Point) -> Vec<Action> {
        self.recent.retain(|point| to.time - point.time <= FLICK_TIME);
        self.recent.push(to);
        self.is_drag |= (to.x - self.start.x).abs().max((to.y - self.start.y).abs()) > TAP_REACH;
        let (across, down) = (to.x - self.last.x, to.y - self.last.y);
        if across.abs().max(down.abs()) < STRETCH {
            return Vec::new();
        }
        self.last = to;
        let (owed, step) = if across.abs() >= down.abs() {
            self.owed = (self.owed.0 + across, 0.0);
            let side = if self.owed.0 < 0.0 { Side::Left } else { Side::Right };
            (&mut self.owed.0, Action::Step(side))
        } else {
            self.owed = (0.0, (self.owed.1 + down).max(0.0));
            (&mut self.owed.1, Action::StepDown)
        };
        let steps = (*owed / self.stride) as i32;
        *owed -= f64::from(steps) * self.stride;
        vec![step; steps.unsigned_abs() as usize]
    }

    /// A hard drop comes only here, so a finger that slows or stops before it lifts drops nothing.
    pub fn lift(&self, at: Point) -> Option<Action> {
        let flick = self.recent.iter().find_map(|from| {
            let (across, down, time) = (at.x - from.x, at.y - from.y, at.time - from.time);
            let is_flick = time <= FLICK_TIME
                && down.abs() >= FLICK_LENGTH.max(FLICK_SPEED * time).max(2.0 * across.abs());
            is_flick.then_some(if down > 0.0 { Action::HardDrop } else { Action::Hold })
        });
        let is_tap = !self.is_drag && at.time - self.start.time <= TAP_TIME;
        flick.or(is_tap.then_some(Action::Turn(self.turn)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A finger's way from the origin, as x, y and time. It lifts at the last.
    fn meaning(way: &[(i32, i32, i32)]) -> String {
        let point =
            |(x, y, time): (i32, i32, i32)| Point { x: x.into(), y: y.into(), time: time.into() };
        let mut gesture = Gesture::new(point((0, 0, 0)), 20.0, Turn::Clockwise);
        let mut actions: Vec<_> = way.iter().flat_map(|&to| gesture.go(point(to))).collect();
        actions.extend(gesture.lift(point(way[way.len() - 1])));
        let letter = |action| match action {
            Action::Step(Side::Left) => '<',
            Action::Step(Side::Right) => '>',
            Action::StepDown => 'v',
            Action::HardDrop => '!',
            Action::Hold => 'h',
            _ => 't',
        };
        actions.into_iter().map(letter).collect()
    }

    #[test]
    fn only_a_straight_fast_flick_drops() {
        let cases: [(&str, &[_], &str); 10] = [
            ("a tap that trembles", &[(4, 5, 80)], "t"),
            ("a long press", &[(0, 0, 900)], ""),
            ("a drag and back", &[(45, 3, 100), (0, 3, 200)], ">><<"),
            ("a fast drag that sags", &[(-50, 25, 20), (-100, 50, 40)], "<<<<<"),
            ("a slow drag down", &[(0, 30, 100), (0, 60, 200), (0, 90, 300)], "vvvv"),
            ("a fast drag down that stops", &[(0, 90, 60), (0, 90, 300)], "vvvv"),
            ("a flick that drifts", &[(12, 40, 30), (30, 90, 60)], "vvvv!"),
            ("a slanting swipe", &[(50, 60, 40)], "vvv"),
            ("a drag and then a flick", &[(60, 0, 300), (62, 70, 360)], ">>>vvv!"),
            ("a flick up", &[(0, -70, 60)], "h"),
        ];
        for (name, way, expected) in cases {
            assert_eq!(meaning(way), expected, "{name}");
        }
    }
}
