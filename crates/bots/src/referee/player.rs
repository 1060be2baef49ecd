//! One bot in one game: its seat, and what it has been told of that.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use oraksil_coach::blocks::{Movement, Placement, placements};
use oraksil_rules::blocks::Piece;
use oraksil_rules::blocks::versus::{Locked, Out, Seat, attack};

use super::Entrant;
use crate::messages::{Move, Start, ToBot};

/// On a busy machine a bot may not have begun to think when its time is up. One that has no move yet
/// is asked again so often, since its loss would say nothing of its strength.
const SECOND_CHANCES: u32 = 10;

/// Why a bot's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Out(Out),
    NoLegalMove,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Out(out) => out.fmt(text),
            Self::NoLegalMove => text.write_str("it suggested no legal move"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub pieces: u32,
    /// Rows, whether they cancelled or were sent.
    pub attack: u32,
    pub out: Option<Forfeit>,
}

pub(super) struct Player<'bot> {
    pub seat: Seat,
    pub tally: Tally,
    bot: &'bot mut dyn Entrant,
    /// Whether the bot has been started on this very well. The protocol has no message for garbage.
    started: bool,
}

impl<'bot> Player<'bot> {
    pub fn new(bot: &'bot mut dyn Entrant, seed: &str) -> Self {
        Self { seat: Seat::new(seed), tally: Tally::default(), bot, started: false }
    }

    /// Starts the bot, unless it knows the well.
    pub fn catch_up(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.started, true) {
            return Ok(());
        }
        self.bot.tell(ToBot::Start(Start::of(&self.seat)))
    }

    /// Plays the first legal move that the bot suggests, and gives what it did unless the bot is out.
    pub fn place(&mut self, thinking: Duration) -> Result<Option<Locked>> {
        let mut moves = self.bot.suggest()?;
        for _ in 0..SECOND_CHANCES {
            if moves.is_empty() {
                std::thread::sleep(thinking);
                moves = self.bot.suggest()?;
            }
        }
        let Some((played, placement)) = moves.iter().find_map(|&own| Some((own, self.legal(own)?)))
        else {
            self.tally.out = Some(Forfeit::NoLegalMove);
            return Ok(None);
        };
        let first_hold = self.seat.hold.is_none() && placement.piece.kind != self.seat.queue()[0];
        let locked = match self.seat.place(placement.piece, placement.spin) {
            Ok(locked) => locked,
            Err(out) => {
                self.tally.out = Some(Forfeit::Out(out));
                return Ok(None);
            }
        };
        self.tally.pieces += 1;
        self.tally.attack += attack(&locked.clear);
        // A bot that was wrong about its spin is wrong about back to back too.
        if locked.exchange.risen > 0 || played.placement() != Some(placement) {
            self.stop()?;
        } else {
            self.bot.tell(ToBot::Play { played })?;
            let queue = self.seat.queue();
            for &piece in &queue[queue.len() - 1 - usize::from(first_hold)..] {
                self.bot.tell(ToBot::NewPiece { piece })?;
            }
        }
        Ok(Some(locked))
    }

    pub fn leave(mut self) -> Result<Tally> {
        self.stop().map(|()| self.tally)
    }

    /// The next [`catch_up`](Self::catch_up) then starts it on the well as it is.
    pub fn stop(&mut self) -> Result<()> {
        if std::mem::take(&mut self.started) { self.bot.tell(ToBot::Stop) } else { Ok(()) }
    }

    /// The move with the spin that it really has, if its piece can get there from the entry.
    fn legal(&self, suggested: Move) -> Option<Placement> {
        let (piece, well) = (suggested.placement()?.piece, &self.seat.well);
        let start = Piece::enter(piece.kind, well).filter(|_| self.seat.has_at_hand(piece.kind))?;
        let reached = placements(well, start, Movement::FREE);
        let same_cells = reached.iter().find(|own| own.piece.footprint() == piece.footprint())?;
        Some(Placement { piece, spin: same_cells.spin })
    }
}
