//! What stands behind a board: the rules in this page, a replay, or a game that runs elsewhere.

use oraksil_rules::{Phase, Views};

use super::controls::Controls;

/// A session takes a board's moves, and shows it views through [`Table::show`](super::Table::show).
pub trait Session<G: Views> {
    /// `moment` is on the steady clock. `answered` is called once, now or later.
    fn play(&self, moment: f64, input: G::Input, answered: Answered<G::Refusal>);

    /// False where the board is only looked at.
    fn takes_moves(&self) -> bool;

    /// For a game that the player may start, pause and be helped in.
    fn controls(&self) -> Option<&(dyn Controls + 'static)> {
        None
    }

    /// What was last given to [`keep_draft`](Self::keep_draft) in this game.
    fn draft(&self) -> String {
        String::new()
    }

    fn keep_draft(&self, _text: &str) {}
}

pub type Answered<R> = Box<dyn FnOnce(Answer<R>)>;

/// What became of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer<R> {
    Taken,
    /// No game was running to take it.
    Ignored,
    Refused(R),
}

/// The game's [`Phase`], or one of the two that only a page has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Watch,
    Play,
    Paused,
    Won,
    Lost,
}

impl Stage {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Watch | Self::Play)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    pub fn name(self) -> &'static str {
        ["ready", "watch", "play", "paused", "won", "lost"][self as usize]
    }
}

impl From<Phase> for Stage {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Watch => Self::Watch,
            Phase::Play => Self::Play,
            Phase::Won => Self::Won,
            Phase::Lost => Self::Lost,
        }
    }
}
