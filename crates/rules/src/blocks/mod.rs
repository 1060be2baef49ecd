//! Blocks: steer falling pieces to fill rows.
//!
//! [`Piece`], [`Well`], [`kicks`], [`Spin`], [`Streak`] and [`shortest_keys`] know nothing of time
//! or modes, so a search can use them alone. [`Blocks`] is the game that is made of them.
//!
//! ```
//! use oraksil_rules::blocks::{Action, Blocks, Cell, Kind, Position, Well};
//! use oraksil_rules::{GameId, Run, Seed, Setup, Variant};
//!
//! // The floor has a gap just below where an I enters.
//! let mut well = Well::default();
//! for x in [0, 1, 2, 7, 8, 9] {
//!     well.set(x, 0, Some(Cell::Garbage));
//! }
//! let position = Position::new(well, None, vec![Kind::I]).expect("a short queue");
//! let variant = Variant::new(GameId::Blocks, "practice")?.with_content(position.to_bytes())?;
//! let mut run = Run::<Blocks>::new(Setup::new(variant, Seed::new("a")?)?, &[])?;
//!
//! run.input(500, Action::HardDrop).expect("a piece is in play");
//! assert_eq!(run.game().well().height(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod falling;
mod finesse;
mod fumen;
mod garbage;
mod keys;
mod kicks;
mod modes;
mod piece;
mod play;
mod position;
mod practice;
mod queue;
mod score;
mod view;
mod well;

pub mod versus;

use std::sync::Arc;

pub use action::{Action, Edit, Key, Refusal};
pub use falling::LOCK_DELAY;
pub use finesse::{Stroke, shortest_keys};
pub use fumen::{Fumen, FumenError, FumenPage, Unread};
pub use garbage::Garbage;
pub use kicks::kicks;
pub use modes::{
    ARR, CLASSIC, COUNTDOWN, DAILY, DAS, DAS_CUT, DIG, DIG_ROWS, ENDLESS, FINESSE, FIRST_TO,
    GENTLE, GENTLE_ROWS, Goal, INSTANT, LEVEL, MARATHON, PRACTICE, SOFT_DROP, SPRINT, SPRINT_ROWS,
    ULTRA, VERSUS,
};
pub use piece::{Facing, Footprint, Kind, Piece, Side, Turn};
pub use position::Position;
pub use practice::UNDO_STEPS;
pub use queue::PREVIEW;
pub use score::{Clear, Spin, Stats, Streak};
pub use view::{PracticeView, RivalView, SeatView};
pub use well::{Cell, HEIGHT, Overflow, RIM, WIDTH, Well};

use falling::Falling;
use keys::Keys;
use modes::Terms;
use practice::Boards;
use queue::Queue;
use versus::Fight;

use crate::game::SPARE_EVENTS;
use crate::{Game, Measure, Millis, Mode, Phase, Rulebook, Setup, SetupError};

/// Where a piece was put, and with what finesse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub at: Millis,
    pub piece: Piece,
    /// Its shift and turn presses.
    pub presses: u32,
    /// The fewest that reach the same cells; `None` if the piece is exempt.
    pub shortest: Option<Vec<Stroke>>,
    pub faults: u32,
}

/// All that happened when a piece locked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub placement: Placement,
    /// The well without the piece.
    pub before: Well,
    /// Bit y is set if row y of that well cleared.
    pub cleared: u64,
    pub clear: Clear,
    /// What the clear scored, without the drop.
    pub points: u32,
    /// The rows that a hard drop took it down; `None` if it locked by itself.
    pub dropped: Option<u32>,
    /// The rows of garbage that came in from below.
    pub risen: u32,
}

impl Lock {
    /// From the lowest.
    pub fn cleared_rows(&self) -> impl Iterator<Item = i8> {
        (0..HEIGHT).filter(|y| self.cleared >> y & 1 == 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Countdown(u32),
    Play,
    Stuck,
    /// Of a round of versus, which others may go on with.
    Out,
    BetweenRounds,
    Won,
    Lost,
}

/// All that an undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Board {
    well: Well,
    queue: Queue,
    hold: Option<Kind>,
    streak: Streak,
    stats: Stats,
    /// The position as it was last painted or given a queue.
    built: Option<Arc<Position>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    terms: Terms,
    soft_factor: u32,
    stage: Stage,
    /// The time of the last input or deadline.
    now: Millis,
    keys: Keys,
    board: Board,
    /// There is one exactly in `Stage::Play`.
    falling: Option<Falling>,
    garbage: Garbage,
    fight: Option<Box<Fight>>,
    last_lock: Option<Arc<Lock>>,
    given_back: Option<Placement>,
    past: Boards,
    future: Boards,
}

impl Blocks {
    pub fn mode(&self) -> &'static Mode {
        self.terms.mode
    }

    pub fn goal(&self) -> Goal {
        self.terms.goal
    }

    pub fn well(&self) -> &Well {
        &self.board.well
    }

    /// The piece in play. There is none during the countdown, when stuck, and after the end.
    pub fn piece(&self) -> Option<Piece> {
        self.falling.as_ref().map(|falling| falling.piece)
    }

    pub fn ghost(&self) -> Option<Piece> {
        self.piece().map(|piece| piece.dropped(self.well()))
    }

    /// See [`Well::text`].
    pub fn well_text(&self) -> String {
        self.well().text(self.piece())
    }

