//! Sequence: watch the pads flash, then press them in that order.
//!
//! ```
//! use oraksil_rules::sequence::Sequence;
//! use oraksil_rules::{Game, GameId, Phase, Run, Seed, Setup, Variant};
//!
//! let setup = Setup::new(Variant::new(GameId::Sequence, "classic")?, Seed::new("a")?)?;
//! let mut run = Run::<Sequence>::new(setup, &[])?;
//!
//! // Nothing happens between deadlines, so going from one to the next misses no flash.
//! let mut seen = Vec::new();
//! while run.game().phase() == Phase::Watch {
//!     seen.extend(run.game().lit());
//!     run.advance(run.deadline().expect("the flashes go on"));
//! }
//! for pad in seen {
//!     run.input(run.now() + 300, pad).expect("the pads are open");
//! }
//! assert_eq!(run.game().score(), Some(10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod gentle;
mod view;

pub use gentle::{GENTLE, GENTLE_PADS, Gentle, LIVES, STARS};
pub use view::{RivalView, SeatView};

use crate::game::SPARE_EVENTS;
use crate::{
    Game, GameId, Input, Measure, Millis, Mode, Phase, Rng, Rulebook, Setting, Setup, SetupError,
    Values,
};

pub const PADS: u8 = 9;
const POINTS_A_STAGE: u32 = 10;

pub const SPEED: Setting = Setting::new(0, "speed", 1, Values::Named(&["slow", "normal", "fast"]));
/// From one flash to the next, by speed. The fastest stays under three flashes a second.
const BEATS: [Millis; 3] = [1200, 800, 480];

const CLASSIC: Mode = Mode::new(0, "classic", Some(Measure::Points)).with_options(&[SPEED]);
const DAILY: Mode = Mode::new(1, "daily", Some(Measure::Points));
/// Each stage is the one before, one pad longer.
pub const GROWING: Mode = Mode::new(2, "growing", Some(Measure::Points)).with_options(&[SPEED]);
/// The pads are pressed last to first.
pub const REVERSE: Mode = Mode::new(3, "reverse", Some(Measure::Points)).with_options(&[SPEED]);

/// One of the nine pads, counted from 0 in reading order. Pressing it is an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad(u8);

