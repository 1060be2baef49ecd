//! The modes, their options and the handling. Modes differ in goal, speed and scoring only.

use crate::{GameId, Measure, Millis, Mode, Rulebook, Setting, Values, Variant};

pub const LEVEL: Setting = Setting::new(0, "level", 1, Values::Range(1, 19));
pub const ENDLESS: Setting = Setting::new(1, "endless", 0, Values::Flag);
pub const SPRINT_ROWS: Setting = Setting::new(0, "rows", 40, Values::Among(&[20, 40, 100]));
pub const DIG_ROWS: Setting = Setting::new(0, "rows", 10, Values::Among(&[10, 18, 100]));
pub const GENTLE_ROWS: Setting = Setting::new(0, "rows", 5, Values::Among(&[5, 10, 20, 40, 100]));
/// The rounds that take a match of versus.
pub const FIRST_TO: Setting = Setting::new(0, "wins", 3, Values::Among(&[1, 2, 3, 5]));

/// The milliseconds that a held Left or Right waits before it repeats.
pub const DAS: Setting = Setting::new(0, "das", 167, Values::Range(0, 300));
/// The milliseconds between its repeats; 0 goes to the wall.
pub const ARR: Setting = Setting::new(1, "arr", 33, Values::Range(0, 100));
/// How many times faster than gravity a soft drop is.
pub const SOFT_DROP: Setting =
    Setting::new(2, "soft", 20, Values::Among(&[5, 10, 20, 30, 40, 60, 100, INSTANT]));
/// The soft drop that goes straight to the floor.
pub const INSTANT: u32 = 0;
/// The milliseconds for which a held Left or Right stops repeating when a piece enters or turns.
pub const DAS_CUT: Setting = Setting::new(3, "cut", 0, Values::Range(0, 200));

pub const CLASSIC: Mode = Mode::new(0, "classic", Some(Measure::Points));
pub const DAILY: Mode = Mode::new(1, "daily", Some(Measure::Millis)).forfeited_by_pause();
pub const MARATHON: Mode =
    Mode::new(2, "marathon", Some(Measure::Points)).with_options(&[LEVEL, ENDLESS]);
pub const SPRINT: Mode =
    Mode::new(3, "sprint", Some(Measure::Millis)).with_options(&[SPRINT_ROWS]).forfeited_by_pause();
pub const ULTRA: Mode = Mode::new(4, "ultra", Some(Measure::Points)).forfeited_by_pause();
pub const DIG: Mode =
    Mode::new(5, "dig", Some(Measure::Millis)).with_options(&[DIG_ROWS]).forfeited_by_pause();
/// Its content is a [`Position`](super::Position).
pub const PRACTICE: Mode = Mode::new(6, "practice", None).with_content('f');
/// The drill that gives a piece back when it took more presses than it needs.
pub const FINESSE: Mode = Mode::new(7, "finesse", None);
/// One seat's side of a match, with all its rounds. Only a room's
/// [orders](super::versus::Order) end it.
pub const VERSUS: Mode = Mode::new(8, "versus", None).with_options(&[FIRST_TO]);
/// The slowest fall of any mode, from the first row to the last.
pub const GENTLE: Mode = Mode::new(9, "gentle", None).with_options(&[GENTLE_ROWS]);

pub(super) const RULEBOOK: Rulebook = Rulebook {
    game: GameId::Blocks,
    version: 1,
    modes: &[MARATHON, CLASSIC, DAILY, GENTLE, SPRINT, ULTRA, DIG, PRACTICE, FINESSE, VERSUS],
    preferences: &[DAS, ARR, SOFT_DROP, DAS_CUT],
};

/// A mode against the clock counts down from this, a beat for each number.
pub(super) const COUNT_FROM: u32 = 3;
pub(super) const BEAT: Millis = 500;
/// How long that takes.
pub const COUNTDOWN: Millis = COUNT_FROM * BEAT;

const MARATHON_ROWS: u32 = 150;
const ULTRA_MILLIS: Millis = 120_000;

pub(super) type Micros = u32;

/// The time for one row at levels 1 to 18: (0.8 − 0.007·(level − 1))^(level − 1) seconds.
const GRAVITY: [Micros; 18] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457,
];

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Clearing so many rows.
    Rows(u32),
    /// Clearing so many rows of garbage.
    Garbage(u32),
    /// Lasting so long.
    Time(Millis),
    Endless,
}

/// What a variant decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    pub mode: &'static Mode,
    pub goal: Goal,
    first_level: u32,
}

impl Terms {
    pub fn of(variant: &Variant) -> Self {
        let mode = variant.mode();
        let goal = match mode.name {
            "marathon" if variant.get(&ENDLESS) == 0 => Goal::Rows(MARATHON_ROWS),
            "sprint" | "daily" => Goal::Rows(variant.get(&SPRINT_ROWS)),
            "dig" => Goal::Garbage(variant.get(&DIG_ROWS)),
            "gentle" => Goal::Rows(variant.get(&GENTLE_ROWS)),
            "ultra" => Goal::Time(ULTRA_MILLIS),
            _ => Goal::Endless,
        };
        Self { mode, goal, first_level: variant.get(&LEVEL) }
    }

    pub fn is(&self, mode: &Mode) -> bool {
        self.mode.tag == mode.tag
    }

    /// Practice and the drill: no gravity, no lock delay and no goal.
    pub fn is_free(&self) -> bool {
        self.is(&PRACTICE) || self.is(&FINESSE)
    }

    /// When the first piece enters and the clock starts.
    pub fn start(&self) -> Millis {
        if self.mode.pause_forfeits { COUNTDOWN } else { 0 }
    }

    /// Classic's level for every 100 points is also one for every ten rows.
    pub fn level(&self, rows: u32) -> u32 {
        if self.is(&MARATHON) || self.is(&CLASSIC) { self.first_level + rows / 10 } else { 1 }
    }

    /// The time for one row. 0 is straight to the floor.
    pub fn gravity(&self, level: u32) -> Option<Micros> {
        if self.is_free() {
            return None;
        }
        Some(match (self.is(&CLASSIC) || self.is(&GENTLE), level) {
            (true, 1) => 2_000_000,
            (true, level) => 1000 * 2000u32.saturating_sub(10 * level).max(50),
            (false, level) => GRAVITY.get(level as usize - 1).copied().unwrap_or(0),
        })
    }
}

/// The time for one row of a soft drop. Gravity slower than level 1 counts as level 1, which gives
/// a row every 50 ms at the usual factor.
pub(super) fn soft_drop(gravity: Option<Micros>, factor: u32) -> Micros {
    gravity.unwrap_or(Micros::MAX).min(GRAVITY[0]).checked_div(factor).unwrap_or(0)
}