    /// The next five. During the countdown they begin with the first piece.
    pub fn preview(&self) -> &[Kind] {
        self.board.queue.preview()
    }

    pub fn hold(&self) -> Option<Kind> {
        self.board.hold
    }

    /// False from a hold until the next lock.
    pub fn can_hold(&self) -> bool {
        self.falling.as_ref().is_none_or(|falling| !falling.swapped)
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.keys.is_held(key)
    }

    /// When the piece, which has landed, locks unless it is moved.
    pub fn locks_at(&self) -> Option<Millis> {
        self.falling.as_ref()?.locks_at.filter(|_| !self.terms.is_free())
    }

    /// 3, 2 or 1.
    pub fn countdown(&self) -> Option<u32> {
        if let Stage::Countdown(count) = self.stage { Some(count) } else { None }
    }

    /// Whether practice has topped out. An edit can free it; finishing now loses.
    pub fn is_stuck(&self) -> bool {
        self.stage == Stage::Stuck
    }

    pub fn stats(&self) -> Stats {
        self.board.stats
    }

    pub fn streak(&self) -> Streak {
        self.board.streak
    }

    pub fn level(&self) -> u32 {
        self.fight().map_or(self.terms.level(self.board.stats.rows), |fight| fight.level)
    }

    /// Whether gravity goes straight to the floor.
    pub fn is_sinking(&self) -> bool {
        self.terms.gravity(self.level()) == Some(0)
    }

    /// To the goal, if that is rows. In dig only garbage counts.
    pub fn rows_left(&self) -> Option<u32> {
        match self.terms.goal {
            Goal::Rows(rows) => Some(rows.saturating_sub(self.board.stats.rows)),
            Goal::Garbage(_) => Some(self.garbage.left()),
            Goal::Time(_) | Goal::Endless => None,
        }
    }

    /// The time played at the game's millisecond `now`, without the countdown.
    pub fn clock(&self, now: Millis) -> Millis {
        let solo = now.saturating_sub(self.terms.start());
        self.fight().map_or(solo, |fight| fight.view(now).clock(now))
    }

    /// An edit in practice forgets it.
    pub fn last_lock(&self) -> Option<&Lock> {
        self.last_lock.as_deref()
    }

    /// The placement that the drill last turned down, until a piece locks.
    pub fn given_back(&self) -> Option<&Placement> {
        self.given_back.as_ref()
    }

    /// This moment, to practise from. With the same seed, the same pieces come for ever after.
    pub fn position(&self) -> Position {
        let (known, dealt) = self.board.queue.known();
        let mut pieces = known.to_vec();
        if let Some(piece) = self.piece() {
            pieces.insert(0, piece.kind);
        }
        Position { well: self.well().clone(), hold: self.hold(), pieces, dealt }
    }
}

impl Game for Blocks {
    const RULEBOOK: &'static Rulebook = &modes::RULEBOOK;
    const IS_PUZZLE: bool = false;
    const KOREAN_NAME: &'static str = "블록 쌓기";
    type Input = Action;
    type Refusal = Refusal;

    fn new(setup: &Setup, _dictionary: &[u8]) -> Result<Self, SetupError> {
        let terms = Terms::of(&setup.variant);
        let Position { mut well, hold, pieces, dealt } =
            Position::from_bytes(setup.variant.content())?;
        let queue = Queue::new(setup.rng("pieces"), dealt, &pieces);
        let rows = if let Goal::Garbage(rows) = terms.goal { rows } else { 0 };
        let mut garbage = Garbage::new(setup.rng("garbage"), rows);
        garbage.refill(0, &mut well);
        let fight = terms.is(&VERSUS).then(|| Box::new(Fight::new(setup, queue.clone())));
        let mut game = Self {
            terms,
            soft_factor: setup.preferences.get(&SOFT_DROP),
            stage: Stage::Countdown(modes::COUNT_FROM),
            now: 0,
            keys: Keys::new(&setup.preferences),
            board: Board {
                well,
                queue,
                hold,
                streak: Streak::default(),
                stats: Stats::default(),
                built: None,
            },
            falling: None,
            garbage,
            fight,
            last_lock: None,
            given_back: None,
            past: Boards::default(),
            future: Boards::default(),
        };
        if terms.start() == 0 {
            game.enter(false);
            game.settle();
        }
        Ok(game)
    }

    fn deadline(&self) -> Option<Millis> {
        self.next_deadline()
    }

    fn expire(&mut self, now: Millis) {
        self.now = now;
        self.pass_deadline();
    }

    fn apply(&mut self, now: Millis, action: Action) -> Result<(), Refusal> {
        self.act(now, action)
    }

    fn release(&mut self, _now: Millis) {
        self.keys.release_all();
    }

    fn phase(&self) -> Phase {
        match self.stage {
            Stage::Countdown(_) | Stage::Out | Stage::BetweenRounds => Phase::Watch,
            Stage::Play | Stage::Stuck => Phase::Play,
            Stage::Won => Phase::Won,
            Stage::Lost => Phase::Lost,
        }
    }

    fn score(&self) -> Option<u32> {
        match self.terms.mode.measure? {
            Measure::Millis => (self.stage == Stage::Won).then(|| self.clock(self.now)),
            _ => Some(self.board.stats.points),
        }
    }

    /// A piece takes about 8 from a keyboard, and about 30 from a finger that drags it down.
    fn most_events(&self) -> usize {
        SPARE_EVENTS + 100 * self.board.stats.pieces as usize
    }
}
