//! The game that a page opens with: one that was kept, or a new one.

use oraksil_rules::{Run, Setup, SetupError};

use super::Screen;
use super::saved::Slot;
use crate::browser::address;
use crate::online::ranked;

/// In the address of a daily or a round: show it as it was finished.
pub const DONE: &str = "done";

/// The run, and whether it had been started before.
pub(super) fn run<S: Screen>(
    mut setup: Setup,
    is_named: bool,
    dictionary: &[u8],
) -> Result<(Run<S::Game>, bool), SetupError> {
    let load = |slot: Slot| Run::<S::Game>::resume(slot.load()?, dictionary).ok();
    let finished = address::param(DONE).and_then(|_| load(Slot::of_finished(&setup)));
    if let Some(run) = finished.filter(|run| run.replay().setup.seed == setup.seed) {
        return Ok((run, true));
    }
    // A daily's options can still be changed until its first move.
    let is_binding = |run: &Run<S::Game>| {
        run.replay().setup.variant == setup.variant || S::moves(run.game()) > 0
    };
    if let Some(mut run) = load(Slot::of(&setup, is_named)).filter(is_binding) {
        // After a crash the replay ends with no pause, and perhaps with keys held.
        let _ = run.pause(run.now());
        return Ok((run, true));
    }
    // A game that waits for Start draws its ticket then.
    if !is_named && !S::IS_TIMED {
        setup.seed = ranked::next_seed(&setup.variant);
    }
    Ok((Run::new(setup, dictionary)?, false))
}
