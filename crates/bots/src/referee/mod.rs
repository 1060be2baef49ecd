//! Plays bots piece for piece: against each other, or alone for their attack or their digging.

mod player;
mod program;

use std::time::Duration;

use anyhow::Result;
use oraksil_rules::Rng;
use oraksil_rules::blocks::Garbage;
use oraksil_rules::blocks::versus::{Locked, Outcome, Round};

use player::Player;
pub use player::{Forfeit, Tally};
pub use program::Program;

use crate::messages::{Move, ToBot};

/// A game that nobody has lost by then is a draw.
pub const LONGEST_GAME: u32 = 2000;

/// A bot as the referee knows it. An error means that it has broken down, not that it has lost.
pub trait Entrant {
    fn tell(&mut self, message: ToBot) -> Result<()>;
    /// Its moves, the best first.
    fn suggest(&mut self) -> Result<Vec<Move>>;
}

/// What all games of one run have in common.
#[derive(Clone, Copy)]
pub struct Referee {
    /// For each piece. Two bots think at the same time, so a fair game needs two cores.
    pub thinking: Duration,
}

impl Referee {
    /// One round on the same pieces. Both think, both place, and then the attacks cross.
    pub fn duel(self, bots: [&mut dyn Entrant; 2], seed: &str) -> Result<(Outcome, [Tally; 2])> {
        let [first, second] = bots;
        let mut players = [Player::new(first, seed), Player::new(second, seed)];
        let mut round = Round::new(players.len());
        for piece in 1..=LONGEST_GAME {
            players.iter_mut().try_for_each(Player::catch_up)?;
            std::thread::sleep(self.thinking);
            let locks = [players[0].place(self.thinking)?, players[1].place(self.thinking)?];
            let sent = locks.map(|locked| locked.map_or(0, |locked| locked.exchange.sent));
            for (seat, player) in players.iter_mut().enumerate() {
                player.seat.meter.receive(sent[1 - seat], piece);
                if player.tally.out.is_some() {
                    round.knock_out(seat, piece);
                }
            }
            if round.outcome().is_some() {
                break;
            }
        }
        let [first, second] = players;
        Ok((round.outcome().unwrap_or(Outcome::Drawn), [first.leave()?, second.leave()?]))
    }

    /// So many pieces with no garbage.
    pub fn alone(self, bot: &mut dyn Entrant, seed: &str, pieces: u32) -> Result<Tally> {
        let mut player = Player::new(bot, seed);
        while player.tally.pieces < pieces && player.tally.out.is_none() {
            self.turn(&mut player)?;
        }
        player.leave()
    }

    /// So many rows of garbage, as in the arcade's dig mode. Gives the rows that were dug too, which
    /// are fewer if the bot went out or took too long.
    pub fn dig(self, bot: &mut dyn Entrant, seed: &str, rows: u32) -> Result<(u32, Tally)> {
        let mut player = Player::new(bot, seed);
        let mut garbage = Garbage::new(Rng::new(seed, "garbage"), rows);
        garbage.refill(0, &mut player.seat.well);
        while garbage.left() > 0
            && player.tally.pieces < LONGEST_GAME
            && let Some(locked) = self.turn(&mut player)?
        {
            if garbage.refill(locked.cleared, &mut player.seat.well) > 0 {
                player.stop()?;
            }
        }
        Ok((rows - garbage.left(), player.leave()?))
    }

    fn turn(self, player: &mut Player) -> Result<Option<Locked>> {
        player.catch_up()?;
        std::thread::sleep(self.thinking);
        player.place(self.thinking)
    }
}