impl Pad {
    /// The one input that is no pad: it shows the stage again from its first flash. If a pad of the
    /// stage had flashed, that is a second look, and the game sets no record.
    pub const SHOW_AGAIN: Self = Self(10);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..PADS).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Input for Pad {
    fn code(self) -> u64 {
        self.0.into()
    }

    fn from_code(code: u64) -> Option<Self> {
        Self::all().chain([Self::SHOW_AGAIN]).find(|pad| pad.code() == code)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the sequence is still showing")]
pub struct StillShowing;

/// The press that ended the game, or cost a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub due: Pad,
    pub pressed: Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    /// `flashes` have begun, the last of them (or the stage) at `since`.
    Showing {
        flashes: usize,
        since: Millis,
        lit: bool,
    },
    Repeating {
        since: Millis,
    },
    /// A life is lost, and the stage will be shown again.
    Correcting {
        slip: Slip,
        since: Millis,
    },
    Slipped(Slip),
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    rng: Rng,
    beat: Millis,
    growing: bool,
    reverse: bool,
    pads: Vec<Pad>,
    step: Step,
    repeated: usize,
    last_press: Option<(Millis, Pad)>,
    second_looks: u32,
    gentle: Option<Gentle>,
}

impl Sequence {
    /// From 1. It is also the length of the sequence.
    pub fn stage(&self) -> usize {
        self.pads.len()
    }

    /// The longest sequence that was repeated whole.
    pub fn span(&self) -> usize {
        self.stage() - usize::from(self.step != Step::Won)
    }

    /// This stage's pads, in the order in which they flash.
    pub fn pads(&self) -> &[Pad] {
        &self.pads
    }

    pub fn is_reverse(&self) -> bool {
        self.reverse
    }

    /// How many pads the board has.
    pub fn pad_count(&self) -> u8 {
        if self.gentle.is_some() { GENTLE_PADS } else { PADS }
    }

    pub fn gentle(&self) -> Option<Gentle> {
        self.gentle
    }

    pub fn lit(&self) -> Option<Pad> {
        match self.step {
            Step::Showing { flashes, lit: true, .. } => Some(self.pads[flashes - 1]),
            _ => None,
        }
    }

    /// How many pads of this stage have flashed or, once input is open, have been repeated.
    pub fn progress(&self) -> usize {
        match self.step {
            Step::Showing { flashes, .. } => flashes,
            _ => self.repeated,
        }
    }

    /// When input opened, while it is open.
    pub fn open_since(&self) -> Option<Millis> {
        match self.step {
            Step::Repeating { since } => Some(since),
            _ => None,
        }
    }

    /// The pad to press next, while input is open.
    pub fn due(&self) -> Option<Pad> {
        let at = if self.reverse { self.span() - self.repeated } else { self.repeated };
        self.open_since().map(|_| self.pads[at])
    }

    pub fn last_press(&self) -> Option<(Millis, Pad)> {
        self.last_press
    }

    pub fn slip(&self) -> Option<Slip> {
        match self.step {
            Step::Slipped(slip) | Step::Correcting { slip, .. } => Some(slip),
            _ => None,
        }
    }

    fn points(&self) -> u32 {
        self.span() as u32 * POINTS_A_STAGE
    }

    fn begin_stage(&mut self, now: Millis) {
        let (length, count) = (self.pads.len() + 1, self.pad_count());
        if !self.growing {
            self.pads.clear();
        }
        self.pads.resize_with(length, || Pad(self.rng.below(count.into()) as u8));
        self.show_stage(now);
    }

    /// Input had been open `since` then.
    fn clear_stage(&mut self, since: Millis, now: Millis) {
        if let Some(Gentle { goal, .. }) = self.gentle {
            if self.stage() == goal {
                (self.step, self.repeated) = (Step::Won, goal);
                return;
            }
            self.beat = gentle::after_clear(self.beat, self.stage(), now - since);
        }
        self.begin_stage(now);
    }

    fn slip_up(&mut self, slip: Slip, now: Millis) {
        self.step = Step::Slipped(slip);
        if let Some(Gentle { lives, .. }) = &mut self.gentle {
            *lives -= 1;
            if *lives > 0 {
                self.beat = gentle::after_slip(self.beat);
                self.step = Step::Correcting { slip, since: now };
            }
        }
    }

    fn show_stage(&mut self, now: Millis) {
        self.step = Step::Showing { flashes: 0, since: now, lit: false };
        self.repeated = 0;
    }
}

impl Game for Sequence {
    const RULEBOOK: &'static Rulebook = &Rulebook {
        game: GameId::Sequence,
        version: 1,
        modes: &[CLASSIC, DAILY, GENTLE, GROWING, REVERSE],
        preferences: &[],
    };
    const KOREAN_NAME: &'static str = "기억력 테스트";
    type Input = Pad;
    type Refusal = StillShowing;

    fn new(setup: &Setup, _dictionary: &[u8]) -> Result<Self, SetupError> {
        let variant = &setup.variant;
        let is_gentle = variant.mode().is_gentle();
        let mut game = Self {
            rng: setup.rng("pads"),
            beat: if is_gentle { gentle::FIRST_BEAT } else { BEATS[variant.get(&SPEED) as usize] },
            growing: is_gentle || *variant.mode() == GROWING,
            reverse: *variant.mode() == REVERSE,
            pads: Vec::new(),
            step: Step::Repeating { since: 0 },
            repeated: 0,
            last_press: None,
            second_looks: 0,
            gentle: is_gentle.then(|| Gentle { lives: LIVES, goal: variant.get(&STARS) as usize }),
        };
        game.begin_stage(0);
        Ok(game)
    }

    fn deadline(&self) -> Option<Millis> {
        match self.step {
            // A pad is dark for the rest of its beat, so that one that repeats flashes twice.
            Step::Showing { since, lit: true, .. } => Some(since + self.beat * 5 / 8),
            Step::Showing { since, .. } => Some(since + self.beat),
            Step::Correcting { since, .. } => Some(since + gentle::CORRECTION),
            _ => None,
        }
    }

    fn expire(&mut self, now: Millis) {
        if let Step::Correcting { .. } = self.step {
            return self.show_stage(now);
        }
        let Step::Showing { flashes, since, lit } = self.step else { return };
        self.step = if lit {
            Step::Showing { flashes, since, lit: false }
        } else if flashes < self.pads.len() {
            Step::Showing { flashes: flashes + 1, since: now, lit: true }
        } else {
            Step::Repeating { since: now }
        };
    }

    fn apply(&mut self, now: Millis, pressed: Pad) -> Result<(), StillShowing> {
        if pressed == Pad::SHOW_AGAIN {
            let is_seen = !matches!(self.step, Step::Showing { flashes: 0, .. });
            // A gentle game has no record to lose.
            self.second_looks += u32::from(is_seen && self.gentle.is_none());
            self.show_stage(now);
            return Ok(());
        }
        let (due, since) = self.due().zip(self.open_since()).ok_or(StillShowing)?;
        let before = self.last_press.replace((now, pressed));
        let is_bounce = before.is_some_and(|(at, pad)| pad == pressed && now - at < gentle::BOUNCE);
        if pressed != due {
            if is_bounce && self.gentle.is_some() {
                return Ok(());
            }
            self.slip_up(Slip { due, pressed }, now);
        } else if self.repeated == self.span() {
            self.clear_stage(since, now);
        } else {
            self.repeated += 1;
        }
        Ok(())
    }

    /// Nobody can keep half a sequence in mind over a pause, and then take in the rest.
    fn resumption(&self) -> Option<Pad> {
        (self.phase() == Phase::Watch).then_some(Pad::SHOW_AGAIN)
    }

    fn is_aided(&self) -> bool {
        self.second_looks > 0
    }

    fn phase(&self) -> Phase {
        match self.step {
            Step::Showing { .. } | Step::Correcting { .. } => Phase::Watch,
            Step::Repeating { .. } => Phase::Play,
            Step::Slipped(_) => Phase::Lost,
            Step::Won => Phase::Won,
        }
    }

    fn score(&self) -> Option<u32> {
        self.gentle.is_none().then(|| self.points())
    }

    /// Twice the presses of all the stages so far.
    fn most_events(&self) -> usize {
        SPARE_EVENTS + self.stage() * (self.stage() + 1)
    }
}
