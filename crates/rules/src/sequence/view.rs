//! What is shown of a game of sequence.

use super::{Gentle, Pad, Sequence, Slip};
use crate::{Game, Millis, Phase, Views};

/// The board as its player sees it. A pad is here only while it flashes.
///
/// ```
/// use oraksil_rules::sequence::Sequence;
/// use oraksil_rules::{GameId, Run, Seed, Setup, Variant, Views};
///
/// let setup = Setup::new(Variant::new(GameId::Sequence, "classic")?, Seed::new("demo")?)?;
/// let mut run = Run::<Sequence>::new(setup, &[])?;
/// assert_eq!(run.game().seat_view().lit, None);
/// run.advance(800);
/// assert_eq!(run.game().seat_view().lit, Some(run.game().pads()[0]));
/// # Ok::<(), oraksil_rules::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatView {
    pub phase: Phase,
    pub is_reverse: bool,
    /// From 1. It is also the length of the sequence.
    pub stage: usize,
    /// How many pads of this stage have flashed or, once input is open, have been repeated.
    pub progress: usize,
    pub points: u32,
    pub lit: Option<Pad>,
    pub last_press: Option<(Millis, Pad)>,
    /// The press that ended the game, or has just cost a life.
    pub slip: Option<Slip>,
    /// How often a stage was shown again after some of it had been seen.
    pub second_looks: u32,
    pub pad_count: u8,
    pub gentle: Option<Gentle>,
}

impl SeatView {
    /// The longest sequence that was repeated whole.
    pub fn span(&self) -> usize {
        self.stage - usize::from(self.phase != Phase::Won)
    }
}

/// How far a player is. It names no pad, because everyone in a race gets the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RivalView {
    pub phase: Phase,
    pub stage: usize,
    pub progress: usize,
    pub points: u32,
}

impl Views for Sequence {
    type SeatView = SeatView;
    type RivalView = RivalView;

    fn seat_view(&self) -> SeatView {
        SeatView {
            phase: self.phase(),
            is_reverse: self.reverse,
            stage: self.stage(),
            progress: self.progress(),
            points: self.points(),
            lit: self.lit(),
            last_press: self.last_press,
            slip: self.slip(),
            second_looks: self.second_looks,
            pad_count: self.pad_count(),
            gentle: self.gentle,
        }
    }

    fn rival_view(&self) -> RivalView {
        let SeatView { phase, stage, progress, points, .. } = self.seat_view();
        RivalView { phase, stage, progress, points }
    }
}
