//! The placements of a replay, each with what the player knew when its piece entered.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use oraksil_rules::blocks::versus::Order;
use oraksil_rules::blocks::{Action, Blocks, Goal, Placement, Position};
use oraksil_rules::{Event, Game, Input, Millis, Phase, Playback, PlaybackError, Replay};

use super::hands::Hands;
use super::versus::Outlook;
use super::view::View;
use super::{Aim, Choice, MAX_MOVES};

/// What a player of versus is taken to need for a piece, in judging which rows will rise under it.
const PACE: Millis = 700;

/// A piece that has entered.
pub(super) struct Arrival {
    pub at: Millis,
    pub view: View,
    pub position: Position,
    /// In versus.
    pub outlook: Option<Outlook>,
}

pub(super) struct Locked {
    pub entry: Arrival,
    pub at: Millis,
    pub choice: Choice,
    /// Its keys; in the drill, those of the last try that was given back.
    pub keys: Placement,
    pub hands: Hands,
}

pub(super) struct Record {
    pub aim: Aim,
    /// The last ones, oldest first.
    pub locked: VecDeque<Locked>,
    /// How many came before those.
    pub skipped: usize,
    /// In versus: for each round in which the well topped out, when it began and when that was.
    pub defeats: Vec<RangeInclusive<Millis>>,
    /// The game at the replay's end.
    pub outcome: Blocks,
    entry: Option<Arrival>,
    hands: Hands,
    given_back: Option<Placement>,
}

impl Record {
    pub fn of(replay: &Replay) -> Result<Self, PlaybackError> {
        let outcome = Playback::<Blocks>::outcome(replay, &[])?;
        let mut record = Self {
            aim: Aim::of(&outcome),
            locked: VecDeque::new(),
            skipped: 0,
            defeats: defeats(&outcome),
            outcome,
            entry: None,
            hands: Hands::default(),
            given_back: None,
        };
        // A playback shows whole milliseconds, and one of those can hold several locks.
        let mut game = Blocks::new(&replay.setup, &[])?;
        record.enter(&game, 0);
        for &(at, event) in replay.events() {
            record.wait(&mut game, at);
            match event {
                Event::Pause => {
                    record.hands.pause(&game, at);
                    game.release(at);
                }
                Event::Hint => {}
                Event::Input(code) => record.act(&mut game, at, code)?,
            }
        }
        record.wait(&mut game, replay.end());
        if matches!(game.goal(), Goal::Time(_)) && game.phase() == Phase::Won {
            for (later, locked) in record.locked.iter_mut().rev().enumerate() {
                locked.entry.view.pieces_left = Some(later + 1);
            }
        }
        Ok(record)
    }

    fn wait(&mut self, game: &mut Blocks, until: Millis) {
        while let Some(due) = game.deadline().filter(|&due| due <= until) {
            let pieces = game.stats().pieces;
            game.expire(due);
            self.observe(game, due, pieces);
        }
    }

    fn act(&mut self, game: &mut Blocks, at: Millis, code: u64) -> Result<(), PlaybackError> {
        let action = Action::from_code(code).ok_or(PlaybackError::UnknownInput(at))?;
        let before = game.stats();
        self.hands.act(game, at, action);
        game.apply(at, action).map_err(|_| PlaybackError::Refused(at))?;
        let is_given_back = action == Action::HardDrop && game.stats().pieces == before.pieces;
        let is_edit = matches!(action, Action::Edit(_))
            && action != Action::UNDOABLE_HOLD
            && !matches!(Order::of(action), Some(Order::Attack { .. }));
        if is_given_back || is_edit {
            self.given_back = game.given_back().cloned();
            self.enter(game, at);
        } else {
            self.observe(game, at, before.pieces);
        }
        Ok(())
    }

    /// `pieces` had locked before the game's last change.
    fn observe(&mut self, game: &Blocks, now: Millis, pieces: u32) {
        if let Some(lock) = game.last_lock().filter(|_| game.stats().pieces > pieces)
            && let Some(entry) = self.entry.take()
        {
            let piece = lock.placement.piece;
            let held = piece.kind != entry.view.piece.kind;
            let choice = Choice { piece, held, clear: lock.clear };
            let keys = self.given_back.take().unwrap_or_else(|| lock.placement.clone());
            if self.locked.len() == MAX_MOVES {
                self.locked.pop_front();
                self.skipped += 1;
            }
            let hands = std::mem::take(&mut self.hands).locked(game, now);
            self.locked.push_back(Locked { entry, at: now, choice, keys, hands });
        }
        self.hands.watch(game, now);
        if self.entry.is_none() {
            self.enter(game, now);
        }
    }

    fn enter(&mut self, game: &Blocks, at: Millis) {
        let outlook = game.fight().and_then(|_| Outlook::live(game, at, PACE));
        let arrival = |view| Arrival { at, view, position: game.position(), outlook };
        self.entry = View::of(game).map(arrival);
        self.hands = Hands::new(game, at);
    }
}

fn defeats(game: &Blocks) -> Vec<RangeInclusive<Millis>> {
    let Some(fight) = game.fight() else { return Vec::new() };
    let bouts = fight.past().iter().copied().chain([fight.bout()]);
    let lost = bouts.filter(|bout| bout.is_out && !bout.is_taken && bout.fault.is_none());
    lost.map(|bout| bout.begins_at..=bout.begins_at + bout.lasted.unwrap_or(0)).collect()
}
