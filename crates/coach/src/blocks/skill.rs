//! The skill of a game of blocks. It needs no search, so a whole history is quickly read.

use oraksil_rules::{Game, Phase, PlaybackError, Replay};

use super::reason::hole_count;
use super::record::{Locked, Record};
use super::stack::Stack;
use super::{Habit, Timing};
use crate::skill::{Flaw, Skill};

/// A well that topped out is put down to holes if one piece in so many made one.
const HOLE_EVERY: usize = 8;

pub(crate) fn skill(replay: &Replay) -> Result<Option<Skill>, PlaybackError> {
    let mut record = Record::of(replay)?;
    let Some(timing) = Timing::of(replay, &mut record, &[]) else { return Ok(None) };
    let (game, locked) = (&record.outcome, &record.locked);
    let holes = locked.iter().filter(|own| covers(own)).count();
    let flaw = match game.phase() == Phase::Lost && holes * HOLE_EVERY >= locked.len() {
        true => Some(Flaw::Holes),
        false => timing.losses.first().map(|loss| flaw(loss.habit)),
    };
    let tenths = u64::from(game.stats().rows) * 600_000;
    let tenths = tenths.checked_div(game.clock(replay.end()).into());
    Ok(tenths.and_then(|tenths| Some(Skill { tenths: tenths.try_into().ok()?, flaw })))
}

fn covers(own: &Locked) -> bool {
    let before = Stack::of(&own.entry.view.well);
    hole_count(&before.with(own.choice.piece)) > hole_count(&before)
}

fn flaw(habit: Habit) -> Flaw {
    match habit {
        Habit::Hesitating | Habit::SlowStarts { .. } | Habit::LateHolds => Flaw::SlowChoices,
        Habit::WastedKeys { .. } => Flaw::WastedKeys,
        Habit::SlowDrops => Flaw::SlowDrops,
        Habit::Holes => Flaw::Holes,
        Habit::Leftovers { .. } => Flaw::Leftovers,
    }
}
