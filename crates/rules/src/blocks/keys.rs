//! The held keys and when they repeat. A repeat follows from the time of the press alone, so a key
//! that pushes against a wall needs no timer.

use super::{ARR, Action, DAS, DAS_CUT, Key, Refusal, Side};
use crate::{Choices, Millis};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Keys {
    das: Millis,
    arr: Millis,
    cut: Millis,
    /// For Left and Right while held: when the repeats begin.
    charged_at: [Option<Millis>; 2],
    later: Side,
    soft_drop: bool,
}

impl Keys {
    pub fn new(preferences: &Choices) -> Self {
        let [das, arr, cut] = [&DAS, &ARR, &DAS_CUT].map(|setting| preferences.get(setting));
        Self { das, arr, cut, charged_at: [None; 2], later: Side::Left, soft_drop: false }
    }

    pub fn is_held(&self, key: Key) -> bool {
        match key {
            Key::Shift(side) => self.charged_at[side as usize].is_some(),
            Key::SoftDrop => self.soft_drop,
        }
    }

    pub fn set(&mut self, key: Key, held: bool, now: Millis) -> Result<(), Refusal> {
        if self.is_held(key) == held {
            return Err(if held { Refusal::AlreadyHeld } else { Refusal::NotHeld });
        }
        match key {
            Key::Shift(side) => {
                self.charged_at[side as usize] = held.then_some(now + self.das);
                self.later = if held { side } else { opposite(side) };
            }
            Key::SoftDrop => self.soft_drop = held,
        }
        Ok(())
    }

    /// Puts off the repeats of the keys that are held, if the player has asked for that.
    pub fn cut(&mut self, now: Millis) {
        for charged_at in self.charged_at.iter_mut().flatten().filter(|_| self.cut > 0) {
            *charged_at = (now + self.cut).max(*charged_at);
        }
    }

    pub fn release_all(&mut self) {
        (self.charged_at, self.soft_drop) = ([None; 2], false);
    }

    /// The first repeat at `from` or after it.
    pub fn next_repeat(&self, from: Millis) -> Option<(Side, Millis)> {
        let charged_at = self.charged_at[self.later as usize]?;
        let wait = from.saturating_sub(charged_at).checked_next_multiple_of(self.arr);
        // At ARR 0 the charge is the only event; from then on the piece slides.
        let due = Some(charged_at + wait.unwrap_or(0)).filter(|&due| due >= from)?;
        Some((self.later, due))
    }

    /// The side that a piece is kept against, by a charged key at ARR 0.
    pub fn sliding(&self, now: Millis) -> Option<Side> {
        let charged_at = self.charged_at[self.later as usize]?;
        (self.arr == 0 && charged_at <= now).then_some(self.later)
    }
}

fn opposite(side: Side) -> Side {
    if side == Side::Left { Side::Right } else { Side::Left }
}

/// The drag that is going on. Its steps sideways are one press and its steps down another, even
/// where a slanting drag mixes them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Drag {
    side: Option<Side>,
    down: bool,
}

impl Drag {
    /// Notes an action, and tells whether it is a new press.
    pub fn begins(&mut self, action: Action) -> bool {
        match action {
            Action::Step(side) => self.side.replace(side) != Some(side),
            Action::StepDown => !std::mem::replace(&mut self.down, true),
            _ => {
                *self = Self::default();
                true
            }
        }
    }
}
