//! How a club's members stand in a round.

use oraksil_protocol::{RoundView, Standing};
use sqlx::FromRow;

use super::roster::Roster;
use super::round::Round;
use crate::db::Connection;
use crate::problem::Result;
use crate::{challenge, replay_link};

#[derive(Clone, Copy)]
pub enum Replays {
    None,
    /// Those that this player may see.
    For(i64),
}

/// A member's best attempt. With a ticket and no result, they have little more than a name.
#[derive(FromRow)]
struct Best {
    merit: Option<i64>,
    member: i64,
    name: String,
    outcome: String,
    score: Option<i64>,
    millis: Option<i64>,
    attempts: i64,
    received: Option<i64>,
    /// `None` if the reader may not see the replay.
    ticket: Option<String>,
    /// Also `None` if it is too long for a row.
    replay: Option<String>,
}

pub async fn read(
    db: &mut Connection,
    round: &Round,
    roster: &Roster,
    replays: Replays,
) -> Result<RoundView> {
    let info = round.info()?;
    let (reader, shows_all) = match replays {
        Replays::None => (None, false),
        Replays::For(player) => (Some(player), !info.open),
    };
    let bests: Vec<Best> = sqlx::query_as(
        "SELECT seats.id AS member, seats.name, COALESCE(outcome, 'unfinished') AS outcome,
                best.merit, score, millis, COALESCE(best.attempts, 0) AS attempts, received,
                CASE WHEN seats.player = $3 OR $4 = 1 THEN ticket END AS ticket,
                CASE WHEN (seats.player = $3 OR $4 = 1) AND OCTET_LENGTH(replay) <= $5
                     THEN replay END AS replay
         FROM seats
         LEFT JOIN (SELECT id, player, merit, COUNT(*) OVER (PARTITION BY player) AS attempts,
                           ROW_NUMBER() OVER (PARTITION BY player
                                              ORDER BY merit NULLS LAST, id) AS place
                    FROM results WHERE round = $2) AS best
                ON best.player = seats.player AND best.place = 1
         LEFT JOIN results ON results.id = best.id
         WHERE seats.club = $1 AND (best.id IS NOT NULL
               OR seats.player IN (SELECT player FROM tickets WHERE round = $2))
         ORDER BY best.merit NULLS LAST, best.id NULLS LAST, seats.id",
    )
    .bind(round.club)
    .bind(round.id)
    .bind(reader)
    .bind(i64::from(shows_all))
    .bind(replay_link::longest(if shows_all { roster.members.len() } else { 1 }))
    .fetch_all(db)
    .await?;
    let rows = bests.into_iter().zip(1..).map(|(best, place)| best.standing(place, roster));
    Ok(RoundView { info, rows: rows.collect() })
}

impl Best {
    fn standing(self, place: u32, roster: &Roster) -> Standing {
        let small = |number: i64| number as u32;
        Standing {
            rank: self.merit.map(|_| place),
            member: self.member,
            // They may have joined since the roster was read.
            name: roster.name(self.member).map_or(self.name, str::to_owned),
            outcome: challenge::outcome(&self.outcome),
            score: self.score.map(small),
            millis: self.millis.map(small),
            attempts: small(self.attempts),
            received: self.received,
            replay: self.ticket.map(|ticket| replay_link::of(self.replay, &ticket)),
        }
    }
}
