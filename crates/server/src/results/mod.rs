//! Results. A score comes only from playing the replay again.

mod attempt;
mod checker;

use oraksil_protocol::{Checked, Claim};
use oraksil_room::Work;
use sqlx::FromRow;

use attempt::{Attempt, no_ticket};
pub use checker::Checker;

use crate::challenge;
use crate::clubs::{self, Round};
use crate::db::Db;
use crate::problem::{Because, Code, Result};
use crate::tickets::{self, Ticket};

pub enum Received {
    Stored(Checked),
    /// The same was sent before.
    Again(Checked),
}

#[derive(FromRow)]
struct Stored {
    player: i64,
    outcome: String,
    score: Option<i64>,
    millis: i64,
    replay: String,
}

/// Checks a game and stores it. `make_room` is told the bytes of a replay that counts, and may
/// still refuse it. No refusal spends the ticket.
pub async fn receive(
    db: &Db,
    checker: &Checker,
    player: i64,
    claim: Claim,
    make_room: impl FnOnce(usize) -> Result<()>,
) -> Result<Received> {
    if !tickets::could_be_one(&claim.ticket) {
        return Err(no_ticket());
    }
    let played = checker.play(claim.replay).await?;
    let ticket = Ticket::find(&mut *db.read().await?, &claim.ticket).await?;
    if let Some(ticket) = ticket {
        ensure_own(ticket.player, player)?;
        let attempt = Attempt::judge(db, ticket, &played).await?;
        make_room(played.link.len())?;
        if let Some(checked) = attempt.store(db).await? {
            return Ok(Received::Stored(checked));
        }
    }

    // Ticket and result change in one transaction, so a spent ticket's result is there to read.
    let earlier = find(db, &claim.ticket).await?.ok_or_else(no_ticket)?;
    ensure_own(earlier.player, player)?;
    if earlier.replay != played.link {
        return Err(Code::TicketSpent.because("the ticket was spent on another game"));
    }
    Ok(Received::Again(Checked {
        outcome: challenge::outcome(&earlier.outcome),
        score: earlier.score.map(|score| score as u32),
        millis: earlier.millis as u32,
        replay: earlier.replay,
    }))
}

/// Stores a member's game in a sealed round. Handing it in again changes nothing.
pub async fn hand_in(db: &Db, club: i64, round: i64, member: i64, work: &Work) -> Result<()> {
    let mut write = db.write().await?;
    write.change_club(club).await?;
    let round = Round::find(&mut write, round).await?;
    let player = sqlx::query_scalar("SELECT player FROM members WHERE id = $1").bind(member);
    let player = player.fetch_one(&mut *write).await?;
    // A seat that was given back meanwhile has lost its ticket.
    let ticket = clubs::begin_attempt(&mut write, &round, player).await?;
    write.commit().await?;
    Attempt::refereed(ticket, round, work).store(db).await.map(drop)
}

/// The link of the game that a ticket was spent on.
pub async fn replay(db: &Db, ticket: &str) -> Result<String> {
    let stored = find(db, ticket).await?;
    stored.map(|it| it.replay).ok_or_else(|| Code::NotFound.because("that result was deleted"))
}

async fn find(db: &Db, ticket: &str) -> Result<Option<Stored>> {
    if !tickets::could_be_one(ticket) {
        return Ok(None);
    }
    let query = sqlx::query_as("SELECT * FROM results WHERE ticket = $1").bind(ticket);
    Ok(query.fetch_optional(&mut *db.read().await?).await?)
}

fn ensure_own(holder: i64, player: i64) -> Result<()> {
    if holder != player {
        return Err(Code::OtherPlayer.because("the ticket is another player's"));
    }
    Ok(())
}
