//! The part of the well that lay far below a placement. To someone who piles pieces up, it says
//! more than the coach's own place does, which is often a tuck at the foot of the pile.

use oraksil_coach::blocks::{Move, Reason};
use oraksil_rules::blocks::WIDTH;

use crate::prelude::*;

/// Less is an ordinary step in a stack.
const FAR: i8 = 6;
/// A narrower one may be a shaft that is kept open on purpose.
const FEWEST_COLUMNS: usize = 3;

/// `columns 1–3 were at least 9 rows lower.`, of the widest such part. Only for a flaw of the
/// stack, and if the coach's place is far lower too, or is a tuck lower down.
pub fn clause(own: &Move) -> Option<String> {
    use Reason::{Bumpy, BuriedHole, DeepShaft, LeftHole, TooHigh, ToppedOut};
    let (well, better, foot) =
        (own.position.well(), own.better?, own.played.piece.footprint().bottom);
    let is_flaw = matches!(
        better.reason,
        ToppedOut | LeftHole { .. } | BuriedHole | TooHigh | Bumpy | DeepShaft
    );
    let least = if well.overhangs(better.choice.piece) { 1 } else { FAR };
    if !is_flaw || foot - better.choice.piece.footprint().bottom < least {
        return None;
    }
    let height = |x| (0..well.height()).rfind(|&y| well.cell(x, y).is_some()).map_or(0, |y| y + 1);
    let depths: Vec<(i8, i8)> = (0..WIDTH).map(|x| (x + 1, foot - height(x))).collect();
    let widest = depths.split(|&(_, depth)| depth < FAR).max_by_key(|run| run.len());
    let run = widest.filter(|run| run.len() >= FEWEST_COLUMNS)?;
    let (from, to, rows) = (run.first()?.0, run.last()?.0, run.iter().map(|own| own.1).min()?);
    Some(tr!(
        "{from}–{to}열이 {rows}줄 이상 낮았어요.",
        "columns {from}–{to} were at least {rows} rows lower."
    ))
}
