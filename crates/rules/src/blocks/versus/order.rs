//! What a room tells a seat. The seat takes each as an input of its own game, so that its replay
//! stands alone and its well is never rolled back.

use super::Handicap;
use crate::blocks::{Action, Edit};

/// Why a room has put a seat out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("the room heard nothing from the page")]
    Silent,
    #[error("the page's clock was ahead of the room's")]
    Ahead,
    #[error("the page was over five seconds behind")]
    Behind,
    #[error("the page did not take an attack within five seconds")]
    IgnoredAttack,
    #[error("the page took an attack that was not sent")]
    InventedAttack,
    #[error("the page made an input that the rules do not take")]
    AgainstTheRules,
    #[error("the player left the room")]
    Left,
}

/// ```
/// use oraksil_rules::blocks::versus::Order;
/// use oraksil_rules::blocks::Blocks;
/// use oraksil_rules::{GameId, Run, Seed, Setup, Variant, Views};
///
/// let setup = Setup::new(Variant::new(GameId::Blocks, "versus")?, Seed::new("a")?)?;
/// let mut run = Run::<Blocks>::new(setup, &[])?;
/// assert_eq!(run.input(1000, Order::Attack { rows: 4, from: 1 }.action()), Ok(()));
/// run.advance(1500);
/// assert_eq!(run.game().seat_view().versus.map(|view| view.ripe), Some(4));
/// # Ok::<(), oraksil_rules::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Up to 15 rows, from one of eight seats. Those count from 0.
    Attack {
        rows: u8,
        from: u8,
    },
    Handicap(Handicap),
    Out(Fault),
    /// The next round begins by itself, unless the match is over first.
    RoundOver {
        is_taken: bool,
    },
    MatchOver {
        is_won: bool,
    },
}

/// An attack's number is below this, with its rows in the low four bits.
const ATTACKS: u8 = 128;
/// From that number on. Replays hold these numbers, so the list only grows.
const OTHERS: [Order; 14] = [
    Order::RoundOver { is_taken: false },
    Order::RoundOver { is_taken: true },
    Order::MatchOver { is_won: false },
    Order::MatchOver { is_won: true },
    Order::Handicap(Handicap::None),
    Order::Handicap(Handicap::Half),
    Order::Handicap(Handicap::Quarter),
    Order::Out(Fault::Silent),
    Order::Out(Fault::Ahead),
    Order::Out(Fault::Behind),
    Order::Out(Fault::IgnoredAttack),
    Order::Out(Fault::InventedAttack),
    Order::Out(Fault::AgainstTheRules),
    Order::Out(Fault::Left),
];
/// [`Action`] can gain no variant, so an order is a paint in this column, far outside the well.
const COLUMN: i8 = i8::MIN + 1;

impl Order {
    pub fn action(self) -> Action {
        Action::Edit(Edit::Paint { x: COLUMN, y: self.number() as i8, cell: None })
    }

    pub fn of(action: Action) -> Option<Self> {
        let Action::Edit(Edit::Paint { x: COLUMN, y, cell: None }) = action else { return None };
        Self::from_number(y as u8)
    }

    pub(in crate::blocks) fn number(self) -> u8 {
        match self {
            Self::Attack { rows, from } => from.min(7) << 4 | rows.min(15),
            _ => ATTACKS + OTHERS.iter().take_while(|&&other| other != self).count() as u8,
        }
    }

    pub(in crate::blocks) fn from_number(number: u8) -> Option<Self> {
        match number.checked_sub(ATTACKS) {
            Some(other) => OTHERS.get(usize::from(other)).copied(),
            None => Some(Self::Attack { rows: number & 15, from: number >> 4 }),
        }
    }
}
