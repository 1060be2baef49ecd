//! What practice adds: undo and redo, a chosen queue, painted cells, and taking a replay over.

use std::sync::Arc;

use super::{Action, Blocks, Board, Cell, Edit, PRACTICE, Position, Refusal, Stage, Well};
use crate::{Game, Millis, Playback, PlaybackError, Replay};

/// How far back undo goes. The bound keeps a replay of any length small in memory.
pub const UNDO_STEPS: usize = 1000;

/// Earlier or later boards, the nearest last. Clones of a game share them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Boards(Arc<Vec<Arc<Board>>>);

impl Boards {
    fn push(&mut self, board: Board) {
        let boards = Arc::make_mut(&mut self.0);
        if boards.len() == UNDO_STEPS {
            boards.remove(0);
        }
        boards.push(Arc::new(board));
    }

    fn pop(&mut self) -> Option<Board> {
        Arc::make_mut(&mut self.0).pop().map(Arc::unwrap_or_clone)
    }
}

impl Blocks {
    pub fn can_undo(&self) -> bool {
        !self.past.0.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.0.is_empty()
    }

    /// The position as it was last painted or given a queue, leaving out what was undone.
    pub fn built(&self) -> Option<&Position> {
        self.board.built.as_deref()
    }

    pub(super) fn hold_undoably(&mut self, now: Millis) -> Result<(), Refusal> {
        if !self.terms.is(&PRACTICE) {
            return Err(Refusal::NotInThisMode);
        }
        if self.piece().is_some() && self.can_hold() {
            self.remember();
        }
        self.act(now, Action::Hold)
    }

    /// Makes the present a step to come back to.
    pub(super) fn remember(&mut self) {
        if self.terms.is(&PRACTICE) {
            self.past.push(self.before_entry());
            self.future = Boards::default();
        }
    }

    /// The board after an edit, for the next piece to enter.
    pub(super) fn edit(&mut self, edit: Edit) -> Result<Board, Refusal> {
        if !self.terms.is(&PRACTICE) {
            return Err(Refusal::NotInThisMode);
        }
        let mut board = self.before_entry();
        match edit {
            Edit::Undo => {
                let earlier = self.past.pop().ok_or(Refusal::NothingToUndo)?;
                self.future.push(std::mem::replace(&mut board, earlier));
            }
            Edit::Redo => {
                let later = self.future.pop().ok_or(Refusal::NothingToRedo)?;
                self.past.push(std::mem::replace(&mut board, later));
            }
            Edit::Choose(kind) => {
                self.remember();
                board.queue.forget_chosen();
                board.queue.append(kind);
            }
            Edit::Append(_) if board.queue.chosen() >= Position::MAX_PIECES => {
                return Err(Refusal::LongQueue);
            }
            Edit::Append(kind) => {
                self.future = Boards::default();
                board.queue.append(kind);
            }
            Edit::Paint { x, y, cell } => {
                paint(&mut board.well, x, y, cell)?;
                self.remember();
            }
        }
        Ok(board)
    }

    /// The board with the piece in play back at the head of the queue.
    pub(super) fn before_entry(&self) -> Board {
        let mut board = self.board.clone();
        if let Some(piece) = self.piece() {
            board.queue.put_back(piece.kind);
        }
        board
    }
}

impl Position {
    /// Where practice takes a replay over: at that moment or, if the well has topped out by then,
    /// at the last one that had a piece in play.
    pub fn taken_over(replay: Replay, at: Millis) -> Result<Self, PlaybackError> {
        let has_topped_out = |game: &Blocks| {
            matches!(game.stage, Stage::Stuck | Stage::Lost | Stage::Out | Stage::BetweenRounds)
        };
        // A well tops out by an input, or else by a deadline, which ends the replay.
        let mut changes: Vec<_> = replay.events().iter().map(|&(moment, _)| moment).collect();
        changes.push(replay.end());
        changes.retain(|&moment| moment <= at);
        let mut playback = Playback::<Blocks>::new(replay, &[])?;
        playback.seek(at);
        while has_topped_out(playback.game()) {
            match changes.pop().and_then(|moment| moment.checked_sub(1)) {
                Some(before) => playback.seek(before),
                None => return Ok(Blocks::new(&playback.replay().setup, &[])?.position()),
            }
        }
        Ok(playback.game().position())
    }
}

fn paint(well: &mut Well, x: i8, y: i8, cell: Option<Cell>) -> Result<(), Refusal> {
    if !Well::contains(x, y) {
        return Err(Refusal::OutsideWell);
    }
    if well.cell(x, y) == cell {
        return Err(Refusal::SamePaint);
    }
    well.set(x, y, cell);
    if well.clear_full_rows() == 0 { Ok(()) } else { Err(Refusal::FullRow) }
}
