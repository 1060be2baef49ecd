//! What is shown of a game of blocks.

use std::sync::Arc;

use super::versus::VersusView;
use super::{Blocks, Goal, Kind, Lock, PRACTICE, PREVIEW, Piece, Placement, Position, Stats, Well};
use crate::{Game, Measure, Millis, Mode, Phase, Views};

/// The board as its player sees it: no piece past the previews, and no garbage below the floor.
/// A page makes one at every input, so outside practice and the drill that allocates nothing.
///
/// ```
/// use oraksil_rules::blocks::{Action, Blocks};
/// use oraksil_rules::{GameId, Run, Seed, Setup, Variant, Views};
///
/// let setup = Setup::new(Variant::new(GameId::Blocks, "marathon")?, Seed::new("demo")?)?;
/// let mut run = Run::<Blocks>::new(setup, &[])?;
/// let next = run.game().seat_view().preview[0];
/// assert_eq!(run.input(100, Action::HardDrop), Ok(()));
/// assert_eq!(run.game().seat_view().piece.map(|piece| piece.kind), Some(next));
/// # Ok::<(), oraksil_rules::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatView {
    pub mode: &'static Mode,
    pub goal: Goal,
    pub phase: Phase,
    /// 3, 2 or 1.
    pub countdown: Option<u32>,
    pub well: Well,
    /// The piece in play. There is none during the countdown, when stuck, and after the end.
    pub piece: Option<Piece>,
    /// During the countdown they begin with the first piece.
    pub preview: [Kind; PREVIEW],
    pub hold: Option<Kind>,
    /// False from a hold until the next lock.
    pub can_hold: bool,
    pub stats: Stats,
    pub level: u32,
    /// To the goal, if that is rows. In dig only garbage counts.
    pub rows_left: Option<u32>,
    /// An edit in practice forgets it.
    pub last_lock: Option<Arc<Lock>>,
    /// The placement that the drill last turned down, until a piece locks.
    pub given_back: Option<Placement>,
    /// In that mode alone.
    pub practice: Option<PracticeView>,
    /// In that mode alone.
    pub versus: Option<VersusView>,
    /// When the clock starts.
    start: Millis,
}

impl SeatView {
    /// The time played at the game's millisecond `now`, without the countdown.
    pub fn clock(&self, now: Millis) -> Millis {
        self.versus.map_or(now.saturating_sub(self.start), |versus| versus.clock(now))
    }
}

/// What the tools of practice show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PracticeView {
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether it has topped out, which an edit can mend.
    pub is_stuck: bool,
    /// Past the previews it has only pieces that the player chose.
    pub position: Position,
}

/// The well and how far its player is, without the hold and the previews.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RivalView {
    pub phase: Phase,
    pub well: Well,
    pub piece: Option<Piece>,
    pub stats: Stats,
    /// To the goal, if that is rows.
    pub rows_left: Option<u32>,
    /// Whether the mode's score is a time, and not points.
    pub is_timed: bool,
    /// In versus.
    pub rounds_taken: Option<u32>,
}

impl Views for Blocks {
    type SeatView = SeatView;
    type RivalView = RivalView;

    fn seat_view(&self) -> SeatView {
        SeatView {
            mode: self.mode(),
            goal: self.goal(),
            phase: self.phase(),
            countdown: self.countdown(),
            well: self.well().clone(),
            piece: self.piece(),
            preview: std::array::from_fn(|at| self.preview()[at]),
            hold: self.hold(),
            can_hold: self.can_hold(),
            stats: self.stats(),
            level: self.level(),
            rows_left: self.rows_left(),
            last_lock: self.last_lock.clone(),
            given_back: self.given_back.clone(),
            practice: self.terms.is(&PRACTICE).then(|| PracticeView {
                can_undo: self.can_undo(),
                can_redo: self.can_redo(),
                is_stuck: self.is_stuck(),
                position: self.position(),
            }),
            versus: self.fight().map(|fight| fight.view(self.now)),
            start: self.terms.start(),
        }
    }

    fn rival_view(&self) -> RivalView {
        RivalView {
            phase: self.phase(),
            well: self.well().clone(),
            piece: self.piece(),
            stats: self.stats(),
            rows_left: self.rows_left(),
            is_timed: self.mode().measure == Some(Measure::Millis),
            rounds_taken: self.fight().map(|fight| fight.view(self.now).rounds_taken),
        }
    }
}
