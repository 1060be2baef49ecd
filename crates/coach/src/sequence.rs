//! Sequence: the pace of each stage, and what kind of slip ended the game.
//!
//! ```
//! use oraksil_rules::Replay;
//!
//! let link = "sequence/#r=AQIBAAAABmdvbGRlbgALoucBpMsCqh-lrwOmH6gfqpMEph-nH6Ufxa8FgJYByBnSqw";
//! let review = oraksil_coach::sequence::review(&Replay::from_link(link)?)?;
//! let (last, cleared) = review.stages.split_last().expect("a stage");
//! assert!(cleared.iter().all(|stage| stage.is_cleared()) && last.slip.is_some());
//! assert_eq!(cleared.len(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use oraksil_rules::sequence::{Pad, Sequence};
use oraksil_rules::{Millis, Playback, PlaybackError, Replay};
use serde::{Deserialize, Serialize};

/// Pads in a row.
const SIDE: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub is_reverse: bool,
    /// The longest sequence that was repeated whole.
    pub span: usize,
    /// Those in which a pad was pressed, oldest first. In a gentle game a stage comes again after
    /// a slip.
    pub stages: Vec<Stage>,
}

/// Pads count from 0 in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// When its last pad was pressed.
    pub at: Millis,
    /// In the order in which they were to be pressed. As many as the stage's number.
    pub due: Vec<u8>,
    pub presses: Vec<Press>,
    /// What was wrong with the last press.
    pub slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Press {
    pub pad: u8,
    /// From the press before, or from when input opened.
    pub took: Millis,
}

/// What a wrong pad most likely was. The game ends at it, so this is a guess: the first that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// The pad that had just been pressed.
    Doubled,
    /// In reverse, the stage was begun with the pad that flashed first.
    WrongWay,
    /// The next pad, with more to come.
    Skipped,
    /// The last pad in place of the one before it. With more to come, one press cannot tell a swap
    /// from a skip.
    Swapped,
    /// Beside, above or below the pad that was due.
    Neighbour,
    /// A pad from elsewhere in the sequence.
    OutOfOrder,
    /// A pad that did not flash.
    Stray,
}

impl Stage {
    pub fn is_cleared(&self) -> bool {
        self.slip.is_none() && self.presses.len() == self.due.len()
    }

    /// The mean time from one press to the next. `None` with a single press.
    pub fn pace(&self) -> Option<Millis> {
        let later = self.presses.get(1..)?;
        later.iter().map(|press| press.took).sum::<Millis>().checked_div(later.len() as Millis)
    }

    fn is_under_way(&self) -> bool {
        self.slip.is_none() && !self.is_cleared()
    }

    /// One whose input opened at that time.
    fn new(game: &Sequence, at: Millis) -> Self {
        let mut due: Vec<_> = game.pads().iter().map(|pad| pad.index() as u8).collect();
        if game.is_reverse() {
            due.reverse();
        }
        Self { at, due, presses: Vec::new(), slip: None }
    }

    fn press(&mut self, at: Millis, pad: u8, game: &Sequence) {
        let side = game.pad_count().isqrt();
        self.slip = Slip::on_board(side, &self.due, self.presses.len(), pad, game.is_reverse());
        self.presses.push(Press { pad, took: at - self.at });
        self.at = at;
    }
}

impl Slip {
    /// Of pressing `pad` after `done` of the pads that are due. `None` if it is right.
    pub fn of(due: &[u8], done: usize, pad: u8, is_reverse: bool) -> Option<Self> {
        Self::on_board(SIDE, due, done, pad, is_reverse)
    }

    /// The same where a row has `side` pads.
    fn on_board(side: u8, due: &[u8], done: usize, pad: u8, is_reverse: bool) -> Option<Self> {
        let (before, [right, after @ ..]) = due.split_at_checked(done)? else { return None };
        let steps = (pad / side).abs_diff(right / side) + (pad % side).abs_diff(right % side);
        Some(match *after {
            _ if pad == *right => return None,
            _ if before.last() == Some(&pad) => Self::Doubled,
            [.., last] if last == pad && is_reverse && done == 0 => Self::WrongWay,
            [next, _, ..] if next == pad => Self::Skipped,
            [last] if last == pad => Self::Swapped,
            _ if steps == 1 => Self::Neighbour,
            _ if due.contains(&pad) => Self::OutOfOrder,
            _ => Self::Stray,
        })
    }
}

pub fn review(replay: &Replay) -> Result<Review, PlaybackError> {
    let mut stages = Vec::<Stage>::new();
    let end = Playback::<Sequence>::walk(replay, &[], &mut |game, at, pad| {
        if pad == Pad::SHOW_AGAIN {
            // The stage begins anew, so what was pressed in it is void.
            return stages.retain(|stage| !stage.is_under_way());
        }
        let Some(opened) = game.open_since() else { return };
        if !stages.last().is_some_and(Stage::is_under_way) {
            stages.push(Stage::new(game, opened));
        }
        if let Some(stage) = stages.last_mut() {
            stage.press(at, pad.index() as u8, game);
        }
    })?;
    Ok(Review { is_reverse: end.is_reverse(), span: end.span(), stages })
}

/// The pad to press next. `None` while the sequence shows, and after the end.
pub fn hint(game: &Sequence) -> Option<Pad> {
    game.due()
}
