//! The sound and the announcement of each change.

use oraksil_rules::word::{Mark, Row, SeatView};
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::status;

use super::messages;

/// From one tile's turn to the next, as in the style.
const TURN_STEP: u16 = 90;
const ERASED: &[Note] = &[Note::soft(69, 0, 40)];

pub fn react(before: &SeatView, after: &SeatView) {
    let (had, has) = (before.typed, after.typed);
    if let Some(row) = after.rows.get(before.rows.len()) {
        if !after.phase.is_over() {
            chime(row);
        }
        let marked = messages::marked(&after.texts[before.rows.len()], row);
        status::announce(&[marked, messages::surplus(row)].join(". "));
    } else if has.len() > had.len() {
        sound::play(sound::CLICK);
        status::announce(&messages::spelled(&has[had.len()..]));
    } else if has.len() < had.len() {
        let erased = messages::spelled(&had[has.len()..]);
        sound::play(ERASED);
        status::announce(&tr!("{erased} 지움", "{erased} deleted"));
    }
}

/// A note as each tile turns, higher for a better mark.
fn chime(row: &Row) {
    for (mark, at) in row.marks.iter().zip(1..) {
        let pitch = match mark {
            Mark::Absent => 55,
            Mark::Present => 67,
            Mark::Correct => 76,
        };
        sound::play(&[Note::soft(pitch, at * TURN_STEP, 110)]);
    }
}
