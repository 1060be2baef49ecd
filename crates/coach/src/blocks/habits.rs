//! The habits that cost time. A piece's time is a purse: each habit in turn takes its share out of
//! what the others have left, so no millisecond is charged twice.

use std::cmp::Reverse;
use std::ops::Range;

use oraksil_rules::blocks::{ARR, DAS, Piece, Side, Stroke};
use oraksil_rules::{Choices, Millis};
use serde::{Deserialize, Serialize};

use super::hands::{Gap, Press};
use super::record::Locked;

/// A wait is a hesitation from this length on, if it is also several times the player's usual one.
const LONG_WAIT: Millis = 1000;
const TIMES_THE_USUAL: Millis = 3;
/// A first press is slow if it comes this much later than the player's quick ones.
const SLOW_START: Millis = 250;
/// Hardly any sprint ends on an empty well, so this many pieces too many are no habit.
const SPARE_PIECES: usize = 4;
/// A habit that cost less is not worth a word.
const LEAST_LOSS: Millis = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loss {
    pub habit: Habit,
    pub millis: Millis,
    /// How many pieces show the habit.
    pub pieces: u32,
    /// The index of the move on which it cost most.
    pub worst: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Habit {
    /// Long waits. Each costs what it took beyond the player's usual wait.
    Hesitating,
    /// Faults of finesse, with their commonest kind and how many pieces show that.
    WastedKeys { faults: u32, commonest: Option<(Waste, u32)> },
    /// A piece that was over its place fell there, or was soft dropped.
    SlowDrops,
    /// The first press came late. A quarter of the player's came within `quick`.
    SlowStarts { quick: Millis },
    /// A piece was steered and then put in the hold.
    LateHolds,
    /// A piece covered empty cells, though the coach found a better place.
    Holes,
    /// A sprint took more pieces than the fewest that fill its rows.
    Leftovers { fewest: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Waste {
    /// More presses to the side than the shortest way has, which holds a key to the wall.
    Tapping,
    /// More turns than the shortest way has.
    Turning,
    /// Both Left and Right, which the shortest way does without.
    Correcting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hesitation {
    /// Of the move.
    pub index: usize,
    pub at: Millis,
    pub lasted: Millis,
}

/// What the stack's flaws are charged as.
pub(super) enum Stacking {
    /// A sprint that reached its goal, which so many pieces can.
    Finished { fewest: usize },
    /// For each piece, whether it made a hole that it need not have.
    Holes(Vec<bool>),
}

struct Purse<'a> {
    piece: &'a Locked,
    /// Of each gap, what no habit has taken yet.
    left: Vec<Millis>,
}

/// The losses from the costliest, and the hesitations from the longest.
pub(super) fn find(
    locked: &[Locked],
    handling: &Choices,
    stacking: &Stacking,
) -> (Vec<Loss>, Vec<Hesitation>) {
    let mut purses: Vec<_> = locked.iter().map(Purse::new).collect();
    let waits = |own: &'_ Locked| Vec::from_iter(own.hands.waits().map(|(_, gap)| gap.length()));
    let beat = quantile(locked.iter().flat_map(waits), 2);
    let usual = quantile(locked.iter().filter_map(|own| waits(own).into_iter().max()), 2);
    let quick = quantile(purses.iter().filter_map(Purse::first_wait), 4).next_multiple_of(10);

    let (mut losses, mut hesitations) = (Vec::new(), Vec::new());
    let mut charge = |habit, cost: &mut dyn FnMut(usize, &mut Purse) -> Option<Millis>| {
        let costs = purses.iter_mut().enumerate();
        let costs: Vec<_> = costs.filter_map(|(at, own)| Some((at, cost(at, own)?))).collect();
        let millis = costs.iter().map(|&(_, cost)| cost).sum();
        let worst = costs.iter().min_by_key(|&&(_, cost)| Reverse(cost));
        if let Some(&(worst, _)) = worst.filter(|_| millis >= LEAST_LOSS) {
            losses.push(Loss { habit, millis, pieces: costs.len() as u32, worst });
        }
    };
    charge(Habit::SlowDrops, &mut |_, own| own.slow_drop(beat));
    charge(Habit::Hesitating, &mut |index, own| own.hesitate(usual, index, &mut hesitations));
    charge(Habit::LateHolds, &mut |_, own| own.late_hold());
    charge(wasted_keys(locked), &mut |_, own| own.waste_keys(handling));
    charge(Habit::SlowStarts { quick }, &mut |_, own| own.slow_start(quick));
    match *stacking {
        Stacking::Finished { fewest } if locked.len() > fewest + SPARE_PIECES => {
            let habit = Habit::Leftovers { fewest: fewest as u32 };
            charge(habit, &mut |index, own| (index >= fewest).then(|| own.take_all()));
        }
        Stacking::Finished { .. } => {}
        Stacking::Holes(ref holes) => {
            charge(Habit::Holes, &mut |index, own| holes.get(index)?.then(|| own.take_all()));
        }
    }
    losses.sort_by_key(|loss| Reverse(loss.millis));
    hesitations.sort_by_key(|own| Reverse(own.lasted));
    (losses, hesitations)
}

/// The least value that one in `parts` of them does not exceed; 0 of none.
fn quantile(values: impl Iterator<Item = Millis>, parts: usize) -> Millis {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len().saturating_sub(1) / parts).copied().unwrap_or(0)
}

fn wasted_keys(locked: &[Locked]) -> Habit {
    let count = |waste| (waste, locked.iter().filter(|own| shows(own, waste)).count() as u32);
    let counts = [Waste::Tapping, Waste::Turning, Waste::Correcting].map(count);
    let commonest = counts.into_iter().min_by_key(|&(_, count)| Reverse(count));
    Habit::WastedKeys {
        faults: locked.iter().map(|own| own.keys.faults).sum(),
        commonest: commonest.filter(|&(_, count)| count > 0),
    }
}

fn shows(Locked { hands, keys, .. }: &Locked, waste: Waste) -> bool {
    let Some(shortest) = keys.shortest.as_ref().filter(|_| keys.faults > 0) else { return false };
    let gaps = &hands.gaps[hands.hold().unwrap_or(0)..];
    let made = |press| gaps.iter().filter(|gap| gap.after == Some(press)).count();
    let needed = |side| {
        let way = [Stroke::Tap(side), Stroke::Slide(side)];
        shortest.iter().filter(|stroke| way.contains(stroke)).count()
    };
    let sides = [Side::Left, Side::Right];
    match waste {
        Waste::Tapping => sides.into_iter().any(|side| {
            shortest.contains(&Stroke::Slide(side)) && made(Press::Shift(side)) > needed(side)
        }),
        Waste::Turning => {
            made(Press::Turn) > shortest.len() - sides.map(needed).iter().sum::<usize>()
        }
        Waste::Correcting => {
            sides.into_iter().all(|side| made(Press::Shift(side)) > 0)
                && sides.map(needed).contains(&0)
        }
    }
}

impl<'a> Purse<'a> {
    fn new(piece: &'a Locked) -> Self {
        Self { piece, left: piece.hands.gaps.iter().map(Gap::length).collect() }
    }

    /// At most `wanted`, out of those gaps.
    fn take(&mut self, gaps: impl IntoIterator<Item = usize>, wanted: Millis) -> Millis {
        gaps.into_iter().fold(0, |taken, at| {
            let part = self.left[at].min(wanted - taken);
            self.left[at] -= part;
            taken + part
        })
    }

    fn take_all(&mut self) -> Millis {
        self.take(self.all(), Millis::MAX)
    }

    fn all(&self) -> Range<usize> {
        0..self.left.len()
    }

    fn first_wait(&self) -> Option<Millis> {
        self.piece.hands.waits().next().filter(|&(at, _)| at == 0).map(|(_, gap)| gap.length())
    }

    /// A hard drop would have taken one `beat`, the usual time from press to press.
    fn slow_drop(&mut self, beat: Millis) -> Option<Millis> {
        let (hands, last) = (&self.piece.hands, self.left.len() - 1);
        let falls = self.all().filter(|&at| at == last || hands.gaps[at].is_soft);
        let falls = falls.filter(|&at| hands.gaps[at].to > hands.aimed_at);
        let aimed = |at: usize| hands.gaps[at].to - hands.gaps[at].from.max(hands.aimed_at);
        let slow = falls.clone().map(aimed).sum::<Millis>().saturating_sub(beat);
        (slow > 0).then(|| self.take(falls, slow))
    }

    fn hesitate(
        &mut self,
        usual: Millis,
        index: usize,
        found: &mut Vec<Hesitation>,
    ) -> Option<Millis> {
        let (hands, mut lost) = (&self.piece.hands, None);
        let least = LONG_WAIT.max(TIMES_THE_USUAL * usual);
        for (at, gap) in hands.waits().filter(|(_, gap)| gap.length() >= least) {
            found.push(Hesitation { index, at: gap.from, lasted: gap.length() });
            *lost.get_or_insert(0) += self.take([at], gap.length() - usual);
        }
        lost
    }

    fn late_hold(&mut self) -> Option<Millis> {
        let (gaps, hold) = (&self.piece.hands.gaps, self.piece.hands.hold()?);
        let steered = gaps[..hold].iter().position(|gap| gap.after.is_some_and(Press::steers))?;
        Some(self.take(steered..hold, Millis::MAX))
    }

    /// A fault costs what a press took on this piece, less the longer wait for a held key. That
    /// wait can cancel only the taps that it stands for: quick taps excuse no needless turn.
    fn waste_keys(&mut self, handling: &Choices) -> Option<Millis> {
        let Locked { hands, keys, .. } = self.piece;
        if keys.faults == 0 {
            return None;
        }
        let steering = (hands.hold().unwrap_or(0)..self.left.len())
            .filter(|&at| hands.gaps[at].after.is_some_and(Press::steers));
        let a_press = steering.clone().map(|at| self.left[at]).sum::<Millis>() / keys.presses;
        let columns = Millis::from(keys.piece.x.abs_diff(Piece::new(keys.piece.kind).x));
        let slide = handling.get(&DAS) + handling.get(&ARR) * columns.saturating_sub(2);
        let is_shift = |stroke: &&Stroke| !matches!(stroke, Stroke::Turn(_));
        let shifts = keys.shortest.iter().flatten().filter(is_shift).count() as Millis;
        let longer = match shows(self.piece, Waste::Tapping) {
            true => slide.saturating_sub(a_press).min(a_press * columns.saturating_sub(shifts)),
            false => 0,
        };
        Some(self.take(steering, (a_press * keys.faults).saturating_sub(longer)))
    }

    /// A hesitation is not counted as a slow start too.
    fn slow_start(&mut self, quick: Millis) -> Option<Millis> {
        let wait = self.first_wait().filter(|&wait| wait == self.left[0])?;
        (wait >= quick + SLOW_START).then(|| self.take([0], wait - quick))
    }
}
