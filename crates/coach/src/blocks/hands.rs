//! What the hands did with one piece: its time from entry to lock, cut at every press.

use oraksil_rules::Millis;
use oraksil_rules::blocks::{Action, Blocks, Key, Piece, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Press {
    Shift(Side),
    /// A further step of a drag, which the rules count as no press.
    Drag,
    Turn,
    /// One that swapped the piece.
    Hold,
    StepDown,
    Other,
}

impl Press {
    pub fn steers(self) -> bool {
        matches!(self, Self::Shift(_) | Self::Drag | Self::Turn)
    }
}

/// A time in which nothing was pressed.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// What began it. The first has none.
    pub after: Option<Press>,
    pub from: Millis,
    pub to: Millis,
    /// Whether the piece was being brought down by a soft drop.
    pub is_soft: bool,
}

impl Gap {
    pub fn length(&self) -> Millis {
        self.to - self.from
    }
}

#[derive(Default)]
pub(super) struct Hands {
    /// They follow each other without a break. The last ends at the lock, so after a hard drop it
    /// has no length.
    pub gaps: Vec<Gap>,
    /// Since when a hard drop would have put the piece where it locked.
    pub aimed_at: Millis,
    since: Millis,
    last: Option<Press>,
    drag: Option<Side>,
    ghost: Option<Piece>,
}

impl Hands {
    pub fn new(game: &Blocks, at: Millis) -> Self {
        Self { aimed_at: at, since: at, ghost: game.ghost(), ..Self::default() }
    }

    /// `game` is as it stands just before.
    pub fn act(&mut self, game: &Blocks, at: Millis, action: Action) {
        let press = match action {
            Action::Release(Key::Shift(_)) => None,
            Action::Step(side) if self.drag == Some(side) => Some(Press::Drag),
            Action::Step(side) | Action::Press(Key::Shift(side)) => Some(Press::Shift(side)),
            Action::Turn(_) => Some(Press::Turn),
            Action::Hold if game.can_hold() => Some(Press::Hold),
            Action::StepDown => Some(Press::StepDown),
            _ => Some(Press::Other),
        };
        self.drag = match action {
            Action::Step(side) => Some(side),
            Action::StepDown => self.drag,
            _ => None,
        };
        if press.is_some() {
            let is_dragged = press == Some(Press::StepDown) && self.last == press;
            self.cut(at, is_dragged || game.is_held(Key::SoftDrop), press);
        }
    }

    /// A pause ends a soft drop as a release does.
    pub fn pause(&mut self, game: &Blocks, at: Millis) {
        if game.is_held(Key::SoftDrop) {
            self.cut(at, true, Some(Press::Other));
        }
    }

    /// After any change that did not lock the piece.
    pub fn watch(&mut self, game: &Blocks, at: Millis) {
        if std::mem::replace(&mut self.ghost, game.ghost()) != self.ghost {
            self.aimed_at = at;
        }
    }

    pub fn locked(mut self, game: &Blocks, at: Millis) -> Self {
        self.cut(at, game.is_held(Key::SoftDrop), None);
        self
    }

    fn cut(&mut self, at: Millis, is_soft: bool, next: Option<Press>) {
        self.gaps.push(Gap { after: self.last, from: self.since, to: at, is_soft });
        (self.since, self.last) = (at, next);
    }

    /// The gaps in which the piece waited for a press, each with its index.
    pub fn waits(&self) -> impl Iterator<Item = (usize, &Gap)> {
        let ended_by_a_press = &self.gaps[..self.gaps.len().saturating_sub(1)];
        ended_by_a_press.iter().enumerate().filter(|(_, gap)| !gap.is_soft)
    }

    /// The index of the gap that began with the hold.
    pub fn hold(&self) -> Option<usize> {
        self.gaps.iter().position(|gap| gap.after == Some(Press::Hold))
    }
}
